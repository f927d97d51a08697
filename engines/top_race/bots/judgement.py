"""Rules of thumb: how each car is likely to do, and how much that matters to a seat."""

from itertools import combinations
from math import exp

from engines.top_race.bots.knowledge import Knowledge, steps_for
from engines.top_race.cards import CARS
from engines.top_race.market import STARTING_SHARES

Weights = dict[str, float]

# What a step is worth that is still on a card, against one already driven.
_STEP_IN_HAND = 0.6
_STEP_ELSEWHERE = 0.3
_VERGE_STEPS = 8
"""What standing on the verge is taken to cost."""
_SPREAD = 4.0
"""With this many steps between them, the better placed car wins about three times in four."""
BET_STAKE = 0.6
"""What a place is worth to a bet, against what it is worth to an owner or a share."""


def prospects(known: Knowledge) -> Weights:
    """For each car still racing, a score in steps: the higher, the sooner it should be home."""
    field = known.field
    mine, others = steps_for(known.hand), steps_for(known.unseen)
    return {
        car: _STEP_IN_HAND * mine[car]
        + _STEP_ELSEWHERE * others[car]
        - field.road.to_go[space]
        - _VERGE_STEPS * (car in field.off)
        for car, space in field.spaces.items()
    }


def chance_ahead(lead: float) -> float:
    """The chance that a car beats one whose prospects are worse by `lead`."""
    return 1 / (1 + exp(-lead / _SPREAD))


def stakes(known: Knowledge) -> Weights:
    """What the seat gains on its average rival when a car does one place better."""
    stake = {car: BET_STAKE * known.bets.count(car) for car in CARS}
    if known.shares is None:
        for car, owner in known.owners.items():
            if owner == known.seat:
                stake[car] += 1
            elif owner is not None:
                stake[car] -= 1 / (known.players - 1)
        return stake
    for car in CARS:
        stake[car] += known.shares[car] - STARTING_SHARES
    # It will go on buying its best prospect, which gives it a cause before the first trade.
    outlook = prospects(known)
    stake[max(outlook, key=outlook.__getitem__)] += 2
    return stake


def step_values(known: Knowledge) -> Weights:
    """What one more step for each car is worth: it counts against the cars it is racing with."""
    outlook, stake = prospects(known), stakes(known)
    values = dict.fromkeys(CARS, 0.0)
    for car, other in combinations(outlook, 2):
        chance = chance_ahead(outlook[car] - outlook[other])
        swing = chance * (1 - chance) * (stake[car] - stake[other])
        values[car] += swing
        values[other] -= swing
    return values
