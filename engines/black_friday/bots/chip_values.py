"""Estimates of what a collection of chips will be worth by the end of the lap."""

from functools import lru_cache

from engines.black_friday.scoring import FULL_SET, chip_points, full_sets
from engines.black_friday.state import COLOURS, Chips, with_chip

EXPECTED_YELLOW_POINTS = (0.0, 2.5, 4.3, 5.0)
"""By the number of yellow chips held."""
SET_CHANCES = (0.0, 0.1, 0.22, 0.4, 0.65)
"""The chance of completing a set, by the number of its colours already held."""
FIRST_WHITE_PER_LAP = 3.0
"""What the first white chip is worth for each lap still to come."""


@lru_cache(maxsize=4096)
def values_after_taking(chips: Chips, laps_left: int) -> dict[str, float]:
    """For each colour, the `potential_value` with one more chip of it."""
    return {colour: potential_value(with_chip(chips, colour), laps_left) for colour in COLOURS}


@lru_cache(maxsize=4096)
def potential_value(chips: Chips, laps_left: int) -> float:
    """The value to a shopper who goes on collecting, so unfinished sets and pairs count too."""
    sets = full_sets(chips)
    next_set = SET_CHANCES[sum(chips.count(colour) > sets for colour in COLOURS)] * FULL_SET
    spare_chips = chips.count("green") % 2 + 0.5 * (chips.count("blue") % 3)
    return final_value(chips, laps_left) + next_set + spare_chips


def final_value(chips: Chips, laps_left: int) -> float:
    """The value to a shopper who takes no more chips in this lap."""
    yellows = min(chips.count("yellow"), len(EXPECTED_YELLOW_POINTS) - 1)
    return (
        sum(chip_points(chips)) + EXPECTED_YELLOW_POINTS[yellows] + whites_value(chips, laps_left)
    )


def whites_value(chips: Chips, laps_left: int) -> float:
    """The first white starts a set in every later lap. The others mostly count at the end."""
    whites = chips.count("white")
    return FIRST_WHITE_PER_LAP * laps_left * min(whites, 1) + whites
