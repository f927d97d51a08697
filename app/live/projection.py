"""A room at one revision, as its viewers may see it. Frames are built from this alone."""

from dataclasses import fields
from operator import attrgetter
from typing import NamedTuple

import orjson

from app.rooms.change import Move
from app.rooms.model import Room, Seen
from app.rooms.orders import orders_by_seat
from app.rooms.view import room_view, table_view
from engines.game import Game, Json, State
from engines.records.writing import Views

_CHANGED_BY_EVERY_MOVE = ("table", "version", "receipts")
_other_fields = attrgetter(*(f.name for f in fields(Room) if f.name not in _CHANGED_BY_EVERY_MOVE))


class Viewer(NamedTuple):
    member: str | None
    seat: int | None
    prediction: int | None = None
    """The seat that this watcher has picked to win."""
    seen: Seen | None = None


ANONYMOUS = Viewer(None, None)


class RoomProjection(NamedTuple):
    version: int
    revision: str
    room: Json
    viewers: dict[str, Viewer]
    """Members, by the hash of their token."""
    views: Views | None
    prompts: dict[int, bytes]
    """Encoded already, for the people who are waited for."""
    sealed: dict[int | None, str]
    """The prompt that each sealed choice answered."""
    orders: dict[int | None, Json]
    """The standing orders, by seat."""

    def viewer(self, token_hash: str) -> Viewer:
        return self.viewers.get(token_hash, ANONYMOUS)

    def same_game_as(self, other: "RoomProjection") -> bool:
        return (
            self.views is not None
            and other.views is not None
            and self.room["games_started"] == other.room["games_started"]
        )


def project(room: Room, revision: str) -> RoomProjection:
    views = Views.of(room.table.match) if room.table else None
    return _projection(room, revision, room_view(room), _viewers(room), views, {})


def project_change(
    old_room: Room, before: RoomProjection, room: Room, revision: str, move: Move | None
) -> RoomProjection:
    """Project a room after one change, keeping the parts of `before` that it left alone."""
    if not (old_room.table and before.views and room.table):
        return project(room, revision)
    if move and _same_outside_table(old_room, room):
        view, viewers = before.room | table_view(room), before.viewers
    else:
        view, viewers = room_view(room), _viewers(room)
    match = room.table.match
    if move and not move.secret:
        views = before.views.after_move(old_room.table.match, match)
        return _projection(room, revision, view, viewers, views, {})
    views = before.views.after_sealing(match, move.seat) if move else before.views
    return _projection(room, revision, view, viewers, views, before.prompts)


def _same_outside_table(old: Room, new: Room) -> bool:
    return bool(_other_fields(old) == _other_fields(new))


def _viewers(room: Room) -> dict[str, Viewer]:
    picks = room.table.predictions if room.table else {}
    return {
        m.token_hash: Viewer(m.id, room.seat_of(m), picks.get(m.id), room.seen.get(m.id))
        for m in room.members.values()
        if m.token_hash
    }


def _projection(
    room: Room,
    revision: str,
    view: Json,
    viewers: dict[str, Viewer],
    views: Views | None,
    known_prompts: dict[int, bytes],
) -> RoomProjection:
    prompts: dict[int, bytes] = {}
    sealed: dict[int | None, str] = {}
    if room.table and room.status == "playing":
        game, state = room.table.match.game, room.table.match.state
        for seat in game.waiting(state):
            if not room.seated(seat).bot:
                prompts[seat] = known_prompts.get(seat) or encode_prompt(
                    room.prompt_id(seat), game, state, seat
                )
        for seat in range(len(room.seats)):
            if game.has_sealed(state, seat):
                sealed[seat] = room.answered_prompt_id(seat)
    orders = orders_by_seat(room)
    return RoomProjection(room.version, revision, view, viewers, views, prompts, sealed, orders)


def encode_prompt(prompt_id: str, game: Game[State], state: State, seat: int) -> bytes:
    actions = game.legal_actions(state, seat)
    previews = game.previews(state, seat, actions)
    prompt = {"id": prompt_id, "actions": actions, "previews": previews}
    if extra_actions := game.extra_actions(state, seat):
        prompt["extra_actions"] = extra_actions
        prompt["extra_previews"] = game.previews(state, seat, extra_actions)
    if game.is_public_decision(state, seat):
        return orjson.dumps({**prompt, "public": True})
    return orjson.dumps(prompt)
