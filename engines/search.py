"""Monte Carlo search for the `hard` bots, by successive halving over sampled worlds."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Choice = TypeVar("Choice")
World = TypeVar("World")


def best_by_playouts(
    candidates: Sequence[Choice],
    sample_world: Callable[[], World],
    play_out: Callable[[World, Choice], float],
    budget: int,
) -> Choice:
    """The candidate with the best mean outcome, after about `budget` playouts.

    All candidates meet the same worlds, so luck cancels out; `play_out` must leave its world
    unchanged. The worse half is dropped after each round, and ties go to the earlier candidate.
    """
    alive = list(range(len(candidates)))
    totals = [0.0] * len(candidates)
    rounds = (len(candidates) - 1).bit_length()
    while len(alive) > 1:
        for _ in range(max(1, budget // (rounds * len(alive)))):
            world = sample_world()
            for index in alive:
                totals[index] += play_out(world, candidates[index])
        alive.sort(key=lambda index: (-totals[index], index))
        del alive[(len(alive) + 1) // 2 :]
    return candidates[alive[0]]
