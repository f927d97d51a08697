"""How the cars and the money will end up, judged from a state with every hand and bet known.

The weights are in steps, and were fitted by logistic regression to the finishing orders of 900
games between `normal` bots.
"""

from itertools import combinations
from math import exp
from typing import NamedTuple

from engines.top_race.bots.forecast import ByCar, steps_for, steps_to_go
from engines.top_race.bots.stakes import Payoffs, expected_money, payoffs
from engines.top_race.cards import DECK
from engines.top_race.field import partner_of
from engines.top_race.state import State

OWNER_STEP = 0.44
"""A step for the car on one of its owner's cards."""
OTHER_STEP = 0.27
BACKER_STEP = 0.13
"""For each bet on the car, a step in the bettor's hand, divided by the number of seats."""
BACKER_WILDS = 8
"""The steps that a backer can also give a car, by wilds and by the choice of lanes."""
OWNER_TEN = 2.4
OWNER_WILD = 0.9
OWNER_MOVES_NEXT = 1.3
OWNER_CAN_CATCH_UP = 0.42
RIVAL_CAN_FORCE_OFF = 0.34
"""Both of these count once for each step between the car and its partner."""
SPREAD, SPREAD_PER_STEP = 1.5, 0.15
"""How uncertain a lead is, and how much more so for each step still to drive."""
UNCERTAINTY, UNCERTAINTY_PER_STEP = 12_000, 1_300
"""Likewise for a lead in money."""
MARKET_UNCERTAINTY = 4
"""Shares multiply the sums at stake."""


class Outlook(NamedTuple):
    totals: list[float]
    """Each seat's expected money."""
    payoffs: list[Payoffs]
    places: ByCar
    """Each car's mean place, counting from 0."""
    to_go: ByCar
    """The steps that each racing car has still to drive."""


def smooth_chance(state: State, seat: int) -> float:
    """What the `hard` bot plays for. Unlike a true chance, it values a margin even at the end."""
    totals, _, places, to_go = outlook(state)
    uncertainty = UNCERTAINTY + UNCERTAINTY_PER_STEP * sum(to_go.values()) / len(places)
    if state.shares:
        uncertainty *= MARKET_UNCERTAINTY
    return 1 / sum([exp((total - totals[seat]) / uncertainty) for total in totals])


def outlook(state: State) -> Outlook:
    to_go = {car: steps_to_go(state.field, car) for car in state.field.spaces}
    if state.phase == "over":
        to_go, places = {}, {car: float(place) for place, car in enumerate(state.field.order())}
    else:
        places = _expected_places(state, to_go)
    paid = [payoffs(state, seat) for seat in state.seats]
    totals = [expected_money(state.cash[seat], paid[seat], places) for seat in state.seats]
    return Outlook(totals, paid, places, to_go)


def _expected_places(state: State, to_go: ByCar) -> ByCar:
    scores, home = _support(state, to_go), state.field.home
    places = dict.fromkeys(to_go, float(len(home)))
    for car, other in combinations(to_go, 2):
        lead = scores[car] - scores[other] + to_go[other] - to_go[car]
        chance = 1 / (1 + exp(-lead / (SPREAD + SPREAD_PER_STEP * (to_go[car] + to_go[other]) / 2)))
        places[car] += 1 - chance
        places[other] += chance
    return places | {car: place for place, car in enumerate(home)}


def _support(state: State, to_go: ByCar) -> ByCar:
    """How many steps the cards in all the hands are worth to each racing car."""
    scores, seats = dict.fromkeys(to_go, 0.0), len(state.hands)
    owners = {car: state.owner_of(car) for car in to_go}
    for seat, hand in enumerate(state.hands):
        steps = steps_for(hand)
        for car in to_go:
            backing = state.bets[seat].count(car) * BACKER_STEP / seats
            scores[car] += backing * (steps[car] + BACKER_WILDS)
            if owners[car] != seat:
                scores[car] += OTHER_STEP * steps[car]
                continue
            scores[car] += OWNER_STEP * steps[car]
            scores[car] -= OWNER_MOVES_NEXT * ((seat - state.turn) % seats) / seats
            partner = partner_of(car)
            gap = to_go[car] - to_go.get(partner, to_go[car])
            for card in map(DECK.__getitem__, hand):
                if car in card.pair and gap > 0:
                    scores[car] += OWNER_CAN_CATCH_UP * gap
                    scores[partner] -= RIVAL_CAN_FORCE_OFF * gap * (owners[partner] != seat)
                elif card.is_wild:
                    scores[car] += OWNER_WILD
                elif card.lines == ((car, 10),):
                    scores[car] += OWNER_TEN
    return scores
