"""The legal actions, and the reason for refusing any other."""

from collections.abc import Iterable

from engines.actions import Shape, read_type
from engines.black_friday.movement import destinations
from engines.black_friday.state import COLOURS, FULL_HAND, START, State
from engines.errors import IllegalAction
from engines.game import Action

_ACTIONS_BY_PHASE: dict[str, tuple[dict[str, Shape], str]] = {
    "reveal": ({"play": {"card": int}}, "Play a card"),
    "move": ({"move": {"to": int}}, "Choose where to move"),
    "gather": ({"take": {"colour": str}, "pass": {}}, "Take a chip or pass"),
}


def legal_actions(state: State, seat: int) -> list[Action]:
    if state.phase == "reveal":
        return [{"type": "play", "card": card} for card in state.shoppers[seat].hand]
    if state.phase == "move":
        return [{"type": "move", "to": space} for space in destinations(state, seat)]
    takes = [{"type": "take", "colour": colour} for colour in colours_on_offer(state, seat)]
    return [*takes, {"type": "pass"}]


def colours_on_offer(state: State, seat: int) -> list[str]:
    """The colours in the stack on the seat's space."""
    stack = state.stacks[state.shoppers[seat].space]
    return [colour for colour in COLOURS if colour in stack]


def check(state: State, seat: int, action: Action) -> Action:
    kind = read_type(action, *_ACTIONS_BY_PHASE[state.phase])
    if kind == "play":
        check_card(state, seat, action["card"])
    elif kind == "move":
        check_destination(state, seat, action["to"])
    elif kind == "take":
        check_chip(state, seat, action["colour"])
    return {"type": kind, **action}


def check_card(state: State, seat: int, card: int) -> None:
    hand = state.shoppers[seat].hand
    if card in hand:
        return
    advice = f"You can play {_or_list(hand)}."
    if card not in FULL_HAND:
        raise IllegalAction(f"There is no such card. {advice}", reason="no_card", cards=list(hand))
    raise IllegalAction(
        "You have already played your {card}. " + advice,
        reason="card_played",
        card=card,
        cards=list(hand),
    )


def check_destination(state: State, seat: int, to: int) -> None:
    spaces = destinations(state, seat)
    if to in spaces:
        return
    shopper, far_end = state.shoppers[seat], state.setup.far_end

    def refusal(reason: str, rule: str, **values: int | None) -> IllegalAction:
        message = f"{rule} You can move to {_or_list(spaces)}."
        return IllegalAction(message, "illegal_action", reason=reason, spaces=[*spaces], **values)

    if not START <= to <= far_end:
        rule = "The aisle runs from {start} to {far_end}."
        raise refusal("outside_aisle", rule, start=START, far_end=far_end)
    if to == shopper.space:
        raise refusal("must_move", "Everybody must move.")
    if to < shopper.space and not state.pivoted:
        rule = "Nobody moves backward until somebody has reached the far end."
        raise refusal("before_pivot", rule)
    rule = "Your {card} cannot take you from space {space} to space {to}."
    raise refusal("out_of_reach", rule, card=shopper.card, space=shopper.space, to=to)


def check_chip(state: State, seat: int, colour: str) -> None:
    colours = colours_on_offer(state, seat)
    if colour in colours:
        return
    advice = f"You can take {_or_list(colours)}."
    if colour not in COLOURS:
        message = f"There is no such chip on your space. {advice}"
        raise IllegalAction(message, reason="no_colour", colours=colours)
    raise IllegalAction(
        "There is no {colour} chip on your space. " + advice,
        reason="not_in_stack",
        colour=colour,
        colours=colours,
    )


def out_of_turn(state: State, seat: int) -> IllegalAction:
    """The refusal for a seat that has no choice to make in this step."""
    if state.shoppers[seat].home_turn is not None:
        reason, message = "home", "You are home, and play again when the next lap begins."
    elif state.phase == "move":
        reason = "no_choice_of_space"
        message = "Your card leaves you no choice of space. Others are choosing theirs."
    elif seat in state.queue:
        reason = "queued"
        message = (
            "Somebody on your space picks before you: "
            "the lower card goes first, and ties go by score and then by age."
        )
    else:
        reason = "gathered"
        message = "You have nothing more to gather this turn. Others are still picking."
    return IllegalAction(message, "not_your_turn", reason=reason)


def _or_list(choices: Iterable[object]) -> str:
    """The choices in English, as in "1, 2 or 4"."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last
