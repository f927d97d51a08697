"""What the table shows: to everybody, and to one seat."""

from engines.game import Action, Json, View
from engines.top_race import auction, bets, market, money, race
from engines.top_race.cards import CARS, DECK
from engines.top_race.state import State

_BLANK_CAR: Json = {"space": None, "off": False, "place": None, "owner": None, "price": None}


def public_view(state: State) -> View:
    over, order = state.phase == "over", state.field.order()
    return {
        "phase": state.phase,
        "turn": None if over or state.phase == "auction" else state.turn,
        "grid": [*state.grid],
        "cars": _cars(state, placed=order if over else state.field.home),
        "order": order,
        "cash": state.cash.copy(),
        "hands": [*map(len, state.hands)],
        "played": [*map(list.copy, state.played)],
        "auction": _auction(state),
        "card": None if state.card is None else race.card_in_play(state).face(),
        "line": state.line if state.phase in ("wild", "move") else None,
        "wild": state.wild,
        "sections": state.sections,
        "bets_placed": bets.placed(state),
        "payouts": {"bets": [*map(list, money.BET_PAYOUTS)], "prizes": [*money.PRIZES]},
        "accounts": [money.account(state, seat) for seat in state.seats] if over else None,
    }


def private_view(state: State, seat: int) -> Json:
    return {
        "hand": [DECK[card].face() for card in state.hands[seat]],
        "bets": state.bets[seat].copy(),
        "shares": {car: state.shares[seat][car] for car in CARS} if state.shares else None,
        "sealed": _sealed(state, seat),
    }


def keeps_private_view(before: State, after: State, seat: int) -> bool:
    return (
        before.hands[seat] == after.hands[seat]
        and before.bets[seat] == after.bets[seat]
        and (not after.shares or before.shares[seat] == after.shares[seat])
        and before.sealed_bets[seat] == after.sealed_bets[seat]
        and before.sealed_trades[seat] == after.sealed_trades[seat]
    )


def _cars(state: State, placed: list[str]) -> Json:
    cars = {}
    for car in CARS:
        cars[car] = _BLANK_CAR.copy()
    for car, space in state.field.spaces.items():
        cars[car]["space"] = space
    for car in state.field.off:
        cars[car]["off"] = True
    for place, car in enumerate(placed, 1):
        cars[car]["place"] = place
    for car, sale in state.sales.items():
        cars[car]["owner"], cars[car]["price"] = sale.owner, sale.price
    return cars


def _auction(state: State) -> Json | None:
    lot = state.lot
    if lot is None:
        return None
    return {
        "car": lot.car,
        "bid": lot.bid,
        "bidder": lot.bidder,
        "bidders": lot.bidders.copy(),
        "passed": lot.passed.copy(),
        "fixed_price": auction.FIXED_PRICE if auction.is_reserved(state) else None,
    }


def _sealed(state: State, seat: int) -> Action | None:
    if car := state.sealed_bets[seat]:
        return {"type": "bet", "car": car}
    trade = state.sealed_trades[seat]
    return None if trade is None else market.as_action(trade)
