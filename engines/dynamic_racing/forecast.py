"""The range of a move that may depend on a draw, and its chance of a spin."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.dynamic_racing.cards import Effect
from engines.dynamic_racing.corners import Move, pay_or_spin, price_move
from engines.dynamic_racing.planning import SHIFT_COSTS
from engines.dynamic_racing.reactions import adrenaline_seats, cooldown_points
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Race
from engines.game import Json

Outcomes = Sequence[tuple[Move, int, int]]
"""Each possible move, slowest first, with the Turbo for its corners and its number of ways."""


class _Draws(NamedTuple):
    """What the draws of a plan may bring. Plans that differ only in their speed cards share it."""

    odds: dict[tuple[int, int], int]
    """The ways to each gain of speed, slowest first, with the Turbo that the driver then has."""
    least_gain: int
    most_gain: int
    least_turbo: int
    most_turbo: int


class PlanOdds:
    """The odds of one driver's plans, on a road without other cars."""

    def __init__(self, race: Race, seat: int) -> None:
        self._course, self._rules, self._car = race.course, rule_set_of(race), race.cars[seat]
        self._has_adrenaline = seat in adrenaline_seats(race)
        self._turbo, self.shift_costs = self._rules.turbo(self._car), SHIFT_COSTS[self._car.gear]
        self._known_draws: dict[tuple[int, int, int], _Draws] = {}

    def outcomes(self, gear: int, laid: Effect) -> Outcomes:
        """What laying these cards may lead to, if the driver then cools all that they can."""
        course, start = self._course, self._car.position
        if laid.stalls:
            return [
                (price_move(course, start, start, 0, 0), self._turbo - self.shift_costs[gear], 1)
            ]
        speed, limit = laid.speed, laid.limit
        return [
            (price_move(course, start, start + speed + gain, speed + gain, limit), turbo, ways)
            for (gain, turbo), ways in self._draws(gear, laid).odds.items()
        ]

    def forecast(self, gear: int, laid: Effect) -> Json:
        """The forecast of `outcomes`, which it lists only if one of them may be a spin."""
        if laid.stalls:
            return forecast(self.outcomes(gear, laid))
        _, least_gain, most_gain, least_turbo, most_turbo = self._draws(gear, laid)
        course, start = self._course, self._car.position
        speed = laid.speed + least_gain
        slowest = fastest = price_move(course, start, start + speed, speed, laid.limit)
        if most_gain > least_gain:
            speed = laid.speed + most_gain
            fastest = price_move(course, start, start + speed, speed, laid.limit)
        spins = _spin_chance(self.outcomes(gear, laid)) if fastest.cost > least_turbo else 0.0
        return _describe(slowest, fastest, [least_turbo, most_turbo], spins)

    def _draws(self, gear: int, laid: Effect) -> _Draws:
        key = gear, laid.draws, laid.cooldown
        if key not in self._known_draws:
            odds = self._gains_and_turbo(gear, laid)
            gains, turbo = zip(*odds, strict=True)
            self._known_draws[key] = _Draws(odds, gains[0], gains[-1], min(turbo), max(turbo))
        return self._known_draws[key]

    def _gains_and_turbo(self, gear: int, laid: Effect) -> dict[tuple[int, int], int]:
        """The two are counted together: a Stress that draws a Turbo adds no speed, but cools."""
        rules, car, spent = self._rules, self._car, self.shift_costs[gear]
        kept, points = self._turbo - spent, cooldown_points(gear, laid, self._has_adrenaline)
        odds: dict[tuple[int, int], int] = {}
        for gain, discarded, ways in rules.stress_odds(car, spent, laid.draws):
            key = gain, kept + (points and min(points, rules.coolable_after(car, discarded)))
            odds[key] = odds.get(key, 0) + ways
        return odds


def forecast(outcomes: Outcomes) -> Json:
    """The preview of a move that will be one of these."""
    slowest, fastest = outcomes[0][0], outcomes[-1][0]
    turbo = sorted([count for _, count, _ in outcomes])
    spins = _spin_chance(outcomes) if fastest.cost > turbo[0] else 0.0
    return _describe(slowest, fastest, [turbo[0], turbo[-1]], spins)


def _describe(slowest: Move, fastest: Move, turbo: list[int], spin_chance: float) -> Json:
    corners: list[Json] = []
    for corner in fastest.corners:
        least = slowest.corners[len(corners)].cost if corner.at <= slowest.end else 0
        corners.append({"at": corner.at, "limit": corner.limit, "cost": [least, corner.cost]})
    return {
        "speed": [slowest.speed, fastest.speed],
        "to": [slowest.end, fastest.end],
        "corners": corners,
        "cost": [slowest.cost, fastest.cost],
        "turbo": turbo,
        "spin_chance": spin_chance,
    }


def _spin_chance(outcomes: Outcomes) -> float:
    spins = total = 0
    for move, turbo, ways in outcomes:
        total += ways
        if pay_or_spin(move, turbo)[1]:
            spins += ways
    return spins / total
