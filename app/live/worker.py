"""One server process: the rooms that have a socket here, and its link to the store."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app import metrics
from app.clock import Clock
from app.live.bots import BotPool
from app.live.hub import Hub
from app.live.services import Services, StoreHealth
from app.settings import Settings
from app.store import Damaged, Store, Unavailable
from app.store.redis import RedisStore
from app.store.sqlite import SqliteStore


def make_store(settings: Settings) -> Store:
    if settings.redis_url:
        return RedisStore(settings.redis_url.get_secret_value())
    return SqliteStore(settings.data_dir)


class Worker:
    def __init__(self, settings: Settings, clock: Clock, build: str) -> None:
        store = make_store(settings)
        health = StoreHealth(store, self._store_changed)
        self.services = Services(
            settings, store, clock, BotPool(settings.bot_processes), health, build
        )
        self.hubs: dict[str, Hub] = {}

    def start(self) -> None:
        self.services.store.listen(self)

    async def stop(self) -> None:
        self.services.health.close()
        self.services.bots.close()
        await self.services.store.close()

    @asynccontextmanager
    async def hub(self, code: str) -> AsyncIterator[Hub]:
        """The room's hub, for as long as one socket is open."""
        hub = self.hubs[code] = self.hubs.get(code) or Hub(code, self.services)
        hub.sockets += 1
        metrics.LIVE_ROOMS.set(len(self.hubs))
        try:
            with metrics.SOCKETS.track_inprogress():
                yield hub
        finally:
            hub.sockets -= 1
            if not hub.sockets:
                await self._close(hub)

    async def _close(self, hub: Hub) -> None:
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

    def missed_notices(self) -> None:
        for hub in self.hubs.values():
            hub.spawn(hub.check)

    def _store_changed(self, ok: bool) -> None:
        for hub in self.hubs.values():
            hub.store_changed(ok)
