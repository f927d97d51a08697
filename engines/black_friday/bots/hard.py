"""A shopper who plays out the rest of the lap, many times, before every choice."""

from collections.abc import Sequence

from engines.black_friday.bots.normal import decide, kept_value
from engines.black_friday.bots.world import imagine
from engines.black_friday.state import LAPS, State
from engines.black_friday.turns import carry_out
from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = 40


def hard(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    seat = view["seat"]
    now = imagine(view, rng)
    if now.phase == "gather" or not now.pivoted:
        return decide(now, seat, rng)

    def play_out(luck: Rng, action: Action) -> float:
        state = now.copy()
        state.rng = luck.copy()
        choices = {other: decide(state, other, state.rng) for other in state.choosers}
        carry_out(state, choices | {seat: action})
        while state.lap == now.lap and state.choosers:
            carry_out(state, {other: decide(state, other, state.rng) for other in state.choosers})
        return lead(state, seat, LAPS - now.lap)

    return best_by_playouts(actions, rng.fork, play_out, PLAYOUTS)


def lead(state: State, seat: int, laps_left: int) -> float:
    standings = [s.score + 2 * kept_value(s.chips, laps_left) for s in state.shoppers]
    mine = standings.pop(seat)
    return mine - (max(standings) + sum(standings) / len(standings)) / 2
