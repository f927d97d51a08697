"""A searching player: it deals the unseen cards many times over and races each deal onward."""

from collections.abc import Sequence
from math import tanh
from typing import NamedTuple

from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts
from engines.top_race.bots.appraisal import Appraiser, trade_value
from engines.top_race.bots.bidding import bid_up_to, shrewd_limit
from engines.top_race.bots.judgement import paid_at, step_values
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.bots.playout import Playout
from engines.top_race.bots.rivals import Stakes
from engines.top_race.bots.worlds import THRIFT, Worlds
from engines.top_race.cards import CARS, DECK
from engines.top_race.money import PRIZES


class _Effort(NamedTuple):
    candidates: int
    """How many of the choices that look best at a glance are searched."""
    playouts: int
    """With every card still to come. Early choices count most, so later ones get fewer."""
    horizon: int
    """How many cards follow the choice. More would add more luck than knowledge."""


_EFFORTS = {
    "play": _Effort(candidates=12, playouts=300, horizon=7),
    "special": _Effort(candidates=4, playouts=80, horizon=7),
    "wild": _Effort(candidates=4, playouts=64, horizon=4),
    "move": _Effort(candidates=3, playouts=36, horizon=4),
    "bet": _Effort(candidates=3, playouts=120, horizon=12),
}
_LEAST_EFFORT = 0.25
_FORECASTS = 32
_FORECAST_HORIZON = 8
_JUMP = 0.25
"""Smaller jumps than the other bots make, so as to pay little more than it must."""
_FIRST_IMPRESSION = 1 / 1_500_000
"""What a dollar at a glance counts beside the playouts: it settles little more than their ties."""
_DOUBT = 40_000
_DOUBT_PER_CARD = 1_700
"""About how large a lead may still be lost: to secret bets, and to each card that is to come."""
_MARKET_DOUBT = 4
"""Shares multiply the sums at stake."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known, phase = Knowledge.of(view), view["phase"]
    if phase == "auction":
        return bid_up_to(shrewd_limit(known), actions, _JUMP)
    worlds = Worlds(known, rng)
    if phase == "trade":
        return _best_trade(actions, worlds)
    effort = _EFFORTS[phase]

    def play_out(world: Playout, candidate: tuple[float, Action]) -> float:
        impression, action = candidate
        playout = world.copy()
        _carry_out(playout, known, action)
        playout.play_on(effort.horizon)
        return _promise(playout, known.seat) + _FIRST_IMPRESSION * impression

    candidates = _at_a_glance(known, actions)[: effort.candidates]
    budget = int(effort.playouts * max(_LEAST_EFFORT, sum(view["hands"]) / len(DECK)))
    return best_by_playouts(candidates, worlds.sample, play_out, budget)[1]


def _promise(playout: Playout, seat: int) -> float:
    """From -1 for a sure loss to 1 for a sure win. Only the richest wins, by whatever margin."""
    doubt = _DOUBT + _DOUBT_PER_CARD * playout.cards_to_come()
    return tanh(playout.lead(seat) / (doubt * _MARKET_DOUBT if playout.stockmarket else doubt))


def _at_a_glance(known: Knowledge, actions: Sequence[Action]) -> list[tuple[float, Action]]:
    """The actions, best first, each with about how many dollars it gains on the rivals."""
    stakes = Stakes.of(known)
    if known.view["phase"] == "bet":
        return [(0.0, bet) for bet in sorted(actions, key=lambda bet: -stakes.outlook[bet["car"]])]
    wishes = step_values(stakes.outlook, stakes.places, stakes.leads(known.seat))
    glance = Appraiser(known, wishes, waste=THRIFT)
    return sorted(((glance(action), action) for action in actions), key=lambda pair: -pair[0])


def _carry_out(playout: Playout, known: Knowledge, action: Action) -> None:
    """The seat's action, and by habit whatever else comes before the next card."""
    kind = action["type"]
    if kind == "play":
        playout.play(DECK[action["card"]])
    elif kind == "bet":
        playout.punters[known.seat].bet(action["car"])
        playout.place_bets(playout.sections)
    else:
        _finish_card(playout, known, action)
        playout.end_turn()


def _finish_card(playout: Playout, known: Knowledge, action: Action) -> None:
    kind, line = action["type"], known.view["line"]
    if kind == "force_off":
        playout.force_off(known.pair[0])
    elif kind == "catch_up":
        playout.arrive(known.pair[1], action["to"])
    else:
        if kind == "move":
            playout.arrive(known.moving_car, action["to"])
        else:
            ends = playout.field.destinations(action["car"], known.card.lines[line].steps)
            playout.arrive(action["car"], ends[0])
        playout.resolve(known.card, line + 1)


def _best_trade(actions: Sequence[Action], worlds: Worlds) -> Action:
    """Out of the cars that pay least in the playouts, and into the one that pays most."""
    paid = dict.fromkeys(CARS, 0.0)
    for _ in range(_FORECASTS):
        playout = worlds.sample()
        playout.play_on(_FORECAST_HORIZON)
        for car, place in playout.places().items():
            paid[car] += paid_at(PRIZES, place)
    return max(actions, key=lambda action: trade_value(action, paid))
