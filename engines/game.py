"""The contract between a game's rules and everything that runs them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar

from engines.chances import shared_win
from engines.codec import check_version
from engines.errors import IllegalAction
from engines.migrations import Migrations
from engines.options import Option, Preset
from engines.rng import Rng
from engines.search import Playouts
from engines.series import Carry
from engines.text import fields_as_text

if TYPE_CHECKING:
    from engines.lessons.script import Lesson

Json = dict[str, Any]
Action = Json
"""A player's decision: `{"type": ..., ...}`."""
Order = Json
"""A standing order, which makes a kind of decision for an absent player: `{"type": ..., ...}`."""
Event = Json
"""Something that happened: `{"type": ..., ...}`. With `"audience": [seats]` only those see it."""
View = Json
Statistics = dict[str, list[int]]
"""By the name of a statistic, a figure for each seat. None is negative."""
Strategy = Callable[[View, Sequence[Action], Rng], Action]
"""A bot's policy: it picks one of the actions, knowing only the view."""

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Result:
    """How one seat finished. Seats that tie share a place."""

    seat: int
    place: int
    score: int


class Game(ABC, Generic[State]):
    """The rules of one game. It holds no state; `Match` hands it one.

    A state is a slots dataclass of plain data (see `engines.codec`), its `Rng` included. All that
    a method returns is JSON-ready and shares nothing mutable with the state or an earlier answer.
    """

    id: str
    title: str
    summary: str
    credit: str
    """A sentence that says who designed the game."""
    minutes: int
    """About how long people take to play it."""
    min_players: int
    max_players: int
    players_choose_colours: bool = False
    """Whether each seat has a piece of its own, whose colour its player may choose in a room."""
    options: Mapping[str, Option]
    presets: Mapping[str, Preset] = MappingProxyType({})
    """Named sets of options. The site starts with the first."""
    series_summary: str = "The scores of all the races are added up."
    """A sentence that says what carries over in a series, and who wins it."""
    series_unit: Literal["points", "money"] = "points"
    prediction_summary: str = ""
    """A sentence that tells watchers until when `takes_predictions` holds."""
    strategies: Mapping[str, Strategy]
    """The bots, by level: `easy`, `normal` and `hard`."""
    lesson: "Lesson | None" = None
    """The guided first game, if there is one."""
    state_type: type[State]
    migrations: Migrations = MappingProxyType({})
    """Upgrades of a stored state, by the version of the saved match format that they start from."""
    rules_version: int = 1
    """Goes up when the same actions would no longer give the same game.

    A match keeps the version under which it began, and its `game` has that version here. So the
    methods must go on playing every earlier version, by looking at `self.rules_version`.
    """

    def __repr__(self) -> str:
        return f"<Game {self.id}: {self.min_players} to {self.max_players} players>"

    def for_rules_version(self, version: int) -> Self:
        """These rules as they were in `version`. Raises `NewerFormat` for a later one."""
        if version == self.rules_version:
            return self
        check_version(f"the rules of {self.title}", version, self.rules_version)
        earlier = copy(self)
        earlier.rules_version = version
        return earlier

    @abstractmethod
    def set_up(self, players: int, options: Json, rng: Rng) -> tuple[State, list[Event]]:
        """The opening position and its events. The options are checked and complete."""

    @abstractmethod
    def copy(self, state: State) -> State: ...

    @abstractmethod
    def waiting(self, state: State) -> list[int]:
        """The seats that may act, in seat order, by public facts alone. Empty once it is over."""

    @abstractmethod
    def legal_actions(self, state: State, seat: int) -> list[Action]:
        """The actions that a waited-for seat chooses among. There is at least one."""

    @abstractmethod
    def check(self, state: State, seat: int, action: Action) -> Action:
        """Return a waited-for seat's action in canonical form, or raise `IllegalAction`.

        The action is any dict at all; `engines.actions` helps to read it. Changes nothing.
        """

    @abstractmethod
    def apply(self, state: State, seat: int, action: Action) -> list[Event]:
        """Carry out a legal action, and all that follows until somebody must decide again.

        How many events there are is public, since they are numbered.
        """

    @abstractmethod
    def previews(self, state: State, seat: int, actions: Sequence[Action]) -> list[Json]:
        """What each of these legal or extra actions would do, as far as the seat may know."""

    @abstractmethod
    def has_sealed(self, state: State, seat: int) -> bool:
        """Whether the seat has made a secret choice that it can still take back.

        Sealing and withdrawing change neither the public view, nor any other seat's private view,
        actions or previews.
        """

    @abstractmethod
    def withdraw(self, state: State, seat: int) -> list[Event]:
        """Take back the sealed choice of a seat that has one."""

    @abstractmethod
    def public_view(self, state: State) -> View:
        """What everybody knows. `Match` adds the keys that all games share."""

    @abstractmethod
    def private_view(self, state: State, seat: int) -> Json:
        """What only this seat knows; it becomes the view's `me`."""

    @abstractmethod
    def results(self, state: State) -> list[Result]:
        """The standings of a finished game, best first."""

    def refuse_out_of_turn(self, state: State, seat: int, action: Action) -> IllegalAction:
        """The error for an action by a seat that is not waited for."""
        if self.has_sealed(state, seat):
            return IllegalAction(
                "You have already chosen. Withdraw that choice to make another.", "not_your_turn"
            )
        return IllegalAction("It is not your turn.", "not_your_turn")

    def extra_actions(self, state: State, seat: int) -> list[Action]:
        """Conveniences for a person in a waited-for seat, such as undo, which `check` accepts.

        They are kept out of `legal_actions`, so that bots and searches never meet them.
        """
        return []

    def is_undo(self, action: Action) -> bool:
        """Whether this extra action takes back the seat's last move, which is then not reviewed."""
        return False

    def check_order(self, order: Order) -> Order:
        """Return a standing order in canonical form, or raise `IllegalAction`. It is any dict."""
        raise IllegalAction("{title} has no standing orders.", title=self.title)

    def follow_order(self, state: State, seat: int, order: Order) -> Action | None:
        """What a checked order plays for a waited-for seat, or None to leave it to the player.

        It may use only what the seat knows, and whether it answers may depend on no secret card.
        """
        return None

    def keeps_private_view(self, before: State, after: State, seat: int) -> bool:
        """True only if the seat's private view is sure to be the same, which saves building it."""
        return False

    def turn_goes_on(self, state: State, seat: int, played: Action) -> bool:
        """Whether the seat, which has just played this, is asked for a further step of that turn.

        When a player's time runs out, a bot plays all that is left of the turn, as one miss.
        """
        return False

    def pace(self, state: State, seat: int) -> float:
        """How long people need before a bot's next move here, as a multiple of the usual pause."""
        return 1.0

    def is_public_decision(self, state: State, seat: int) -> bool:
        """Whether a waited-for seat can decide with everybody looking on, by public facts alone.

        Its actions and previews then hold no secret, and whatever it plays shows at once.
        """
        return False

    def waits_for_ready(self, state: State) -> bool:
        """Whether people need a look at this opening position before anybody moves."""
        return False

    def takes_predictions(self, state: State) -> bool:
        """Whether it is early enough for watchers to predict the winner, by public facts alone.

        Once false, it stays so.
        """
        return False

    def statistics(self, players: int, events: Sequence[Event]) -> Statistics:
        """What each seat did, counted from a game's public events, the opening ones included.

        The events may be those of any earlier release. A sole highest figure can win an award.
        """
        return {}

    @property
    def can_analyse(self) -> bool:
        """Whether `sample_match` and `analyse` work for this game. They need its `sample_state`."""
        return type(self).sample_state is not Game.sample_state

    def sample_state(self, view: View, rng: Rng) -> State:
        """A whole state that has this view, with all that the view does not show drawn afresh.

        The view is of any moment, and may be a spectator's. The state may keep `rng`.
        """
        raise NotImplementedError

    def win_chances(self, state: State) -> list[float] | None:
        """Each seat's chance in an unfinished game, quickly. Without one, all count as level."""
        return None

    def playouts(self, view: View, rng: Rng) -> Playouts[Any]:
        """How `analyse` tries a waited-for seat's actions: by default, random play to the end."""

        def play_out(world: tuple[State, Rng], action: Action) -> float:
            state, moves, seat = self.copy(world[0]), world[1].copy(), view["seat"]
            self.apply(state, seat, action)
            while waiting := self.waiting(state):
                self.apply(state, waiting[0], moves.choice(self.legal_actions(state, waiting[0])))
            chance: float = final_chances(self.results(state))[seat]
            return chance

        return Playouts(lambda: (self.sample_state(view, rng.fork()), rng.fork()), play_out, 200)

    def view_lines(self, view: View) -> list[str]:
        """A view drawn as ASCII text, at most 80 wide, for `str(match)`."""
        return []

    def action_text(self, action: Action, preview: Json) -> str:
        """An action and its preview in a few words, for `racenight review`."""
        return fields_as_text(action)

    def geometry(self, track: str) -> Json:
        """The drawing of one choice of the `track` option."""
        raise KeyError(track)

    def set_up_in_series(
        self, players: int, options: Json, rng: Rng, carried: Sequence[Carry]
    ) -> tuple[State, list[Event]]:
        """As `set_up`, for any race of a series, given what each seat brings to it."""
        return self.set_up(players, options, rng)

    def carry_over(self, state: State, result: Result, carry: Carry) -> Carry:
        """What a seat takes from a finished race. Its place there is in `carry` already."""
        return replace(carry, total=carry.total + result.score)

    def series_key(self, carry: Carry) -> tuple[int, ...]:
        """Orders the standings of a series: the highest leads, and equals share a place."""
        return (carry.total,)

    def next_options(self, options: Json) -> Json:
        """The options for the next race of a series: the same, but on the next track, if any."""
        if "track" not in self.options:
            return dict(options)
        tracks = self.options["track"].choices
        return {**options, "track": tracks[(tracks.index(options["track"]) + 1) % len(tracks)]}

    def waits_for(self, state: State, seat: int) -> bool:
        """Whether the seat is in `waiting`. Kept for programs written against earlier releases."""
        return seat in self.waiting(state)


def rank(scores: Sequence[int], keys: Sequence[Any] | None = None) -> list[Result]:
    """Results from one score per seat. The highest key wins; by default that is the score."""
    order = scores if keys is None else keys
    results = [
        Result(seat, 1 + sum(other > order[seat] for other in order), score)
        for seat, score in enumerate(scores)
    ]
    return sorted(results, key=lambda result: result.place)


def final_chances(results: Sequence[Result]) -> list[float]:
    """Each seat's share of the win."""
    return shared_win([result.seat for result in results if result.place == 1], len(results))


def visible(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events that a seat, or with None a spectator, may know of."""
    return [event for event in events if "audience" not in event or seat in event["audience"]]
