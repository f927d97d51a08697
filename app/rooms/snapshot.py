"""Serialising a room, and loading one of any format version."""

from typing import Any

import orjson

from app.refusal import Refusal
from app.rooms.migrations import MIGRATIONS
from app.rooms.model import Room
from engines import Match, NewerFormat, codec
from engines.match import FORMAT_VERSION as MATCH_VERSION
from engines.match import restore_match
from engines.migrations import migrate
from engines.registry import find_game

FORMAT = "racenight-room"
FORMAT_VERSION = 4


def dump_room(room: Room) -> bytes:
    document = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "match_version": MATCH_VERSION,
        "room": room,
    }
    return orjson.dumps(document, default=Match.snapshot)


def load_room(snapshot: bytes) -> Room:
    try:
        document = codec.parse_document(snapshot, FORMAT, FORMAT_VERSION)
        data = document["room"]
        migrate(data, MIGRATIONS, document["version"], FORMAT_VERSION)
        if table := data.get("table"):
            # Version 1 of the room held version 1 of the match, without saying so.
            table["match"] = restore_match(table["match"], document.get("match_version", 1))
        return _checked(codec.decode(Room, data))
    except NewerFormat as error:
        message = "This room is from a later Race Night. {detail}"
        raise Refusal("newer_format", message, detail=str(error)) from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged() from error


def read_entry(entry: bytes) -> Any:
    """Parse one entry of a room's log or chat."""
    try:
        return orjson.loads(entry)
    except ValueError as error:
        raise damaged() from error


def damaged() -> Refusal:
    return Refusal(
        "room_damaged",
        "This room's saved data is damaged and cannot be opened. It has been kept as it is.",
    )


def _checked(room: Room) -> Room:
    find_game(room.game)
    if not room.members.keys() >= {room.owner, room.host, *room.seats}:
        raise ValueError("a seat or role belongs to no member")
    if len(room.colours) != len(room.seats):
        raise ValueError("the colours do not fit the seats")
    if (room.table is None) != (room.status == "lobby"):
        raise ValueError("the status does not fit the table")
    return room
