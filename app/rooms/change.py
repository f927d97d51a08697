"""One change to a room. It is made on a copy, which replaces the room once it is saved."""

from typing import NamedTuple

from app.refusal import Refusal
from app.rooms import receipts
from app.rooms.codes import new_member_id
from app.rooms.errors import removed
from app.rooms.model import Member, Room, Status, Subscription, Table
from engines import Action, Event
from engines.game import Json
from engines.records.writing import Automatic

UNSEATED_MEMBERS = 60

_WRONG_STATUS = {
    "lobby": "The game has not started yet.",
    "playing": "The game has already started.",
    "finished": "The game is over.",
}


class Move(NamedTuple):
    seat: int
    action: Action | None
    """None for a withdrawal."""
    events: list[Event]
    secret: bool
    """A choice was sealed or withdrawn, so nothing has changed for the other seats."""
    automatic: Automatic | None = None


class Notification(NamedTuple):
    """One player's turn, of which one of their devices is to be told."""

    subscription: Subscription
    name: str
    deadline: int | None
    is_reminder: bool


class Change:
    """The changed copy of a room, with the move and the chat lines that the change made."""

    __slots__ = ("chat", "move", "notifications", "now", "room", "token_hash")

    def __init__(self, room: Room, now: int, token_hash: str | None = None) -> None:
        self.room = room.copy()
        self.room.version += 1
        self.now = now
        self.token_hash = token_hash
        """Whose command this is; None when the server acts by itself."""
        self.move: Move | None = None
        self.chat: list[Json] = []
        self.notifications: tuple[Notification, ...] = ()

    @property
    def actor(self) -> Member | None:
        return self.room.member_by_token_hash(self.token_hash) if self.token_hash else None

    def admit_actor(self) -> Member:
        """Return the actor, after making them a member if they are not one yet."""
        room, member = self.room, self.actor
        if self.token_hash in room.removed_token_hashes:
            raise removed()
        self.refuse_if_locked_out()
        if member:
            return member
        kept = {*room.seats, room.owner, room.host}
        unseated = [member for member in room.members.values() if member.id not in kept]
        if len(unseated) >= UNSEATED_MEMBERS:
            asking = {request.member for request in room.seat_requests}
            evicted = min(unseated, key=lambda each: bool(each.name) or each.id in asking)
            receipts.retire(room, evicted)
            room.drop(evicted)
        return room.put(Member(new_member_id(), self.token_hash))

    @property
    def is_host(self) -> bool:
        actor = self.actor
        return actor is not None and actor.id in (self.room.host, self.room.owner)

    def refuse_if_locked_out(self) -> None:
        actor = self.actor
        if self.room.locked and not (actor and (actor.name or self.is_host)):
            raise Refusal("locked", "The host has locked this room. You can still watch.")

    def refuse_if_muted(self) -> None:
        if self.token_hash in self.room.muted_token_hashes and not self.is_host:
            raise Refusal("muted", "The host has muted you.")

    def require_host(self) -> None:
        if not self.is_host:
            raise Refusal("not_host", "Only the host can do that.")

    def require_status(self, *allowed: Status) -> None:
        if self.room.status not in allowed:
            raise Refusal("wrong_status", _WRONG_STATUS[self.room.status], reason=self.room.status)

    def actor_seat(self) -> int:
        seat = self.room.seat_of(self.actor)
        if seat is None:
            raise Refusal("not_seated", "You have no seat at this table.", reason="self")
        return seat

    def running_table(self) -> Table:
        self.require_status("playing")
        assert self.room.table is not None
        return self.room.table

    def say(self, line: Json) -> None:
        self.room.chat_count += 1
        self.chat.append({"n": self.room.chat_count, **line})

    def announce(self, notice: str, about: Member | None, **details: object) -> None:
        self.say({"notice": notice, "name": about and about.name, **details})
