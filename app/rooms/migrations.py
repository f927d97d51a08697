"""Upgrades of a stored room. A room's match is migrated by `engines`."""

from engines.colours import PIECE_COLOURS
from engines.game import Json
from engines.migrations import Migrations


def _from_version_1(room: Json) -> None:
    for member in room["members"].values():
        member["token_hash"] = member.pop("key")
    room["removed_token_hashes"] = room.pop("removed_keys")
    if table := room["table"]:
        table["asked_at"] = [table.pop("moved_at")] * len(table["moves"])
        table["fault"] = table["fault"] is not None
        table["record_version"] = 1


def _from_version_2(room: Json) -> None:
    if table := room["table"]:
        table["statistics"] = {}
    room["colours"] = list(PIECE_COLOURS[: len(room["seats"])])


def _from_version_3(room: Json) -> None:
    """Version 4 only adds fields, and most take their defaults."""
    people = {member["id"] for member in room["members"].values() if not member["bot"]}
    room["is_group"] = sum(entry["id"] in people for entry in room["cup"]) > 1
    for entry in room["cup"]:
        entry["games"], entry["wins"] = len(entry["places"]), entry["places"].count(1)


MIGRATIONS: Migrations = {1: _from_version_1, 2: _from_version_2, 3: _from_version_3}
