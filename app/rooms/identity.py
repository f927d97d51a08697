"""Moving a person to a new device's token, and an owner back to an earlier token."""

from dataclasses import replace

from app.refusal import Refusal
from app.rooms import receipts, seats, timers
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.rooms.model import EarlierOwner, Member, Room

EARLIER_OWNERS_KEPT = 8


def require_person(member: Member) -> None:
    if member.token_hash is None:
        message = "Only a person's seat can go to the same person."
        raise Refusal("not_allowed", message, reason="needs_person")


def move_to_device(change: Change, person: Member, device: Member) -> None:
    """Give a person the token of another member, who is that person on a new device."""
    room = change.room
    require_person(person)
    if person == change.actor:
        message = "That is you. To play on another device, open your private link there."
        raise Refusal("not_allowed", message, reason="own_identity")
    if person.id == room.owner:
        earlier = EarlierOwner(person, room.seat_of(person), room.games_started)
        # The oldest are kept, so that further hand-overs cannot push the first token out.
        room.earlier_owners = (*room.earlier_owners[: EARLIER_OWNERS_KEPT - 1], earlier)
    own_receipts, was_host = room.receipts.get(device.id, ""), room.stand_in == device.id
    room.drop(device)
    _give_token(change, person, device.token_hash)
    room.receipts = {**room.receipts, person.id: own_receipts}
    if room.owner == device.id:
        room.owner = person.id
    elif was_host and person.id != room.owner:
        room.stand_in = person.id
    change.announce("seat_handed", person, other=device.name or person.name, same_person=True)


def earlier_owner(room: Room, token_hash: str | None) -> EarlierOwner | None:
    return next(
        (each for each in room.earlier_owners if each.member.token_hash == token_hash), None
    )


def restore_owner(change: Change) -> None:
    """Give the role and the seat back to an owner's earlier token, whatever has happened since."""
    room = change.room
    earlier = earlier_owner(room, change.token_hash)
    if earlier is None:
        raise StaleChange
    room.earlier_owners = room.earlier_owners[: room.earlier_owners.index(earlier)]
    room.removed_token_hashes = tuple(
        t for t in room.removed_token_hashes if t != change.token_hash
    )
    room.muted_token_hashes = tuple(t for t in room.muted_token_hashes if t != change.token_hash)
    # If the token was connected during the hand-over, it may have become somebody else since.
    if (stranger := change.actor) and stranger.id != earlier.member.id:
        if stranger.id in room.seats:
            seats.vacate_seat(room, stranger)
        room.drop(stranger)
    owner = room.members.get(earlier.member.id)
    if owner is None:
        name = earlier.member.name and seats.free_name(room, earlier.member.name)
        owner = replace(earlier.member, name=name)
    owner = _give_token(change, owner, change.token_hash)
    room.owner, room.stand_in = owner.id, None
    change.announce("owner_returned", owner)
    if earlier.seat is not None and owner.id not in room.seats:
        _restore_seat(change, owner, earlier.seat, earlier.games_started)


def _restore_seat(change: Change, owner: Member, seat: int, games_started: int) -> None:
    room = change.room
    if room.status != "lobby" and room.games_started == games_started:
        seats.hand_over(change, room.seated(seat), owner)
    elif room.status == "lobby" and seats.has_free_seat(room):
        seats.take_seat(change, owner)


def _give_token(change: Change, person: Member, token_hash: str | None) -> Member:
    room = change.room
    receipts.retire(room, person)
    room.receipts = {**room.receipts, person.id: ""}
    room.seat_requests = tuple(each for each in room.seat_requests if each.same_as != person.id)
    if (seat := room.seat_of(person)) is not None:
        timers.give_fresh_time(change, seat)
    return room.put(replace(person, token_hash=token_hash, autopilot=False))
