"""What prizes, bets and shares pay, and each player's account at the end."""

from collections.abc import Sequence

from engines.game import Json, Result, rank
from engines.top_race.cards import CARS
from engines.top_race.state import State

STARTING_CASH = 200_000
LEAST_TO_BID_WITH = 30_000
"""Whoever begins a race of a series with less bids as if they had this, and owes the rest."""
PRIZES = (200_000, 150_000, 100_000, 60_000, 30_000, 10_000)
"""By place: what a car pays its owner, and what each of its shares is worth."""
BET_PAYOUTS = (
    (90_000, 60_000, 30_000, 0, -10_000, -30_000),
    (60_000, 40_000, 20_000, -10_000, -30_000, -60_000),
    (30_000, 20_000, 10_000, -20_000, -60_000, -90_000),
)
"""By bet, then by the place of the car that was backed."""


def dollars(amount: int) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):,}"


def opening_cash(state: State, seat: int) -> int:
    return state.opening_cash[seat] if state.opening_cash else STARTING_CASH


def bid_limit(state: State, seat: int) -> int:
    """The most that a seat can bid: its cash, and what it may owe."""
    return state.cash[seat] + max(0, LEAST_TO_BID_WITH - opening_cash(state, seat))


def odds(state: State, order: Sequence[str], car: str) -> int:
    """The multiplier of a bet made while the cars stand in this order: 1 without `long_odds`."""
    return order.index(car) + 1 if state.long_odds else 1


def odds_field(state: State, multiplier: int) -> Json:
    """The `odds` field of a bet's preview, event or account entry, which only `long_odds` adds."""
    return {"odds": multiplier} if state.long_odds else {}


def bet_odds(state: State, seat: int) -> list[int]:
    """The multiplier of each bet that a seat has made."""
    made = zip(state.bets[seat], state.bet_orders, strict=False)
    return [odds(state, order, car) for car, order in made]


def bet_payouts(index: int, multiplier: int) -> tuple[int, ...]:
    """What a bet pays for each place. The odds multiply only the sum for first place."""
    first, *others = BET_PAYOUTS[index]
    return (first * multiplier, *others)


def account(state: State, seat: int) -> Json:
    """How a seat's money is made up, if the cars end in their present order."""
    order = state.field.order()
    bets = [
        _entry(order, car, bet_payouts(index, multiplier)) | odds_field(state, multiplier)
        for index, (car, multiplier) in enumerate(
            zip(state.bets[seat], bet_odds(state, seat), strict=True)
        )
    ]
    prizes = [_entry(order, car, PRIZES) for car in order if state.owner_of(car) == seat]
    held = state.shares[seat] if state.shares else {}
    shares = [
        {
            "car": car,
            "place": place,
            "amount": held[car] * value,
            "count": held[car],
            "value": value,
        }
        for place, (car, value) in enumerate(zip(order, PRIZES, strict=True), 1)
        if car in held
    ]
    cash = state.cash[seat]
    total = cash + sum(entry["amount"] for entry in bets + prizes + shares)
    parts = {"cash": cash, "bets": bets, "prizes": prizes, "shares": shares, "total": total}
    return {**parts, "trading": cash - opening_cash(state, seat)} if state.share_prices else parts


def standings(state: State) -> list[Result]:
    """The results by money. Ties break by the place of each player's best car."""
    order = state.field.order()
    totals = [account(state, seat)["total"] for seat in state.seats]
    best = [min(map(order.index, state.cars_of(seat)), default=len(CARS)) for seat in state.seats]
    return rank(totals, [(total, -place) for total, place in zip(totals, best, strict=True)])


def _entry(order: list[str], car: str, payouts: Sequence[int]) -> Json:
    place = order.index(car)
    return {"car": car, "place": place + 1, "amount": payouts[place]}
