"""The auction: six cars, one at a time, with open bidding."""

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event
from engines.top_race.cards import CARS, check_car
from engines.top_race.money import bid_limit
from engines.top_race.state import Lot, Sale, State

BID_STEP = 10_000
FIXED_PRICE = 30_000

_SHAPES: dict[str, Shape] = {"bid": {"car": str, "amount": int}, "pass": {"car": str}}


def current_lot(state: State) -> Lot:
    assert state.lot is not None
    return state.lot


def waiting(lot: Lot) -> list[int]:
    return [seat for seat in lot.bidders if seat != lot.bidder and seat not in lot.passed]


def is_reserved(state: State) -> bool:
    """Whether the cars left are just enough for the players who have none."""
    return len(_without_a_car(state)) == len(CARS) - len(state.sales)


def actions(state: State, seat: int) -> list[Action]:
    lot = current_lot(state)
    amounts = range(lot.bid + BID_STEP, bid_limit(state, seat) + 1, BID_STEP)
    bids = [{"type": "bid", "car": lot.car, "amount": amount} for amount in amounts]
    return [{"type": "pass", "car": lot.car}, *bids]


def check(state: State, seat: int, action: Action) -> Action:
    """Check a bid or pass. Late and out-of-turn ones come here too, to get a precise refusal."""
    kind = read_type(action, _SHAPES, "Bid or pass")
    car = action["car"]
    check_car(car)
    if car in state.sales:
        raise _too_late(car, state.sales[car])
    lot = current_lot(state)
    if car != lot.car:
        raise IllegalAction(
            "The {lot} car is on the block, not the {car} one.",
            reason="wrong_lot",
            lot=lot.car,
            car=car,
        )
    if kind == "pass":
        _check_bidder(lot, seat)
        return {"type": "pass", "car": car}
    _check_bid(state, lot, seat, action["amount"])
    return {"type": "bid", "car": car, "amount": action["amount"]}


def apply(state: State, seat: int, action: Action, events: list[Event]) -> None:
    lot = current_lot(state)
    if action["type"] == "bid":
        lot.bid, lot.bidder = action["amount"], seat
        events.append({"type": "bid", "seat": seat, "car": lot.car, "amount": lot.bid})
    else:
        _pass(lot, seat, events, forced=False)
    sell_cars(state, events)


def sell_cars(state: State, events: list[Event]) -> None:
    """Run the auction until somebody must bid or pass. After the last car, `state.lot` is None."""
    while len(state.sales) < len(CARS):
        if state.lot is None:
            state.lot = _open_lot(state, events)
        lot = state.lot
        for seat in waiting(lot):
            if bid_limit(state, seat) < lot.bid + BID_STEP:
                _pass(lot, seat, events, forced=True)
        if waiting(lot):
            return
        _close_lot(state, lot, events)


def _open_lot(state: State, events: list[Event]) -> Lot:
    car = state.grid[len(state.sales)]
    if not is_reserved(state):
        bidders = list(state.seats)
    elif car == state.grid[-1]:
        bidders = []
    else:
        bidders = _without_a_car(state)
    events.append({"type": "lot", "car": car, "bidders": bidders.copy()})
    return Lot(car, bidders, passed=[])


def _pass(lot: Lot, seat: int, events: list[Event], *, forced: bool) -> None:
    lot.passed.append(seat)
    lot.passed.sort()
    events.append({"type": "pass", "seat": seat, "car": lot.car, "forced": forced})


def _close_lot(state: State, lot: Lot, events: list[Event]) -> None:
    fixed = lot.bidder is None and is_reserved(state)
    sale = Sale(_without_a_car(state)[0], FIXED_PRICE) if fixed else Sale(lot.bidder, lot.bid)
    state.sales[lot.car] = sale
    state.lot = None
    if sale.owner is None:
        events.append({"type": "unsold", "car": lot.car})
        return
    state.cash[sale.owner] -= sale.price
    events.append(
        {"type": "sold", "seat": sale.owner, "car": lot.car, "price": sale.price, "fixed": fixed}
    )


def _without_a_car(state: State) -> list[int]:
    owners = [sale.owner for sale in state.sales.values()]
    return [seat for seat in state.seats if seat not in owners]


def _check_bid(state: State, lot: Lot, seat: int, amount: int) -> None:
    if amount < BID_STEP or amount % BID_STEP:
        raise IllegalAction(
            "A bid is a multiple of ${step:,}, and at least ${step:,}.",
            reason="bid_step",
            step=BID_STEP,
        )
    if amount <= lot.bid and seat != lot.bidder:
        raise IllegalAction(
            "You were outbid: the {car} car already stands at ${bid:,}.",
            "outbid",
            reason="higher_bid",
            car=lot.car,
            bid=lot.bid,
        )
    _check_bidder(lot, seat)
    if amount > bid_limit(state, seat):
        raise IllegalAction(
            "You cannot bid more than your ${cash:,}.",
            reason="bid_above_cash",
            cash=bid_limit(state, seat),
        )


def _check_bidder(lot: Lot, seat: int) -> None:
    if seat == lot.bidder:
        raise IllegalAction(
            "You hold the high bid for the {car} car.",
            "not_your_turn",
            reason="high_bidder",
            car=lot.car,
        )
    if seat in lot.passed:
        raise IllegalAction(
            "You have passed on the {car} car, and a pass is final.",
            "not_your_turn",
            reason="passed",
            car=lot.car,
        )
    if seat not in lot.bidders:
        raise IllegalAction(
            "The cars that are left are for the players who have none.",
            "not_your_turn",
            reason="cars_reserved",
        )


def _too_late(car: str, sale: Sale) -> IllegalAction:
    if sale.owner is None:
        return IllegalAction(
            "Too late: the bidding for the {car} car closed without a buyer.",
            "outbid",
            reason="unsold",
            car=car,
        )
    return IllegalAction(
        "Too late: the {car} car has been sold for ${price:,}.",
        "outbid",
        reason="sold",
        car=car,
        price=sale.price,
    )
