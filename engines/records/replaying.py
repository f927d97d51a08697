"""Turning a record back into a match, by running the rules over its actions."""

from engines.game import Event, Json
from engines.match import Match, load_match, new_match
from engines.series import read_carries


class NotInRecord(ValueError):
    """A seat or a step was asked for that the record does not have."""


def check_seat(record: Json, seat: object) -> None:
    players = len(record["players"])
    if type(seat) is not int or not 0 <= seat < players:
        raise NotInRecord(f"There is no seat {seat!r:.40}: seats run from 0 to {players - 1}.")


def opening_match(record: Json) -> Match:
    """The match before a record's first step, or a ValueError if it cannot be set up."""
    start, players = record["start"], len(record["players"])
    carried = read_carries(record["carried"]) if "carried" in record else None
    setup = record["game"], players, int(record["seed"]), record["options"], record["rules_version"]
    if "position" not in start:
        return new_match(*setup, carried)
    match = match_at_position(start)
    if setup != (match.game.id, match.players, match.seed, match.options, match.rules_version):
        raise ValueError("Its starting position is of another game than the record describes.")
    return match


def match_at_position(start: Json) -> Match:
    """The match of a `start` that has a `position`. Its opening events are what led there."""
    match = load_match(start["position"])
    match.opening_events = start["events"]
    return match


def match_before(record: Json, step: int) -> Match:
    """The match just before a step, which counts from 1. Its opening events are all so far."""
    match = opening_match(record)
    events = [event for each in record["steps"][: step - 1] for event in play_step(match, each)]
    match.opening_events = [*match.opening_events, *events]
    return match


def play_step(match: Match, step: Json) -> list[Event]:
    seat, action = step["seat"], step["action"]
    return match.withdraw(seat) if action is None else match.play(seat, action)
