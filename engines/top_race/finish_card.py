"""Making a card's remaining choices for its player.

The choices follow a fixed rule on public facts. So they give away no bet or share, and a record
that holds this action still verifies after the bots have changed.
"""

from engines.actions import Shape, read_type
from engines.game import Action, Event, Json
from engines.top_race import flow, race
from engines.top_race.state import State

_SHAPES: dict[str, Shape] = {"finish_card": {}}


def check(action: Action) -> Action:
    read_type(action, _SHAPES, "Finish the card")
    return {"type": "finish_card"}


def apply(state: State, seat: int, events: list[Event]) -> None:
    """Resolve the card's remaining lines. A special card's effect is left to the player."""
    while state.resolving_lines:
        choose = _choose_wild if state.phase == "wild" else _choose_destination
        flow.apply(state, seat, choose(state, seat), events)


def preview(state: State, seat: int) -> Json:
    """The moves that finishing the card would make."""
    events: list[Event] = []
    apply(state.copy(), seat, events)
    moves = [event for event in events if event["type"] == "move"]
    return {"moves": [{key: move[key] for key in move if key != "type"} for move in moves]}


def _choose_wild(state: State, seat: int) -> Action:
    """The player's best-placed car that may be named, or else the last-placed car."""
    allowed = race.wild_cars(state.field, race.card_in_play(state))
    cars = [car for car in state.field.order() if car in allowed]
    own = [car for car in cars if state.owner_of(car) == seat]
    return {"type": "wild", "car": own[0] if own else cars[-1]}


def _choose_destination(state: State, seat: int) -> Action:
    """Another player's car stops as far back as it may. Any other car goes as far as it can."""
    car, steps = race.line_in_play(state)
    pick = max if state.owner_of(car) in (seat, None) else min
    ends = state.field.destinations(car, steps)
    return {"type": "move", "to": pick(ends, key=state.field.road.progress.__getitem__)}
