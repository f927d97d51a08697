"""The public view, and each seat's private one."""

from engines.game import Action, Json, View
from engines.top_race import auction, bets, market, money, race, undo
from engines.top_race.cards import CARS, DECK
from engines.top_race.state import State


def public_view(state: State) -> View:
    over, order = state.phase == "over", state.field.order()
    return {
        "phase": state.phase,
        "turn": None if over or state.phase == "auction" else state.turn,
        "grid": list(state.grid),
        "cars": _cars(state, placed=order if over else state.field.home),
        "order": order,
        "cash": _public_cash(state),
        "hands": [len(hand) for hand in state.hands],
        "played": [cards.copy() for cards in state.played],
        "auction": _auction(state),
        "card": None if state.card is None else race.card_in_play(state).face(),
        "line": state.line if state.resolving_lines else None,
        "wild": state.wild,
        "undos_left": undo.undos_left(state),
        "sections": state.sections,
        "bets_placed": bets.placed(state),
        "payouts": {"bets": [*map(list, money.BET_PAYOUTS)], "prizes": [*money.PRIZES]},
        "bet_orders": [list(cars) for cars in state.bet_orders[: bets.placed(state)]],
        "odds": _odds(state, order) if state.long_odds else None,
        "prices": market.prices(state) if state.share_prices else None,
        "accounts": [money.account(state, seat) for seat in state.seats] if over else None,
        **({"opening_cash": list(state.opening_cash)} if state.opening_cash else {}),
    }


def private_view(state: State, seat: int) -> Json:
    return {
        "hand": [DECK[card].face() for card in state.hands[seat]],
        "bets": state.bets[seat].copy(),
        "bet_odds": money.bet_odds(state, seat),
        "cash": state.cash[seat],
        "shares": {car: state.shares[seat][car] for car in CARS} if state.shares else None,
        "sealed": _sealed(state, seat),
    }


def keeps_private_view(before: State, after: State, seat: int) -> bool:
    return (
        before.hands[seat] == after.hands[seat]
        and before.bets[seat] == after.bets[seat]
        and before.cash[seat] == after.cash[seat]
        and (not after.shares or before.shares[seat] == after.shares[seat])
        and _sealed(before, seat) == _sealed(after, seat)
    )


def _public_cash(state: State) -> list[int]:
    """Each seat's cash. What trades have cost is left out until the end: it would reveal them."""
    if state.share_prices and state.phase != "over":
        return [money.opening_cash(state, seat) for seat in state.seats]
    return state.cash.copy()


def _odds(state: State, order: list[str]) -> dict[str, int]:
    return {car: money.odds(state, order, car) for car in state.field.racing()}


def _cars(state: State, placed: list[str]) -> Json:
    field, sales = state.field, state.sales
    return {
        car: {
            "space": field.spaces.get(car),
            "off": car in field.off,
            "place": placed.index(car) + 1 if car in placed else None,
            "owner": state.owner_of(car),
            "price": sales[car].price if car in sales else None,
        }
        for car in CARS
    }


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
