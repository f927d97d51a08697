"""Reading an untrusted record. The rules are not run."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal
from unicodedata import normalize

from engines import codec
from engines.colours import PIECE_COLOURS
from engines.errors import NewerFormat
from engines.game import Json
from engines.patches import apply_patch
from engines.records.writing import FORMAT, FORMAT_VERSION, Views
from engines.registry import GAMES
from engines.series import read_carries

MAX_RECORD_BYTES = 16 << 20
MAX_RECORD_VALUES = 500_000
MAX_RECORD_DEPTH = 32
MAX_NAME_LENGTH = 1000

Reason = Literal["damaged", "too_large", "unknown_game", "unknown_track", "diverges", "position"]
Damage = Literal["not_a_record", "incomplete", "altered"]

_SAFE_INTEGER = 1 << 53
_SEED = re.compile(r"-?[0-9]{1,1000}")
_SURROGATE = re.compile("[\ud800-\udfff]")
_KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


class UnreadableRecord(ValueError):
    """A record that cannot be opened. The message gives the details."""

    def __init__(
        self, message: str, reason: Reason = "damaged", damage: Damage | None = None
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.damage = damage
        """What is wrong with a damaged one, in terms that a player can act on."""


def read_record(data: bytes | str) -> Json:
    """The record in a file's contents, or a ValueError that says why it cannot be opened.

    Encoding, line endings, indentation and the order of keys make no difference.
    """
    record = parse_record(data)
    with _as_record_error("altered"):
        playback = Playback.at_start(record)
        for number, step in enumerate(record["steps"], 1):
            try:
                playback.advance(step)
            except ValueError as error:
                raise ValueError(f"in step {number}, {error}") from None
        if not checksum_fits(record):
            raise ValueError("its contents do not agree with its checksum")
    return record


def parse_record(data: bytes | str) -> Json:
    """A record of the right shape, whose patches and checksum have not been looked at."""
    text = _read_text(data)
    with _as_record_error("incomplete" if FORMAT in text else "not_a_record"):
        record = codec.parse_document(text, FORMAT, FORMAT_VERSION, _read_number)
    with _as_record_error("altered"):
        _check_plain(record)
        _check_shape(record)
    _check_game(record)
    return _with_names_recomposed(record)


def checksum_fits(record: Json) -> bool:
    contents = {key: value for key, value in record.items() if key != "checksum"}
    return record.get("checksum") == codec.checksum(contents)


@dataclass(slots=True)
class Playback:
    """What everybody saw, kept up to date from a record's patches."""

    views: Views

    @classmethod
    def at_start(cls, record: Json) -> "Playback":
        start = record["start"]
        return cls(Views(deepcopy(start["view"]), deepcopy(start["private"])))

    def advance(self, step: Json) -> None:
        """Change the views in place, or raise a ValueError if the step's patches do not apply."""
        pairs = zip(self.views.private, step["private"], strict=True)
        self.views = Views(
            _patched(self.views.public, step["view"], "the public view"),
            [_patched(*pair, f"the view of seat {seat}") for seat, pair in enumerate(pairs)],
        )


def _patched(view: Json, patch: list[Any], name: str) -> Json:
    if not patch:
        return view
    try:
        patched = apply_patch(view, patch) if all(map(_is_operation, patch)) else None
    except (LookupError, TypeError, ValueError):
        patched = None
    if not isinstance(patched, dict):
        raise ValueError(f"the patch to {name} does not apply")
    return patched


def _is_operation(operation: Any) -> bool:
    """Stricter than `apply_patch`, since a browser has to read it the same way."""
    if type(operation) is not list or len(operation) not in (1, 2):
        return False
    path = operation[0]
    return (
        type(path) is list
        and len(path) <= MAX_RECORD_DEPTH
        and all(type(key) is str or (type(key) is int and key >= 0) for key in path)
        and "__proto__" not in path
        and (len(operation) == 2 or (bool(path) and type(path[-1]) is str))
    )


@contextmanager
def _as_record_error(damage: Damage) -> Iterator[None]:
    try:
        yield
    except NewerFormat as error:
        raise NewerFormat(f"This record is from a newer Race Night. {error}") from None
    except ValueError as error:
        message = f"This is a damaged record, or no record at all: {error}."
        raise UnreadableRecord(message, damage=damage) from None


def _read_text(data: bytes | str) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise ValueError(f"A record is read from text or bytes, not from {type(data).__name__}.")
    if len(data) > MAX_RECORD_BYTES:
        message = f"This record is too large: the limit is {MAX_RECORD_BYTES >> 20} MiB."
        raise UnreadableRecord(message, "too_large")
    text = data if isinstance(data, str) else _decode(data)
    # Counted before parsing, since a file of nothing but "[]," takes 25 times its size in memory.
    if sum(map(text.count, ",[{")) > MAX_RECORD_VALUES:
        message = f"This record is too large: the limit is {MAX_RECORD_VALUES:,} values."
        raise UnreadableRecord(message, "too_large")
    return text


def _decode(data: bytes | bytearray) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # What Windows calls ANSI. If that is the wrong guess, the checksum says so.
        return data.decode("cp1252", errors="replace")


def _read_number(text: str) -> float:
    """Some tools write every 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _with_names_recomposed(record: Json) -> Json:
    """Some tools split accents from their letters. The checksum tells whether one has."""

    def composed(player: Json) -> Json:
        earlier = {"earlier": list(map(composed, player["earlier"]))} if "earlier" in player else {}
        return {**player, "name": normalize("NFC", player["name"]), **earlier}

    players = list(map(composed, record["players"]))
    recomposed = {**record, "players": players}
    return recomposed if players != record["players"] and checksum_fits(recomposed) else record


def _check_plain(record: Json) -> None:
    """Refuse what Python's JSON reader lets through, and others would choke on or change."""
    level: list[Any] = [record]
    for _ in range(MAX_RECORD_DEPTH):
        below: list[Any] = []
        for value in level:
            if type(value) is dict:
                below += value
                below += value.values()
            elif type(value) is list:
                below += value
            elif type(value) is str:
                if not value.isascii() and _SURROGATE.search(value):
                    raise ValueError(f"it holds broken text, {value!a:.40}")
            elif value is not None and not abs(value) <= _SAFE_INTEGER:
                raise ValueError(f"it holds a number that is out of range, {value!r:.40}")
        level = below
    if level:
        raise ValueError("it is nested too deeply")


def _check_shape(record: Json) -> None:
    for name in ("game", "seed"):
        _field(record, name, str)
    if not _SEED.fullmatch(record["seed"]):
        raise ValueError("'seed' is not a whole number")
    if _field(record, "rules_version", int) < 1:
        raise ValueError("'rules_version' is less than 1")
    _field(record, "options", dict)
    players = _items(record, "players", dict)
    for player in players:
        _check_player(player)
    _check_colours(players)
    seats = len(players)
    if "carried" in record:
        read_carries(_items(record, "carried", dict, count=seats))
    if record.get("results", ()) is not None:
        for result in _items(record, "results", dict, count=seats):
            _check_seat(result, seats, " of a result")
            _field(result, "place", int, " of a result")
            _field(result, "score", int, " of a result")
    start = _field(record, "start", dict)
    _field(start, "view", dict, " of the start")
    _items(start, "private", dict, " of the start", seats)
    _check_events(start, " of the start")
    if "position" in start:
        _field(start, "position", str, " of the start")
    for number, step in enumerate(_items(record, "steps", dict), 1):
        _check_step(step, seats, f" of step {number}")


def _check_player(player: Json) -> None:
    # Normalising a long run of accents takes quadratic time.
    if len(_field(player, "name", str, " of a player")) > MAX_NAME_LENGTH:
        raise ValueError(f"a player's name is longer than {MAX_NAME_LENGTH:,} characters")
    if player.get("bot") is not None:
        _field(player, "bot", str, " of a player")
    if "earlier" in player:
        for holder in _items(player, "earlier", dict, " of a player"):
            _check_player(holder)
            _field(holder, "moves", int, " of a player")


def _check_colours(players: list[Json]) -> None:
    """Either no player has a colour, or each has one of their own."""
    colours = [player.get("colour") for player in players]
    if any("colour" in player for player in players) and not all(
        colour in PIECE_COLOURS and colours.count(colour) == 1 for colour in colours
    ):
        raise ValueError(f"each player needs a different 'colour' of {', '.join(PIECE_COLOURS)}")


def _check_step(step: Json, seats: int, where: str) -> None:
    _check_seat(step, seats, where)
    if step.get("action", ()) is not None:
        _field(step, "action", dict, where)
    _check_events(step, where)
    _field(step, "view", list, where)
    _items(step, "private", list, where, seats)


def _check_events(holder: Json, where: str) -> None:
    where_event = f" in an event{where}"
    for event in _items(holder, "events", dict, where):
        _field(event, "type", str, where_event)
        _field(event, "n", int, where_event)
        if "audience" in event:
            _items(event, "audience", int, where_event)


def _check_seat(holder: Json, seats: int, where: str) -> None:
    if not 0 <= _field(holder, "seat", int, where) < seats:
        raise ValueError(f"'seat'{where} is not one of the {seats} seats")


def _check_game(record: Json) -> None:
    """Check only what playback needs, which does not depend on the rules version."""
    game = GAMES.get(record["game"])
    if game is None:
        raise UnreadableRecord(
            f"This record is of an unknown game, {record['game']!r:.40}. "
            f"There are: {', '.join(GAMES)}.",
            "unknown_game",
        )
    if not game.min_players <= len(record["players"]) <= game.max_players:
        raise UnreadableRecord(
            f"This record has {len(record['players'])} players, and {game.title} takes "
            f"{game.min_players} to {game.max_players}.",
            damage="altered",
        )
    track = record["options"].get("track")
    if "track" in game.options and track not in game.options["track"].choices:
        raise UnreadableRecord(
            f"This record is of an unknown track, {track!r:.40}.", "unknown_track"
        )


def _field(holder: Json, name: str, kind: type, where: str = "") -> Any:
    if name not in holder:
        raise ValueError(f"{name!r}{where} is missing")
    if type(holder[name]) is not kind:
        raise ValueError(f"{name!r}{where} is not {_KINDS[kind]}")
    return holder[name]


def _items(holder: Json, name: str, kind: type, where: str = "", count: int | None = None) -> Any:
    items = _field(holder, name, list, where)
    if any(type(item) is not kind for item in items):
        raise ValueError(f"an entry in {name!r}{where} is not {_KINDS[kind]}")
    if count is not None and len(items) != count:
        raise ValueError(f"{name!r}{where} does not have one entry for each of {count} players")
    return items
