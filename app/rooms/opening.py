"""The wait at the start of a game, while people look at what they were dealt.

Bots and move timers wait for it. Moves are accepted all along, so a client that never sends
`ready` loses nothing. A slow room does not wait, since its people come one by one.
"""

from app.rooms import timers
from app.rooms.change import Change
from app.rooms.command import Command
from app.rooms.errors import StaleChange
from app.rooms.model import Room

LONGEST_WAIT_SECONDS = 45
"""Counted anew whenever somebody is ready, since the next may be waiting for the same device."""


class Ready(Command):
    def run(self, change: Change) -> None:
        change.running_table()
        mark_ready(change, change.actor_seat())


def begin(change: Change) -> None:
    """Make a game that has just started wait for its people, if its rules ask for that."""
    room, table = change.room, change.running_table()
    if table.match.game.waits_for_ready(table.match.state):
        table.unready = tuple(
            seat for seat, each in enumerate(room.seated_members()) if not each.bot
        )
        _wait_or_open(change)


def mark_ready(change: Change, seat: int) -> None:
    table = change.running_table()
    if seat in table.unready:
        table.unready = tuple(other for other in table.unready if other != seat)
        if table.opens_at is not None:
            _wait_or_open(change)


def unready_seats(room: Room) -> list[int]:
    """The seats of the people who have yet to look. One on autopilot keeps nobody waiting."""
    if room.table is None or room.status != "playing":
        return []
    return [seat for seat in room.table.unready if not room.seated(seat).automatic]


def opens_at(room: Room) -> int | None:
    """When the wait ends at the latest. None if there is no wait."""
    return room.table.opens_at if room.table and room.status == "playing" else None


def due(room: Room, now: int) -> int | None:
    """When the server has to call `open_when_due`, if at all."""
    latest = opens_at(room)
    if latest is None or room.is_paused:
        return None
    return latest if unready_seats(room) else now


def open_when_due(change: Change) -> None:
    moment = due(change.room, change.now)
    if moment is None or moment > change.now:
        raise StaleChange
    _open(change)


def _wait_or_open(change: Change) -> None:
    room, table = change.room, change.running_table()
    if unready_seats(room) and not room.slow:
        seconds = min(room.timer or LONGEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS)
        table.opens_at = (table.paused_at or change.now) + 1000 * seconds
    else:
        _open(change)


def _open(change: Change) -> None:
    table = change.running_table()
    table.opens_at = None
    table.asked_at = [change.now] * len(table.asked_at)
    timers.restart(change, table.match.waiting)
