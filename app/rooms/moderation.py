"""The host's commands against unwanted people. They go by the token, which outlasts membership."""

from app.refusal import Refusal
from app.rooms import seats
from app.rooms.change import Change
from app.rooms.command import Command, MemberId
from app.rooms.model import Member

TOKENS_KEPT = 50


class Remove(Command):
    member: MemberId

    def run(self, change: Change) -> None:
        room, member = change.room, _target(change, self.member)
        if member.id in room.seats:
            seats.vacate_seat(room, member)
        room.drop(member)
        room.removed_token_hashes = with_token(room.removed_token_hashes, member)
        change.announce("removed", member)


class Mute(Command):
    member: MemberId
    on: bool = True

    def run(self, change: Change) -> None:
        room, member = change.room, _target(change, self.member)
        others = tuple(each for each in room.muted_token_hashes if each != member.token_hash)
        room.muted_token_hashes = with_token(others, member) if self.on else others


def _target(change: Change, member_id: str) -> Member:
    change.require_host()
    member = change.room.member(member_id)
    if member.id == change.room.owner or member == change.actor:
        message = "The host cannot be removed or muted."
        raise Refusal("not_allowed", message, reason="remove_host")
    return member


def with_token(token_hashes: tuple[str, ...], member: Member) -> tuple[str, ...]:
    return (*token_hashes, member.token_hash)[-TOKENS_KEPT:] if member.token_hash else token_hashes
