"""The objects that all rooms on a worker share."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from app import metrics
from app.clock import Clock
from app.live.absences import Absences
from app.live.bots import BotPool
from app.refusal import Refusal
from app.rooms.change import Change
from app.rooms.model import Room
from app.rooms.snapshot import damaged
from app.settings import Settings
from app.store import Damaged, Store, Unavailable

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


class StoreHealth:
    """After a failure, tries the store until it takes writes again."""

    def __init__(self, store: Store, clock: Clock, changed: Callable[[bool], None]) -> None:
        self._store, self._clock, self._changed = store, clock, changed
        self.serving_since = clock.now()
        """When this worker started, or its store last came back."""
        self._retrying: asyncio.Task[None] | None = None
        metrics.STORE_UP.set(1)

    @property
    def ok(self) -> bool:
        return self._retrying is None

    def failed(self, error: Unavailable) -> None:
        if self._retrying is None:
            log.error("The store is unavailable; retrying", extra={"reason": str(error)})
            self._retrying = asyncio.create_task(self._retry())
            metrics.STORE_UP.set(0)
            self._changed(False)

    def close(self) -> None:
        if self._retrying is not None:
            self._retrying.cancel()

    async def _retry(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(Unavailable):
                await self._store.check()
                break
        log.info("The store is back")
        self._retrying, self.serving_since = None, self._clock.now()
        metrics.STORE_UP.set(1)
        self._changed(True)


class Saved(NamedTuple):
    """A change that this worker has made, and that the store has taken."""

    before: Room
    change: Change
    due: int | None
    """The room's time in the index of due times."""


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    store: Store
    clock: Clock
    bots: BotPool
    health: StoreHealth
    build: str
    absences: Absences = field(default_factory=Absences)
    save_listeners: list[Callable[[Saved], None]] = field(default_factory=list)
    """Each is called before the change is acknowledged, so it must be quick."""

    def tell_of_save(self, saved: Saved) -> None:
        """A listener's failure is only logged, since the change has been made."""
        for listener in self.save_listeners:
            try:
                listener(saved)
            except Exception as error:
                self.handle_error(error, saved.before.code)

    def handle_error(self, error: Exception, room: str | None = None) -> Refusal:
        """Log any failure, and return the refusal that a client may be told of."""
        if isinstance(error, Unavailable):
            self.health.failed(error)
            return Refusal("store_unavailable", "The server cannot save just now, and is retrying.")
        refusal = damaged() if isinstance(error, Damaged) else error
        if not isinstance(refusal, Refusal):
            log.error("Unexpected error", exc_info=error, extra={"room": room})
            return Refusal("server_error", "Something went wrong on the server. Nothing was lost.")
        if refusal.code == "room_damaged":
            reason = str(error.__cause__ or error)
            log.error("A room is damaged", extra={"room": room, "reason": reason})
        return refusal
