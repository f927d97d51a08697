"""Monte Carlo playouts on the real rules, with `normal` in every seat."""

from math import inf

from engines.black_friday.bots.chances import win_chances
from engines.black_friday.bots.normal import decide
from engines.black_friday.bots.sampling import state_from_view
from engines.black_friday.state import State
from engines.black_friday.turns import Choices, resolve_step
from engines.game import Action, View
from engines.rng import Rng
from engines.search import Playouts

TURNS_OUT, TURNS_HOME = 1, 2
"""How many turns an analysis plays, before and after the pivot. More would add mostly luck."""
ANALYSED_SHOPPER_TURNS = 900


def analysis_playouts(view: View, rng: Rng) -> Playouts[Rng]:
    known, seat = state_from_view(view, rng), view["seat"]
    turns = TURNS_HOME if known.pivoted else TURNS_OUT

    def play_out(world: Rng, action: Action) -> float:
        chance: float = win_chances(play_on(known, world, seat, action, turns))[seat]
        return chance

    return Playouts(rng.fork, play_out, ANALYSED_SHOPPER_TURNS // (turns * len(known.shoppers)))


def play_on(known: State, world: Rng, seat: int, action: Action, turns: float = inf) -> State:
    """The state after this action and the rest of the lap, or at most this many turns of it.

    A world is an `Rng`, since only the rivals' choices and the deals to come are unknown.
    """
    state = known.copy()
    state.rng = world.copy()
    resolve_step(state, _normal_choices(state) | {seat: action})
    while state.lap == known.lap and state.choosers and state.turn < known.turn + turns:
        resolve_step(state, _normal_choices(state))
    return state


def _normal_choices(state: State) -> Choices:
    return {seat: decide(state, seat, state.rng) for seat in state.choosers}
