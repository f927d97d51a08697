"""Whose devices have subscribed to Web Push, and when each player is due a notification.

A room notes when it last notified each player. That is saved before anything is sent, so of
several workers only one sends.
"""

from app.rooms.automatic import seats_to_call
from app.rooms.change import Change, Notification
from app.rooms.errors import StaleChange
from app.rooms.model import Room, Subscription, Table

DELAY_MS = 5000
"""Somebody who locks their phone while the last move is still being shown has not seen it."""
REMINDER_SHARE = 0.25
"""Of a slow room's move timer, how much is left at the reminder."""
DEVICES_PER_PERSON = 3
SUBSCRIPTIONS_KEPT = 24


def subscribe(change: Change, subscriptions: list[Subscription]) -> None:
    """Only players may. To keep the room small, the oldest go, and watchers' before players'."""
    room = change.room
    seated = {member.token_hash for member in room.seated_members()}
    new = [s for s in subscriptions if s.token_hash in seated and s not in room.subscriptions]
    if not new:
        raise StaleChange
    for added in new:
        others = [each for each in room.subscriptions if each.token_hash != added.token_hash]
        own = [
            each
            for each in _subscriptions_of(room, added.token_hash)
            if each.endpoint != added.endpoint
        ]
        kept = [*others, *[*own, added][-DEVICES_PER_PERSON:]]
        kept.sort(key=lambda each: each.token_hash in seated)
        room.subscriptions = tuple(kept[-SUBSCRIPTIONS_KEPT:])


def forget(change: Change, endpoint: str) -> None:
    room = change.room
    kept = tuple(each for each in room.subscriptions if each.endpoint != endpoint)
    if kept == room.subscriptions:
        raise StaleChange
    room.subscriptions = kept


def next_due(room: Room) -> int | None:
    return min((due for due, _, _ in _schedule(room)), default=None)


def take_due(change: Change) -> None:
    """Put the notifications that are due into the change, and note that they have been given."""
    room, now = change.room, change.now
    # After an outage both of a seat's may be due. It then gets only the reminder.
    is_reminder = {seat: reminder for due, seat, reminder in _schedule(room) if due <= now}
    if not is_reminder:
        raise StaleChange
    table = change.running_table()
    for seat, reminder in is_reminder.items():
        member, deadline = room.seated(seat), table.deadlines[seat]
        table.notified_at = {**table.notified_at, member.id: now}
        if deadline is None or deadline > now:
            change.notifications += tuple(
                Notification(subscription, member.name or "", deadline, reminder)
                for subscription in _subscriptions_of(room, member.token_hash)
            )


def _schedule(room: Room) -> list[tuple[int, int, bool]]:
    """Each notification that is still to come: its time, its seat, and whether it is a reminder."""
    if room.table is None or not room.subscriptions:
        return []
    return [
        (due, seat, reminder)
        for seat in seats_to_call(room)
        if _subscriptions_of(room, room.seated(seat).token_hash)
        for due, reminder in _times(room, room.table, seat)
    ]


def _times(room: Room, table: Table, seat: int) -> list[tuple[int, bool]]:
    last = table.notified_at.get(room.seats[seat], 0)
    times = []
    # The end of the opening asks everybody anew, which is no news to one who has yet to come.
    if not (last and seat in table.unready):
        times.append((table.asked_at[seat] + DELAY_MS, False))
    if room.slow and (deadline := table.deadlines[seat]):
        times.append((deadline - round(REMINDER_SHARE * 1000 * room.timer), True))
    return [(due, reminder) for due, reminder in times if due > last]


def _subscriptions_of(room: Room, token_hash: str | None) -> list[Subscription]:
    return [each for each in room.subscriptions if each.token_hash == token_hash]
