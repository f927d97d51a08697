"""Runs the jobs that need somebody connected: a live room's turns, and changes of host."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from app.clock import Timer
from app.live.cached_room import CachedRoom
from app.live.jobs import Job, change_at, game_jobs
from app.live.presence import Presence
from app.live.services import Services
from app.refusal import Refusal
from app.rooms import automatic, identity, seat_requests
from app.rooms.errors import StaleChange

HOST_ABSENCE_MS = 60_000

Work = Callable[[], Awaitable[object]]


class RoomScheduler:
    """Runs one job at a time. Every worker with a socket in the room has a scheduler for it."""

    def __init__(
        self,
        cache: CachedRoom,
        presence: Presence,
        services: Services,
        spawn: Callable[[Work], None],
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
        room = self._cache.room
        jobs = [] if room.slow else game_jobs(room, self._services)
        jobs += filter(None, [self._identity_job(), self._host_job()])
        if jobs:
            due, run = min(jobs, key=lambda job: job.due)
            work = partial(run, self._cache)
            self._timer = self._services.clock.call_at(due, partial(self._launch, work))

    def _launch(self, work: Work) -> None:
        self._job_running = True
        self._spawn(partial(self._run, work))

    async def _run(self, work: Work) -> None:
        try:
            with suppress(StaleChange):
                await work()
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

    def _identity_job(self) -> Job | None:
        """Restore an earlier token that is here, or approve a request that nobody else could."""
        room, now = self._cache.room, self._services.clock.now()
        for earlier in room.earlier_tokens:
            if self._presence.has(earlier.member):
                return change_at(now, identity.restore_earlier_token, earlier.member.token_hash)
        people = (room.members[member_id] for member_id in (room.owner, room.host, *room.seats))
        if any(map(self._presence.has, people)):
            self._all_away_since = None
            return None
        since = self._all_away_since = self._all_away_since or now
        if request := seat_requests.unattended_request(room):
            approve = partial(seat_requests.approve_unattended, request=request)
            return change_at(since + HOST_ABSENCE_MS, approve)
        return None

    def _host_job(self) -> Job | None:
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
        appoint = partial(automatic.appoint_stand_in, instead_of=room.host)
        if room.stand_in and room.owner in online:
            return change_at(now, partial(appoint, member_id=None))
        if room.slow or room.host in online:
            return None
        for member_id in room.seats:
            if member_id in online:
                due = self._absent_since[room.host] + HOST_ABSENCE_MS
                return change_at(due, partial(appoint, member_id=member_id))
        return None
