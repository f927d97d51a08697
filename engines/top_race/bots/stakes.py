"""What each seat stands to win from each car. Rivals' bets and shares are secret, so guessed."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import ceil, exp
from typing import TypeVar

from engines.rng import Rng
from engines.top_race import market, money
from engines.top_race.bots.forecast import (
    SPREAD,
    ByCar,
    chance_ahead,
    expected_places,
    paid_at,
    prospects,
    steps_for,
)
from engines.top_race.cards import CARS
from engines.top_race.state import State

Key = TypeVar("Key")
Payoffs = dict[str, list[float]]
"""For each car, what each of its places would pay."""

# How much likelier a seat is to back a car, in natural logarithms: for each place that the car is
# further ahead, for owning it, and for each step for it on the cards that the seat has played.
PER_PLACE = {2: 0.9, 3: 0.8, 4: 0.7, 5: 0.5, 6: 0.35}
"""By table size, since bets spread out at a fuller table."""
PER_PLACE_AT_LONG_ODDS = 0.2
FOR_OWN_CAR = 0.5
PER_STEP_PLAYED = 0.08

SHARES_TRADED_PER_SWAP = 4

RIVALRY = 0.9
"""What a dollar that rivals gain counts against one's own."""
THREAT_SCALE = 60_000
"""A rival that is richer by this much matters about three times as much."""


def softmax(scores: Mapping[Key, float]) -> dict[Key, float]:
    """Chances that add up to one, and grow by a factor of e with each point of score."""
    best = max(scores.values())
    odds = {key: exp(score - best) for key, score in scores.items()}
    total = sum(odds.values())
    return {key: value / total for key, value in odds.items()}


def pick(chances: ByCar, rng: Rng) -> str:
    """Draw a car with these chances."""
    left = rng.random()
    for car, chance in chances.items():
        if (left := left - chance) < 0:
            return car
    return max(chances, key=chances.__getitem__)


def likely_bets(state: State, seat: int, index: int) -> ByCar:
    """The chance that one of a seat's bets is on each car, from public facts alone."""
    return _likely_favourite(state, seat, _order_at_bet(state, index))


def likely_shares(state: State, seat: int, rng: Rng) -> dict[str, int]:
    """Holdings that a seat may have by now: it has sold stragglers to buy its favourite."""
    held = dict.fromkeys(CARS, market.STARTING_SHARES)
    order = state.field.order()
    favourite = pick(_likely_favourite(state, seat, order), rng)
    for _ in range(_shares_traded(state)):
        if sold := next((car for car in order[::-1] if held[car] and car != favourite), None):
            held[sold] -= 1
            held[favourite] += 1
    return held


def shares_near(state: State, seat: int, rng: Rng) -> dict[str, int]:
    """A seat's holdings after some swaps at random, the more the longer trading has gone on."""
    held = state.shares[seat].copy()
    for _ in range(ceil(_shares_traded(state) / SHARES_TRADED_PER_SWAP)):
        shares = [car for car in CARS for _ in range(held[car])]
        sold, bought = rng.choice(shares), rng.choice([*shares, *CARS])
        count = min(held[sold], market.SHARES_TRADED)
        held[sold] -= count
        held[bought] += count
    return held


def trading_cost(state: State, held: Mapping[str, float]) -> int:
    """About what it cost to trade into these holdings, taking today's prices for past ones."""
    prices = market.prices(state)
    return round(sum((held[car] - market.STARTING_SHARES) * prices[car] for car in prices))


def payoffs(state: State, seat: int) -> Payoffs:
    """The payoffs of a seat whose bets and shares the state holds."""
    held = state.shares[seat] if state.shares else _owned(state, seat)
    return _payoffs(state, held, [{car: 1.0} for car in state.bets[seat]])


def likely_payoffs(state: State, seat: int, bets_placed: int) -> Payoffs:
    """A seat's mean payoffs as its rivals see them."""
    held = _owned(state, seat)
    if state.shares:
        # The next trade counts already, since the seat will drive for it.
        traded = _shares_traded(state) + market.SHARES_TRADED
        chances = _likely_favourite(state, seat, state.field.order())
        held = {
            car: market.STARTING_SHARES + traded * (chances[car] - 1 / len(CARS)) for car in CARS
        }
    return _payoffs(state, held, [likely_bets(state, seat, index) for index in range(bets_placed)])


def expected_money(cash: float, paid: Payoffs, places: Mapping[str, float]) -> float:
    return cash + sum([paid_at(paid[car], places[car]) for car in CARS])


def step_values(state: State, seat: int, guesses: Sequence[Payoffs]) -> ByCar:
    """How many dollars a seat gains on its rivals when each car moves one step.

    `guesses` has every seat's `likely_payoffs`. A car on which the rivals have as much at stake
    is worth nothing, and one that pays them more is worth holding up.
    """
    scores = prospects(state.field, state.hands[seat])
    places = expected_places(state.field, scores)
    rivals = [rival for rival in state.seats if rival != seat]
    threats = softmax(
        {r: expected_money(state.cash[r], guesses[r], places) / THREAT_SCALE for r in rivals}
    )
    own = payoffs(state, seat)
    per_place = {
        car: place_value(own[car], places[car])
        - RIVALRY * sum([threats[r] * place_value(guesses[r][car], places[car]) for r in rivals])
        for car in scores
    }
    values = dict.fromkeys(CARS, 0.0)
    for car, other in combinations(scores, 2):
        chance = chance_ahead(scores[car] - scores[other])
        swing = chance * (1 - chance) * (per_place[car] - per_place[other]) / SPREAD
        values[car] += swing
        values[other] -= swing
    return values


def place_value(payouts: Sequence[float], place: float) -> float:
    """What it pays to finish one place better, around this mean place."""
    return paid_at(payouts, place - 0.5) - paid_at(payouts, place + 0.5)


def _likely_favourite(state: State, seat: int, order: Sequence[str]) -> ByCar:
    played = steps_for(state.played[seat])
    per_place = PER_PLACE_AT_LONG_ODDS if state.long_odds else PER_PLACE[len(state.hands)]
    return softmax(
        {
            car: PER_STEP_PLAYED * played[car]
            + FOR_OWN_CAR * (state.owner_of(car) == seat)
            - per_place * place
            for place, car in enumerate(order)
        }
    )


def _order_at_bet(state: State, index: int) -> Sequence[str]:
    """The order of the cars when a bet was made; for one still to be made, the present order."""
    return state.bet_orders[index] or state.field.order()


def _shares_traded(state: State) -> int:
    """About how many shares each seat has bought so far."""
    return market.SHARES_TRADED * (min(map(len, state.played)) - (state.phase == "trade"))


def _owned(state: State, seat: int) -> ByCar:
    return {car: state.owner_of(car) == seat for car in CARS}


def _payoffs(state: State, held: Mapping[str, float], bets: Sequence[ByCar]) -> Payoffs:
    """`held` counts how often each car's prize is collected; a bet gives each car's chance."""
    paid = {car: [held[car] * prize for prize in money.PRIZES] for car in CARS}
    for index, chances in enumerate(bets):
        order = _order_at_bet(state, index)
        for car, chance in chances.items():
            payouts = money.bet_payouts(index, money.odds(state, order, car))
            paid[car] = [so_far + chance * x for so_far, x in zip(paid[car], payouts, strict=True)]
    return paid
