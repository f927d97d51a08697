"""One room on one worker: its sockets, and the fan-out to them."""

import asyncio
from functools import partial

from orjson import dumps

from app.live.cached_room import CachedRoom
from app.live.client import Client
from app.live.frames import StateFrames, Update
from app.live.gc_tuning import GC_TUNER
from app.live.presence import Presence
from app.live.scheduler import Job, RoomScheduler
from app.live.services import Services
from app.refusal import Refusal
from app.rooms.change import removed

PRESENCE_DELAY_SECONDS = 0.2
_RESERVED_SOCKETS = 50
_FATAL_CODES = frozenset({"no_such_room", "room_damaged", "newer_format"})


class Hub:
    def __init__(self, code: str, services: Services) -> None:
        self.code, self._services = code, services
        self.sockets = 0
        """Open sockets, including those that have yet to say hello."""
        settings = services.settings
        self.cache = CachedRoom(code, services.store, settings, services.clock, self._publish)
        self._clients: set[Client] = set()
        self._presence = Presence(code, services.store, settings.heartbeat_seconds)
        self._presence_sent = b""
        self._presence_timer: asyncio.TimerHandle | None = None
        self._scheduler = RoomScheduler(self.cache, self._presence, services, self.spawn)
        self._tasks: set[asyncio.Task[None]] = set()
        self._heartbeat: asyncio.TimerHandle | None = None

    async def admit(self, client: Client, welcome: bytes) -> None:
        first = not self._clients
        if first:
            # The lease comes before the load, so that we are told of every later change.
            await self._presence.renew([client.token_hash])
        recent = await self.cache.recent()
        self._check_admission(client)
        projection = self.cache.projection
        self._clients.add(client)
        self._presence.add(client.token_hash)
        client.send(welcome)
        client.send(
            StateFrames(projection).full_state(projection.viewer(client.token_hash), recent)
        )
        client.send(dumps(self._presence.frame(projection)))
        # This client's list now differs from the others', so broadcast the next one regardless.
        self._presence_sent = b""
        if not self._services.health.ok:
            client.send(_status(ok=False))
        self.presence_changed()
        if first:
            self._schedule_heartbeat()
        self._start_or_stop_scheduler()

    def release(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            self.presence_changed()
            self._start_or_stop_scheduler()

    async def close(self) -> None:
        """Cancel the room's timers and tasks, once its last socket has closed."""
        self._scheduler.stop()
        for timer in (self._heartbeat, self._presence_timer):
            if timer is not None:
                timer.cancel()
        for task in self._tasks:
            task.cancel()
        await self._presence.end()

    async def send_full_state(self, client: Client) -> None:
        recent = await self.cache.recent()
        projection = self.cache.projection
        client.send(
            StateFrames(projection).full_state(projection.viewer(client.token_hash), recent)
        )

    def heartbeat_frame(self) -> bytes:
        projection, now = self.cache.projection, self._services.clock.now()
        at = {"version": projection.version, "revision": projection.revision, "now": now}
        return dumps({"type": "heartbeat", **at})

    def room_changed(self, revision: str) -> None:
        self.spawn(partial(self.cache.follow, revision))

    def presence_changed(self) -> None:
        """Schedule a presence frame. Changes within a short time share one."""
        if self._presence_timer is None:
            loop = asyncio.get_running_loop()
            self._presence_timer = loop.call_later(PRESENCE_DELAY_SECONDS, self._presence_due)

    def store_changed(self, ok: bool) -> None:
        self._broadcast(_status(ok))
        if ok:
            self.spawn(self.check)
        self._start_or_stop_scheduler()

    async def check(self) -> None:
        """Renew the lease and compare revisions, in case a notice was lost."""
        await self._renew_presence()
        await self.cache.refresh()

    def spawn(self, job: Job) -> None:
        task = asyncio.create_task(self._run_job(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def handle_error(self, error: Exception) -> Refusal:
        """Turn an error into a refusal. If the room is gone or unreadable, close every socket."""
        refusal = self._services.handle_error(error, self.code)
        if refusal.code in _FATAL_CODES:
            for client in self._clients:
                client.reject(refusal)
        return refusal

    def _check_admission(self, client: Client) -> None:
        room = self.cache.room
        if client.token_hash in room.removed_token_hashes:
            raise removed()
        # A crowd of spectators must not keep the players out.
        member = room.member_by_token_hash(client.token_hash)
        reserved = _RESERVED_SOCKETS if member and member.id in (*room.seats, room.owner) else 0
        if len(self._clients) >= self._services.settings.sockets_per_room + reserved:
            message = "This room has as many connections as it can take."
            raise Refusal("too_many_sockets", message, reason="room")

    def _start_or_stop_scheduler(self) -> None:
        """The scheduler runs while somebody is connected and the store takes writes."""
        if self._clients and self._services.health.ok:
            self._scheduler.start()
        else:
            self._scheduler.stop()

    async def _run_job(self, job: Job) -> None:
        try:
            await job()
        except Exception as error:
            self.handle_error(error)

    def _publish(self, update: Update) -> None:
        old, new = update.old, update.new
        if old.viewers != new.viewers:
            self._handle_seat_changes(update)
        for client in self._clients:
            client.send(update.frame(client.token_hash, client.patches))
        if new.version <= old.version:
            # After a restore from backup, clients hold events and chat that were rolled back.
            for client in self._clients:
                self.spawn(partial(self.send_full_state, client))
        self._scheduler.reschedule()
        GC_TUNER.room_changed()

    def _handle_seat_changes(self, update: Update) -> None:
        """Disconnect removed members, and send a full state to those whose seat changed."""
        old, new = update.old, update.new
        for client in self._clients:
            if client.token_hash in self.cache.room.removed_token_hashes:
                client.reject(removed())
            elif (
                new.views
                and old.viewer(client.token_hash).seat != new.viewer(client.token_hash).seat
            ):
                self.spawn(partial(self.send_full_state, client))
        self.presence_changed()

    def _broadcast(self, frame: bytes) -> None:
        for client in self._clients:
            client.send(frame)

    def _presence_due(self) -> None:
        self._presence_timer = None
        self.spawn(self._renew_presence)

    async def _renew_presence(self) -> None:
        if not self._clients:
            return
        await self._presence.renew(client.token_hash for client in self._clients)
        frame = dumps(self._presence.frame(self.cache.projection))
        if frame != self._presence_sent:
            self._presence_sent = frame
            self._broadcast(frame)
            self._scheduler.reschedule()

    def _schedule_heartbeat(self) -> None:
        if self._heartbeat is not None:
            self._heartbeat.cancel()
        seconds = self._services.settings.heartbeat_seconds
        self._heartbeat = asyncio.get_running_loop().call_later(seconds, self._on_heartbeat)

    def _on_heartbeat(self) -> None:
        self._schedule_heartbeat()
        self._broadcast(self.heartbeat_frame())
        if self._services.health.ok:
            self.spawn(self.check)
        self._start_or_stop_scheduler()


def _status(ok: bool) -> bytes:
    return dumps({"type": "status", "store": "ok" if ok else "retrying"})
