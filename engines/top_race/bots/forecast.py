"""Estimates of where each car will finish."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import exp, log

from engines.rng import Rng
from engines.top_race.cards import CARS, DECK
from engines.top_race.field import Field, partner_of

ByCar = dict[str, float]

STEP_IN_HAND = 0.3
"""What a step on one of the seat's own cards is worth, against one already driven."""
SPREAD = 3.6
"""With this many steps between their prospects, the better car wins about three times in four."""
SPREAD_AT_FINISH, SPREAD_PER_STEP = 2.5, 0.12
"""Likewise for bets and trades, which look further ahead than the next card."""
_OFF_ROAD_STEPS = 2
_OFF_ROAD_SHARE = 0.6
"""A car off the road is taken to lose those steps, and this share of its lead on its partner."""


def steps_for(cards: Iterable[int]) -> dict[str, int]:
    """How many steps these cards print for each car."""
    totals = dict.fromkeys(CARS, 0)
    for card in cards:
        for car, steps in DECK[card].lines:
            if car in totals:
                totals[car] += steps
    return totals


def steps_to_go(field: Field, car: str) -> float:
    """How far a car is from the finish, counting the delay if it is off the road."""
    road = field.road
    own = road.to_go[field.spaces.get(car, road.finish)]
    if car not in field.off:
        return own
    lead = max(0, road.to_go[field.spaces.get(partner_of(car), road.finish)] - own)
    return own + _OFF_ROAD_STEPS + _OFF_ROAD_SHARE * lead


def prospects(field: Field, hand: Iterable[int]) -> ByCar:
    """A score for each racing car, in steps, from the board and one hand. Higher is better."""
    steps = steps_for(hand)
    return {car: STEP_IN_HAND * steps[car] - steps_to_go(field, car) for car in field.spaces}


def chance_ahead(lead: float) -> float:
    """The chance that a car beats one whose prospects are worse by `lead`."""
    return 1 / (1 + exp(-lead / SPREAD))


def expected_places(field: Field, scores: ByCar) -> ByCar:
    """Each car's mean place, counting from 0, given the racing cars' prospects."""
    places = dict.fromkeys(scores, float(len(field.home)))
    for car, other in combinations(scores, 2):
        chance = chance_ahead(scores[car] - scores[other])
        places[car] += 1 - chance
        places[other] += chance
    return places | {car: place for place, car in enumerate(field.home)}


def sample_places(field: Field, scores: ByCar, rng: Rng) -> dict[str, int]:
    """One finishing order, drawn with Gumbel noise that grows with the distance still to drive."""
    spread = SPREAD_AT_FINISH - SPREAD_PER_STEP * max(scores.values(), default=0)
    noisy = {
        car: scores[car] - max(spread, SPREAD_AT_FINISH) * log(-log(rng.random() or 0.5))
        for car in scores
    }
    order = field.home + sorted(noisy, key=noisy.__getitem__, reverse=True)
    return {car: place for place, car in enumerate(order)}


def paid_at(payouts: Sequence[float], place: float) -> float:
    """What a mean place pays, interpolated between the whole places on either side of it."""
    below = min(max(int(place), 0), len(payouts) - 2)
    return payouts[below] + (place - below) * (payouts[below + 1] - payouts[below])
