"""Rebuilding a state from a view, so that bots can call the real rules."""

from engines.black_friday.state import Setup, Shopper, State
from engines.game import Json, View
from engines.rng import Rng


def state_from_view(view: View, rng: Rng) -> State:
    """The current position, with no choice sealed yet and with `rng` to deal later laps."""
    return State(
        rng,
        Setup(len(view["stacks"]) - 1, view["photo_finish"], tuple(view["youngest_first"])),
        [_shopper_from_view(seat) for seat in view["seats"]],
        [tuple(stack) for stack in view["stacks"]],
        view["lap"],
        view["turn"],
        view["game_turn"],
        view["phase"],
        view["pivoted"],
        tuple(view["choosers"]),
        tuple(view["queue"]),
    )


def _shopper_from_view(seat: Json) -> Shopper:
    chips = sorted(colour for colour, count in seat["chips"].items() for _ in range(count))
    return Shopper(
        space=seat["space"],
        hand=tuple(seat["hand"]),
        chips=tuple(chips),
        score=seat["score"],
        card=seat["card"],
        home_turn=seat["home_turn"],
        last_card=seat["last_card"],
    )
