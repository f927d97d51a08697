"""What places pay, and each player's account at the end."""

from engines.game import Json, Result, rank
from engines.top_race.cards import CARS
from engines.top_race.state import State

STARTING_CASH = 200_000
PRIZES = (200_000, 150_000, 100_000, 60_000, 30_000, 10_000)
"""By place: what a car pays its owner, and what each of its shares is worth."""
BET_PAYOUTS = (
    (90_000, 60_000, 30_000, 0, -10_000, -30_000),
    (60_000, 40_000, 20_000, -10_000, -30_000, -60_000),
    (30_000, 20_000, 10_000, -20_000, -60_000, -90_000),
)
"""By bet, then by the place of the car that was backed."""


def dollars(amount: int) -> str:
    return f"${amount:,}"


def account(state: State, seat: int) -> Json:
    """How a seat's money is made up, if the cars end in their present order."""
    order = state.field.order()
    bets = [
        _entry(order, car, payouts[order.index(car)])
        for car, payouts in zip(state.bets[seat], BET_PAYOUTS, strict=False)
    ]
    owned = state.cars_of(seat)
    prizes = [_entry(order, car, PRIZES[place]) for place, car in enumerate(order) if car in owned]
    held = state.shares[seat] if state.shares else {}
    shares = [
        {**_entry(order, car, held[car] * value), "count": held[car], "value": value}
        for car, value in zip(order, PRIZES, strict=True)
        if car in held
    ]
    cash = state.cash[seat]
    total = cash + sum(entry["amount"] for entry in bets + prizes + shares)
    return {"cash": cash, "bets": bets, "prizes": prizes, "shares": shares, "total": total}


def standings(state: State) -> list[Result]:
    """By money. Between equal totals, whose best car finished higher decides."""
    order = state.field.order()
    totals = [account(state, seat)["total"] for seat in state.seats]
    best = [min(map(order.index, state.cars_of(seat)), default=len(CARS)) for seat in state.seats]
    return rank(totals, [(total, -place) for total, place in zip(totals, best, strict=True)])


def _entry(order: list[str], car: str, amount: int) -> Json:
    return {"car": car, "place": order.index(car) + 1, "amount": amount}
