"""The range of a move that may depend on a draw, and its chance of a spin."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engines.dynamic_racing.cards import SPEEDS
from engines.dynamic_racing.course import CornerLine, Course
from engines.dynamic_racing.odds import Odds
from engines.dynamic_racing.state import GEARS
from engines.game import Json

_TOP_SPEED = max(GEARS) * max(SPEEDS.values())


@dataclass(slots=True)
class Run:
    """One way that a move may go."""

    end: int
    corners: list[CornerLine]
    cost: int


def run_of(course: Course, start: int, end: int, speed: int) -> Run:
    return Run(end, course.crossed(start, end), course.cost(start, end, speed))


@cache
def clear_runs(course: Course, start: int) -> Mapping[int, Run]:
    """The run that each speed makes with no car in the way."""
    return {speed: run_of(course, start, start + speed, speed) for speed in range(_TOP_SPEED + 1)}


def forecast(runs: Mapping[int, Run], speed: int, gains: Odds, turbo: Odds) -> Json:
    """For a move at `speed` plus one of `gains`, with one of `turbo` to spend on its corners."""
    slow, fast = speed + gains[0][0], speed + gains[-1][0]
    near, far = runs[slow], runs[fast]
    corners = []
    for corner in far.corners:
        least = corner.cost(slow) if corner.at <= near.end else 0
        corners.append({"at": corner.at, "limit": corner.limit, "cost": [least, corner.cost(fast)]})
    fewest, most = turbo[0][0], turbo[-1][0]
    if far.cost <= fewest:
        spin_chance = 0.0
    elif near.cost > most:
        spin_chance = 1.0
    else:
        spin_chance = _spin_chance(runs, speed, gains, turbo)
    return {
        "speed": [slow, fast],
        "to": [near.end, far.end],
        "corners": corners,
        "cost": [near.cost, far.cost],
        "turbo": [fewest, most],
        "spin_chance": spin_chance,
    }


def _spin_chance(runs: Mapping[int, Run], speed: int, gains: Odds, turbo: Odds) -> float:
    spins = total = 0
    for gain, gain_ways in gains:
        cost = runs[speed + gain].cost
        for count, count_ways in turbo:
            ways = gain_ways * count_ways
            total += ways
            if cost > count:
                spins += ways
    return spins / total
