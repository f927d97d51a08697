"""Moving a person to a new device's token, and back to an earlier one."""

from dataclasses import replace

from app.refusal import Refusal
from app.rooms import moderation, receipts, seats, timers
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.rooms.model import EarlierToken, Member, Room

EARLIER_TOKENS_KEPT = 8


def require_person(member: Member) -> None:
    if member.token_hash is None:
        message = "Only a person's seat can go to the same person."
        raise Refusal("not_allowed", message, reason="needs_person")


def move_to_device(change: Change, person: Member, device: Member) -> None:
    """Give a person the token of another member, who is that person on a new device.

    The old token can win it all back if it was the owner's, or if no host made this decision.
    """
    room = change.room
    require_person(person)
    if person == change.actor:
        message = "That is you. To play on another device, open your private link there."
        raise Refusal("not_allowed", message, reason="own_identity")
    was_owner = person.id == room.owner
    if was_owner or change.actor is None:
        earlier = EarlierToken(person, was_owner, room.seat_of(person), room.games_started)
        # The oldest are kept, so that further hand-overs cannot push the first token out.
        room.earlier_tokens = (*room.earlier_tokens[: EARLIER_TOKENS_KEPT - 1], earlier)
    own_receipts, was_host = room.receipts.get(device.id, ""), room.stand_in == device.id
    room.drop(device)
    if person.token_hash in room.muted_token_hashes:
        room.muted_token_hashes = moderation.with_token(room.muted_token_hashes, device)
    _give_token(change, person, device.token_hash)
    room.receipts = {**room.receipts, person.id: own_receipts}
    if room.owner == device.id:
        room.owner = person.id
    elif was_host and person.id != room.owner:
        room.stand_in = person.id
    change.announce("seat_handed", person, other=device.name or person.name, same_person=True)


def earlier_token(room: Room, token_hash: str | None) -> EarlierToken | None:
    return next(
        (each for each in room.earlier_tokens if each.member.token_hash == token_hash), None
    )


def restore_earlier_token(change: Change) -> None:
    """Give an earlier token its identity, role and seat back, whatever has happened since."""
    room = change.room
    earlier = earlier_token(room, change.token_hash)
    if earlier is None:
        raise StaleChange
    index = room.earlier_tokens.index(earlier)
    room.earlier_tokens = room.earlier_tokens[:index] + tuple(
        later for later in room.earlier_tokens[index + 1 :] if not _is_undone_by(later, earlier)
    )
    room.removed_token_hashes = tuple(
        t for t in room.removed_token_hashes if t != change.token_hash
    )
    room.muted_token_hashes = tuple(t for t in room.muted_token_hashes if t != change.token_hash)
    # If the token was connected during the hand-over, it may have become somebody else since.
    if (stranger := change.actor) and stranger.id != earlier.member.id:
        if stranger.id in room.seats:
            seats.vacate_seat(room, stranger)
        room.drop(stranger)
    person = room.members.get(earlier.member.id)
    if person is None:
        name = earlier.member.name and seats.free_name(room, earlier.member.name)
        person = replace(earlier.member, name=name)
    person = _give_token(change, person, change.token_hash)
    if earlier.was_owner or room.owner not in room.members:
        room.owner, room.stand_in = person.id, None
    change.announce("returned", person)
    if earlier.seat is not None and person.id not in room.seats:
        _restore_seat(change, person, earlier.seat, earlier.games_started)


def _is_undone_by(later: EarlierToken, earlier: EarlierToken) -> bool:
    return later.member.id == earlier.member.id or (later.was_owner and earlier.was_owner)


def _restore_seat(change: Change, person: Member, seat: int, games_started: int) -> None:
    room = change.room
    if room.status != "lobby" and room.games_started == games_started:
        seats.hand_over(change, room.seated(seat), person)
    elif room.status == "lobby" and seats.has_free_seat(room):
        seats.take_seat(change, person)


def _give_token(change: Change, person: Member, token_hash: str | None) -> Member:
    room = change.room
    receipts.retire(room, person)
    room.receipts = {**room.receipts, person.id: ""}
    room.seat_requests = tuple(each for each in room.seat_requests if each.same_as != person.id)
    if (seat := room.seat_of(person)) is not None:
        timers.give_fresh_time(change, seat)
    return room.put(replace(person, token_hash=token_hash, autopilot=False, device=None))
