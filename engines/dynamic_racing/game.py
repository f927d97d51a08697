"""Dynamic Racing's implementation of the `Game` interface."""

from collections.abc import Sequence

from engines.dynamic_racing import (
    championship,
    checks,
    orders,
    preview,
    rounds,
    statistics,
    text,
    view,
)
from engines.dynamic_racing.bots import STRATEGIES, chances, playouts, sampling
from engines.dynamic_racing.lesson import LESSON
from engines.dynamic_racing.migrations import MIGRATIONS
from engines.dynamic_racing.planning import legal_plans
from engines.dynamic_racing.reactions import TurnOptions, legal_reactions
from engines.dynamic_racing.road import standings
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.set_up import new_race
from engines.dynamic_racing.state import Race
from engines.dynamic_racing.stepwise import preview as stepwise_preview
from engines.dynamic_racing.stepwise.checks import check_step
from engines.dynamic_racing.stepwise.options import StepOptions, legal_steps
from engines.dynamic_racing.tracks import TRACKS
from engines.errors import IllegalAction
from engines.game import Action, Event, Game, Json, Result, View
from engines.options import Option, Preset
from engines.rng import Rng
from engines.series import Carry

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
    "garage": Option.one_of(
        "Garage",
        "Three upgrade cards each, whose symbols bend the rules. In a series, one a race.",
        {"off": "No upgrades", "draft": "Draft them", "random": "Deal them at random"},
    ),
    "weather": Option.flag("Weather", "A sky for the race, and a surprise at every corner."),
}
_PRESETS = {
    "classic": Preset(
        "Classic", "Turbo goes round with your deck, so spend it while you hold it.", {}
    ),
    "engine": Preset(
        "Engine rules",
        "For players who know Heat: Turbo waits in your engine, and clogs your hand once spent.",
        {"rules": "engine"},
    ),
    "short": Preset("Short race", "One lap, to learn the gears and the corners.", {"laps": 1}),
    "everything": Preset(
        "Everything on",
        "Draft three upgrades for your car, then race it through the weather.",
        {"garage": "draft", "weather": True},
    ),
    "championship": Preset(
        "Championship",
        "Three races on three circuits, with weather and a new upgrade for each.",
        {"garage": "draft", "weather": True},
        series=3,
    ),
}


class DynamicRacing(Game[Race]):
    id = "dynamic-racing"
    title = "Dynamic Racing"
    summary = (
        "Choose a gear and cards in secret, then find out who took the corner too fast. "
        "Add upgrades and weather."
    )
    credit = (
        "Dynamic Racing follows Heat: Pedal to the Metal, "
        "by Asger Harding Granerud and Daniel Skjold Pedersen."
    )
    minutes = 30
    players_choose_colours = True
    min_players = 2
    max_players = 8
    prediction_summary = "Predictions close when round 3 ends."
    rules_version = 2
    options = _OPTIONS
    presets = _PRESETS
    series_summary = "Places score 9, 6, 4, 3, 2 and 1. A tie goes to the latest race."
    strategies = STRATEGIES
    lesson = LESSON
    state_type = Race
    migrations = MIGRATIONS

    def set_up(self, players: int, options: Json, rng: Rng) -> tuple[Race, list[Event]]:
        grid = list(range(players))
        rng.shuffle(grid)
        return new_race(options, self.rules_version, rng, grid)

    def set_up_in_series(
        self, players: int, options: Json, rng: Rng, carried: Sequence[Carry]
    ) -> tuple[Race, list[Event]]:
        grid, kept = championship.starting_grid(carried, rng), championship.kept_upgrades(carried)
        return new_race(options, self.rules_version, rng, grid, kept)

    carry_over = staticmethod(championship.carry_over)
    series_key = staticmethod(championship.standing)

    def copy(self, state: Race) -> Race:
        return state.copy()

    waiting = staticmethod(rounds.waiting)

    def legal_actions(self, state: Race, seat: int) -> list[Action]:
        if turn := state.turn:
            if turn.progress:
                return legal_steps(StepOptions(state, turn))
            return legal_reactions(TurnOptions(state, turn))
        if state.draft:
            return [{"type": "pick", "card": card} for card in dict.fromkeys(state.draft.market)]
        return legal_plans(state, seat)

    def check(self, state: Race, seat: int, action: Action) -> Action:
        if turn := state.turn:
            if turn.progress:
                return check_step(StepOptions(state, turn), action)
            return checks.check_reaction(TurnOptions(state, turn), action)
        if state.draft:
            return checks.check_pick(state.draft, action)
        return checks.check_plan(state, seat, action)

    apply = staticmethod(rounds.apply)

    def previews(self, state: Race, seat: int, actions: Sequence[Action]) -> list[Json]:
        if turn := state.turn:
            if turn.progress:
                options = StepOptions(state, turn)
                return [stepwise_preview.preview_step(options, action) for action in actions]
            return preview.preview_reactions(TurnOptions(state, turn), actions)
        if state.draft:
            return [{} for _ in actions]
        if state.has_modules:
            return stepwise_preview.preview_plans(state, seat, actions)
        return preview.preview_plans(state, seat, actions)

    def has_sealed(self, state: Race, seat: int) -> bool:
        return state.cars[seat].plan is not None

    def withdraw(self, state: Race, seat: int) -> list[Event]:
        state.cars[seat].plan, state.cars[seat].auto_end = None, False
        return []

    def public_view(self, state: Race) -> View:
        return view.public_view(state)

    def private_view(self, state: Race, seat: int) -> Json:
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

    def results(self, state: Race) -> list[Result]:
        """A score is the number of cars beaten."""
        order = standings(state)
        return [Result(seat, place, len(order) - place) for place, seat in enumerate(order, 1)]

    def refuse_out_of_turn(self, state: Race, seat: int, action: Action) -> IllegalAction:
        if state.cars[seat].finish_round:
            return IllegalAction("You have finished the race.", "not_your_turn", reason="finished")
        return super().refuse_out_of_turn(state, seat, action)

    def turn_goes_on(self, state: Race, seat: int, played: Action) -> bool:
        return state.turn is not None and state.turn.seat == seat and played["type"] != "plan"

    def is_public_decision(self, state: Race, seat: int) -> bool:
        return state.draft is not None

    def takes_predictions(self, state: Race) -> bool:
        return state.round <= 3

    def pace(self, state: Race, seat: int) -> float:
        """A plan shows nothing, whereas a reaction follows a reveal that people want to watch.

        A card that is set aside shows nothing either, so the next step follows at once.
        """
        progress = state.turn and state.turn.progress
        if progress and (progress.discard or progress.refresh):
            return 0.0
        if progress and (progress.speeds or progress.reacted):
            return 0.5
        return 0.3 if state.phase == "plan" else 1.0

    def geometry(self, track: str) -> Json:
        return TRACKS[track].geometry()
