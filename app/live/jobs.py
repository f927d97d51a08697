"""The timed jobs that follow from a room's snapshot alone.

A live room's are run by `RoomScheduler` while somebody is connected. A slow room's are run by
`DueScheduler` whether anybody is or not, and the earliest one's time is saved with the room.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple
from zlib import crc32

from app.live.cached_room import CachedRoom
from app.live.services import Services
from app.refusal import Refusal
from app.rooms import automatic, notifications, opening
from app.rooms.automatic import Turn
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.rooms.model import Room
from app.store import Damaged, Unavailable

log = logging.getLogger(__name__)

OUTAGE_MS = 5 * 60_000
"""A timer that was this late when a worker began to serve was being served by no other."""


class Job(NamedTuple):
    due: int
    run: Callable[[CachedRoom], Awaitable[object]]
    """Commits a change after which this job no longer follows, or raises `StaleChange`."""


def change_at(due: int, make: Callable[[Change], None], token_hash: str | None = None) -> Job:
    return Job(due, lambda cache: cache.commit(make, token_hash))


def next_slow_job(room: Room, services: Services) -> Job | None:
    """The earliest of all that a slow room does by itself. Every kind of job is listed here."""
    if not room.slow:
        return None
    jobs = [*game_jobs(room, services)]
    return min(jobs, key=lambda job: job.due, default=None)


def due_time(services: Services, room: Room) -> int | None:
    """What the store's index of due times should hold for a room."""
    job = next_slow_job(room, services)
    return job.due if job else None


def game_jobs(room: Room, services: Services) -> list[Job]:
    """What keeps any room's game going: the server's moves, and notifying people of theirs."""
    jobs = _move_jobs(room, services)
    if room.subscriptions and services.settings.push and (due := notifications.next_due(room)):
        jobs.append(change_at(due, notifications.take_due))
    return jobs


def _move_jobs(room: Room, services: Services) -> list[Job]:
    if opens_at := opening.due(room, services.clock.now()):
        return [change_at(opens_at, opening.open_when_due)]
    turns = automatic.pending_turns(room, services.settings.bot_delay)
    return [Job(turn.due, partial(_take_turn, turn, services)) for turn in turns]


async def _take_turn(turn: Turn, services: Services, cache: CachedRoom) -> None:
    unserved_until = services.health.serving_since - OUTAGE_MS
    if cache.room.slow and turn.timed_out and turn.due < unserved_until:
        await cache.commit(partial(automatic.extend_lost_timers, before=unserved_until))
    else:
        await _play(turn, services, cache)


async def _play(turn: Turn, services: Services, cache: CachedRoom) -> None:
    room, delay = cache.room, services.settings.bot_delay
    if room.table is None or turn not in automatic.pending_turns(room, delay):
        return
    match = room.table.match
    # A bot's dice follow from the match's seed, so that a game can be repeated.
    seed = match.seed ^ crc32(turn.prompt.encode())
    try:
        action = turn.ordered or await services.bots.choose(match, turn.seat, turn.level, seed)
        await cache.commit(lambda change: automatic.play_turn(change, turn, action, delay))
    except (Unavailable, Damaged, Refusal):
        raise
    except Exception as error:
        if isinstance(error, StaleChange) and cache.room is not room:
            raise
        log.exception("A game cannot go on", extra={"room": room.code, "game": room.game})
        await cache.commit(automatic.mark_fault)
