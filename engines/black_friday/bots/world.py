"""A position rebuilt from a view, for a bot to think in."""

from engines.black_friday.state import Shopper, State
from engines.game import Json, View
from engines.rng import Rng


def imagine(view: View, rng: Rng) -> State:
    """The game as it stands, with nothing sealed yet and `rng` to deal the laps to come."""
    return State(
        rng,
        [_imagine_shopper(seat) for seat in view["seats"]],
        tuple(view["youngest_first"]),
        [tuple(stack) for stack in view["stacks"]],
        view["lap"],
        view["turn"],
        view["game_turn"],
        view["phase"],
        view["pivoted"],
        tuple(view["choosers"]),
        tuple(view["queue"]),
    )


def _imagine_shopper(seat: Json) -> Shopper:
    chips = sorted(colour for colour, count in seat["chips"].items() for _ in range(count))
    hand = tuple(seat["hand"])
    return Shopper(
        seat["space"], hand, tuple(chips), seat["score"], seat["card"], seat["home_turn"]
    )
