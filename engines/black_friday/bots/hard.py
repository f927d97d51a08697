"""The `hard` bot: Monte Carlo playouts to the end of the lap, with `normal` as the policy."""

from collections.abc import Sequence

from engines.black_friday.bots.chip_values import values_after_taking, whites_value
from engines.black_friday.bots.normal import decide
from engines.black_friday.bots.playouts import play_on
from engines.black_friday.bots.sampling import state_from_view
from engines.black_friday.movement import BOOSTS
from engines.black_friday.state import LAPS, State
from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = {"reveal": 60, "move": 40, "gather": 12}
TYPICAL_MULTIPLIER = 2
LONGEST_MOVE = max(BOOSTS.values())


def hard(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    seat, state = view["seat"], state_from_view(view, rng)
    # Early in a lap, playouts are long and too noisy to tell the choices apart.
    if not is_pivot_near(state):
        return decide(state, seat, rng)

    def play_out(playout_rng: Rng, action: Action) -> float:
        return lead(play_on(state, playout_rng, seat, action), seat, LAPS - state.lap)

    candidates = best_takes(state, seat, actions) if state.phase == "gather" else actions
    return best_by_playouts(candidates, rng.fork, play_out, PLAYOUTS[state.phase])


def is_pivot_near(state: State) -> bool:
    """Whether the pivot has happened, or somebody is within one move of the far end."""
    furthest = max(shopper.space for shopper in state.shoppers)
    return state.pivoted or furthest + LONGEST_MOVE >= state.setup.far_end


def best_takes(state: State, seat: int, actions: Sequence[Action]) -> list[Action]:
    """The two chips that `normal` values most."""
    values = values_after_taking(state.shoppers[seat].chips, LAPS - state.lap)
    takes = [action for action in actions if action["type"] == "take"]
    return sorted(takes, key=lambda take: -values[take["colour"]])[:2]


def lead(state: State, seat: int, laps_left: int) -> float:
    """How far the seat is ahead of its rivals, with extra weight on the best of them."""
    totals = [
        shopper.score + TYPICAL_MULTIPLIER * whites_value(shopper.chips, laps_left)
        for shopper in state.shoppers
    ]
    own = totals.pop(seat)
    return own - (max(totals) + sum(totals) / len(totals)) / 2
