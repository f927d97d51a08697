"""Recording a game as it is played."""

import json
from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from engines import codec
from engines.game import Action, Event, Json, View
from engines.match import Match, set_up_again
from engines.patches import diff

FORMAT = "racenight-record"
FORMAT_VERSION = 4
"""Covers the record's fields, and those of each game's options, views and events."""

Automatic = Literal["timer", "autopilot", "order"]
"""What made a move for the person in a seat."""


class Views(NamedTuple):
    """Every view at one moment: the public view, and each seat's `me`."""

    public: View
    private: list[Json]

    @classmethod
    def of(cls, match: Match) -> "Views":
        return cls(match.public_view(), [match.private_view(s) for s in range(match.players)])

    def after_move(self, before: Match, match: Match) -> "Views":
        """The views of `match`, given that these are the views of `before`."""
        game, old, new = match.game, before.state, match.state
        private = [
            view if game.keeps_private_view(old, new, seat) else game.private_view(new, seat)
            for seat, view in enumerate(self.private)
        ]
        return Views(match.public_view(), private)

    def after_sealing(self, match: Match, seat: int) -> "Views":
        """The views after one seat sealed or withdrew, which others see only in `waiting`."""
        private = self.private.copy()
        private[seat] = match.private_view(seat)
        return Views({**self.public, "waiting": match.waiting}, private)


def opening(match: Match, views: Views) -> Json:
    """A record's `start`, from a new match."""
    return {"events": match.opening_events, "view": views.public, "private": views.private}


def opening_at_position(match: Match, views: Views) -> Json:
    """A record's `start`, from a match that no seed leads to. So the match is saved whole."""
    return {**opening(match, views), "position": match.dumps()}


def step(
    seat: int,
    action: Action | None,
    events: list[Event],
    old: Views,
    new: Views,
    automatic: Automatic | None = None,
) -> Json:
    """One of a record's `steps`. No action means a withdrawal."""
    entry = {"seat": seat, "action": action, "events": events, **view_changes(old, new)}
    return {**entry, "automatic": automatic} if automatic else entry


def view_changes(old: Views, new: Views) -> Json:
    """The patch of the public view, and that of each seat's `me`."""
    return {
        "view": diff(old.public, new.public),
        "private": list(map(diff, old.private, new.private)),
    }


def assemble(match: Match, players: Sequence[Json], start: str, steps: Iterable[str]) -> str:
    """The whole record as JSON, from a `start` and `steps` that `codec.encode` has encoded.

    `results` is None for a game that was stopped before its end.
    """
    header = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "game": match.game.id,
        "rules_version": match.rules_version,
        "options": match.options,
        "seed": str(match.seed),
        "players": list(players),
        "results": match.public_view()["results"],
    }
    if match.carried is not None:
        header["carried"] = match.carried
    parts = {name: codec.encode(value) for name, value in header.items()}
    parts |= {"start": start, "steps": f"[{','.join(steps)}]"}
    fields = ",".join(f'"{name}":{parts[name]}' for name in sorted(parts))
    checksum = codec.checksum_of_encoded("{" + fields + "}")
    return f'{{{fields},"checksum":"{checksum}"}}'


class Recorder:
    """Plays moves on a match fresh from `new_match`, and keeps its record.

    With `from_position` it takes any match, and the record holds the position at which it began.
    """

    def __init__(self, match: Match, *, from_position: bool = False) -> None:
        self.match = match
        self._views = Views.of(match)
        if from_position:
            self.start = opening_at_position(match, self._views)
        elif (fresh := set_up_again(match)).snapshot() == match.snapshot():
            self.start = opening(fresh, self._views)
        else:
            raise ValueError("A record starts at set-up, and this match is already under way.")
        self.steps: list[Json] = []

    def __repr__(self) -> str:
        return f"<Recorder of {self.match!r}, {len(self.steps)} steps>"

    def play(self, seat: int, action: Action) -> list[Event]:
        return self._note(seat, *self.match.check_and_play(seat, action))

    def withdraw(self, seat: int) -> list[Event]:
        return self._note(seat, None, self.match.withdraw(seat))

    def record(self, names: Sequence[str] | None = None) -> Json:
        """The record so far, ready for `json.dumps`. It holds the seed and every secret."""
        names = names or [f"Player {seat + 1}" for seat in range(self.match.players)]
        if len(names) != self.match.players:
            raise ValueError(f"{self.match.players} players need as many names, not {len(names)}.")
        players = [{"name": name, "bot": None} for name in names]
        start, steps = codec.encode(self.start), map(codec.encode, self.steps)
        return dict(json.loads(assemble(self.match, players, start, steps)))

    def _note(self, seat: int, action: Action | None, events: list[Event]) -> list[Event]:
        views = Views.of(self.match)
        self.steps.append(step(seat, deepcopy(action), deepcopy(events), self._views, views))
        self._views = views
        return events
