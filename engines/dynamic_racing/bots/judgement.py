"""How good a position is, as an estimate of the rounds still to drive."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engines.dynamic_racing.cards import SPEED_CARDS, picks, speed_of
from engines.dynamic_racing.course import Course
from engines.dynamic_racing.planning import SHIFTS
from engines.dynamic_racing.state import COOLING, GEARS
from engines.rng import Rng

_BACK_OF_GRID = -3
_SAMPLE_HANDS = 24
_SAMPLE_HAND_SIZE = 5
_OVERSHOOT = 0.02
"""What a space beyond the final line is worth: enough to break ties."""


@dataclass(frozen=True, slots=True)
class Prices:
    """What things are worth, in rounds."""

    turbo: tuple[float, ...]
    """Having this many Turbo to spend."""
    spend: float
    """A Turbo that a later round will spend."""
    cooldown: float
    """A cooldown point in a later round."""
    spin: float = 0.3
    """A spin's Stress, on top of the ground, gear and Turbo that it loses."""
    stress: float = 0.06
    """Getting a Stress card out of the hand."""
    card: float = 0.012
    """A point of speed kept in the hand."""


PRICES: Mapping[str, Prices] = {
    # Turbo in the hand crowds out speed cards, so more than four are worth less than four.
    "standard": Prices((0, 0.08, 0.14, 0.19, 0.21, 0.2, 0.16), spend=0.08, cooldown=0.04),
    "engine": Prices((0, 0.25, 0.45, 0.62, 0.76, 0.88, 1, 1.1, 1.2), spend=0.08, cooldown=0.05),
}


class Judge:
    """Weighs positions on one course, from a table worked out backwards from the flag."""

    def __init__(self, course: Course, prices: Prices) -> None:
        self.course = course
        self.prices = prices
        self._table: dict[int, dict[int, float]] = {}
        hands = _sample_hands()
        for position in range(course.finish - 1, _BACK_OF_GRID - 1, -1):
            self._table[position] = self._row(position, hands)

    def rounds_left(self, position: int, gear: int, turbo: int) -> float:
        if position >= self.course.finish:
            return (self.course.finish - position) * _OVERSHOOT
        rounds, worth = self._table[position][gear], self.prices.turbo
        # Turbo is worth ever less as the chances to spend it run out.
        return rounds - worth[min(turbo, len(worth) - 1)] * min(1.0, rounds / 5)

    def after_corners(self, start: int, end: int, speed: int, gear: int, turbo: int) -> float:
        """The rounds left after a move, once its corners are paid for or have spun the car."""
        for corner in self.course.crossed(start, end):
            if speed > corner.limit:
                turbo -= speed - corner.limit
                if turbo < 0:
                    return self.rounds_left(corner.at - 1, GEARS[0], 0) + self.prices.spin
        return self.rounds_left(end, gear, turbo)

    def _row(self, start: int, hands: dict[int, list[set[int]]]) -> dict[int, float]:
        """The rounds left in each gear, for a driver who makes the best of an average hand."""
        best: dict[int, list[float]] = {}
        for gear in GEARS:
            after = {speed: self._after(start, speed, gear) for speed in set().union(*hands[gear])}
            best[gear] = [min([after[speed] for speed in speeds]) for speeds in hands[gear]]
        row = {}
        for gear in GEARS:
            options = [
                [rounds + cost * self.prices.spend for rounds in best[new]]
                for new, cost in SHIFTS[gear].items()
            ]
            row[gear] = 1 + sum(map(min, *options)) / _SAMPLE_HANDS
        return row

    def _after(self, start: int, speed: int, gear: int) -> float:
        cost, prices = self.course.cost(start, start + speed, speed), self.prices
        # Each further Turbo is less likely to be there.
        paid = prices.spend * cost * (1 + cost / 6)
        if start + speed >= self.course.finish:
            return paid
        return self._table[start + speed][gear] + paid - prices.cooldown * COOLING[gear]


@cache
def judge_of(course: Course, rules: str) -> Judge:
    return Judge(course, PRICES[rules])


def _sample_hands() -> dict[int, list[set[int]]]:
    """For each gear, the speeds that each of some typical hands can make."""
    rng, cards = Rng.seeded(0), [*SPEED_CARDS]
    hands = []
    for _ in range(_SAMPLE_HANDS):
        rng.shuffle(cards)
        hands.append(tuple(sorted(cards[:_SAMPLE_HAND_SIZE])))
    return {
        gear: [{speed_of(pick) for pick in picks(hand, gear)} - {0} for hand in hands]
        for gear in GEARS
    }
