"""What the table shows: to everybody, and to one seat."""

from engines.game import Action, Json, View
from engines.top_race import auction, bets, market, money, race
from engines.top_race.cards import CARS, DECK
from engines.top_race.state import Sale, State

_NOT_SOLD = Sale(None, 0)


def public_view(state: State) -> View:
    over = state.phase == "over"
    return {
        "phase": state.phase,
        "turn": None if over or state.phase == "auction" else state.turn,
        "grid": list(state.grid),
        "cars": _cars(state),
        "order": state.field.order(),
        "cash": state.cash.copy(),
        "hands": [len(hand) for hand in state.hands],
        "played": [cards.copy() for cards in state.played],
        "auction": _auction(state),
        "card": None if state.card is None else race.card_in_play(state).face(),
        "line": state.line if state.phase in ("wild", "move") else None,
        "wild": state.wild,
        "sections": state.sections,
        "bets_placed": bets.placed(state),
        "payouts": {"bets": [list(row) for row in money.BET_PAYOUTS], "prizes": [*money.PRIZES]},
        "accounts": [money.account(state, seat) for seat in state.seats] if over else None,
    }


def private_view(state: State, seat: int) -> Json:
    return {
        "hand": [DECK[card].face() for card in state.hands[seat]],
        "bets": state.bets[seat].copy(),
        "shares": {car: state.shares[seat][car] for car in CARS} if state.shares else None,
        "sealed": _sealed(state, seat),
    }


def _cars(state: State) -> Json:
    field = state.field
    placed = field.order() if state.phase == "over" else field.home
    cars = {}
    for car in CARS:
        sale = state.sales.get(car, _NOT_SOLD)
        cars[car] = {
            "space": field.spaces.get(car),
            "off": car in field.off,
            "place": placed.index(car) + 1 if car in placed else None,
            "owner": sale.owner,
            "price": None if sale is _NOT_SOLD else sale.price,
        }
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
