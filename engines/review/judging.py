"""Finding the mistakes among a seat's decisions, within a fixed amount of work.

A first search suspects a decision, and names a better action. Two more, with seeds of their own,
each have to find that action clearly better, and only they measure the loss. The first would
overstate it, since the best of many noisy estimates is usually a lucky one.

Work is counted in the analysis's units of effort, and never timed. So a review does not depend on
how fast the machine is.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import fmean
from typing import TypeVar

from engines.analysis import analyse, analyse_worlds
from engines.comparison import SMALLEST_DIFFERENCE, is_clearly_better
from engines.game import Action
from engines.review.decisions import Decision
from engines.rng import Rng

SEARCH_EFFORT = 30.0
"""For the first search of all decisions together."""
LEAST_EFFORT, MOST_EFFORT = 0.15, 1.0
"""For the first search of one decision."""
CHECKS = 32
"""How many later searches there may be, of one unit each."""
MOST_DECISIONS = round(SEARCH_EFFORT / LEAST_EFFORT)
SAME_CHANCE = 0.002
_SEARCH_SHARE = SEARCH_EFFORT / (SEARCH_EFFORT + CHECKS)

T = TypeVar("T")
Progress = Callable[[float], None]


@dataclass(frozen=True, slots=True)
class Mistake:
    decision: Decision
    better: Action
    played_chance: float
    better_chance: float

    @property
    def loss(self) -> float:
        return self.better_chance - self.played_chance


def within_budget(decisions: Sequence[Decision]) -> list[Decision]:
    """Those that offered a choice. If they are too many to search, an even sample of them."""
    sample = evenly_spaced(decisions, 2 * MOST_DECISIONS)
    costs = [(each, _least_effort(each)) for each in sample if len(each.actions()) > 1]
    count = len(costs)
    while sum(cost for _, cost in evenly_spaced(costs, count)) > SEARCH_EFFORT:
        count -= 1
    return [decision for decision, _ in evenly_spaced(costs, count)]


def find_mistakes(
    decisions: Sequence[Decision], seed: int, effort: float, on_progress: Progress
) -> list[Mistake]:
    """The costliest first. The decisions are those that `within_budget` gave."""
    rng, each_effort, suspects = Rng.seeded(seed), effort * _even_effort(decisions), []
    for done, decision in enumerate(decisions, 1):
        suspects.append(_search(decision, each_effort, rng))
        on_progress(done / len(decisions) * _SEARCH_SHARE)
    suspects = [each for each in suspects if each.loss >= SMALLEST_DIFFERENCE / 2]
    suspects.sort(key=lambda suspect: -suspect.loss)
    mistakes, checks = [], 0
    for done, suspect in enumerate(suspects, 1):
        if checks + 2 > CHECKS:
            break
        checks += 1
        if first := _check(suspect, effort, rng):
            checks += 1
            if second := _check(suspect, effort, rng):
                played = fmean([first.played_chance, second.played_chance])
                better = fmean([first.better_chance, second.better_chance])
                mistakes.append(Mistake(suspect.decision, suspect.better, played, better))
        share = max(done / len(suspects), checks / CHECKS)
        on_progress(_SEARCH_SHARE + share * (1 - _SEARCH_SHARE))
    return sorted(mistakes, key=lambda mistake: -mistake.loss)


def _search(decision: Decision, effort: float, rng: Rng) -> Mistake:
    """Of actions that are about equal, the earliest is named, since it is the plainest."""
    view, actions = decision.view(), decision.actions()
    chances = analyse(view, actions, rng.below(1 << 64), effort=effort)
    enough = max(chances) - SAME_CHANCE
    best = next(index for index, chance in enumerate(chances) if chance >= enough)
    return Mistake(
        decision, actions[best], chances[actions.index(decision.chosen())], chances[best]
    )


def _check(suspect: Mistake, effort: float, rng: Rng) -> Mistake | None:
    decision = suspect.decision
    view, pair = decision.view(), [decision.chosen(), suspect.better]
    played, better = analyse_worlds(view, pair, rng.below(1 << 64), effort=effort)
    if not is_clearly_better(better, played):
        return None
    return Mistake(decision, suspect.better, fmean(played), fmean(better))


def _least_effort(decision: Decision) -> float:
    """However small its effort, a search plays each action about twice."""
    budget = decision.before.game.playouts(decision.view(), Rng.seeded(0)).budget
    return max(LEAST_EFFORT, 2 * len(decision.actions()) / budget)


def _even_effort(decisions: Sequence[Decision]) -> float:
    """The most that every decision can have, given that some take more."""
    least, effort = list(map(_least_effort, decisions)), MOST_EFFORT
    while effort > LEAST_EFFORT and sum(max(effort, each) for each in least) > SEARCH_EFFORT:
        effort *= 0.9
    return effort


def evenly_spaced(items: Sequence[T], most: int) -> list[T]:
    """At most so many of the items, the last among them."""
    count = min(most, len(items))
    return [items[ceil((index + 1) * len(items) / count) - 1] for index in range(count)]
