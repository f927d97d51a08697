"""Idempotent commands: a resent one is acknowledged again, but applied only once.

A member's receipts are one string of fixed-width entries, newest first: a digest of the command's
id, a digest of its body, and the version that it made. They are saved with every move, so they are
kept small and flat.
"""

from hashlib import blake2b
from typing import NamedTuple

import orjson

from app.refusal import Refusal
from app.rooms.change import StaleChange
from app.rooms.model import Member, Room
from engines.game import Json

KEPT = 32
_BODY_WIDTH = 8
_VERSION_WIDTH = 7


class Fingerprint(NamedTuple):
    id: str
    body: str

    @classmethod
    def of(cls, frame: Json) -> "Fingerprint":
        body = orjson.dumps(frame, option=orjson.OPT_SORT_KEYS)
        return cls(
            ";" + blake2b(orjson.dumps(frame["id"]), digest_size=6).hexdigest(),
            blake2b(body, digest_size=_BODY_WIDTH // 2).hexdigest(),
        )


class AlreadyApplied(StaleChange):
    def __init__(self, version: int) -> None:
        self.version = version


def refuse_repeat(room: Room, member: Member | None, command: Fingerprint) -> None:
    """Raise if the member has used this command's id before."""
    _, found, rest = room.receipts.get(member.id if member else "", "").partition(command.id)
    if not found:
        return
    if not rest.startswith(command.body):
        raise Refusal("id_reused", "That id was already used for a different command.")
    raise AlreadyApplied(int(rest[_BODY_WIDTH : _BODY_WIDTH + _VERSION_WIDTH], 16))


def remember(room: Room, member: Member, command: Fingerprint) -> None:
    entry = f"{command.id}{command.body}{room.version:0{_VERSION_WIDTH}x}"
    entries = entry + room.receipts.get(member.id, "")
    room.receipts = {**room.receipts, member.id: entries[: KEPT * len(entry)]}
