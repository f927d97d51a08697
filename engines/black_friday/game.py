"""Black Friday's implementation of the `Game` interface."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.black_friday import (
    bots,
    choices,
    laps,
    migrations,
    orders,
    statistics,
    text,
    turns,
    view,
)
from engines.black_friday.bots import chances, playouts, sampling
from engines.black_friday.lesson import LESSON
from engines.black_friday.preview import preview
from engines.black_friday.state import Setup, State
from engines.errors import IllegalAction
from engines.game import Action, Event, Game, Json, Result, View, rank
from engines.options import Option, Preset
from engines.rng import Rng


class BlackFriday(Game[State]):
    id = "black-friday"
    title = "Black Friday"
    summary = "Dash down the aisle, grab the best gifts and beat the others back to the checkout."
    credit = "Black Friday was designed by Daniel Solis."
    minutes = 15
    min_players = 2
    max_players = 4
    prediction_summary = "Predictions close when the first lap ends."
    players_choose_colours = True
    options = MappingProxyType(
        {
            "youngest_first": Option.seat_order(
                "Youngest first",
                "On a shared space, with equal cards and scores, the younger player picks first.",
            ),
            "aisle": Option.one_of(
                "Aisle",
                "A longer aisle gives more turns to collect gifts, and a longer race home.",
                {12: "12 spaces", 15: "15 spaces"},
            ),
            "photo_finish": Option.flag(
                "Photo finish",
                "House rule: the lower last card wins a tie in the race home, and this lap's "
                "gifts count in the score that decides who picks first.",
            ),
        }
    )
    presets = MappingProxyType(
        {
            "classic": Preset(
                "Classic", "Down the full aisle and back, three times over.", {"aisle": 15}
            ),
            "house-rules": Preset(
                "House rules",
                "A photo finish settles most ties in the race home, so the triple is usually paid.",
                {"aisle": 15, "photo_finish": True},
            ),
            "short": Preset("Short aisle", "Twelve spaces, for a quicker first game.", {}),
        }
    )
    strategies = MappingProxyType({"easy": bots.easy, "normal": bots.normal, "hard": bots.hard})
    lesson = LESSON
    state_type = State
    migrations = MappingProxyType({1: migrations.from_version_1})

    def set_up(self, players: int, options: Json, rng: Rng) -> tuple[State, list[Event]]:
        youngest_first = options["youngest_first"]
        if youngest_first is None:
            youngest_first = list(range(players))
            rng.shuffle(youngest_first)
        setup = Setup(options["aisle"], options["photo_finish"], tuple(youngest_first))
        return laps.begin_game(players, setup, rng)

    def copy(self, state: State) -> State:
        return state.copy()

    def waiting(self, state: State) -> list[int]:
        return [seat for seat in state.choosers if state.shoppers[seat].sealed is None]

    def legal_actions(self, state: State, seat: int) -> list[Action]:
        return choices.legal_actions(state, seat)

    def check(self, state: State, seat: int, action: Action) -> Action:
        return choices.check(state, seat, action)

    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        return turns.seal(state, seat, dict(action))

    def previews(self, state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
        return [preview(state, seat, action) for action in actions]

    def has_sealed(self, state: State, seat: int) -> bool:
        return state.shoppers[seat].sealed is not None

    def withdraw(self, state: State, seat: int) -> list[Event]:
        state.shoppers[seat].sealed = None
        return []

    def public_view(self, state: State) -> View:
        return view.public_view(state)

    def private_view(self, state: State, seat: int) -> Json:
        return view.private_view(state, seat)

    def results(self, state: State) -> list[Result]:
        return rank([shopper.score for shopper in state.shoppers])

    check_order = staticmethod(orders.check)
    follow_order = staticmethod(orders.follow)
    statistics = staticmethod(statistics.count)
    sample_state = staticmethod(sampling.sample_state)
    win_chances = staticmethod(chances.win_chances)
    playouts = staticmethod(playouts.analysis_playouts)
    view_lines = staticmethod(text.view_lines)
    action_text = staticmethod(text.action_text)

    def refuse_out_of_turn(self, state: State, seat: int, action: Action) -> IllegalAction:
        if self.has_sealed(state, seat):
            return super().refuse_out_of_turn(state, seat, action)
        return choices.out_of_turn(state, seat)

    def is_public_decision(self, state: State, seat: int) -> bool:
        return len(state.choosers) == 1

    def takes_predictions(self, state: State) -> bool:
        return not state.finishes

    def pace(self, state: State, seat: int) -> float:
        # A lap's scores take a while to read; within a lap, several bots choose at every step.
        fresh_scores = state.lap > 1 and state.turn == 1 and state.phase == "reveal"
        return 2.0 if fresh_scores else 0.6
