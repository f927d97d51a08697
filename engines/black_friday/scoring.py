"""Scoring: points for chips, multipliers for the race home, and the bonus for white chips."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.black_friday.state import COLOURS, Chips, Finish, State

YELLOW_POINTS = (5, 3)
"""For the most and the second most."""
MAGENTA_POINTS = (0, 1, 3, 6, 10, 15)
"""By the number of chips."""
GREEN_PAIR = 5
BLUE_TRIO = 5
FULL_SET = 15
FIRST_MULTIPLIER = 3
SECOND_MULTIPLIER = 2
WHITE_BONUS = 5


class Points(NamedTuple):
    yellow: int
    magenta: int
    green: int
    blue: int
    sets: int


class LapScore(NamedTuple):
    points: Points
    place: int
    tied: bool
    multiplier: int
    by_last_card: bool
    """Whether the last card put this seat ahead of or behind a rival who finished level."""

    @property
    def total(self) -> int:
        return sum(self.points) * self.multiplier


def yellow_points(held: int, all_counts: Sequence[int]) -> int:
    """The points for `held` yellow chips. After a tie for most, the next count is still second."""
    counts_above = len({count for count in all_counts if count > held})
    return YELLOW_POINTS[counts_above] if held and counts_above < len(YELLOW_POINTS) else 0


def full_sets(chips: Chips) -> int:
    return min(map(chips.count, COLOURS))


@lru_cache(maxsize=4096)
def chip_points(chips: Chips, yellow: int = 0) -> Points:
    """What one seat's chips score. The points for yellow depend on the rivals, so are passed in."""
    return Points(
        yellow,
        MAGENTA_POINTS[min(chips.count("magenta"), len(MAGENTA_POINTS) - 1)],
        chips.count("green") // 2 * GREEN_PAIR,
        chips.count("blue") // 3 * BLUE_TRIO,
        full_sets(chips) * FULL_SET,
    )


@lru_cache(maxsize=1024)
def score_chips(chips_by_seat: tuple[Chips, ...]) -> tuple[Points, ...]:
    """What each seat's chips score, before any multiplier."""
    yellows = [chips.count("yellow") for chips in chips_by_seat]
    return tuple(
        chip_points(chips, yellow_points(held, yellows))
        for chips, held in zip(chips_by_seat, yellows, strict=True)
    )


def current_points(state: State) -> list[int]:
    """What each seat's chips would score if the lap ended now, before any multiplier."""
    chips_by_seat = tuple([shopper.chips for shopper in state.shoppers])
    return [sum(points) for points in score_chips(chips_by_seat)]


def multiplier(place: int, tied: bool) -> int:
    if place == 1:
        return SECOND_MULTIPLIER if tied else FIRST_MULTIPLIER
    return SECOND_MULTIPLIER if place == 2 and not tied else 1


def score_lap(finishes: tuple[Finish, ...]) -> tuple[LapScore, ...]:
    """Each seat's score for a lap.

    The race home is ranked by distance from the start, then by turn of arrival, then by last card.
    """
    arrivals = [(finish.space, finish.home_turn or 0) for finish in finishes]
    ranks = [(*arrivals[seat], finish.last_card or 0) for seat, finish in enumerate(finishes)]
    points = score_chips(tuple(finish.chips for finish in finishes))
    scores = []
    for seat, rank in enumerate(ranks):
        place = 1 + sum(other < rank for other in ranks)
        tied = ranks.count(rank) > 1
        by_last_card = arrivals.count(arrivals[seat]) > ranks.count(rank)
        scores.append(LapScore(points[seat], place, tied, multiplier(place, tied), by_last_card))
    return tuple(scores)


def whites_held(state: State) -> list[int]:
    return [shopper.chips.count("white") for shopper in state.shoppers]


def white_bonuses(whites: Sequence[int]) -> list[int]:
    """Each seat's final bonus. If all are level, the gain and the loss cancel out."""
    return [WHITE_BONUS * ((held == max(whites)) - (held == min(whites))) for held in whites]
