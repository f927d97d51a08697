"""One room on one worker: its sockets, and the fan-out to them."""

import asyncio
from functools import partial

from orjson import dumps

from app.live.caretaker import Caretaker, Job
from app.live.client import Client
from app.live.collector import COLLECTOR
from app.live.frames import StateFrames, Update
from app.live.presence import Presence
from app.live.saved_room import SavedRoom
from app.live.services import Services
from app.refusal import Refusal
from app.rooms.change import removed

PRESENCE_DELAY_SECONDS = 0.2
_RESERVED_SOCKETS = 50
_ENDS_THE_ROOM = frozenset({"no_such_room", "room_damaged", "newer_format"})


class Hub:
    def __init__(self, code: str, services: Services) -> None:
        self.code, self._services = code, services
        self.sockets = 0
        """Open sockets, including those that have yet to say hello."""
        settings = services.settings
        self.saved = SavedRoom(code, services.store, settings, services.clock, self._publish)
        self._clients: set[Client] = set()
        self._presence = Presence(code, services.store, settings.heartbeat_seconds)
        self._presence_sent = b""
        self._presence_timer: asyncio.TimerHandle | None = None
        self._caretaker = Caretaker(self.saved, self._presence, services, self.spawn)
        self._tasks: set[asyncio.Task[None]] = set()
        self._heartbeat: asyncio.TimerHandle | None = None

    async def admit(self, client: Client, welcome: bytes) -> None:
        first = not self._clients
        if first:
            # The lease comes before the load, so that we are told of every later change.
            await self._presence.renew([client.key])
        recent = await self.saved.recent()
        self._check_admission(client)
        picture = self.saved.picture
        self._clients.add(client)
        self._presence.add(client.key)
        client.send(welcome)
        client.send(StateFrames(picture).afresh(picture.viewer(client.key), recent))
        client.send(dumps(self._presence.frame(picture)))
        # The newcomer now holds another list than the rest, so the next one must go out.
        self._presence_sent = b""
        if not self._services.health.ok:
            client.send(_status(ok=False))
        self.presence_changed()
        if first:
            self._schedule_heartbeat()
        self._direct_caretaker()

    def release(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            self.presence_changed()
            self._direct_caretaker()

    async def close(self) -> None:
        """With the last socket gone, nothing of the room stays in memory or on a timer."""
        self._caretaker.stop()
        for timer in (self._heartbeat, self._presence_timer):
            if timer is not None:
                timer.cancel()
        for task in self._tasks:
            task.cancel()
        await self._presence.end()

    async def resend(self, client: Client) -> None:
        recent = await self.saved.recent()
        picture = self.saved.picture
        client.send(StateFrames(picture).afresh(picture.viewer(client.key), recent))

    def heartbeat_frame(self) -> bytes:
        picture, now = self.saved.picture, self._services.clock.now()
        at = {"version": picture.version, "revision": picture.revision, "now": now}
        return dumps({"type": "heartbeat", **at})

    def room_changed(self, revision: str) -> None:
        self.spawn(partial(self.saved.follow, revision))

    def presence_changed(self) -> None:
        """Comings and goings are gathered for a moment, and then announced together."""
        if self._presence_timer is None:
            loop = asyncio.get_running_loop()
            self._presence_timer = loop.call_later(PRESENCE_DELAY_SECONDS, self._presence_due)

    def store_changed(self, ok: bool) -> None:
        self._broadcast(_status(ok))
        if ok:
            self.spawn(self.check)
        self._direct_caretaker()

    async def check(self) -> None:
        """Make up for any notice that was lost."""
        await self._renew_presence()
        await self.saved.refresh()

    def spawn(self, job: Job) -> None:
        task = asyncio.create_task(self._guarded(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def fail(self, error: Exception) -> Refusal:
        """What to say of an error. If the room is gone or unreadable, everybody is told."""
        refusal = self._services.explain(error, self.code)
        if refusal.code in _ENDS_THE_ROOM:
            for client in self._clients:
                client.turn_away(refusal)
        return refusal

    def _check_admission(self, client: Client) -> None:
        room = self.saved.room
        if client.key in room.removed_keys:
            raise removed()
        # A crowd of spectators must not keep the players out.
        member = room.member_with(client.key)
        reserved = _RESERVED_SOCKETS if member and member.id in (*room.seats, room.owner) else 0
        if len(self._clients) >= self._services.settings.sockets_per_room + reserved:
            raise Refusal("too_many_sockets", "This room has as many connections as it can take.")

    def _direct_caretaker(self) -> None:
        """On duty while somebody is here and the store takes writes."""
        if self._clients and self._services.health.ok:
            self._caretaker.begin()
        else:
            self._caretaker.stop()

    async def _guarded(self, job: Job) -> None:
        try:
            await job()
        except Exception as error:
            self.fail(error)

    def _publish(self, update: Update) -> None:
        old, new = update.old, update.new
        if old.viewers != new.viewers:
            self._reseat(update)
        for client in self._clients:
            client.send(update.frame(client.key, client.patches))
        if new.version <= old.version:
            # After a restore from backup, logs and chat tell of things that never happened.
            for client in self._clients:
                self.spawn(partial(self.resend, client))
        self._caretaker.review()
        COLLECTOR.room_changed()

    def _reseat(self, update: Update) -> None:
        """Turn away whoever was removed. A new seat in a running game comes with its own log."""
        old, new = update.old, update.new
        for client in self._clients:
            if client.key in self.saved.room.removed_keys:
                client.turn_away(removed())
            elif new.views and old.viewer(client.key).seat != new.viewer(client.key).seat:
                self.spawn(partial(self.resend, client))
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
        await self._presence.renew(client.key for client in self._clients)
        frame = dumps(self._presence.frame(self.saved.picture))
        if frame != self._presence_sent:
            self._presence_sent = frame
            self._broadcast(frame)
            self._caretaker.review()

    def _schedule_heartbeat(self) -> None:
        if self._heartbeat is not None:
            self._heartbeat.cancel()
        seconds = self._services.settings.heartbeat_seconds
        self._heartbeat = asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        self._schedule_heartbeat()
        self._broadcast(self.heartbeat_frame())
        if self._services.health.ok:
            self.spawn(self.check)
        self._direct_caretaker()


def _status(ok: bool) -> bytes:
    return dumps({"type": "status", "store": "ok" if ok else "retrying"})
