"""Sends the notifications of saved changes, in the background, so that no move waits for one."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from app import metrics
from app.live.services import Saved
from app.live.worker import Worker
from app.rooms.change import Change, Notification
from app.rooms.model import Room
from app.rooms.notifications import forget
from app.web.push.endpoints import is_known_endpoint
from app.web.push.messages import push_message, seconds_left

if TYPE_CHECKING:
    from app.web.push.client import PushClient

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30)
_STOP_SECONDS = 2


class PushSender:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._services = worker, worker.services
        self.tasks: set[asyncio.Task[None]] = set()
        self._client: PushClient | None = None
        self._loading = asyncio.Lock()
        worker.services.save_listeners.append(self._room_saved)

    async def client(self) -> "PushClient":
        async with self._loading:
            self._client = self._client or await asyncio.to_thread(self._load_client)
        return self._client

    async def stop(self) -> None:
        """What is on its way gets a moment to arrive, since no other worker will send it."""
        if self.tasks:
            await asyncio.wait(self.tasks, timeout=_STOP_SECONDS)
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        if self._client:
            await self._client.close()

    def _load_client(self) -> "PushClient":
        from app.web.push.client import PushClient

        return PushClient(self._services.store, self._services.settings)

    def _room_saved(self, saved: Saved) -> None:
        if saved.change.notifications:
            self._spawn(self._notify(saved.change), saved.before.code)

    def _spawn(self, work: Awaitable[None], code: str) -> None:
        async def run() -> None:
            try:
                await work
            except Exception as error:
                self._services.handle_error(error, code)

        task = asyncio.create_task(run())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def _notify(self, change: Change) -> None:
        """One message goes to each device, for those of its players who are not looking."""
        room, by_device = change.room, defaultdict(list)
        async with self._worker.hub_without_socket(room.code) as hub:
            presence = await hub.current_presence()
        for each in change.notifications:
            if not presence.is_looking(each.subscription.token_hash):
                by_device[each.subscription.endpoint].append(each)
        for notifications in by_device.values():
            self._spawn(self._deliver(room, notifications), room.code)

    async def _deliver(self, room: Room, notifications: list[Notification]) -> None:
        endpoint = notifications[0].subscription.endpoint
        status = await self._post(room, notifications)
        for seconds in RETRY_SECONDS:
            if status is None or status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500:
                await self._services.clock.sleep(seconds)
                status = await self._post(room, notifications)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            metrics.PUSH_MESSAGES.labels("gone").inc()
            await self._worker.change_room(room.code, partial(forget, endpoint=endpoint))
        elif status is not None and status < 300:
            metrics.PUSH_MESSAGES.labels("sent").inc()
        else:
            metrics.PUSH_MESSAGES.labels("failed").inc()
            about = {"service": urlsplit(endpoint).hostname, "status": status}
            log.warning("A push service did not take a message", extra=about)

    async def _post(self, room: Room, notifications: list[Notification]) -> int | None:
        """A subscription that can never be used counts as gone."""
        subscription, now = notifications[0].subscription, self._services.clock.now()
        # The host may have struck its service off the list since it was made.
        if not is_known_endpoint(subscription.endpoint, self._services.settings.push_services):
            return HTTPStatus.GONE
        client, message = await self.client(), push_message(room, notifications, now)
        ttl = max(1, seconds_left(room, notifications, now))
        try:
            return await client.post(subscription, message, ttl)
        except ValueError:
            return HTTPStatus.GONE
