"""Seating and unseating members. The commands that do so share these steps."""

from dataclasses import replace
from itertools import count

from app.refusal import Refusal
from app.rooms import cup, options, predictions, series, timers
from app.rooms.change import Change
from app.rooms.codes import new_member_id
from app.rooms.model import EarlierHolder, Member, Room
from app.rooms.text import clean_name, name_key
from engines import GAMES
from engines.colours import PIECE_COLOURS

BOT_NAMES = ("Axle", "Bolt", "Clutch", "Dynamo", "Gasket", "Piston", "Sprocket", "Throttle")
EARLIER_HOLDERS_KEPT = 50


def seat_held_by(room: Room, member: Member) -> int:
    seat = room.seat_of(member)
    if seat is None:
        raise Refusal("not_seated", "That member has no seat.", reason="other")
    return seat


def has_free_seat(room: Room) -> bool:
    return len(room.seats) < GAMES[room.game].max_players


def require_free_seat(room: Room) -> None:
    if not has_free_seat(room):
        raise table_full(room)


def table_full(room: Room) -> Refusal:
    game, message = GAMES[room.game], "The table is full: {title} seats {count}."
    return Refusal("table_full", message, title=game.title, count=game.max_players)


def require_no_seat(change: Change) -> None:
    if change.room.seat_of(change.actor) is not None:
        message = "You have a seat. Leave it first if you want to watch."
        raise Refusal("not_allowed", message, reason="already_seated")


def name_actor(change: Change, text: str) -> Member:
    name = clean_name(text)
    actor = change.admit_actor()
    if name == actor.name:
        return actor
    key = name_key(name)
    for other in change.room.members.values():
        if other.name and other.id != actor.id and name_key(other.name) == key:
            message = "The name {name} is taken here. Choose another."
            person = other.id if other.token_hash else None
            raise Refusal("name_taken", message, name=other.name, member=person)
    return _put_named(change.room, replace(actor, name=name))


def free_name(room: Room, *wanted: str) -> str:
    """The first of these names that nobody has; if all are taken, with a number after it."""
    taken = {name_key(member.name) for member in room.members.values() if member.name}
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in wanted)
    return next(name for name in names if name_key(name) not in taken)


def new_bot(room: Room, level: str) -> Member:
    return _put_named(room, Member(new_member_id(), name=free_name(room, *BOT_NAMES), bot=level))


def take_seat(change: Change, member: Member) -> None:
    """Add a seat in the lobby, with the first colour that is free."""
    room = change.room
    room.seats += (member.id,)
    room.colours += (next(colour for colour in PIECE_COLOURS if colour not in room.colours),)
    room.close_request_of(member)
    room.set_only_watching(member, on=False)
    options.extend_seat_orders(room)
    change.announce("joined", member)


def hand_over(change: Change, holder: Member, recipient: Member) -> None:
    """Give a seat to somebody who has none, and tell everybody."""
    seat = seat_held_by(change.room, holder)
    _replace_in_seat(change.room, holder, recipient)
    timers.give_fresh_time(change, seat)
    change.announce("seat_handed", holder, other=recipient.name)


def vacate_seat(room: Room, member: Member) -> None:
    """Remove a lobby seat. During a game a bot takes it; after one, a placeholder does."""
    if room.status == "lobby":
        seat = seat_held_by(room, member)
        options.close_gap_in_seat_orders(room, seat)
        room.seats = room.seats[:seat] + room.seats[seat + 1 :]
        room.colours = room.colours[:seat] + room.colours[seat + 1 :]
        _release(room, member)
    elif room.status == "playing":
        _replace_in_seat(room, member, new_bot(room, "normal"))
    else:
        _replace_in_seat(room, member, room.put(Member(new_member_id(), name=member.name)))


def clear_departed(room: Room) -> None:
    """Back in the lobby, free the seats that were given up after the game."""
    for member in room.members.values():
        if member.departed:
            vacate_seat(room, member)


def _put_named(room: Room, member: Member) -> Member:
    cup.relink_entries(room, member)
    series.relink_entry(room, member)
    return room.put(member)


def _replace_in_seat(room: Room, holder: Member, recipient: Member) -> None:
    if room.table and room.status == "playing":
        table, seat = room.table, seat_held_by(room, holder)
        before = max((each.moves for each in table.earlier_holders if each.seat == seat), default=0)
        if table.moves[seat] > before:
            earlier = EarlierHolder(seat, holder.name or "", holder.bot, table.moves[seat])
            table.earlier_holders = (*table.earlier_holders, earlier)[:EARLIER_HOLDERS_KEPT]
        predictions.seat_changed_hands(table, holder, recipient)
    if not recipient.departed:
        series.hand_over(room, holder, recipient)
    room.seats = tuple(recipient.id if seated == holder.id else seated for seated in room.seats)
    room.close_request_of(recipient)
    room.set_only_watching(recipient, on=False)
    _release(room, holder)


def _release(room: Room, member: Member) -> None:
    if member.token_hash is None:
        room.drop(member)
    else:
        room.put(replace(member, autopilot=False))
    if room.stand_in == member.id:
        room.stand_in = None
