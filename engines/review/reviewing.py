"""Putting a review together: the costliest decisions, the chances through the game, and luck."""

from collections.abc import Collection
from dataclasses import dataclass

from engines.analysis import win_chances
from engines.game import Action, Json, Statistics
from engines.records import UnreadableRecord, record_statistics
from engines.records.replaying import check_seat, opening_match, play_step
from engines.records.verifying import require_sound
from engines.registry import find_game
from engines.review.decisions import find_decisions
from engines.review.judging import Mistake, Progress, evenly_spaced, find_mistakes, within_budget

MOMENTS = 3
CHART_POINTS = 150
MAX_STEPS = 4000
"""Every step has to be verified, so their number bounds that part of the work."""
_DIGITS = 4
_BEFORE_JUDGING, _JUDGING = 0.05, 0.9


@dataclass(frozen=True, slots=True)
class Moment:
    """A costly decision. Steps count from 1, and `prompt` has the `actions` and `previews`."""

    step: int
    played: Action
    better: Action
    loss: float
    played_chance: float
    better_chance: float
    prompt: Json


@dataclass(frozen=True, slots=True)
class Chances:
    """Each seat's chance of winning after a step; 0 is the start."""

    step: int
    chances: list[float]


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's game. Its first chance, plus `choice`, plus `luck`, is its last chance."""

    seat: int
    decisions: int
    """How many were judged."""
    mistakes: int
    mean_loss: float
    moments: list[Moment]
    chances: list[Chances]
    choice: float
    luck: float
    statistics: Statistics


def review_record(
    record: Json,
    seat: int,
    seed: int = 0,
    *,
    effort: float = 1.0,
    on_progress: Progress = lambda _: None,
) -> Review:
    """Review a record that `read_record` has opened. `on_progress` is told of the share done.

    `effort` multiplies the playouts, and so the time.
    Raises `NotInRecord` for a wrong seat, and `UnreadableRecord` if the record does not verify.
    """
    check_seat(record, seat)
    if len(record["steps"]) > MAX_STEPS:
        message = f"This game is too long to review: the limit is {MAX_STEPS:,} steps."
        raise UnreadableRecord(message, "too_large")
    require_sound(record)
    statistics = record_statistics(record)
    can_judge = find_game(record["game"]).can_analyse
    decisions = within_budget(find_decisions(record, seat)) if can_judge else []
    on_progress(_BEFORE_JUDGING)
    mistakes = find_mistakes(
        decisions, seed, effort, lambda share: on_progress(_BEFORE_JUDGING + share * _JUDGING)
    )
    moments = list(map(_moment, mistakes[:MOMENTS]))
    chances = _chances(record, [moment.step for moment in moments])
    on_progress(1.0)
    lost = sum(mistake.loss for mistake in mistakes)
    return Review(
        seat=seat,
        decisions=len(decisions),
        mistakes=len(mistakes),
        mean_loss=round(lost / max(1, len(decisions)), _DIGITS),
        moments=moments,
        chances=chances,
        choice=round(0.0 - lost, _DIGITS),
        luck=round(chances[-1].chances[seat] - chances[0].chances[seat] + lost, _DIGITS),
        statistics=statistics,
    )


def _moment(mistake: Mistake) -> Moment:
    decision = mistake.decision
    match, actions = decision.before, decision.actions()
    if decision.played not in actions:
        actions.append(decision.played)
    previews = match.game.previews(match.state, decision.seat, actions)
    return Moment(
        step=decision.step,
        played=decision.played,
        better=mistake.better,
        loss=round(mistake.loss, _DIGITS),
        played_chance=round(mistake.played_chance, _DIGITS),
        better_chance=round(mistake.better_chance, _DIGITS),
        prompt={"actions": actions, "previews": previews},
    )


def _chances(record: Json, moments: Collection[int]) -> list[Chances]:
    """At the start and the end, before and after each moment, and evenly in between."""
    steps = record["steps"]
    eventful = [number for number, step in enumerate(steps, 1) if step["events"]]
    wanted = {0, len(steps), *evenly_spaced(eventful, CHART_POINTS)}
    wanted |= {*moments, *(step - 1 for step in moments)}
    match, points = opening_match(record), []
    for number in range(len(steps) + 1):
        if number:
            play_step(match, steps[number - 1])
        if number in wanted:
            points.append(Chances(number, [round(each, _DIGITS) for each in win_chances(match)]))
    return points
