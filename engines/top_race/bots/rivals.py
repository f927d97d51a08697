"""What each seat has riding on each car. The others' bets and shares are secret, so are guessed."""

from dataclasses import dataclass
from math import exp
from typing import TypeVar

from engines.top_race.bots.judgement import Weights, expected_places, paid_at, prospects, standing
from engines.top_race.bots.knowledge import Knowledge, steps_for
from engines.top_race.cards import CARS, DECK
from engines.top_race.market import SHARES_TRADED, STARTING_SHARES
from engines.top_race.money import BET_PAYOUTS, PRIZES

Key = TypeVar("Key")
Payoffs = dict[str, list[float]]
"""For each car, what each of its places would pay."""

_FOLLOWING = 1.5
"""A car that is this many steps further on draws about three times as much money."""
_HINT = 0.2
"""The steps that a seat has played for a car hint that it backs that car."""
_THREAT_SCALE = 60_000
"""A rival that is richer by this much matters about three times as much."""


@dataclass(frozen=True, slots=True)
class Stakes:
    """Everybody's money as one seat reckons it."""

    outlook: Weights
    places: Weights
    cash: list[int]
    payoffs: list[Payoffs]

    @classmethod
    def of(cls, known: Knowledge) -> "Stakes":
        outlook = prospects(known)
        payoffs = [_payoffs(known, seat) for seat in range(known.players)]
        places = expected_places(known.field, outlook)
        return cls(outlook, places, known.view["cash"], payoffs)

    def money(self, seat: int, places: Weights) -> float:
        return self.cash[seat] + worth(self.payoffs[seat], places)

    def leads(self, seat: int) -> Payoffs:
        """What a seat gains on its rivals from each car, minding the richer ones more."""
        money = {r: self.money(r, self.places) for r in range(len(self.cash)) if r != seat}
        threats = _chances({rival: amount / _THREAT_SCALE for rival, amount in money.items()})
        return {
            car: [
                paid - sum(threat * self.payoffs[r][car][place] for r, threat in threats.items())
                for place, paid in enumerate(self.payoffs[seat][car])
            ]
            for car in CARS
        }


def worth(payoffs: Payoffs, places: Weights) -> float:
    return sum(paid_at(payoffs[car], places[car]) for car in CARS)


def _favourites(known: Knowledge, seat: int) -> Weights:
    """The chance that a seat puts its money on each car."""
    played = steps_for([DECK[card] for card in known.view["played"][seat]])
    field = known.field
    leads = {car: standing(field, car) if car in field.spaces else 0 for car in CARS}
    return _chances({car: (leads[car] + _HINT * played[car]) / _FOLLOWING for car in CARS})


def _payoffs(known: Knowledge, seat: int) -> Payoffs:
    backed = _favourites(known, seat)
    if seat == known.seat:
        bets = [{car: float(car == bet) for car in CARS} for bet in known.bets]
    else:
        # A bet that is being made counts already: the others will drive for it from now on.
        bets = [backed] * (len(known.bets) + (known.view["phase"] == "bet"))
    held = _holdings(known, seat, backed)
    return {
        car: [
            held[car] * prize
            + sum(bet[car] * row[place] for bet, row in zip(bets, BET_PAYOUTS, strict=False))
            for place, prize in enumerate(PRIZES)
        ]
        for car in CARS
    }


def _holdings(known: Knowledge, seat: int, backed: Weights) -> Weights:
    """How many times over a seat collects each car's prize, after its next trade."""
    if known.shares is None:
        return {car: owner == seat for car, owner in known.owners.items()}
    if seat == known.seat:
        held, trades = known.shares, 1
    else:
        held = dict.fromkeys(CARS, STARTING_SHARES)
        trades = 1 + min(map(len, known.view["played"]))
    return {car: held[car] + SHARES_TRADED * trades * (backed[car] - 1 / len(CARS)) for car in CARS}


def _chances(scores: dict[Key, float]) -> dict[Key, float]:
    """Chances that add up to one, and grow by a factor of e with each point of score."""
    best = max(scores.values())
    odds = {key: exp(score - best) for key, score in scores.items()}
    total = sum(odds.values())
    return {key: value / total for key, value in odds.items()}
