"""Step 3 with upgrades: what laid cards come to, and the odds of a plan before it is revealed."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engines.dynamic_racing.cards import CARDS, TURBO, Cards, Effect, effect_of
from engines.dynamic_racing.corners import price_move
from engines.dynamic_racing.forecast import Outcomes
from engines.dynamic_racing.planning import SHIFT_COSTS
from engines.dynamic_racing.reactions import adrenaline_seats, cooldown_points
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Race

_STALL = Effect(stalls=True)


class Laying(NamedTuple):
    """Laid cards once their costs are settled."""

    paid: Cards
    unpaid: Cards
    effect: Effect
    """That of the cards paid for, with a draw in place of each of the others."""


@lru_cache(maxsize=16384)
def settle_costs(cards: Cards, turbo: int) -> Laying:
    """Pay for the fastest cards first, as far as the Turbo goes."""
    effect = effect_of(cards)
    if effect.stalls:
        return Laying(cards, (), _STALL)
    if effect.cost <= turbo:
        return Laying(cards, (), effect)
    paid, unpaid = [], []
    for card in sorted(cards, key=lambda card: -CARDS[card].effect.speed):
        cost = CARDS[card].effect.cost
        if cost <= turbo:
            turbo -= cost
            paid.append(card)
        else:
            unpaid.append(card)
    effect = effect_of(kept := tuple(sorted(paid)))
    return Laying(kept, tuple(sorted(unpaid)), replace(effect, draws=effect.draws + len(unpaid)))


class LayingOdds:
    """The odds of one driver's plans, on a road without other cars."""

    def __init__(self, race: Race, seat: int) -> None:
        self._course, self._rules = race.course, rule_set_of(race)
        self._car = car = race.cars[seat]
        self._has_adrenaline = seat in adrenaline_seats(race)
        self._known_cards = len(race.garage.refreshed[seat]) if race.garage else 0
        self.shift_costs = SHIFT_COSTS[car.gear]
        self._turbo = self._rules.turbo(car)
        self._draws: dict[tuple[int, int, Cards], list[tuple[int, int, int]]] = {}

    def laying(self, gear: int, cards: Cards) -> Laying:
        return settle_costs(cards, self._turbo - self.shift_costs[gear])

    def outcomes(self, gear: int, laying: Laying) -> list[Outcomes]:
        """For each speed to choose from, the same draws with what they lead to after cooling."""
        course, start, laid = self._course, self._car.position, laying.effect
        spent = self.shift_costs[gear] + laid.cost
        kept = self._turbo - spent
        if laid.stalls:
            return [[(price_move(course, start, start, 0, 0), kept, 1)]]
        key = spent, laid.draws, laying.unpaid
        if key not in self._draws:
            self._draws[key] = self._gains_and_coolable(*key)
        points = cooldown_points(gear, laid, self._has_adrenaline)
        choices: list[Outcomes] = []
        for extra in laid.extra_speeds:
            outcomes = []
            for gain, coolable, ways in self._draws[key]:
                speed = laid.speed + extra + gain
                move = price_move(course, start, start + speed, speed, laid.limit)
                cooled = coolable and min(coolable, course.sector(move.end).cooldown_points(points))
                outcomes.append((move, kept + cooled, ways))
            choices.append(outcomes)
        return choices

    def _gains_and_coolable(
        self, spent: int, draws: int, unpaid: Cards
    ) -> list[tuple[int, int, int]]:
        rules, car = self._rules, self._car
        discard = [*car.discard, *[TURBO] * spent, *unpaid]
        odds: defaultdict[tuple[int, int], int] = defaultdict(int)
        for gain, discarded, ways in rules.draw_odds(car.deck, discard, draws, self._known_cards):
            odds[gain, rules.coolable_after(car, discarded)] += ways
        return [(gain, coolable, ways) for (gain, coolable), ways in odds.items()]
