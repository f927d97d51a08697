"""A room's log, and the record that it becomes when its game ends."""

import gzip

import orjson

from app.live.picture import Picture
from app.rooms.change import Change
from app.rooms.model import Room
from engines import codec
from engines.game import Json
from engines.records import writing


def log_entry(change: Change, old: Picture, new: Picture) -> Json | None:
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
    """As `codec.encode` would. Entries hold no fractions, so for ASCII orjson agrees with it."""
    text = orjson.dumps(entry, option=orjson.OPT_SORT_KEYS)
    return text if text.isascii() else codec.encode(entry).encode()


def packed_record(room: Room, log: list[bytes]) -> bytes:
    """The entries go in as they are: parsing a whole game's would stall every other room."""
    assert room.table is not None
    seated = map(room.seated, range(len(room.seats)))
    players = [{"name": member.name, "bot": member.bot} for member in seated]
    start, *steps = (entry.decode(errors="replace") for entry in log or [b"{}"])
    record = writing.assemble(room.table.match, players, start, steps)
    return gzip.compress(record.encode(), compresslevel=1)
