"""A room at one revision, as its viewers may see it. Frames are built from this alone."""

from dataclasses import dataclass
from typing import NamedTuple

import orjson

from app.rooms.change import Move
from app.rooms.model import Room
from app.rooms.view import room_view
from engines import Match
from engines.game import Json
from engines.records.writing import Views


class Viewer(NamedTuple):
    member: str | None
    seat: int | None


STRANGER = Viewer(None, None)


@dataclass(frozen=True, slots=True)
class Picture:
    version: int
    revision: str
    room: Json
    viewers: dict[str, Viewer]
    """Members, by the key of their token."""
    views: Views | None
    prompts: dict[int, bytes]
    """Encoded already, for the people who are waited for."""
    sealed: frozenset[int]

    def viewer(self, key: str) -> Viewer:
        return self.viewers.get(key, STRANGER)

    def same_game_as(self, other: "Picture") -> bool:
        return (
            self.views is not None
            and other.views is not None
            and self.room["games_started"] == other.room["games_started"]
        )


def take_picture(room: Room, revision: str) -> Picture:
    views = Views.of(room.table.match) if room.table else None
    return _picture(room, revision, views, {})


def picture_after(before: Picture, room: Room, revision: str, move: Move | None) -> Picture:
    """The next picture, which keeps whatever one change cannot have altered."""
    same_game = room.games_started == before.room["games_started"]
    if room.table is None or before.views is None or not same_game or (move and not move.secret):
        return take_picture(room, revision)
    if move is None:
        return _picture(room, revision, before.views, before.prompts)
    views = before.views.after_sealing(room.table.match, move.seat)
    return _picture(room, revision, views, before.prompts)


def _picture(room: Room, revision: str, views: Views | None, known: dict[int, bytes]) -> Picture:
    prompts: dict[int, bytes] = {}
    sealed: frozenset[int] = frozenset()
    if room.table and room.status == "playing":
        match = room.table.match
        for seat in match.waiting:
            if not room.seated(seat).bot:
                prompts[seat] = known.get(seat) or _prompt(room.prompt_id(seat), match, seat)
        sealed = frozenset(filter(match.can_withdraw, range(match.players)))
    viewers = {m.key: Viewer(m.id, room.seat_of(m)) for m in room.members.values() if m.key}
    return Picture(room.version, revision, room_view(room), viewers, views, prompts, sealed)


def _prompt(prompt_id: str, match: Match, seat: int) -> bytes:
    actions = match.legal_actions(seat)
    previews = match.game.previews(match.state, seat, actions)
    return orjson.dumps({"id": prompt_id, "actions": actions, "previews": previews})
