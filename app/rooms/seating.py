"""Commands that change a room's members and seats."""

from dataclasses import replace
from itertools import count
from typing import Literal

from app.refusal import Refusal
from app.rooms import options, timers
from app.rooms.change import Change
from app.rooms.codes import new_member_id
from app.rooms.command import Command, MemberId
from app.rooms.model import Member, Room
from app.rooms.text import clean_name, name_key
from engines import GAMES

BOT_NAMES = ("Axle", "Bolt", "Clutch", "Dynamo", "Gasket", "Piston", "Sprocket", "Throttle")
REMOVED_TOKENS_KEPT = 50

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
            _name_actor(change, self.name)
            return
        _require_free_seat(room)
        _take_seat(change, _name_actor(change, self.name))


class Watch(Command):
    name: str

    def run(self, change: Change) -> None:
        if change.room.seat_of(change.actor) is not None:
            message = "You have a seat. Leave it first if you want to watch."
            raise Refusal("not_allowed", message, reason="already_seated")
        _name_actor(change, self.name)


class Leave(Command):
    def run(self, change: Change) -> None:
        member = change.room.seated(change.actor_seat())
        _vacate_seat(change, member)
        change.announce("left", member)


class AddBot(Command):
    level: Literal["easy", "normal", "hard"] = "normal"

    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("lobby")
        _require_free_seat(change.room)
        _take_seat(change, _new_bot(change.room, self.level))


class Unseat(Command):
    member: MemberId

    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("lobby")
        member = change.room.member(self.member)
        seat_held_by(change.room, member)
        _vacate_seat(change, member)
        change.announce("unseated", member)


class Remove(Command):
    member: MemberId

    def run(self, change: Change) -> None:
        change.require_host()
        room = change.room
        member = room.member(self.member)
        if member.id == room.owner or member == change.actor:
            message = "The host cannot be removed from the room."
            raise Refusal("not_allowed", message, reason="remove_host")
        if member.id in room.seats:
            _vacate_seat(change, member)
        room.drop(member)
        if member.token_hash:
            room.removed_token_hashes = (*room.removed_token_hashes, member.token_hash)[
                -REMOVED_TOKENS_KEPT:
            ]
        change.announce("removed", member)


class HandSeat(Command):
    member: MemberId
    to: MemberId
    same_person: bool = False

    def run(self, change: Change) -> None:
        change.require_host()
        room = change.room
        holder, recipient = room.member(self.member), room.member(self.to)
        seat = seat_held_by(room, holder)
        if recipient.id in room.seats or recipient.name is None:
            message = "A seat can only go to a watcher who has given a name."
            raise Refusal("not_allowed", message, reason="needs_named_watcher")
        if self.same_person and holder.token_hash is None:
            message = "Only a person's seat can go to the same person."
            raise Refusal("not_allowed", message, reason="needs_person")
        if self.same_person:
            _take_over_identity(room, holder, recipient)
        else:
            _replace_in_seat(room, holder, recipient)
        timers.give_fresh_time(change, seat)
        change.announce("seat_handed", holder, recipient)


def seat_held_by(room: Room, member: Member) -> int:
    seat = room.seat_of(member)
    if seat is None:
        raise Refusal("not_seated", "That member has no seat.", reason="other")
    return seat


def clear_departed(change: Change) -> None:
    """Back in the lobby, free the seats that were given up after the game."""
    for member in change.room.members.values():
        if member.departed:
            _vacate_seat(change, member)


def _name_actor(change: Change, text: str) -> Member:
    name = clean_name(text)
    actor = change.admit_actor()
    key = name_key(name)
    for other in change.room.members.values():
        if other.name and other.id != actor.id and name_key(other.name) == key:
            message = "The name {name} is taken here. Choose another."
            raise Refusal("name_taken", message, name=other.name)
    return change.room.put(replace(actor, name=name))


def _require_free_seat(room: Room) -> None:
    game = GAMES[room.game]
    if len(room.seats) >= game.max_players:
        message = "The table is full: {title} seats {count}."
        raise Refusal("table_full", message, title=game.title, count=game.max_players)


def _new_bot(room: Room, level: str) -> Member:
    taken = {name_key(member.name) for member in room.members.values() if member.name}
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in BOT_NAMES)
    name = next(name for name in names if name_key(name) not in taken)
    return room.put(Member(new_member_id(), name=name, bot=level))


def _take_seat(change: Change, member: Member) -> None:
    change.room.seats += (member.id,)
    options.extend_seat_orders(change.room)
    change.announce("joined", member)


def _vacate_seat(change: Change, member: Member) -> None:
    """Remove a lobby seat. During a game a bot takes it; after one, a placeholder does."""
    room = change.room
    if room.status == "lobby":
        options.close_gap_in_seat_orders(room, seat_held_by(room, member))
        room.seats = tuple(seated for seated in room.seats if seated != member.id)
        _release(room, member)
    elif room.status == "playing":
        _replace_in_seat(room, member, _new_bot(room, "normal"))
    else:
        _replace_in_seat(room, member, room.put(Member(new_member_id(), name=member.name)))


def _replace_in_seat(room: Room, holder: Member, recipient: Member) -> None:
    room.seats = tuple(recipient.id if seated == holder.id else seated for seated in room.seats)
    _release(room, holder)


def _release(room: Room, member: Member) -> None:
    if member.token_hash is None:
        room.drop(member)
    else:
        room.put(replace(member, autopilot=False))
    if room.stand_in == member.id:
        room.stand_in = None


def _take_over_identity(room: Room, lost: Member, found: Member) -> None:
    """Give a member the token of a watcher who is the same person on another device."""
    receipts = room.receipts.get(found.id, "")
    room.drop(found)
    room.put(replace(lost, token_hash=found.token_hash, autopilot=False))
    room.receipts = {**room.receipts, lost.id: receipts}
    if room.owner == found.id:
        room.owner = lost.id
