"""Dynamic Racing, as the rest of Race Night sees it."""

from collections.abc import Sequence

from engines.dynamic_racing import checks, preview, rounds, view
from engines.dynamic_racing.bots import STRATEGIES
from engines.dynamic_racing.planning import legal_plans
from engines.dynamic_racing.reactions import legal_reactions
from engines.dynamic_racing.road import standings
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import Race
from engines.dynamic_racing.tracks import TRACKS
from engines.errors import IllegalAction
from engines.game import Action, Event, Game, Json, Result, View
from engines.options import Option
from engines.rng import Rng

_OPTIONS = {
    "track": Option.one_of(
        "Circuit",
        "Each has its own laps, corners, Turbo and Stress.",
        {track.id: f"{track.name}, {track.country}" for track in TRACKS.values()},
    ),
    "rules": Option.one_of(
        "Rules",
        "The engine rules are for players who know Heat.",
        {name: rules.label for name, rules in RULE_SETS.items()},
    ),
    "laps": Option.one_of(
        "Laps", "One lap makes a quick game.", {"track": "The circuit's own", 1: "One lap"}
    ),
}


class DynamicRacing(Game[Race]):
    id = "dynamic-racing"
    title = "Dynamic Racing"
    summary = "Choose a gear and cards in secret, then find out who took the corner too fast."
    credit = (
        "Dynamic Racing follows Heat: Pedal to the Metal, "
        "by Asger Harding Granerud and Daniel Skjold Pedersen."
    )
    minutes = 30
    min_players = 2
    max_players = 6
    options = _OPTIONS
    strategies = STRATEGIES
    state_type = Race

    def set_up(self, players: int, options: Json, rng: Rng) -> tuple[Race, list[Event]]:
        track = options["track"]
        laps = TRACKS[track].laps if options["laps"] == "track" else options["laps"]
        return rounds.set_up(players, track, laps, options["rules"], rng)

    def copy(self, state: Race) -> Race:
        return state.copy()

    waiting = staticmethod(rounds.waiting)

    def waits_for(self, state: Race, seat: int) -> bool:
        if state.phase == "plan":
            return seat in state.order and state.cars[seat].plan is None
        return seat == state.order[state.turn] and state.phase != "over"

    def legal_actions(self, state: Race, seat: int) -> list[Action]:
        return legal_plans(state, seat) if state.phase == "plan" else legal_reactions(state)

    def check(self, state: Race, seat: int, action: Action) -> Action:
        if state.phase == "plan":
            return checks.check_plan(state, seat, action)
        return checks.check_reaction(state, action)

    apply = staticmethod(rounds.apply)

    def previews(self, state: Race, seat: int, actions: Sequence[Action]) -> list[Json]:
        if state.phase == "plan":
            return preview.preview_plans(state, seat, actions)
        return preview.preview_reactions(state, actions)

    def has_sealed(self, state: Race, seat: int) -> bool:
        return state.cars[seat].plan is not None

    def withdraw(self, state: Race, seat: int) -> list[Event]:
        state.cars[seat].plan = None
        return []

    def public_view(self, state: Race) -> View:
        return view.public_view(state)

    def private_view(self, state: Race, seat: int) -> Json:
        return view.private_view(state, seat)

    keeps_private_view = staticmethod(view.keeps_private_view)

    def results(self, state: Race) -> list[Result]:
        """A score is the number of cars beaten."""
        order = standings(state)
        return [Result(seat, place, len(order) - place) for place, seat in enumerate(order, 1)]

    def refuse_out_of_turn(self, state: Race, seat: int, action: Action) -> IllegalAction:
        if state.cars[seat].finish_round:
            return IllegalAction("You have finished the race.", "not_your_turn")
        return super().refuse_out_of_turn(state, seat, action)

    def pace(self, state: Race, seat: int) -> float:
        """A plan shows nothing, whereas a reaction follows a reveal that people want to watch."""
        return 0.3 if state.phase == "plan" else 1.0

    def geometry(self, track: str) -> Json:
        return TRACKS[track].geometry()
