"""What a player may do, and why anything else is refused."""

from collections.abc import Iterable

from engines.actions import Shape, read_type
from engines.black_friday.movement import destinations
from engines.black_friday.state import COLOURS, FAR_END, FULL_HAND, START, State
from engines.errors import IllegalAction
from engines.game import Action

_STEPS: dict[str, tuple[dict[str, Shape], str]] = {
    "reveal": ({"play": {"card": int}}, "Play a card"),
    "move": ({"move": {"to": int}}, "Choose where to move"),
    "gather": ({"take": {"colour": str}, "pass": {}}, "Take a chip or pass"),
}


def legal_actions(state: State, seat: int) -> list[Action]:
    shopper = state.shoppers[seat]
    if state.phase == "reveal":
        return [{"type": "play", "card": card} for card in shopper.hand]
    if state.phase == "move":
        return [{"type": "move", "to": space} for space in destinations(state, seat)]
    stack = state.stacks[shopper.space]
    takes = [{"type": "take", "colour": colour} for colour in COLOURS if colour in stack]
    return [*takes, {"type": "pass"}]


def check(state: State, seat: int, action: Action) -> Action:
    kind = read_type(action, *_STEPS[state.phase])
    if kind == "play":
        check_card(state, seat, action["card"])
    elif kind == "move":
        check_destination(state, seat, action["to"])
    elif kind == "take":
        check_chip(state, seat, action["colour"])
    return {"type": kind, **action}


def check_card(state: State, seat: int, card: int) -> None:
    hand = state.shoppers[seat].hand
    if card not in FULL_HAND:
        raise IllegalAction(f"There is no such card. You can play {_either(hand)}.")
    if card not in hand:
        raise IllegalAction(f"You have already played your {card}. You can play {_either(hand)}.")


def check_destination(state: State, seat: int, to: int) -> None:
    allowed = destinations(state, seat)
    if to in allowed:
        return
    shopper = state.shoppers[seat]
    if not START <= to <= FAR_END:
        reason = f"The aisle runs from {START} to {FAR_END}"
    elif to == shopper.space:
        reason = "Everybody must move"
    elif to < shopper.space and not state.pivoted:
        reason = "Nobody moves backward until somebody has reached the far end"
    else:
        reason = f"Your {shopper.card} cannot take you from space {shopper.space} to space {to}"
    raise IllegalAction(f"{reason}. You can move to {_either(allowed)}.")


def check_chip(state: State, seat: int, colour: str) -> None:
    stack = state.stacks[state.shoppers[seat].space]
    if colour not in stack:
        name = colour if colour in COLOURS else "such"
        there = _either(each for each in COLOURS if each in stack)
        raise IllegalAction(f"There is no {name} chip on your space. You can take {there}.")


def why_not_waited_for(state: State, seat: int) -> str:
    """For a seat that has no choice to make in this step."""
    if state.shoppers[seat].home_turn is not None:
        return "You are home, and play again when the next lap begins."
    if state.phase == "move":
        return "Your card leaves you no choice of space. Others are choosing theirs."
    if seat in state.queue:
        return (
            "Somebody on your space picks before you: "
            "the lower card goes first, and ties go by score and then by age."
        )
    return "You have nothing more to gather this turn. Others are still picking."


def _either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last
