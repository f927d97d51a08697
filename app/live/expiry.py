"""How long the store keeps a room and its replays."""

from app.rooms.model import Room
from app.rooms.timers import DAY_SECONDS
from app.settings import Settings


def room_seconds(room: Room, settings: Settings) -> float:
    """A room's lifetime, which starts again with each change to it."""
    days = settings.game_days if room.games_started else settings.lobby_days
    if room.is_group:
        days = max(days, settings.group_days)
    if room.slow:
        # No deadline is further away than one timer, so the days count from the last of them.
        return max(days, settings.slow_days) * DAY_SECONDS + room.timer
    return days * DAY_SECONDS


def replay_seconds(room: Room, settings: Settings) -> float:
    """A group's replays outlast their room by a day, and so need renewing only once a day."""
    with_room = room_seconds(room, settings) + DAY_SECONDS if room.is_group else 0
    return max(settings.replay_days * DAY_SECONDS, with_room)


def replays_need_renewing(room: Room, settings: Settings, now: int) -> bool:
    """Whether a group's room, if it were saved now, could outlast one of its replays."""
    return room.is_group and room.replays_kept_until < now + 1000 * room_seconds(room, settings)
