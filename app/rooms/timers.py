"""The move timer's deadlines."""

from collections.abc import Collection

from app.rooms.change import Change


def restart(change: Change, seats: Collection[int]) -> None:
    """Give these seats a whole turn's time. In a pause, it counts from when the pause began."""
    table, seconds = change.room.table, change.room.timer
    if table is not None:
        start = change.now if table.paused_at is None else table.paused_at
        for seat in seats:
            table.deadlines[seat] = start + seconds * 1000 if seconds else None


def give_fresh_time(change: Change, seat: int) -> None:
    """Restart the timer of a seat that a person takes over, and forget its timeouts."""
    if table := change.room.table:
        table.missed[seat] = 0
        restart(change, [seat])


def postpone(change: Change, milliseconds: int) -> None:
    table = change.running_table()
    table.deadlines = [due and due + milliseconds for due in table.deadlines]
    table.asked_at = [change.now] * len(table.asked_at)
