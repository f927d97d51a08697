"""A standing order for gathering: the colours in order of preference."""

from engines.actions import read_type
from engines.black_friday.choices import colours_on_offer
from engines.black_friday.scoring import full_sets
from engines.black_friday.state import COLOURS, State
from engines.errors import IllegalAction
from engines.game import Action, Order


def check(order: Order) -> Order:
    shape = {"colours": list[str], "sets_first": bool}
    read_type(order, {"preference": shape}, "Give your order of preference", noun="order")
    if sorted(order["colours"]) != sorted(COLOURS):
        message = "An order of preference names each colour once: {colours}."
        raise IllegalAction(message, colours=", ".join(COLOURS))
    return {**order, "colours": [*order["colours"]]}


def follow(state: State, seat: int, order: Order) -> Action | None:
    """Take the best colour on offer; with `sets_first`, the best that the next set lacks."""
    if state.phase != "gather":
        return None
    chips = state.shoppers[seat].chips
    offered = sorted(colours_on_offer(state, seat), key=order["colours"].index)
    lacking = [colour for colour in offered if chips.count(colour) == full_sets(chips)]
    return {"type": "take", "colour": (lacking if lacking and order["sets_first"] else offered)[0]}
