"""People who share one device. Each has a token and a socket, as anybody else has."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.rooms.change import Change
from app.rooms.command import Command
from app.rooms.model import Room


class ShareDevice(Command):
    """Members who give the same secret `device` play on one. Each speaks only for themselves."""

    device: Annotated[str, Field(min_length=1, max_length=64)] | None

    def run(self, change: Change) -> None:
        change.room.put(replace(change.admit_actor(), device=self.device))


def queue_length(room: Room, seat: int) -> int:
    """How many people must take turns at this seat's device for the decisions that are open."""
    device = room.seated(seat).device
    if device is None or room.table is None or room.slow:
        return 1
    waiting = map(room.seated, {seat, *room.table.match.waiting})
    return max(1, sum(member.device == device and not member.automatic for member in waiting))
