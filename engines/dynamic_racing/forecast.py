"""The range of a move that may depend on a draw, and its chance of a spin."""

from collections import defaultdict
from collections.abc import Sequence

from engines.dynamic_racing.cards import Effect
from engines.dynamic_racing.corners import Move, pay_or_spin, price_move
from engines.dynamic_racing.planning import SHIFT_COSTS
from engines.dynamic_racing.reactions import adrenaline_seats, cooldown_points
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Race
from engines.game import Json

Outcomes = Sequence[tuple[Move, int, int]]
"""Each possible move, slowest first, with the Turbo for its corners and its number of ways."""


class PlanOdds:
    """The odds of one driver's plans, on a road without other cars."""

    def __init__(self, race: Race, seat: int) -> None:
        self._course, self._rules, self._car = race.course, rule_set_of(race), race.cars[seat]
        self._has_adrenaline = seat in adrenaline_seats(race)
        self._draws: dict[tuple[int, int, int], list[tuple[tuple[int, int], int]]] = {}

    def outcomes(self, gear: int, laid: Effect) -> Outcomes:
        """What laying these cards may lead to, if the driver then cools all that they can."""
        course, start = self._course, self._car.position
        if laid.stalls:
            return [(price_move(course, start, start, 0, 0), self._turbo_after_shift(gear), 1)]
        key = gear, laid.draws, laid.cooldown
        if key not in self._draws:
            self._draws[key] = self._gains_and_turbo(gear, laid)
        speed, limit = laid.speed, laid.limit
        return [
            (price_move(course, start, start + speed + gain, speed + gain, limit), turbo, ways)
            for (gain, turbo), ways in self._draws[key]
        ]

    def _turbo_after_shift(self, gear: int) -> int:
        return self._rules.turbo(self._car) - SHIFT_COSTS[self._car.gear][gear]

    def _gains_and_turbo(self, gear: int, laid: Effect) -> list[tuple[tuple[int, int], int]]:
        """The two are counted together: a Stress that draws a Turbo adds no speed, but cools."""
        rules, car, kept = self._rules, self._car, self._turbo_after_shift(gear)
        points = cooldown_points(gear, laid, self._has_adrenaline)
        draws = rules.stress_odds(car, SHIFT_COSTS[car.gear][gear], laid.draws)
        odds: defaultdict[tuple[int, int], int] = defaultdict(int)
        for gain, discarded, ways in draws:
            cooled = points and min(points, rules.coolable_after(car, discarded))
            odds[gain, kept + cooled] += ways
        return list(odds.items())


def forecast(outcomes: Outcomes) -> Json:
    """The preview of a move that will be one of these."""
    slowest, fastest = outcomes[0][0], outcomes[-1][0]
    turbo = [outcomes[0][1]] if len(outcomes) == 1 else sorted([count for _, count, _ in outcomes])
    corners: list[Json] = []
    for corner in fastest.corners:
        least = slowest.corners[len(corners)].cost if corner.at <= slowest.end else 0
        corners.append({"at": corner.at, "limit": corner.limit, "cost": [least, corner.cost]})
    return {
        "speed": [slowest.speed, fastest.speed],
        "to": [slowest.end, fastest.end],
        "corners": corners,
        "cost": [slowest.cost, fastest.cost],
        "turbo": [turbo[0], turbo[-1]],
        "spin_chance": _spin_chance(outcomes) if fastest.cost > turbo[0] else 0.0,
    }


def _spin_chance(outcomes: Outcomes) -> float:
    spins = sum([ways for move, turbo, ways in outcomes if pay_or_spin(move, turbo)[1]])
    return spins / sum([ways for _, _, ways in outcomes])
