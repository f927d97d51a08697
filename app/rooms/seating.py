"""Commands that change a room's members and seats."""

from typing import Literal

from app.refusal import Refusal
from app.rooms import identity, receipts, seats
from app.rooms.change import Change
from app.rooms.command import Command, MemberId

_TOO_LATE_TO_JOIN = {
    "playing": "The game has already started. You can watch, and the host can hand you a seat.",
    "finished": "This game is over. You can take a seat once the host calls a rematch.",
}


class Join(Command):
    name: str

    def run(self, change: Change) -> None:
        room = change.room
        if room.status != "lobby":
            raise Refusal(
                "wrong_status", _TOO_LATE_TO_JOIN[room.status], reason=f"join_{room.status}"
            )
        if room.seat_of(change.actor) is not None:
            seats.name_actor(change, self.name)
            return
        seats.require_free_seat(room)
        seats.take_seat(change, seats.name_actor(change, self.name))


class Watch(Command):
    name: str
    only: bool | None = None
    """Whether to stay out of the rotation for seats. Without it, that stays as it was."""

    def run(self, change: Change) -> None:
        seats.require_no_seat(change)
        member = seats.name_actor(change, self.name)
        if self.only is not None:
            change.room.set_only_watching(member, on=self.only)


class Leave(Command):
    def run(self, change: Change) -> None:
        member = change.room.seated(change.actor_seat())
        change.room.set_only_watching(member, on=True)
        seats.vacate_seat(change.room, member)
        change.announce("left", member)


class Quit(Command):
    """Leave the room altogether, which frees one's seat and one's name."""

    def run(self, change: Change) -> None:
        room, member = change.room, change.actor
        if member is None:
            return
        if member.id == room.owner:
            message = "Make somebody else the host before you leave the room."
            raise Refusal("not_allowed", message, reason="host_quits")
        if member.id in room.seats:
            seats.vacate_seat(room, member)
            change.announce("left", member)
        receipts.retire(room, member)
        room.drop(member)


class AddBot(Command):
    level: Literal["easy", "normal", "hard"] = "normal"

    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("lobby")
        seats.require_free_seat(change.room)
        seats.take_seat(change, seats.new_bot(change.room, self.level))


class Unseat(Command):
    member: MemberId

    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("lobby")
        member = change.room.member(self.member)
        seats.vacate_seat(change.room, member)
        change.announce("unseated", member)


class HandSeat(Command):
    member: MemberId
    to: MemberId
    same_person: bool = False

    def run(self, change: Change) -> None:
        change.require_host()
        room = change.room
        holder, recipient = room.member(self.member), room.member(self.to)
        seats.seat_held_by(room, holder)
        if recipient.id in room.seats or recipient.name is None:
            message = "A seat can only go to a watcher who has given a name."
            raise Refusal("not_allowed", message, reason="needs_named_watcher")
        if self.same_person:
            identity.move_to_device(change, holder, recipient)
        else:
            seats.hand_over(change, holder, recipient)
