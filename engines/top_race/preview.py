"""What an action would do, for the table to show before it is sent."""

from collections.abc import Callable, Sequence

from engines.game import Action, Json
from engines.top_race import auction, bets, money, race, special
from engines.top_race.cards import DECK, WILD, Card
from engines.top_race.field import Field
from engines.top_race.state import State


def previews(state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
    if state.phase == "trade":
        # A trade says it all by itself, and there are up to 240 of them.
        return [{} for _ in actions]
    return [_PREVIEWS[action["type"]](state, seat, action) for action in actions]


def _bid(state: State, seat: int, action: Action) -> Json:
    return {"cash": state.cash[seat] - action["amount"]}


def _pass(state: State, seat: int, action: Action) -> Json:
    lot = state.lot
    assert lot is not None
    first_in_line = lot.bidder is None and seat == lot.bidders[0] and auction.is_reserved(state)
    return {"may_pay": auction.FIXED_PRICE if first_in_line else None}


def _play(state: State, seat: int, action: Action) -> Json:
    card, field = DECK[action["card"]], state.field
    if card.pair:
        return _special_card(field, card)
    for index, (car, steps) in enumerate(card.lines):
        if car == WILD and (cars := race.wild_cars(field, card)):
            return {"first": "wild", "line": index, "steps": steps, "cars": cars}
        if field.can_move(car):
            return {"first": "move", "line": index, **_reach(field, car, steps)}
    return {"first": "nothing"}


def _special_card(field: Field, card: Card) -> Json:
    pair = field.leader_and_trailer(card.pair)
    if pair is None:
        return {"first": "nothing"}
    spaces = list(field.catch_up_spaces(*pair))
    return {"first": "special", "leader": pair[0], "trailer": pair[1], "destinations": spaces}


def _wild(state: State, seat: int, action: Action) -> Json:
    return _reach(state.field, action["car"], race.line_in_play(state).steps)


def _reach(field: Field, car: str, steps: int) -> Json:
    ends = field.destinations(car, steps)
    blocked = ends[0] == field.spaces[car]
    return {
        "car": car,
        "steps": steps,
        "destinations": [] if blocked else list(ends),
        "lost": field.lost_steps(car, steps),
    }


def _move(state: State, seat: int, action: Action) -> Json:
    field, end = state.field, action["to"]
    car, steps = race.line_in_play(state)
    return {
        "car": car,
        "steps": steps,
        "path": field.path(car, steps, end),
        "lost": field.lost_steps(car, steps),
        "to_go": field.road.to_go[end],
        "place": len(field.home) + 1 if end == field.road.finish else None,
    }


def _force_off(state: State, seat: int, action: Action) -> Json:
    leader, trailer = special.pair_in_play(state)
    return {"car": leader, "partner": trailer, "space": state.field.spaces[leader]}


def _catch_up(state: State, seat: int, action: Action) -> Json:
    leader, trailer = special.pair_in_play(state)
    field, end = state.field, action["to"]
    path = field.catch_up_path(trailer, end)
    return {"car": trailer, "partner": leader, "path": path, "to_go": field.road.to_go[end]}


def _bet(state: State, seat: int, action: Action) -> Json:
    number = bets.placed(state)
    return {"number": number + 1, "payouts": list(money.BET_PAYOUTS[number])}


_PREVIEWS: dict[str, Callable[[State, int, Action], Json]] = {
    "bid": _bid,
    "pass": _pass,
    "play": _play,
    "wild": _wild,
    "move": _move,
    "force_off": _force_off,
    "catch_up": _catch_up,
    "bet": _bet,
}
