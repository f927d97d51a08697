"""The move timer's deadlines."""

from collections.abc import Collection

from app.refusal import Refusal
from app.rooms import devices
from app.rooms.change import Change

HOUR_SECONDS = 3600
DAY_SECONDS = 24 * HOUR_SECONDS
LIVE_SECONDS = range(5, 601)
SLOW_SECONDS = range(HOUR_SECONDS, 7 * DAY_SECONDS + 1)


def set_length(change: Change, seconds: int) -> None:
    """Set the time for a move, or with 0 lift the limit. Every seat's timer starts again."""
    room = change.room
    allowed = SLOW_SECONDS if room.slow else LIVE_SECONDS
    if seconds != 0 and seconds not in allowed:
        raise Refusal(
            "bad_option",
            "The timer is 0, or {shortest} to {longest} seconds.",
            reason="timer",
            shortest=allowed[0],
            longest=allowed[-1],
        )
    room.timer = seconds
    restart(change, range(len(room.seats)))


def restart(change: Change, seats: Collection[int]) -> None:
    """Give these seats a whole turn's time. In a pause, it counts from when the pause began.

    People who are asked together on one device get a turn's time for each of them.
    """
    room, table = change.room, change.room.table
    if table is not None:
        start = change.now if table.paused_at is None else table.paused_at
        for seat in seats:
            seconds = room.timer and room.timer * devices.queue_length(room, seat)
            table.deadlines[seat] = start + seconds * 1000 if seconds else None


def give_fresh_time(change: Change, seat: int) -> None:
    """Restart the timer of a seat that a person takes over, and forget its timeouts."""
    if table := change.room.table:
        table.missed[seat] = 0
        table.abandoned_turns = tuple(other for other in table.abandoned_turns if other != seat)
        restart(change, [seat])


def postpone(change: Change, milliseconds: int) -> None:
    table = change.running_table()
    table.deadlines = [due and due + milliseconds for due in table.deadlines]
    table.opens_at = table.opens_at and table.opens_at + milliseconds
    table.asked_at = [change.now] * len(table.asked_at)
