"""The `hard` bot: it deals the unseen cards many times, and plays on from its likeliest choices."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts
from engines.top_race.bots.bidding import bid_up_to, hard_limit
from engines.top_race.bots.evaluation import smooth_chance
from engines.top_race.bots.normal import ranked_actions
from engines.top_race.bots.playouts import Playout
from engines.top_race.bots.sampling import sample_world, state_from_view


class Effort(NamedTuple):
    candidates: int
    """How many of the choices that `normal` likes best are searched."""
    playouts: int
    cards: int
    """How many cards follow the choice. More would add more luck than knowledge."""


EFFORTS = {
    "play": Effort(candidates=8, playouts=240, cards=4),
    "special": Effort(candidates=4, playouts=64, cards=4),
    "wild": Effort(candidates=4, playouts=48, cards=3),
    "move": Effort(candidates=3, playouts=24, cards=3),
    "bet": Effort(candidates=4, playouts=96, cards=4),
    "trade": Effort(candidates=4, playouts=64, cards=4),
}
BID_JUMP = 0.25
"""Smaller than the other bots' jumps, so as to pay little more than it must."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known, seat = state_from_view(view), view["seat"]
    if known.phase == "auction":
        return bid_up_to(hard_limit(known, seat), actions, BID_JUMP)
    effort = EFFORTS[known.phase]

    def sample() -> Playout:
        return Playout.of(sample_world(known, view, rng))

    def play_out(start: Playout, action: Action) -> float:
        playout = start.copy()
        playout.play(seat, action, effort.cards)
        return smooth_chance(playout.state, seat)

    candidates = ranked_actions(known, seat, actions, rng)[: effort.candidates]
    return best_by_playouts(candidates, sample, play_out, effort.playouts)
