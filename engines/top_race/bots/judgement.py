"""Rules of thumb: how each car is likely to do, and what a step does for it."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import exp

from engines.top_race.bots.knowledge import Knowledge, steps_for
from engines.top_race.cards import CARS
from engines.top_race.field import Field, partner_of

Weights = dict[str, float]

SPREAD = 3.6
"""With this many steps between their prospects, the better car wins about three times in four."""
# What a step is worth that is still on a card, against one already driven.
_STEP_IN_HAND = 0.6
_STEP_ELSEWHERE = 0.4
_VERGE_STEPS = 2
_VERGE_SHARE = 0.6
"""A car on the verge is taken to lose those steps, and this much of its lead on its partner."""


def standing(field: Field, car: str) -> float:
    """How far on a racing car is, in steps short of the line."""
    to_go = field.road.to_go
    own = to_go[field.spaces[car]]
    if car not in field.off:
        return -own
    lead = max(0, to_go[field.spaces.get(partner_of(car), field.road.finish)] - own)
    return -own - _VERGE_STEPS - _VERGE_SHARE * lead


def prospects(known: Knowledge) -> Weights:
    """For each car still racing, a score in steps: the higher, the sooner it should be home."""
    mine, others = steps_for(known.hand), steps_for(known.unseen)
    return {
        car: standing(known.field, car) + _STEP_IN_HAND * mine[car] + _STEP_ELSEWHERE * others[car]
        for car in known.field.spaces
    }


def chance_ahead(lead: float) -> float:
    """The chance that a car beats one whose prospects are worse by `lead`."""
    return 1 / (1 + exp(-lead / SPREAD))


def expected_places(field: Field, outlook: Weights) -> Weights:
    """Each car's mean place, counting from 0."""
    places = dict.fromkeys(outlook, float(len(field.home)))
    for car, other in combinations(outlook, 2):
        chance = chance_ahead(outlook[car] - outlook[other])
        places[car] += 1 - chance
        places[other] += chance
    return places | {car: place for place, car in enumerate(field.home)}


def paid_at(payouts: Sequence[float], place: float) -> float:
    """What a mean place pays, between the whole places on either side of it."""
    below = min(int(place), len(payouts) - 2)
    return payouts[below] + (place - below) * (payouts[below + 1] - payouts[below])


def step_values(outlook: Weights, places: Weights, payoffs: Mapping[str, list[float]]) -> Weights:
    """What one more step for each car is worth: it counts against the cars it is racing with."""
    stakes = {
        car: paid_at(payoffs[car], places[car] - 0.5) - paid_at(payoffs[car], places[car] + 0.5)
        for car in outlook
    }
    values = dict.fromkeys(CARS, 0.0)
    for car, other in combinations(outlook, 2):
        chance = chance_ahead(outlook[car] - outlook[other])
        swing = chance * (1 - chance) * (stakes[car] - stakes[other]) / SPREAD
        values[car] += swing
        values[other] -= swing
    return values
