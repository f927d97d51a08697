"""Monte Carlo search by successive halving over sampled worlds, for `hard` bots and analysis."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Generic, TypeVar

Choice = TypeVar("Choice")
World = TypeVar("World")


@dataclass(frozen=True, slots=True)
class Playouts(Generic[World]):
    """How to try the actions of one decision."""

    sample_world: Callable[[], World]
    play_out: Callable[[World, dict[str, Any]], float]
    """The deciding seat's chance of winning after this action. It leaves the world unchanged."""
    budget: int
    """How many playouts take about a tenth of a second."""
    world_cost: int = 0
    """How many playouts take as long as sampling a world."""


def successive_halving(
    candidates: Sequence[Choice],
    sample_world: Callable[[], World],
    play_out: Callable[[World, Choice], float],
    budget: int,
    finalists: int,
    world_cost: int = 0,
) -> list[list[float]]:
    """Each candidate's outcomes, world by world, from about `budget` playouts.

    All candidates meet the same worlds, so luck cancels out; `play_out` must leave its world
    unchanged. The worse half is dropped after each round, until at most `finalists` have had a
    round to themselves. So the worse a candidate is, the shorter its list. Each world counts as
    `world_cost` playouts.
    """
    sizes = [len(candidates)]
    while sizes[-1] > finalists:
        sizes.append((sizes[-1] + 1) // 2)
    outcomes: list[list[float]] = [[] for _ in candidates]
    for size in sizes:
        alive = _ranking(outcomes)[:size]
        for _ in range(max(1, budget // (len(sizes) * (size + world_cost)))):
            world = sample_world()
            for index in alive:
                outcomes[index].append(play_out(world, candidates[index]))
    return outcomes


def best_by_playouts(
    candidates: Sequence[Choice],
    sample_world: Callable[[], World],
    play_out: Callable[[World, Choice], float],
    budget: int,
) -> Choice:
    """The winner of `successive_halving`. Ties go to the earlier candidate."""
    if len(candidates) == 1:
        return candidates[0]
    outcomes = successive_halving(candidates, sample_world, play_out, budget, finalists=2)
    return candidates[_ranking(outcomes)[0]]


def mean_outcomes(outcomes: Sequence[Sequence[float]]) -> list[float]:
    """Each candidate's mean from `successive_halving`, as if it had met every world.

    One that was dropped keeps its distance from those that went on, in the worlds that it met.
    Its own mean would not do: those few worlds may have been good or bad for every candidate.
    """
    means = list(map(fmean, outcomes))
    for met in sorted(set(map(len, outcomes)), reverse=True)[1:]:
        went_on = [index for index, values in enumerate(outcomes) if len(values) > met]
        luck = fmean([fmean(outcomes[index][:met]) - means[index] for index in went_on])
        for index, values in enumerate(outcomes):
            if len(values) == met:
                means[index] -= luck
    return means


def _ranking(outcomes: Sequence[Sequence[float]]) -> list[int]:
    """The candidates' indexes, best first."""
    return sorted(range(len(outcomes)), key=lambda i: (-len(outcomes[i]), -sum(outcomes[i])))
