"""How good a position is, as an estimate of the rounds still to drive."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from engines.dynamic_racing.cards import (
    STARTING_SPEED_CARDS,
    Effect,
    distinct_combinations,
    effect_of,
)
from engines.dynamic_racing.corners import Move, pay_or_spin, price_move
from engines.dynamic_racing.course import Course, course_of
from engines.dynamic_racing.forecast import Outcomes
from engines.dynamic_racing.planning import SHIFT_COSTS
from engines.dynamic_racing.reactions import GEAR_COOLDOWN
from engines.dynamic_racing.state import FIRST_GEAR, GEARS, Race
from engines.rng import Rng

_BACK_OF_GRID = -4
_SAMPLE_HANDS = 24
_SAMPLE_HAND_SIZE = 5
AVERAGE_CARD = 2.5
_OVERSHOOT = 0.02
"""What a space beyond the final line is worth: enough to break ties."""


@dataclass(frozen=True, slots=True)
class Weights:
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


WEIGHTS: Mapping[str, Weights] = {
    # Turbo in the hand crowds out speed cards, so more than four are worth less than four.
    "standard": Weights((0, 0.08, 0.14, 0.19, 0.21, 0.2, 0.16), spend=0.08, cooldown=0.04),
    "engine": Weights((0, 0.25, 0.45, 0.62, 0.76, 0.88, 1, 1.1, 1.2), spend=0.08, cooldown=0.05),
}


class Evaluator:
    """Scores positions on one course, from a table worked out backwards from the finish."""

    def __init__(self, course: Course, weights: Weights) -> None:
        self.course = course
        self.weights = weights
        self._table: dict[int, dict[int, float]] = {}
        hands = _sample_hands()
        for position in range(course.finish - 1, _BACK_OF_GRID - 1, -1):
            self._table[position] = self._rounds_by_gear(position, hands)

    def rounds_left(self, position: int, gear: int, turbo: int) -> float:
        if position >= self.course.finish:
            return (self.course.finish - position) * _OVERSHOOT
        rounds, values = self._table[position][gear], self.weights.turbo
        # Turbo is worth ever less as the chances to spend it run out.
        return rounds - values[min(turbo, len(values) - 1)] * min(1.0, rounds / 5)

    def rounds_after(self, outcomes: Outcomes, gear: int) -> float:
        """The mean rounds left after one of these moves and its corner check."""
        rounds, total = 0.0, 0
        for move, turbo, ways in outcomes:
            rounds += self.rounds_after_move(move, gear, turbo) * ways
            total += ways
        return rounds / total

    def rounds_after_move(self, move: Move, gear: int, turbo: int) -> float:
        left, spin = pay_or_spin(move, turbo)
        if spin:
            return self.rounds_left(spin.at - 1, FIRST_GEAR, left) + self.weights.spin
        return self.rounds_left(move.end, gear, left)

    def value_of_holding(self, cards: Effect, count: int) -> float:
        """The rounds saved by holding `count` cards with this effect, rather than average ones."""
        extra_speed = cards.speed - AVERAGE_CARD * (count - cards.draws)
        return extra_speed * self.weights.card - cards.draws * self.weights.stress

    def _rounds_by_gear(self, start: int, hands: dict[int, list[set[int]]]) -> dict[int, float]:
        """The rounds left in each gear, for a driver who makes the best of an average hand."""
        best: dict[int, list[float]] = {}
        for gear in GEARS:
            after = {speed: self._after(start, speed, gear) for speed in set().union(*hands[gear])}
            best[gear] = [min([after[speed] for speed in speeds]) for speeds in hands[gear]]
        by_gear = {}
        for gear in GEARS:
            options = [
                [rounds + cost * self.weights.spend for rounds in best[new]]
                for new, cost in SHIFT_COSTS[gear].items()
            ]
            by_gear[gear] = 1 + sum(map(min, *options)) / _SAMPLE_HANDS
        return by_gear

    def _after(self, start: int, speed: int, gear: int) -> float:
        """The table's rounds left after a move, with its Turbo and cooling counted as rounds."""
        move, weights = price_move(self.course, start, start + speed, speed, 0), self.weights
        # Each further Turbo is less likely to be there.
        paid = weights.spend * move.cost * (1 + move.cost / 6)
        if move.end >= self.course.finish:
            return paid
        return self._table[move.end][gear] + paid - weights.cooldown * GEAR_COOLDOWN[gear]


def evaluator_of(race: Race) -> Evaluator:
    """Its table leaves the weather out, so that all races on a track can share it."""
    return _evaluator(race.track, race.laps, race.rules)


@cache
def _evaluator(track: str, laps: int, rules: str) -> Evaluator:
    return Evaluator(course_of(track, laps), WEIGHTS[rules])


def _sample_hands() -> dict[int, list[set[int]]]:
    """For each gear, the speeds that each of some typical hands can make."""
    rng, cards = Rng.seeded(0), [*STARTING_SPEED_CARDS]
    hands = []
    for _ in range(_SAMPLE_HANDS):
        rng.shuffle(cards)
        hands.append(tuple(sorted(cards[:_SAMPLE_HAND_SIZE])))
    return {
        gear: [
            {effect_of(laid).speed for laid in distinct_combinations(hand, gear)} - {0}
            for hand in hands
        ]
        for gear in GEARS
    }
