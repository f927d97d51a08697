"""Playing a record's actions again, to see whether the rules give what it says happened."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from engines import codec
from engines.errors import IllegalAction
from engines.game import Event, Json
from engines.match import Match
from engines.records.reading import Playback, UnreadableRecord, checksum_fits, parse_record
from engines.records.replaying import opening_match, play_step
from engines.records.writing import FORMAT_VERSION, Views
from engines.registry import find_game

Part = Literal["set-up", "action", "events", "view", "private", "results"]

_NOTHING = object()


@dataclass(frozen=True, slots=True)
class Divergence:
    """The first place where a record and the rules disagree. Steps count from 1; 0 is set-up."""

    step: int
    part: Part
    detail: str

    def __str__(self) -> str:
        if self.part == "results":
            return f"It diverges in its results: {self.detail}"
        where = f"step {self.step}" if self.step else "set-up"
        return f"It diverges at {where}: {self.detail}"


@dataclass(frozen=True, slots=True)
class Verdict:
    """What `verify_record` found. It is true if the record is sound."""

    game: str
    rules_version: int
    steps: int
    finished: bool
    checksum_fits: bool
    divergence: Divergence | None

    def __bool__(self) -> bool:
        return self.checksum_fits and self.divergence is None


def verify_record(data: bytes | str | Json) -> Verdict:
    """Run the rules over a record, or a file's contents. ValueError if it cannot be read at all."""
    record = parse_record(codec.encode(data) if isinstance(data, dict) else data)
    return Verdict(
        game=record["game"],
        rules_version=record["rules_version"],
        steps=len(record["steps"]),
        finished=record["results"] is not None,
        checksum_fits=checksum_fits(record),
        divergence=_first_divergence(record),
    )


def require_sound(record: Json) -> None:
    """Raise `UnreadableRecord` unless the rules agree with a record that `read_record` opened."""
    find_game(record["game"]).for_rules_version(record["rules_version"])
    if divergence := _first_divergence(record):
        raise UnreadableRecord(f"This record does not follow the rules. {divergence}", "diverges")


def _first_divergence(record: Json) -> Divergence | None:
    try:
        return _compare_with_rules(record)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError):
        if "position" not in record["start"]:
            raise
        return Divergence(0, "set-up", "its starting position is none that the rules can play.")


def _compare_with_rules(record: Json) -> Divergence | None:
    try:
        match = opening_match(record)
    except ValueError as error:
        return Divergence(0, "set-up", str(error))
    verifier = _Verifier(match, Playback.at_start(record), record["version"] < FORMAT_VERSION)
    if found := verifier.compare(0, record["start"]["events"], match.opening_events):
        return found
    for number, step in enumerate(record["steps"], 1):
        if found := verifier.replay(number, step):
            return found
    detail = verifier.difference(record["results"], match.public_view()["results"], "results")
    return Divergence(len(record["steps"]), "results", detail) if detail else None


@dataclass(frozen=True, slots=True)
class _Verifier:
    """Steps a match and a record's playback together, and compares them."""

    match: Match
    playback: Playback
    older_format: bool
    """Views and events have gained fields since, which such a record cannot hold."""

    def replay(self, number: int, step: Json) -> Divergence | None:
        seat, action = step["seat"], step["action"]
        try:
            events = play_step(self.match, step)
        except IllegalAction as error:
            move = "withdraw" if action is None else f"play {_quote(action)}"
            return Divergence(number, "action", f"seat {seat} may not {move}. {error}")
        try:
            self.playback.advance(step)
        except ValueError as error:
            return Divergence(number, "view", f"{error}.")
        return self.compare(number, step["events"], events)

    def compare(
        self, number: int, recorded: list[Event], replayed: list[Event]
    ) -> Divergence | None:
        views = Views.of(self.match)
        parts: list[tuple[Part, Any, Any]] = [
            ("events", recorded, replayed),
            ("view", self.playback.views.public, views.public),
            ("private", self.playback.views.private, views.private),
        ]
        for part, theirs, ours in parts:
            if detail := self.difference(theirs, ours, part):
                return Divergence(number, part, detail)
        return None

    def difference(self, recorded: Any, replayed: Any, path: str) -> str | None:
        """Describe the first value that differs. Unlike `==`, this tells 1 from true."""
        if type(recorded) is type(replayed) is dict:
            keys = recorded if self.older_format else {**replayed, **recorded}
            pairs = [(recorded.get(k, _NOTHING), replayed.get(k, _NOTHING), _dot(k)) for k in keys]
        elif type(recorded) is type(replayed) is list:
            indexes = range(max(len(recorded), len(replayed)))
            pairs = [(_at(recorded, i), _at(replayed, i), f"[{i}]") for i in indexes]
        elif recorded == replayed and isinstance(recorded, bool) == isinstance(replayed, bool):
            return None
        else:
            theirs, ours = _quote(recorded), _quote(replayed)
            return f"{path} is {theirs} in the record, and {ours} by the rules."
        return next(filter(None, (self.difference(a, b, path + key) for a, b, key in pairs)), None)


def _at(items: list[Any], index: int) -> Any:
    return items[index] if index < len(items) else _NOTHING


def _dot(key: str) -> str:
    return f".{key:.40}" if key.isidentifier() else f"[{_quote(key)}]"


def _quote(value: object) -> str:
    if value is _NOTHING:
        return "absent"
    text = json.dumps(value, sort_keys=True)
    return text if len(text) <= 120 else f"{text[:117]}..."
