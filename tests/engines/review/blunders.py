"""Games of `normal` bots, in which seat 0 makes one move that the rules alone show to be bad."""

from functools import cache
from typing import NamedTuple

import engines
from engines.records import Recorder


def overpays(match, action):
    return action.get("amount") == 200_000


def spins_in_the_lead(match, action):
    view = match.view(0)
    leads = view["standings"][0] == 0 and view["round"] > 3
    return leads and action["type"] == "plan" and match.preview(0, action)["spin_chance"] == 1


def stops_short_of_home(match, action):
    """In the last lap, while it leads and could be the first there."""
    view = match.view(0)
    own, *rivals = view["seats"]
    leads = all(own["score"] > rival["score"] and rival["space"] for rival in rivals)
    moves = view["phase"] == "move" and view["lap"] == view["laps"]
    return leads and moves and action["to"] and {"type": "move", "to": 0} in match.legal_actions(0)


BLUNDERS = {
    "top-race": overpays,
    "dynamic-racing": spins_in_the_lead,
    "black-friday": stops_short_of_home,
}


class Planted(NamedTuple):
    record: dict
    step: int
    action: dict
    view: dict


@cache
def planted(game):
    """The first deal that offers the blunder."""
    return next(filter(None, (_plant(game, seed) for seed in range(1, 50))))


def _plant(game, seed):
    match = engines.new_match(game, players=3, seed=seed)
    recorder, bot, found = Recorder(match), engines.Bot("normal", seed=1), None
    while not match.over:
        seat = match.waiting[0]
        view, actions = match.view(seat), match.legal_actions(seat)
        action = bot.choose(view, actions)
        if seat == 0 and not found:
            bad = [each for each in actions if BLUNDERS[game](match, each)]
            if bad and action not in bad:
                action = bad[-1]
                found = len(recorder.steps) + 1, action, view
        recorder.play(seat, action)
    return found and Planted(recorder.record(), *found)


def only_the_blunder(game, deal=1):
    """The record of that move alone, with all that its seat could not see dealt afresh."""
    recorder = Recorder(engines.sample_match(planted(game).view, deal), from_position=True)
    recorder.play(0, planted(game).action)
    return recorder.record()
