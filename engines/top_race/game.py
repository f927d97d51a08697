"""Top Race's implementation of the `Game` interface."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType

from engines.errors import IllegalAction
from engines.game import Action, Event, Game, Json, Result, View
from engines.options import Option, Preset
from engines.rng import Rng
from engines.series import Carry
from engines.top_race import (
    auction,
    bets,
    finish_card,
    flow,
    money,
    orders,
    preview,
    statistics,
    text,
    undo,
    view,
)
from engines.top_race.bots import STRATEGIES, chances, playouts, sampling
from engines.top_race.lesson import LESSON
from engines.top_race.state import Phase, State
from engines.top_race.tracks import TRACKS

_PACE: dict[Phase, float] = {
    "auction": 0.7,
    "play": 0.8,
    "wild": 0.3,
    "move": 0.2,
    "special": 0.8,
    "bet": 0.3,
    "trade": 0.3,
}
_NEW_LOT_PACE = 1.5
"""Before the first bid for a car, people need time to look for it in their hands."""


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
    prediction_summary = "Predictions close when the first bets are in."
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
            "long_odds": Option.flag(
                "Long odds",
                "House rule: a bet on the winner is multiplied by the place that the car held "
                "when the bet was made.",
            ),
            "share_prices": Option.flag(
                "Share prices",
                "House rule for the stock market: a share is bought and sold for half the prize "
                "of its car's current place.",
            ),
        }
    )
    presets = MappingProxyType(
        {
            "classic": Preset(
                "Classic", "Buy cars at auction, race them, and bet three times on the winner.", {}
            ),
            "house-rules": Preset(
                "House rules",
                "Fair hands, and a bet on an outsider that wins pays several times over.",
                {"long_odds": True, "faircards": True},
            ),
            "stock-market": Preset(
                "Stock market",
                "No auction. Buy shares while a car is behind and cheap, then drive it forward.",
                {"stockmarket": True, "share_prices": True, "faircards": True},
            ),
        }
    )
    series_summary = "Money is carried from race to race, and the richest at the end wins."
    series_unit = "money"
    strategies = STRATEGIES
    lesson = LESSON
    state_type = State

    def set_up(self, players: int, options: Json, rng: Rng) -> tuple[State, list[Event]]:
        return flow.set_up(players, options, rng)

    def set_up_in_series(
        self, players: int, options: Json, rng: Rng, carried: Sequence[Carry]
    ) -> tuple[State, list[Event]]:
        cash = tuple(each.total if each.has_raced else money.STARTING_CASH for each in carried)
        return flow.set_up(players, options, rng, cash)

    def carry_over(self, state: State, result: Result, carry: Carry) -> Carry:
        return replace(carry, total=result.score)

    def series_key(self, carry: Carry) -> tuple[int, ...]:
        """Equal money goes by the latest race, whose places have broken that very tie."""
        latest = carry.places[-1] if carry.places else None
        return carry.total, -(latest or self.max_players + 1)

    def copy(self, state: State) -> State:
        return state.copy()

    def waiting(self, state: State) -> list[int]:
        return flow.waiting(state)

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        return flow.PHASES[state.phase].actions(state, seat)

    def extra_actions(self, state: State, seat: int) -> list[Action]:
        return [{"type": "finish_card"}, *undo.actions(state)] if state.resolving_lines else []

    def is_undo(self, action: Action) -> bool:
        return action == {"type": "undo"}

    def check(self, state: State, seat: int, action: Action) -> Action:
        if _is_for_the_auction(state, action):
            return auction.check(state, seat, action)
        if action.get("type") == "undo":
            return undo.check(state, action)
        if action.get("type") == "finish_card" and state.resolving_lines:
            return finish_card.check(action)
        return flow.PHASES[state.phase].check(state, seat, action)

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
        if action["type"] == "undo":
            undo.apply(state, seat, events)
        elif action["type"] == "finish_card":
            finish_card.apply(state, seat, events)
        else:
            if state.resolving_lines:
                undo.save_checkpoint(state)
            flow.apply(state, seat, action, events)
        return events

    def previews(self, state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
        return [preview.preview(state, seat, action) for action in actions]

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
    check_order = staticmethod(orders.check)
    follow_order = staticmethod(orders.follow)
    statistics = staticmethod(statistics.count)
    sample_state = staticmethod(sampling.sample_state)
    win_chances = staticmethod(chances.win_chances)
    playouts = staticmethod(playouts.analysis_playouts)
    view_lines = staticmethod(text.view_lines)
    action_text = staticmethod(text.action_text)

    def results(self, state: State) -> list[Result]:
        return money.standings(state)

    def turn_goes_on(self, state: State, seat: int, played: Action) -> bool:
        return state.card is not None

    def takes_predictions(self, state: State) -> bool:
        return not bets.placed(state)

    def pace(self, state: State, seat: int) -> float:
        if state.phase == "auction":
            lot = auction.current_lot(state)
            if lot.bidder is None and not lot.passed:
                return _NEW_LOT_PACE
        return _PACE[state.phase]

    def is_public_decision(self, state: State, seat: int) -> bool:
        return state.phase == "auction" or state.card is not None

    def waits_for_ready(self, state: State) -> bool:
        return state.phase == "auction"

    def geometry(self, track: str) -> Json:
        return TRACKS[track].geometry()


def _is_for_the_auction(state: State, action: Action) -> bool:
    """Whether this is a bid or pass. One that arrives after the last sale is refused as late."""
    return not state.shares and action.get("type") in ("bid", "pass")
