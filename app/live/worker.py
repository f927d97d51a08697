"""One server process: the rooms that are open here, and its link to the store."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from app import metrics
from app.clock import Clock
from app.live.bots import BotPool
from app.live.due_scheduler import DueScheduler
from app.live.hub import Hub
from app.live.services import Services, StoreHealth
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.settings import Settings
from app.store import Damaged, Store, Unavailable
from app.store.redis import RedisStore
from app.store.sqlite import SqliteStore

_PUBLISH_CLOCK_SECONDS = 5


def make_store(settings: Settings) -> Store:
    if settings.redis_url:
        return RedisStore(settings.redis_url.get_secret_value())
    return SqliteStore(settings.data_dir)


class Worker:
    def __init__(self, settings: Settings, clock: Clock, build: str) -> None:
        store = make_store(settings)
        health = StoreHealth(store, clock, self._store_changed)
        self.services = Services(
            settings, store, clock, BotPool(settings.bot_processes), health, build
        )
        self.hubs: dict[str, Hub] = {}
        self._due_scheduler = DueScheduler(self.services, self.hub_without_socket)
        self.services.save_listeners.append(self._due_scheduler.room_saved)
        self._publishing_clock: asyncio.Task[None] | None = None

    async def start(self) -> None:
        services = self.services
        services.store.listen(self)
        with suppress(Unavailable):
            if (shared := await services.store.read_clock()) is not None:
                services.clock.set(shared)
        services.health.serving_since = services.clock.now()
        self._publishing_clock = asyncio.create_task(self._keep_publishing_clock())
        self._due_scheduler.start()

    async def _keep_publishing_clock(self) -> None:
        """Leave our time in the store, for workers that start after its clock has been set."""
        while True:
            await asyncio.sleep(_PUBLISH_CLOCK_SECONDS)
            with suppress(Unavailable):
                await self.services.store.publish_clock(self.services.clock.now())

    async def stop(self) -> None:
        if self._publishing_clock is not None:
            self._publishing_clock.cancel()
        await self._due_scheduler.stop()
        self.services.health.close()
        self.services.bots.close()
        await self.services.store.close()

    @asynccontextmanager
    async def hub(self, code: str) -> AsyncIterator[Hub]:
        """The room's hub, for as long as one socket is open."""
        hub = self._open(code)
        hub.sockets += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield hub
        finally:
            hub.sockets -= 1
            await self._close_if_unused(hub)

    @asynccontextmanager
    async def hub_without_socket(self, code: str) -> AsyncIterator[Hub]:
        """A job shares the sockets' hub, since a worker is sent no notice of its own saves."""
        hub = self._open(code)
        hub.other_users += 1
        try:
            yield hub
        finally:
            hub.other_users -= 1
            await self._close_if_unused(hub)

    async def change_room(self, code: str, make: Callable[[Change], None]) -> None:
        """Make a change that comes from no socket, unless it no longer applies."""
        async with self.hub_without_socket(code) as hub:
            if not hub.cache.loaded:
                await hub.cache.recent()
            with suppress(StaleChange):
                await hub.cache.commit(make)

    def _open(self, code: str) -> Hub:
        hub = self.hubs[code] = self.hubs.get(code) or Hub(code, self.services)
        metrics.LIVE_ROOMS.set(len(self.hubs))
        return hub

    async def _close_if_unused(self, hub: Hub) -> None:
        if hub.sockets or hub.other_users:
            return
        del self.hubs[hub.code]
        metrics.LIVE_ROOMS.set(len(self.hubs))
        with suppress(Unavailable, Damaged):
            await hub.close()
        # A hub that opened meanwhile may just have lost its lease to this one's ending.
        self.presence_changed(hub.code)

    def room_changed(self, code: str, revision: str) -> None:
        if hub := self.hubs.get(code):
            hub.room_changed(revision)

    def presence_changed(self, code: str) -> None:
        if hub := self.hubs.get(code):
            hub.presence_changed()

    def message_received(self, code: str, message: str) -> None:
        if hub := self.hubs.get(code):
            hub.cheers.add_from_other_worker(message)

    def missed_notices(self) -> None:
        for hub in self.hubs.values():
            hub.spawn(hub.check)

    def _store_changed(self, ok: bool) -> None:
        self._due_scheduler.wake()
        for hub in self.hubs.values():
            hub.store_changed(ok)
