"""Top Race, as the rest of Race Night sees it."""

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import NamedTuple

from engines.errors import IllegalAction
from engines.game import Action, Event, Game, Json, Result, View
from engines.options import Option
from engines.rng import Rng
from engines.top_race import auction, bets, course, market, money, preview, race, special, view
from engines.top_race.bots import STRATEGIES
from engines.top_race.state import Phase, State
from engines.top_race.tracks import TRACKS


class Decision(NamedTuple):
    """The rules of one point at which the game waits."""

    actions: Callable[[State, int], list[Action]]
    check: Callable[[State, int, Action], Action]
    apply: Callable[[State, int, Action, list[Event]], None]
    pace: float


_DECISIONS: dict[Phase, Decision] = {
    "auction": Decision(auction.actions, auction.check, auction.apply, pace=2.0),
    "play": Decision(race.play_actions, race.check_play, race.play, pace=1.0),
    "wild": Decision(race.wild_actions, race.check_wild, race.name_wild, pace=0.5),
    "move": Decision(race.move_actions, race.check_move, race.move, pace=0.4),
    "special": Decision(special.actions, special.check, special.apply, pace=1.0),
    "bet": Decision(bets.actions, bets.check, bets.seal, pace=0.3),
    "trade": Decision(market.actions, market.check, market.seal, pace=0.3),
}


class TopRace(Game[State]):
    id = "top-race"
    title = "Top Race"
    summary = (
        "Buy cars at auction, play cards that move everybody's cars, and bet on the winner. "
        "The richest player wins."
    )
    credit = "Top Race was designed by Wolfgang Kramer."
    minutes = 30
    min_players = 2
    max_players = 6
    options = MappingProxyType(
        {
            "track": Option.one_of(
                "Track", "The circuit to race on.", {t.id: t.name for t in TRACKS.values()}
            ),
            "stockmarket": Option.flag(
                "Stock market",
                "No auction: everybody holds and trades shares in all the cars.",
            ),
            "faircards": Option.flag(
                "Fair cards", "Special and wild cards are shared out evenly among the hands."
            ),
        }
    )
    strategies = STRATEGIES
    state_type = State

    def set_up(self, players: int, options: Json, rng: Rng) -> tuple[State, list[Event]]:
        return course.set_up(players, options, rng)

    def copy(self, state: State) -> State:
        return state.copy()

    waiting = staticmethod(course.waiting)

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        return _DECISIONS[state.phase].actions(state, seat)

    def check(self, state: State, seat: int, action: Action) -> Action:
        if _is_for_the_auction(state, action):
            return auction.check(state, seat, action)
        return _DECISIONS[state.phase].check(state, seat, action)

    def refuse_out_of_turn(self, state: State, seat: int, action: Action) -> IllegalAction:
        if _is_for_the_auction(state, action):
            try:
                auction.check(state, seat, action)
            except IllegalAction as refusal:
                if refusal.code != "illegal_action":
                    return refusal
        return super().refuse_out_of_turn(state, seat, action)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        events: list[Event] = []
        _DECISIONS[state.phase].apply(state, seat, action, events)
        course.carry_on(state, events)
        return events

    def previews(self, state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
        return preview.previews(state, seat, actions)

    def has_sealed(self, state: State, seat: int) -> bool:
        return state.sealed_bets[seat] is not None or state.sealed_trades[seat] is not None

    def withdraw(self, state: State, seat: int) -> list[Event]:
        state.sealed_bets[seat] = state.sealed_trades[seat] = None
        return []

    def public_view(self, state: State) -> View:
        return view.public_view(state)

    def private_view(self, state: State, seat: int) -> Json:
        return view.private_view(state, seat)

    keeps_private_view = staticmethod(view.keeps_private_view)

    def results(self, state: State) -> list[Result]:
        return money.standings(state)

    def pace(self, state: State, seat: int) -> float:
        return _DECISIONS[state.phase].pace

    def geometry(self, track: str) -> Json:
        return TRACKS[track].geometry()


def _is_for_the_auction(state: State, action: Action) -> bool:
    """A bid may arrive after the last car was sold, and deserves to be told just that."""
    return not state.shares and action.get("type") in ("bid", "pass")
