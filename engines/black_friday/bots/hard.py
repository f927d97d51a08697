"""A shopper who plays out the rest of the lap, many times over, once the race home is near."""

from collections.abc import Sequence

from engines.black_friday.bots.from_view import state_from_view
from engines.black_friday.bots.normal import ONE_MOVE, decide, kept_value, pick_values
from engines.black_friday.state import LAPS, State
from engines.black_friday.turns import resolve_step
from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = {"reveal": 60, "move": 40, "gather": 12}
USUAL_MULTIPLIER = 2


def hard(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    seat = view["seat"]
    now = state_from_view(view, rng)
    # Playouts from the first half of the aisle are long, and their luck drowns the choice.
    if (
        not now.pivoted
        and max(shopper.space for shopper in now.shoppers) + ONE_MOVE < now.setup.far_end
    ):
        return decide(now, seat, rng)

    def play_out(luck: Rng, action: Action) -> float:
        state = now.copy()
        state.rng = luck.copy()
        resolve_step(state, everybody_decides(state) | {seat: action})
        while state.lap == now.lap and state.choosers:
            resolve_step(state, everybody_decides(state))
        return lead(state, seat, LAPS - now.lap)

    candidates = best_picks(now, seat, actions) if now.phase == "gather" else actions
    return best_by_playouts(candidates, rng.fork, play_out, PLAYOUTS[now.phase])


def best_picks(state: State, seat: int, actions: Sequence[Action]) -> list[Action]:
    """The two chips most worth a closer look."""
    worth = pick_values(state.shoppers[seat].chips, LAPS - state.lap)
    takes = [action for action in actions if action["type"] == "take"]
    return sorted(takes, key=lambda take: -worth[take["colour"]])[:2]


def everybody_decides(state: State) -> dict[int, Action]:
    return {seat: decide(state, seat, state.rng) for seat in state.choosers}


def lead(state: State, seat: int, laps_left: int) -> float:
    """How far the seat is ahead of the field, with extra weight on the best of the rest."""
    standings = [
        shopper.score + USUAL_MULTIPLIER * kept_value(shopper.chips, laps_left)
        for shopper in state.shoppers
    ]
    mine = standings.pop(seat)
    return mine - (max(standings) + sum(standings) / len(standings)) / 2
