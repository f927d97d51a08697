"""`Match`, one game in progress, and the functions that create, save and load it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from engines import codec
from engines.errors import IllegalAction, NewerFormat
from engines.game import Action, Event, Game, Json, Order, Result, View
from engines.migrations import migrate
from engines.options import resolve_options
from engines.registry import find_game
from engines.rng import Rng
from engines.series import Carry, checked_carries

FORMAT = "racenight-match"
FORMAT_VERSION = 3
"""Covers `SavedMatch`, and each game's options and state."""


@dataclass(slots=True)
class SavedMatch:
    """A match's stored fields. The seed is text, since JSON readers round big numbers."""

    game: str
    rules_version: int
    players: int
    options: Json
    seed: str
    event_count: int
    state: Any
    carried: tuple[Carry, ...] | None = None


_shallow_copy = codec.copier(SavedMatch)


class Match:
    """A game being played. Make one with `new_match` or `load_match`."""

    __slots__ = ("_saved", "game", "opening_events")

    def __init__(self, saved: SavedMatch) -> None:
        self._saved = saved
        self.game: Game[Any] = find_game(saved.game).for_rules_version(saved.rules_version)
        self.opening_events: list[Event] = []
        """What happened during set-up. Only `new_match` fills this in."""

    def __repr__(self) -> str:
        waiting = ", ".join(map(str, self.waiting))
        status = f"waiting for seat {waiting}" if waiting else "over"
        return f"<Match {self.game.id}, {self.players} players, {status}>"

    def __str__(self) -> str:
        return self.text()

    def __reduce__(self) -> tuple[type["Match"], tuple[SavedMatch]]:
        """For `pickle` and `deepcopy`: the rules are looked up again, not copied."""
        return Match, (self._saved,)

    def __copy__(self) -> "Match":
        return self.copy()

    @property
    def players(self) -> int:
        return self._saved.players

    @property
    def options(self) -> Json:
        """Every option's value, defaults included."""
        options = self._saved.options
        return {name: v.copy() if type(v) is list else v for name, v in options.items()}

    @property
    def seed(self) -> int:
        """Whoever knows this knows every card: keep it from the players until the end."""
        return int(self._saved.seed)

    @property
    def rules_version(self) -> int:
        """The version of the rules under which the match began, and which it keeps."""
        return self._saved.rules_version

    @property
    def carried(self) -> tuple[Carry, ...] | None:
        """What each seat brought to this race of a series. None if it is part of none."""
        return self._saved.carried

    @property
    def state(self) -> Any:
        """The game's own state, secrets and all. Its fields are not public."""
        return self._saved.state

    @property
    def waiting(self) -> list[int]:
        """The seats that may act now."""
        return self.game.waiting(self._saved.state)

    @property
    def over(self) -> bool:
        return not self.game.waiting(self._saved.state)

    @property
    def results(self) -> list[Result]:
        """The standings, best first. Empty until the game is over."""
        return self.game.results(self.state) if self.over else []

    def carry_over(self) -> list[Carry]:
        """What each seat takes from this race of a series to the next, once it is over."""
        if self.carried is None:
            raise ValueError("This match is no part of a series. Set it up with 'carried'.")
        if not self.over:
            raise ValueError("Nothing carries over until the race is over.")
        results = sorted(self.results, key=lambda result: result.seat)
        return [
            self.game.carry_over(self.state, result, replace(c, places=(*c.places, result.place)))
            for result, c in zip(results, self.carried, strict=True)
        ]

    def legal_actions(self, seat: int) -> list[Action]:
        """The actions that the seat can choose among now; none if it is not waited for."""
        self._check_seat(seat)
        return self.game.legal_actions(self.state, seat) if seat in self.waiting else []

    def extra_actions(self, seat: int) -> list[Action]:
        """Conveniences for people, such as undo, that `play` accepts besides the legal actions."""
        self._check_seat(seat)
        return self.game.extra_actions(self.state, seat) if seat in self.waiting else []

    def check(self, seat: int, action: Action) -> Action:
        """Return the action in canonical form, or raise `IllegalAction` naming the broken rule."""
        state = self._saved.state
        if type(seat) is int and isinstance(action, dict) and seat in self.game.waiting(state):
            return self.game.check(state, seat, action)
        raise self._refusal(seat, action)

    def play(self, seat: int, action: Action) -> list[Event]:
        """Make a move and return its events, private ones included (see `visible`)."""
        return self._number(self.game.apply(self._saved.state, seat, self.check(seat, action)))

    def check_and_play(self, seat: int, action: Action) -> tuple[Action, list[Event]]:
        """What `check` and `play` return, for the cost of one check."""
        action = self.check(seat, action)
        return action, self._number(self.game.apply(self._saved.state, seat, action))

    play_as_spelt = check_and_play  # Its name in earlier releases.

    def preview(self, seat: int, action: Action) -> Json:
        """What a legal action would do, as far as the seat may know."""
        return self.game.previews(self.state, seat, [self.check(seat, action)])[0]

    def follow_order(self, seat: int, order: Order) -> Action | None:
        """What a standing order would play for the seat now, if anything. Nothing is played."""
        self._check_seat(seat)
        order = self.game.check_order(order)
        return self.game.follow_order(self.state, seat, order) if seat in self.waiting else None

    def can_withdraw(self, seat: int) -> bool:
        self._check_seat(seat)
        return self.game.has_sealed(self.state, seat)

    def withdraw(self, seat: int) -> list[Event]:
        """Take back a sealed choice, which is possible until the last one is in."""
        self._check_seat(seat, IllegalAction)
        if not self.game.has_sealed(self.state, seat):
            raise IllegalAction("You have no sealed choice to take back.", "cannot_withdraw")
        return self._number(self.game.withdraw(self.state, seat))

    def view(self, seat: int | None) -> View:
        """What a seat, or with None a spectator, may know."""
        view = self.public_view()
        view["seat"] = seat
        view["me"] = None if seat is None else self.private_view(seat)
        return view

    def public_view(self) -> View:
        """The part of `view` that is the same for everybody."""
        waiting = self.waiting
        return {
            "game": self.game.id,
            "players": self.players,
            "options": self.options,
            "waiting": waiting,
            "results": None if waiting else list(map(asdict, self.results)),
            **self.game.public_view(self.state),
        }

    def private_view(self, seat: int) -> Json:
        """The part of `view` that is the seat's own: its `me`."""
        self._check_seat(seat)
        return self.game.private_view(self.state, seat)

    def text(self, seat: int | None = None) -> str:
        """The position drawn as a spectator sees it, or with a seat's own secrets as well."""
        if seats := self.waiting:
            status = "waiting for"
        else:
            status, seats = "won by", [each.seat for each in self.results if each.place == 1]
        who = f"seat{'s' * (len(seats) > 1)} {', '.join(map(str, seats))}"
        heading = f"{self.game.title}, {self.players} players, {status} {who}"
        return "\n".join([heading, *self.game.view_lines(self.view(seat))])

    def copy(self) -> "Match":
        """An independent match with the same future."""
        saved = _shallow_copy(self._saved)
        saved.state = self.game.copy(saved.state)
        return Match(saved)

    def snapshot(self) -> SavedMatch:
        """The match as dataclasses, not copied, for a faster JSON encoder than `dumps`."""
        return self._saved

    def dumps(self) -> str:
        """The whole match, secrets included, as text for `load_match`."""
        header = {"format": FORMAT, "version": FORMAT_VERSION}
        return codec.encode(
            {**header, "match": self._saved, "checksum": codec.checksum(self._saved)}
        )

    def _number(self, events: list[Event]) -> list[Event]:
        saved = self._saved
        for event in events:
            saved.event_count += 1
            event["n"] = saved.event_count
        return events

    def _refusal(self, seat: int, action: Action) -> IllegalAction:
        """The error for a bad seat, an action that is no dict, or a move out of turn."""
        self._check_seat(seat, IllegalAction)
        if not isinstance(action, dict):
            message = "An action is a dict with a 'type', not {found!r:.40}."
            return IllegalAction(message, found=action)
        if self.over:
            return IllegalAction("The game is over.", "game_over")
        return self.game.refuse_out_of_turn(self.state, seat, action)

    def _check_seat(self, seat: object, error: type[ValueError] = ValueError) -> None:
        if type(seat) is not int or not 0 <= seat < self._saved.players:
            raise error(f"There is no seat {seat!r:.40}: seats run from 0 to {self.players - 1}.")


def new_match(
    game: str,
    players: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    rules_version: int | None = None,
    carried: Sequence[Carry] | None = None,
) -> Match:
    """Set up a game. Without a seed, a secret one is drawn; without a version, the latest rules.

    With `carried`, which has what each seat brings, it is a race of a series.
    """
    rules = find_game(game)
    if rules_version is not None:
        if type(rules_version) is not int or rules_version < 1:
            raise ValueError(f"Rules versions count from 1; there is no {rules_version!r:.40}.")
        rules = rules.for_rules_version(rules_version)
    check_players(rules, players)
    if seed is None:
        seed = secrets.randbits(128)
    elif type(seed) is not int:
        raise ValueError(f"A seed is a whole number, not {seed!r:.40}.")
    if options is not None and not isinstance(options, Mapping):
        raise ValueError(f"Options are a dict of names and values, not {options!r:.40}.")
    chosen = resolve_options(rules.options, options or {}, players)
    if carried is None:
        state, events = rules.set_up(players, chosen, Rng.seeded(seed))
    else:
        carried = checked_carries(carried, players)
        state, events = rules.set_up_in_series(players, chosen, Rng.seeded(seed), carried)
    version = rules.rules_version
    match = Match(SavedMatch(rules.id, version, players, chosen, str(seed), 0, state, carried))
    match.opening_events = match._number(events)
    return match


def set_up_again(match: Match) -> Match:
    """The same match as it was before its first move."""
    setup = match.players, match.seed, match.options, match.rules_version, match.carried
    return new_match(match.game.id, *setup)


def restore_match(data: object, version: int = FORMAT_VERSION) -> Match:
    """A match from the parsed JSON of its `snapshot`, migrated from that format `version`."""
    codec.check_version(FORMAT, version, FORMAT_VERSION)
    saved = codec.decode(SavedMatch, data)
    rules = find_game(saved.game).for_rules_version(saved.rules_version)
    check_players(rules, saved.players)
    if not saved.seed.removeprefix("-").isdecimal():
        raise ValueError(f"seed: expected a whole number, found {saved.seed!r:.40}")
    saved.options = resolve_options(rules.options, saved.options, saved.players)
    if saved.carried is not None:
        checked_carries(saved.carried, saved.players)
    migrate(saved.state, rules.migrations, version, FORMAT_VERSION)
    saved.state = codec.decode(rules.state_type, saved.state)
    return Match(saved)


def load_match(text: str | bytes) -> Match:
    """The match that `Match.dumps` wrote, or a ValueError that says what is wrong with the text."""
    try:
        document = codec.parse_document(text, FORMAT, FORMAT_VERSION)
        if document.get("checksum") != codec.checksum(document.get("match")):
            raise ValueError("its contents do not agree with its checksum")
        return restore_match(document["match"], document["version"])
    except NewerFormat as error:
        raise NewerFormat(f"This saved match is from a newer Race Night. {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"This saved match is damaged: {str(error).rstrip('.')}.") from None


def check_players(rules: Game[Any], players: object) -> None:
    if type(players) is not int or not rules.min_players <= players <= rules.max_players:
        raise ValueError(
            f"{rules.title} takes {rules.min_players} to {rules.max_players} players, "
            f"not {players!r}."
        )
