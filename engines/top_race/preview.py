"""What an action would do, for the table to show before it is sent."""

from collections.abc import Callable, Sequence

from engines.game import Action, Json
from engines.top_race import auction, bets, money, race, special
from engines.top_race.cards import DECK, WILD, Card
from engines.top_race.field import Field
from engines.top_race.road import Drive, Road
from engines.top_race.state import Phase, State


def previews(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    return _PREVIEWS[state.phase](state, seat, actions) if actions else []


def _auction(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    cash = state.cash[seat]
    return [
        {"cash": cash - action["amount"]} if action["type"] == "bid" else _pass(state, seat)
        for action in actions
    ]


def _pass(state: State, seat: int) -> Json:
    lot = state.lot
    assert lot is not None
    first_in_line = lot.bidder is None and seat == lot.bidders[0] and auction.is_reserved(state)
    return {"may_pay": auction.FIXED_PRICE if first_in_line else None}


def _cards(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    field = state.field
    road, taken = field.road, field.taken()
    return [_card(field, DECK[action["card"]], road, taken) for action in actions]


def _card(field: Field, card: Card, road: Road, taken: int) -> Json:
    if card.pair:
        return _special_card(field, card)
    for index, (car, steps) in enumerate(card.lines):
        if car == WILD and (cars := race.wild_cars(field, card)):
            return {"first": "wild", "line": index, "steps": steps, "cars": cars}
        if field.can_move(car):
            drive = road.drive(field.spaces[car], steps, taken)
            return _add_reach({"first": "move", "line": index}, car, steps, drive)
    return {"first": "nothing"}


def _special_card(field: Field, card: Card) -> Json:
    pair = field.leader_and_trailer(card.pair)
    if pair is None:
        return {"first": "nothing"}
    spaces = list(field.catch_up_spaces(*pair))
    return {"first": "special", "leader": pair[0], "trailer": pair[1], "destinations": spaces}


def _wilds(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    field, steps = state.field, race.line_in_play(state).steps
    cars = [action["car"] for action in actions]
    return [_add_reach({}, car, steps, field.drive(car, steps)) for car in cars]


def _add_reach(preview: Json, car: str, steps: int, drive: Drive) -> Json:
    preview["car"] = car
    preview["steps"] = steps
    preview["destinations"] = [*drive.ends] if drive.lost < steps else []
    preview["lost"] = drive.lost
    return preview


def _moves(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    field, road = state.field, state.field.road
    car, steps = race.line_in_play(state)
    drive = field.drive(car, steps)
    return [
        {
            "car": car,
            "steps": steps,
            "path": road.path(drive, action["to"]),
            "lost": drive.lost,
            "to_go": road.to_go[action["to"]],
            "place": len(field.home) + 1 if action["to"] == road.finish else None,
        }
        for action in actions
    ]


def _effects(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    field = state.field
    leader, trailer = special.pair_in_play(state)
    return [
        {"car": leader, "partner": trailer, "space": field.spaces[leader]}
        if action["type"] == "force_off"
        else _catch_up(field, leader, trailer, action["to"])
        for action in actions
    ]


def _catch_up(field: Field, leader: str, trailer: str, end: int) -> Json:
    path = field.catch_up_path(trailer, end)
    return {"car": trailer, "partner": leader, "path": path, "to_go": field.road.to_go[end]}


def _bets(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    number = bets.placed(state)
    return [{"number": number + 1, "payouts": [*money.BET_PAYOUTS[number]]} for _ in actions]


def _trades(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    """A trade says it all by itself, and there are up to 240 of them."""
    return [{} for _ in actions]


_PREVIEWS: dict[Phase, Callable[[State, int, Sequence[Action]], list[Json]]] = {
    "auction": _auction,
    "play": _cards,
    "wild": _wilds,
    "move": _moves,
    "special": _effects,
    "bet": _bets,
    "trade": _trades,
}
