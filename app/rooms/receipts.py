"""Idempotent commands: a resent one is acknowledged again, but applied only once.

A member's receipts are one string of fixed-width entries, newest first: a digest of the command's
id, a digest of its body, and the version that it made. They are saved with every move, so they are
kept small and flat. Those of former members share one string, in which each entry follows the
start of its sender's token hash.
"""

from hashlib import blake2b
from typing import NamedTuple

import orjson

from app.refusal import Refusal
from app.rooms.errors import StaleChange
from app.rooms.model import Member, Room
from engines.game import Json

KEPT = 32
FORMER_KEPT = 256
_KEPT_ON_LEAVING = 4
_TAG_WIDTH = 8
_ID_WIDTH = 12
_BODY_WIDTH = 8
_VERSION_WIDTH = 7
_ENTRY_WIDTH = 1 + _ID_WIDTH + _BODY_WIDTH + _VERSION_WIDTH


class Fingerprint(NamedTuple):
    id: str
    body: str

    @classmethod
    def of(cls, frame: Json) -> "Fingerprint":
        body = orjson.dumps(frame, option=orjson.OPT_SORT_KEYS)
        return cls(
            ";" + blake2b(orjson.dumps(frame["id"]), digest_size=_ID_WIDTH // 2).hexdigest(),
            blake2b(body, digest_size=_BODY_WIDTH // 2).hexdigest(),
        )


class AlreadyApplied(StaleChange):
    def __init__(self, version: int) -> None:
        self.version = version


def refuse_repeat(room: Room, token_hash: str, command: Fingerprint) -> None:
    """Raise if the holder of this token has used the command's id before."""
    member = room.member_by_token_hash(token_hash)
    _, found, rest = room.receipts.get(member.id if member else "", "").partition(command.id)
    if not found:
        _, found, rest = room.former_receipts.partition(token_hash[:_TAG_WIDTH] + command.id)
    if not found:
        return
    if not rest.startswith(command.body):
        raise Refusal("id_reused", "That id was already used for a different command.")
    raise AlreadyApplied(int(rest[_BODY_WIDTH : _BODY_WIDTH + _VERSION_WIDTH], 16))


def remember(room: Room, member: Member, command: Fingerprint) -> None:
    entry = f"{command.id}{command.body}{room.version:0{_VERSION_WIDTH}x}"
    entries = entry + room.receipts.get(member.id, "")
    room.receipts = {**room.receipts, member.id: entries[: KEPT * _ENTRY_WIDTH]}


def retire(room: Room, member: Member) -> None:
    """Keep the latest receipts of a token that is about to stop being this member's."""
    own = room.receipts.get(member.id, "").split(";")[1 : 1 + _KEPT_ON_LEAVING]
    tagged = "".join(f"{(member.token_hash or '')[:_TAG_WIDTH]};{entry}" for entry in own)
    kept = FORMER_KEPT * (_TAG_WIDTH + _ENTRY_WIDTH)
    room.former_receipts = (tagged + room.former_receipts)[:kept]
