"""Asking for a seat. The asker says what they want, and the host approves exactly that."""

from app.refusal import Refusal
from app.rooms import identity, seats
from app.rooms.change import Change
from app.rooms.command import Command, MemberId
from app.rooms.errors import StaleChange
from app.rooms.model import Member, Room, SeatRequest


class RequestSeat(Command):
    """With `same_as`, says "I am that member, on a new device". Else asks for any free seat."""

    same_as: MemberId | None = None
    name: str | None = None

    def run(self, change: Change) -> None:
        room = change.room
        seats.require_no_seat(change)
        asker = change.admit_actor()
        if self.same_as is None:
            seats.name_actor(change, self.name or asker.name or "")
            room.set_only_watching(asker, on=False)
        elif self.same_as == asker.id:
            raise Refusal("not_allowed", "That is you already.", reason="own_identity")
        else:
            identity.require_person(room.member(self.same_as))
        room.close_request_of(asker)
        room.seat_requests += (SeatRequest(room.version, asker.id, self.same_as),)


class ApproveRequest(Command):
    request: int

    def run(self, change: Change) -> None:
        change.require_host()
        room = change.room
        request = _find(room, self.request)
        asker = room.member(request.member)
        if request.same_as:
            identity.move_to_device(change, room.member(request.same_as), asker)
        else:
            _give_free_seat(change, asker)


class DeclineRequest(Command):
    """The host turns a request down, or its asker takes it back."""

    request: int

    def run(self, change: Change) -> None:
        asker = change.room.member(_find(change.room, self.request).member)
        if asker != change.actor:
            change.require_host()
        change.room.close_request_of(asker)


def unattended_request(room: Room) -> SeatRequest | None:
    """A request to be an unlocked room's only player, or its owner if it has no players.

    A slow room has none, since its players are away most of the time.
    """
    people = [member.id for member in room.seated_members() if member.token_hash]
    if room.locked or room.slow or len(people) > 1:
        return None
    (person,) = people or [room.owner]
    asked = (each for each in room.seat_requests if each.member not in (room.owner, room.host))
    return next((each for each in asked if each.same_as == person), None)


def approve_unattended(change: Change, request: SeatRequest) -> None:
    """For the server to call, once that person and the host have been away for long enough."""
    room = change.room
    if unattended_request(room) != request or request.same_as is None:
        raise StaleChange
    identity.move_to_device(change, room.members[request.same_as], room.members[request.member])


def _find(room: Room, request_id: int) -> SeatRequest:
    for request in room.seat_requests:
        if request.id == request_id:
            return request
    raise Refusal("no_such_request", "That request has been answered, changed or taken back.")


def _give_free_seat(change: Change, asker: Member) -> None:
    """An empty seat in the lobby, or else a bot's. A person's seat is never free."""
    room = change.room
    change.require_status("lobby", "playing")
    bots = [member for member in room.seated_members() if member.bot]
    if room.status == "lobby" and seats.has_free_seat(room):
        seats.take_seat(change, asker)
    elif bots:
        seats.hand_over(change, bots[0], asker)
    else:
        raise Refusal("no_free_seat", "People hold every seat. Choose one to hand over.")
