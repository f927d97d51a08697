"""A room's log, and the record that it becomes when its game ends."""

import gzip
from contextlib import suppress

import orjson

from app.live.projection import RoomProjection
from app.rooms.change import Change
from app.rooms.model import Room
from app.rooms.snapshot import read_entry
from engines import IllegalAction, Match, codec, new_match
from engines.game import Json
from engines.records import Recorder, writing


def log_entry(change: Change, old: RoomProjection, new: RoomProjection) -> Json | None:
    """The record's `start` when a game begins, and one of its `steps` for a move."""
    table, move = change.room.table, change.move
    if table is None or new.views is None:
        return None
    if old.views is None:
        return writing.opening(table.match, new.views)
    if move is None:
        return None
    return writing.step(move.seat, move.action, move.events, old.views, new.views)


def encode_entry(entry: Json) -> bytes:
    """Encode as `codec.encode` does. Entries hold no floats, so for ASCII orjson agrees."""
    text = orjson.dumps(entry, option=orjson.OPT_SORT_KEYS)
    return text if text.isascii() else codec.encode(entry).encode()


def packed_record(room: Room, log: list[bytes]) -> bytes:
    """The gzipped record. Entries are not parsed, since that would stall every other room."""
    assert room.table is not None
    if room.table.record_version < writing.FORMAT_VERSION:
        # A log that the rules refuse is kept as it is: the game must be able to end.
        with suppress(IllegalAction):
            log = _in_current_format(room.table.match, log)
    seated = map(room.seated, range(len(room.seats)))
    players = [{"name": member.name, "bot": member.bot} for member in seated]
    start, *steps = (entry.decode(errors="replace") for entry in log or [b"{}"])
    record = writing.assemble(room.table.match, players, start, steps)
    return gzip.compress(record.encode(), compresslevel=1)


def _in_current_format(match: Match, log: list[bytes]) -> list[bytes]:
    """Write a log again by replaying its actions.

    A game that began under an earlier release has a log whose first views lack newer fields, so
    its later patches might not apply to them.
    """
    setup = match.game.id, match.players, match.seed, match.options, match.rules_version
    recorder = Recorder(new_match(*setup))
    for step in map(read_entry, log[1:]):
        if step["action"] is None:
            recorder.withdraw(step["seat"])
        else:
            recorder.play(step["seat"], step["action"])
    return [encode_entry(entry) for entry in (recorder.start, *recorder.steps)]
