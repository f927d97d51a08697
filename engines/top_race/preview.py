"""What an action would do, for the board to show before it is sent."""

from collections.abc import Callable

from engines.game import Action, Json
from engines.top_race import auction, bets, finish_card, market, money, race, special, undo
from engines.top_race.cards import DECK, WILD, Card
from engines.top_race.field import Field
from engines.top_race.state import State


def preview(state: State, seat: int, action: Action) -> Json:
    return _PREVIEWS[action["type"]](state, seat, action)


def _bid(state: State, seat: int, action: Action) -> Json:
    return {"cash": state.cash[seat] - action["amount"]}


def _pass(state: State, seat: int, action: Action) -> Json:
    lot = auction.current_lot(state)
    first_in_line = lot.bidder is None and seat == lot.bidders[0] and auction.is_reserved(state)
    return {"may_pay": auction.FIXED_PRICE if first_in_line else None}


def _play(state: State, seat: int, action: Action) -> Json:
    """What the card would do first."""
    field, card = state.field, DECK[action["card"]]
    if card.pair:
        return _special_card(field, card)
    for index, (car, steps) in enumerate(card.lines):
        if car == WILD and (cars := race.wild_cars(field, card)):
            moves = [_destinations(field, each, steps) for each in cars]
            return {"first": "wild", "line": index, "steps": steps, "cars": cars, "moves": moves}
        if field.can_move(car):
            return {"first": "move", "line": index, **_destinations(field, car, steps)}
    return {"first": "nothing"}


def _special_card(field: Field, card: Card) -> Json:
    pair = field.leader_and_trailer(card.pair)
    if pair is None:
        return {"first": "nothing"}
    spaces = list(field.catch_up_spaces(*pair))
    choice = {"first": "special", "leader": pair[0], "trailer": pair[1], "destinations": spaces}
    if spaces:
        return choice
    # Playing the card applies this at once, so the board must show it beforehand.
    return {**choice, "only_effect": {"type": "force_off", **special.forcing_off(field, *pair)}}


def _wild(state: State, seat: int, action: Action) -> Json:
    return _destinations(state.field, action["car"], race.line_in_play(state).steps)


def _destinations(field: Field, car: str, steps: int) -> Json:
    reach = field.reach(car, steps)
    ends = list(reach.ends) if reach.lost < steps else []
    return {"car": car, "steps": steps, "destinations": ends, "lost": reach.lost}


def _move(state: State, seat: int, action: Action) -> Json:
    field, road, end = state.field, state.field.road, action["to"]
    car, steps = race.line_in_play(state)
    reach = field.reach(car, steps)
    return {
        "car": car,
        "steps": steps,
        "path": road.path(reach, end),
        "lost": reach.lost,
        "to_go": road.to_go[end],
        "place": len(field.home) + 1 if end == road.finish else None,
    }


def _force_off(state: State, seat: int, action: Action) -> Json:
    return special.forcing_off(state.field, *special.pair_in_play(state))


def _catch_up(state: State, seat: int, action: Action) -> Json:
    field, end = state.field, action["to"]
    leader, trailer = special.pair_in_play(state)
    path = field.catch_up_path(trailer, end)
    return {"car": trailer, "partner": leader, "path": path, "to_go": field.road.to_go[end]}


def _bet(state: State, seat: int, action: Action) -> Json:
    index = bets.placed(state)
    odds = money.odds(state, state.field.order(), action["car"])
    payouts = list(money.bet_payouts(index, odds))
    return {"number": index + 1, "payouts": payouts, **money.odds_field(state, odds)}


def _trade(state: State, seat: int, action: Action) -> Json:
    if not state.share_prices:
        return {}
    cost = market.cost(market.prices(state), market.as_trade(action))
    return {"cost": cost, "cash": state.cash[seat] - cost}


_PREVIEWS: dict[str, Callable[[State, int, Action], Json]] = {
    "bid": _bid,
    "pass": _pass,
    "play": _play,
    "wild": _wild,
    "move": _move,
    "force_off": _force_off,
    "catch_up": _catch_up,
    "bet": _bet,
    "trade": _trade,
    "finish_card": lambda state, seat, _: finish_card.preview(state, seat),
    "undo": lambda state, _seat, _: undo.preview(state),
}
