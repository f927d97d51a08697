"""Taking back the choices made on the card being resolved.

Resolving a card reveals nothing and draws nothing, so a player learns no secret by undoing. The
card itself stays played, since everybody has seen it.
"""

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event, Json
from engines.top_race.cards import CARS
from engines.top_race.field import Field
from engines.top_race.state import Checkpoint, State

UNDOS_PER_CARD = 6
"""Each undo lengthens the record and restarts the turn timer, so their number is limited."""

_SHAPES: dict[str, Shape] = {"undo": {}}


def save_checkpoint(state: State) -> None:
    """Remember the position before a destination or a wild's car is chosen."""
    checkpoint = Checkpoint(state.phase, state.field.copy(), state.line, state.wild, state.sections)
    state.checkpoints += (checkpoint,)


def undos_left(state: State) -> int:
    return UNDOS_PER_CARD - state.undos_used


def actions(state: State) -> list[Action]:
    return [{"type": "undo"}] if state.checkpoints and undos_left(state) else []


def check(state: State, action: Action) -> Action:
    read_type(action, _SHAPES, "Undo your last choice")
    if not state.checkpoints:
        raise IllegalAction(
            "There is nothing to undo: only the choices on an unfinished card can be taken back.",
            "cannot_undo",
            reason="nothing_to_undo",
        )
    if not undos_left(state):
        raise IllegalAction(
            "You can undo only {limit} times on one card.",
            "cannot_undo",
            reason="no_undos_left",
            limit=UNDOS_PER_CARD,
        )
    return {"type": "undo"}


def preview(state: State) -> Json:
    """The line that would be open again, and the cars that would go back."""
    checkpoint = state.checkpoints[-1]
    before, now = checkpoint.field, state.field
    moved = [car for car in CARS if _position(before, car) != _position(now, car)]
    return {
        "line": checkpoint.line,
        "cars": [{"car": car, "to": before.spaces[car]} for car in moved],
    }


def apply(state: State, seat: int, events: list[Event]) -> None:
    events.append({"type": "undo", "seat": seat, **preview(state)})
    checkpoint, state.checkpoints = state.checkpoints[-1], state.checkpoints[:-1]
    state.phase, state.field = checkpoint.phase, checkpoint.field.copy()
    state.line, state.wild, state.sections = checkpoint.line, checkpoint.wild, checkpoint.sections
    state.undos_used += 1


def _position(field: Field, car: str) -> tuple[int | None, bool]:
    return field.spaces.get(car), car in field.off
