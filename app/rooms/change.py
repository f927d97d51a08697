"""One change to a room, made on a copy that counts only once it is saved."""

from typing import NamedTuple

from app.refusal import Refusal
from app.rooms.codes import new_member_id
from app.rooms.model import Member, Room, Status, Table
from engines import Action, Event
from engines.game import Json

UNSEATED_MEMBERS = 60

_WHY_NOT = {
    "lobby": "The game has not started yet.",
    "playing": "The game has already started.",
    "finished": "The game is over.",
}


class Overtaken(Exception):
    """A change is no longer called for, because something else happened first."""


def removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this room.")


class Move(NamedTuple):
    seat: int
    action: Action | None
    """None for a withdrawal."""
    events: list[Event]
    secret: bool
    """A choice was sealed or withdrawn, so nothing has changed for the other seats."""


class Change:
    """The new room, and what happened on the way to it."""

    __slots__ = ("chat", "key", "move", "now", "room")

    def __init__(self, room: Room, now: int, key: str | None = None) -> None:
        self.room = room.copy()
        self.room.version += 1
        self.now = now
        self.key = key
        """Whose command this is; None when the server acts by itself."""
        self.move: Move | None = None
        self.chat: list[Json] = []

    @property
    def actor(self) -> Member | None:
        return self.room.member_with(self.key) if self.key else None

    def admit_actor(self) -> Member:
        """The actor, who becomes a member here if need be."""
        if member := self.actor:
            return member
        room = self.room
        if self.key in room.removed_keys:
            raise removed()
        if room.locked:
            raise Refusal("locked", "The host has locked this room. You can still watch.")
        kept = {*room.seats, room.owner, room.host}
        unseated = [member for member in room.members.values() if member.id not in kept]
        if len(unseated) >= UNSEATED_MEMBERS:
            room.drop(min(unseated, key=lambda member: member.name is not None))
        return room.put(Member(new_member_id(), self.key))

    def require_host(self) -> None:
        actor = self.actor
        if actor is None or actor.id not in (self.room.host, self.room.owner):
            raise Refusal("not_host", "Only the host can do that.")

    def require_status(self, *allowed: Status) -> None:
        if self.room.status not in allowed:
            raise Refusal("wrong_status", _WHY_NOT[self.room.status])

    def actor_seat(self) -> int:
        seat = self.room.seat_of(self.actor)
        if seat is None:
            raise Refusal("not_seated", "You have no seat at this table.")
        return seat

    def running_table(self) -> Table:
        self.require_status("playing")
        assert self.room.table is not None
        return self.room.table

    def say(self, line: Json) -> None:
        self.room.chat_count += 1
        self.chat.append({"n": self.room.chat_count, **line})

    def announce(self, notice: str, about: Member | None, other: Member | None = None) -> None:
        line = {"notice": notice, "name": about and about.name}
        self.say({**line, "other": other.name} if other else line)
