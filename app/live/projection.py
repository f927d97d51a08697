"""A room at one revision, as its viewers may see it. Frames are built from this alone."""

from typing import NamedTuple

import orjson

from app.rooms.change import Move
from app.rooms.model import Room, Seen
from app.rooms.orders import orders_by_seat
from app.rooms.view import room_view
from engines.game import Game, Json, State
from engines.records.writing import Views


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
    return _projection(room, revision, Views.of(room.table.match) if room.table else None, {})


def project_change(
    old_room: Room, before: RoomProjection, room: Room, revision: str, move: Move | None
) -> RoomProjection:
    """Project a room after one change. Unless a move was public, its prompts are as they were."""
    if not (old_room.table and before.views and room.table):
        return project(room, revision)
    match = room.table.match
    if move and not move.secret:
        return _projection(room, revision, before.views.after_move(old_room.table.match, match), {})
    views = before.views.after_sealing(match, move.seat) if move else before.views
    return _projection(room, revision, views, before.prompts)


def _projection(
    room: Room, revision: str, views: Views | None, known: dict[int, bytes]
) -> RoomProjection:
    picks = room.table.predictions if room.table else {}
    viewers = {
        m.token_hash: Viewer(m.id, room.seat_of(m), picks.get(m.id), room.seen.get(m.id))
        for m in room.members.values()
        if m.token_hash
    }
    prompts: dict[int, bytes] = {}
    sealed: dict[int | None, str] = {}
    if room.table and room.status == "playing":
        game, state = room.table.match.game, room.table.match.state
        for seat in game.waiting(state):
            if not room.seated(seat).bot:
                prompts[seat] = known.get(seat) or encode_prompt(
                    room.prompt_id(seat), game, state, seat
                )
        for seat in range(len(room.seats)):
            if game.has_sealed(state, seat):
                sealed[seat] = room.answered_prompt_id(seat)
    return RoomProjection(
        room.version,
        revision,
        room_view(room),
        viewers,
        views,
        prompts,
        sealed,
        orders_by_seat(room),
    )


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
