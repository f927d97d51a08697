"""Runs slow rooms' jobs, with or without a socket, from the store's index of due times."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from app.live.cached_room import CachedRoom
from app.live.hub import Hub
from app.live.jobs import next_slow_job
from app.live.services import Saved, Services
from app.rooms.errors import StaleChange
from app.store import Damaged

CLAIM_MS = 15_000
"""How long other workers leave a room to the one that took it, which may have been killed."""
RETRY_MS = 3600_000
"""For a room that failed: a repair or an upgrade may mend it, but trying again at once won't."""

_PASSING_FAILURES = frozenset({"store_unavailable", "busy"})


class DueScheduler:
    """Every worker has one, which runs one job at a time, the most overdue first.

    A claim only saves workers from doing the same work. What makes a job happen once is the
    conditional write of its change, which also replaces the claim with the room's next due time.
    """

    def __init__(
        self, services: Services, open_hub: Callable[[str], AbstractAsyncContextManager[Hub]]
    ) -> None:
        self._services, self._open_hub = services, open_hub
        self._woken = asyncio.Event()
        self._running: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._running = asyncio.create_task(self._keep_running())

    async def stop(self) -> None:
        if self._running is not None:
            self._running.cancel()
            await asyncio.wait([self._running])

    def wake(self) -> None:
        self._woken.set()

    def room_saved(self, saved: Saved) -> None:
        if saved.due is not None:
            self.wake()

    async def _keep_running(self) -> None:
        while True:
            self._woken.clear()
            due = None
            try:
                due = await self._run_due_jobs()
            except Exception as error:
                self._services.handle_error(error)
            await self._sleep_until(due)

    async def _run_due_jobs(self) -> int | None:
        """Returns when the next one is due, if any is."""
        services = self._services
        while services.health.ok:
            now = services.clock.now()
            first = await services.store.claim_due(now, now + CLAIM_MS)
            if first is None or first.due > now:
                return first.due if first else None
            async with self._open_hub(first.code) as hub:
                await self._serve(hub)
        return None

    async def _sleep_until(self, due: int | None) -> None:
        """At most for a heartbeat, since nobody tells us of the times that other workers save."""
        timer = None if due is None else self._services.clock.call_at(due, self.wake)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._services.settings.heartbeat_seconds):
                    await self._woken.wait()
        finally:
            if timer is not None:
                timer.cancel()

    async def _serve(self, hub: Hub) -> None:
        try:
            with suppress(StaleChange):
                await self._run_next_job(hub.code, hub.cache)
        except Exception as error:
            if hub.handle_error(error).code not in _PASSING_FAILURES:
                await self._put_off(hub.code)

    async def _run_next_job(self, code: str, cache: CachedRoom) -> None:
        services = self._services
        await cache.recent()
        job = next_slow_job(cache.room, services)
        if job and job.due <= services.clock.now():
            await job.run(cache)
        else:
            # The time was saved under other settings, or by another release.
            due = job.due if job else None
            await services.store.set_due(code, cache.projection.revision, due)

    async def _put_off(self, code: str) -> None:
        """Try a room again much later, or forget it if it is gone."""
        store, revision = self._services.store, None
        with suppress(Damaged):
            revision = await store.revision(code)
        later = self._services.clock.now() + RETRY_MS
        await store.set_due(code, revision, later if revision else None)
