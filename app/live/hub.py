"""One room on one worker: its sockets, and the fan-out to them."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from functools import partial
from typing import NamedTuple

from orjson import dumps

from app.live.batching import Batcher
from app.live.cached_room import CachedRoom
from app.live.cheers import Cheers
from app.live.client import Client
from app.live.frames import StateFrames, Update
from app.live.gc_tuning import GC_TUNER
from app.live.jobs import due_time
from app.live.presence import Presence
from app.live.rate_limits import CrowdLimits
from app.live.scheduler import RoomScheduler, Work
from app.live.services import Services
from app.refusal import Refusal
from app.rooms import identity
from app.rooms.change import Change
from app.rooms.errors import StaleChange, removed

PRESENCE_DELAY_SECONDS = 0.2
_PRESENCE_FRAMES_PER_SECOND = 1000
_RESERVED_SOCKETS = 50
_FATAL_CODES = frozenset({"no_such_room", "room_damaged", "newer_format"})


class FullStateRequest(NamedTuple):
    client: Client
    welcome: bytes | None = None
    """For a client that is arriving."""


class Hub:
    def __init__(self, code: str, services: Services) -> None:
        self.code, self._services = code, services
        self.sockets = 0
        """Open sockets, including those that have yet to say hello."""
        self.other_users = 0
        """Work such as a slow room's job keeps the hub open, as a socket does."""
        settings = services.settings
        self.cache = CachedRoom(code, services, self._publish, partial(due_time, services))
        self._clients: set[Client] = set()
        self.cheers = Cheers(code, services, self._broadcast, lambda: len(self._clients))
        self._presence = Presence(code, services.store, settings.heartbeat_seconds)
        self._presence_sent = b""
        self._presence_timer: asyncio.TimerHandle | None = None
        self._scheduler = RoomScheduler(self.cache, self._presence, services, self.spawn)
        self._tasks: set[asyncio.Task[None]] = set()
        self._heartbeat: asyncio.TimerHandle | None = None
        self._full_states = Batcher(self._send_full_states)
        self._crowd_limits: defaultdict[bool, CrowdLimits] = defaultdict(CrowdLimits)
        """Apart for chat and for other commands, so that talk holds up no request for a seat."""
        self._spectators_turn = asyncio.Lock()

    async def admit(self, client: Client, welcome: bytes) -> None:
        """Send the welcome and a full state, or else reject the client."""
        await self._full_states.submit(FullStateRequest(client, welcome))

    async def send_full_state(self, client: Client) -> None:
        await self._full_states.submit(FullStateRequest(client))

    async def commit(self, make: Callable[[Change], None], client: Client, *, chat: bool) -> int:
        """Make a client's change. Spectators queue apart, so a move waits for one at most."""
        room = self.cache.room
        member = room.member_by_token_hash(client.token_hash)
        spectator = member is None or member.id not in (*room.seats, room.owner, room.host)
        limited = (chat or spectator) and self._services.settings.commands_per_second
        if limited and not self._crowd_limits[chat].take(client.token_hash, spectator):
            raise Refusal("rate_limited", "That is too much at once. Slow down.", reason="room")
        async with self._spectators_turn if spectator else nullcontext():
            return await self.cache.commit(make, client.token_hash)

    def release(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            self.presence_changed()
            self._start_or_stop_scheduler()

    async def close(self) -> None:
        """Cancel the room's timers and tasks, once nothing keeps it open."""
        self._scheduler.stop()
        self._full_states.cancel()
        self.cheers.cancel()
        for timer in (self._heartbeat, self._presence_timer):
            if timer is not None:
                timer.cancel()
        for task in self._tasks:
            task.cancel()
        await self._presence.end()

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
            delay = max(PRESENCE_DELAY_SECONDS, len(self._clients) / _PRESENCE_FRAMES_PER_SECOND)
            self._presence_timer = loop.call_later(delay, self._presence_due)

    def visibility_changed(self) -> None:
        """Only Web Push cares, so in other rooms the other workers need not hear at once."""
        if self.cache.room.subscriptions:
            self.presence_changed()

    async def current_presence(self) -> Presence:
        """Who is here at this moment, even if none of them is connected through this worker."""
        await self._presence.renew(_people(self._clients), _hidden(self._clients))
        return self._presence

    def store_changed(self, ok: bool) -> None:
        self._broadcast(_status(ok))
        if ok:
            self.spawn(self.check)
        self._start_or_stop_scheduler()

    async def check(self) -> None:
        """Renew the lease and compare revisions, in case a notice was lost."""
        await self._renew_presence()
        await self.cache.refresh()

    def spawn(self, job: Work) -> None:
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

    async def _send_full_states(self, requests: list[FullStateRequest]) -> None:
        """One load of the room serves a whole batch, and equal frames are encoded once."""
        arrivals = [request.client for request in requests if request.welcome]
        if arrivals and not self._clients:
            # The lease comes before the load, so that we are told of every later change. A full
            # store refuses it, and the room can be watched all the same.
            await self._run_job(partial(self._presence.renew, _people(arrivals)))
        recent = await self.cache.recent()
        for client in arrivals:
            if identity.earlier_token(self.cache.room, client.token_hash):
                await self._run_job(partial(self._restore, client.token_hash))
                recent = await self.cache.recent()
        projection = self.cache.projection
        viewers = [projection.viewer(request.client.token_hash) for request in requests]
        states = StateFrames(projection).full_states(viewers, recent)
        for (client, welcome), viewer in zip(requests, viewers, strict=True):
            if welcome:
                self._add(client, welcome)
            client.send(states[viewer])
        if arrivals and self._clients:
            self._greet(arrivals)

    async def _restore(self, token_hash: str) -> None:
        with suppress(StaleChange):
            await self.cache.commit(identity.restore_earlier_token, token_hash)

    def _add(self, client: Client, welcome: bytes) -> None:
        try:
            self._check_admission(client)
        except Refusal as refusal:
            client.reject(refusal)
        if not client.closed:
            if not self._clients:
                self._schedule_heartbeat()
            self._clients.add(client)
            self._presence.add(_people([client]))
            client.send(welcome)

    def _greet(self, arrivals: list[Client]) -> None:
        presence = dumps(self._presence.frame(self.cache.projection))
        for client in arrivals:
            client.send(presence)
            if not self._services.health.ok:
                client.send(_status(ok=False))
        # Their list now differs from the others', so broadcast the next one regardless.
        self._presence_sent = b""
        self.presence_changed()
        self._start_or_stop_scheduler()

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

    async def _run_job(self, job: Work) -> None:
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
        presence = await self.current_presence()
        frame = dumps(presence.frame(self.cache.projection))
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


def _people(clients: Iterable[Client]) -> list[str]:
    return [client.token_hash for client in clients if not client.display]


def _hidden(clients: set[Client]) -> set[str]:
    """The people whose every page is hidden."""
    hidden = {client.token_hash for client in clients if client.hidden}
    return hidden and hidden - {client.token_hash for client in clients if not client.hidden}


def _status(ok: bool) -> bytes:
    return dumps({"type": "status", "store": "ok" if ok else "retrying"})
