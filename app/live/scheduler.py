"""Runs a room's timed jobs: bots' moves, expired move timers, and changes of host."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from zlib import crc32

from app.clock import Timer
from app.live.cached_room import CachedRoom
from app.live.presence import Presence
from app.live.services import Services
from app.refusal import Refusal
from app.rooms import automatic, identity, opening, seat_requests
from app.rooms.automatic import Turn
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.store import Damaged, Unavailable

log = logging.getLogger(__name__)

HOST_ABSENCE_MS = 60_000

Job = Callable[[], Awaitable[None]]


class ScheduledJob(NamedTuple):
    due: int
    job: Job


class RoomScheduler:
    """Runs one job at a time. Every worker with a socket in the room has a scheduler for it."""

    def __init__(
        self,
        cache: CachedRoom,
        presence: Presence,
        services: Services,
        spawn: Callable[[Job], None],
    ) -> None:
        self._cache, self._presence, self._services, self._spawn = cache, presence, services, spawn
        self._timer: Timer | None = None
        self._enabled = False
        self._job_running = False
        self._just_started = False
        self._absent_since: dict[str, int] = {}
        self._all_away_since: int | None = None

    def start(self) -> None:
        if not self._enabled:
            self._enabled = self._just_started = True
            room = self._cache.room
            self._all_away_since = self._services.absences.take(room.code, room.version)
            self.reschedule()

    def stop(self) -> None:
        if self._enabled:
            room, since = self._cache.room, self._all_away_since or self._services.clock.now()
            self._services.absences.note(room.code, room.version, since)
        self._enabled = False
        self.reschedule()

    def reschedule(self) -> None:
        """Set the timer for the job that is due next."""
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if not self._enabled or self._job_running:
            return
        if self._just_started:
            self._launch(self._restart_interrupted_timers)
            return
        turns = automatic.pending_turns(self._cache.room, self._services.settings.bot_delay)
        jobs = [ScheduledJob(turn.due, partial(self._play, turn)) for turn in turns]
        jobs += filter(None, [self._opening_job(), self._identity_job(), self._host_job()])
        if jobs:
            due, job = min(jobs, key=lambda scheduled: scheduled.due)
            self._timer = self._services.clock.call_at(due, partial(self._launch, job))

    def _launch(self, job: Job) -> None:
        self._job_running = True
        self._spawn(partial(self._run, job))

    async def _run(self, job: Job) -> None:
        try:
            with suppress(StaleChange):
                await job()
        except Exception as error:
            # Retrying at once would repeat any other failure, so stop until the next `start`.
            self._enabled &= isinstance(error, Refusal) and error.code == "busy"
            raise
        finally:
            self._job_running = False
            self.reschedule()

    async def _restart_interrupted_timers(self) -> None:
        """Runs before any other job, so that nobody is timed out for a time of no play."""
        since = self._services.health.serving_since
        with suppress(StaleChange):
            await self._cache.commit(
                lambda change: automatic.restart_interrupted_timers(change, since)
            )
        self._just_started = False

    async def _play(self, turn: Turn) -> None:
        room, services = self._cache.room, self._services
        delay = services.settings.bot_delay
        if room.table is None or turn not in automatic.pending_turns(room, delay):
            return
        match = room.table.match
        # A bot's dice follow from the match's seed, so that a game can be repeated.
        seed = match.seed ^ crc32(turn.prompt.encode())
        try:
            action = turn.ordered or await services.bots.choose(match, turn.seat, turn.level, seed)
            await self._cache.commit(
                lambda change: automatic.play_turn(change, turn, action, delay)
            )
        except (Unavailable, Damaged, Refusal):
            raise
        except Exception as error:
            if isinstance(error, StaleChange) and self._cache.room is not room:
                raise
            log.exception("A game cannot go on", extra={"room": room.code, "game": room.game})
            await self._cache.commit(automatic.mark_fault)

    def _opening_job(self) -> ScheduledJob | None:
        """Stop waiting for the people who have not said that they are ready."""
        due = opening.due(self._cache.room, self._services.clock.now())
        return ScheduledJob(due, partial(self._commit, opening.open_when_due)) if due else None

    def _identity_job(self) -> ScheduledJob | None:
        """Restore an earlier token that is here, or approve a request that nobody else could."""
        room, now = self._cache.room, self._services.clock.now()
        for earlier in room.earlier_tokens:
            if self._presence.has(earlier.member):
                restore, token_hash = identity.restore_earlier_token, earlier.member.token_hash
                return ScheduledJob(now, partial(self._commit, restore, token_hash))
        people = (room.members[member_id] for member_id in (room.owner, room.host, *room.seats))
        if any(map(self._presence.has, people)):
            self._all_away_since = None
            return None
        since = self._all_away_since = self._all_away_since or now
        if request := seat_requests.unattended_request(room):
            approve = partial(seat_requests.approve_unattended, request=request)
            return ScheduledJob(since + HOST_ABSENCE_MS, partial(self._commit, approve))
        return None

    async def _commit(self, make: Callable[[Change], None], token_hash: str | None = None) -> None:
        await self._cache.commit(make, token_hash)

    def _host_job(self) -> ScheduledJob | None:
        """Appoint a stand-in for an absent host, or give the role back to its owner."""
        room = self._cache.room
        if not room.stand_in and self._presence.has(room.members[room.owner]):
            self._absent_since.clear()
            return None
        online, now = self._presence.online(self._cache.projection), self._services.clock.now()
        self._absent_since = {
            member_id: self._absent_since.get(member_id, now)
            for member_id in (room.owner, room.host)
            if member_id not in online
        }
        if room.stand_in and room.owner in online:
            return ScheduledJob(now, partial(self._appoint, room.host, None))
        if room.host in online:
            return None
        for member_id in room.seats:
            if member_id in online:
                due = self._absent_since[room.host] + HOST_ABSENCE_MS
                return ScheduledJob(due, partial(self._appoint, room.host, member_id))
        return None

    async def _appoint(self, instead_of: str, member_id: str | None) -> None:
        await self._cache.commit(
            lambda change: automatic.appoint_stand_in(change, instead_of, member_id)
        )
