"""The special card: force the leading car of its pair off, or bring the trailing one up."""

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event, Json
from engines.top_race import race
from engines.top_race.field import Field
from engines.top_race.state import State

_SHAPES: dict[str, Shape] = {"force_off": {}, "catch_up": {"to": int}}


def pair_in_play(state: State) -> tuple[str, str]:
    """The leading car and the trailing one."""
    pair = state.field.leader_and_trailer(race.card_in_play(state).pair)
    assert pair is not None
    return pair


def forcing_off(field: Field, leader: str, trailer: str) -> Json:
    """The fields that describe forcing a car off, in previews and in the event."""
    return {"car": leader, "partner": trailer, "space": field.spaces[leader]}


def actions(state: State, seat: int) -> list[Action]:
    spaces = state.field.catch_up_spaces(*pair_in_play(state))
    return [{"type": "force_off"}, *({"type": "catch_up", "to": space} for space in spaces)]


def check(state: State, seat: int, action: Action) -> Action:
    if read_type(action, _SHAPES, "Choose the special card's effect") == "force_off":
        return {"type": "force_off"}
    leader, trailer = pair_in_play(state)
    if action["to"] not in state.field.catch_up_spaces(leader, trailer):
        raise IllegalAction(
            "The {trailer} car catches up to a free space just behind or beside the {leader} "
            "one, and only where the road is open.",
            reason="cannot_catch_up",
            trailer=trailer,
            leader=leader,
        )
    return {"type": "catch_up", "to": action["to"]}


def apply(state: State, seat: int, action: Action, events: list[Event]) -> None:
    field = state.field
    leader, trailer = pair_in_play(state)
    if action["type"] == "force_off":
        field.off.append(leader)
        events.append({"type": "force_off", **forcing_off(field, leader, trailer)})
        race.rejoin(field, events)
    else:
        events.append(
            {
                "type": "catch_up",
                "car": trailer,
                "partner": leader,
                "from": field.spaces[trailer],
                "path": field.catch_up_path(trailer, action["to"]),
            }
        )
        race.arrive(state, trailer, action["to"], events)
    # The effect counts as the card's one line.
    state.line += 1


def resolve(state: State, events: list[Event]) -> bool:
    """Resolve a special card. Return False if its player has to choose the effect."""
    if state.line:
        return True
    cars = race.card_in_play(state).pair
    pair = state.field.leader_and_trailer(cars)
    if pair is None:
        events.append({"type": "no_effect", "pair": list(cars)})
    elif state.field.catch_up_spaces(*pair):
        state.phase = "special"
        return False
    else:
        apply(state, state.turn, {"type": "force_off"}, events)
    return True
