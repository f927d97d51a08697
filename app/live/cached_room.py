"""A worker's copy of one room. It is only a cache: a change counts once the store has taken it."""

import asyncio
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable, Collection
from random import Random

import orjson

from app import metrics
from app.live.expiry import replay_seconds, replays_need_renewing, room_seconds
from app.live.frames import Feed, Update
from app.live.projection import RoomProjection, project, project_change
from app.live.replays import closing_entry, encode_entry, final_statistics, log_entry, packed_record
from app.live.services import Saved, Services
from app.live.stored_reviews import review_ids
from app.live.summaries import summary_id, with_summaries
from app.refusal import Refusal
from app.rooms.change import Change
from app.rooms.codes import new_replay_id
from app.rooms.errors import StaleChange
from app.rooms.history import summarise
from app.rooms.model import Room
from app.rooms.snapshot import damaged, dump_room, load_room, read_entry
from app.store import Stored, Write

REPLAYS_KEPT = 100
_ATTEMPTS = 12
_REVISIONS = Random()


def new_revision() -> str:
    """A random id for one saved state. After a restore, version numbers repeat; these don't."""
    return urlsafe_b64encode(_REVISIONS.randbytes(6)).decode()


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no such room. Check the code; or it may have expired.")


class CachedRoom:
    room: Room
    projection: RoomProjection

    def __init__(
        self,
        code: str,
        services: Services,
        publish: Callable[[Update], None],
        due_time: Callable[[Room], int | None],
    ) -> None:
        self._code, self._services = code, services
        self._store, self._settings, self._clock = services.store, services.settings, services.clock
        self._publish, self._due_time = publish, due_time
        self._lock = asyncio.Lock()
        self._stale = False
        self._announced: str | None = None
        self.loaded = False

    async def commit(self, make: Callable[[Change], None], token_hash: str | None = None) -> int:
        """Make a change, save it, then publish it. If another worker was first, begin again."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if self._stale:
                    await self._catch_up(self.room.version)
                change = Change(self.room, self._clock.now(), token_hash)
                try:
                    make(change)
                except (Refusal, StaleChange):
                    if await self._is_current():
                        raise
                else:
                    if await self._save(change):
                        return change.room.version
                    metrics.CONFLICTS.inc()
                self._stale = True
        raise Refusal("busy", "The room is very busy. Try again.", reason="room")

    async def follow(self, revision: str) -> None:
        """Catch up with another worker's change. Notices that queue up share one load."""
        self._announced = revision
        async with self._lock:
            latest, self._announced = self._announced, None
            if self.loaded and latest not in (None, self.projection.revision):
                await self._catch_up(self.room.version)

    async def refresh(self) -> None:
        """Catch up with any change that we were not told of."""
        async with self._lock:
            if self.loaded and not await self._is_current():
                await self._catch_up(self.room.version)
            self._stale = False

    async def recent(self) -> Feed:
        """Reload, and return the recent log and chat. They match `projection` until an `await`."""
        async with self._lock:
            return await self._catch_up(None)

    async def _is_current(self) -> bool:
        return await self._store.revision(self._code) == self.projection.revision

    async def _catch_up(self, since: int | None) -> Feed:
        stored = await self._store.load(self._code, since)
        if stored is None:
            raise no_such_room()
        recent = _recent_feed(stored)
        if not self.loaded or stored.revision != self.projection.revision:
            room = load_room(stored.snapshot)
            projection = project(room, stored.revision)
            if self.loaded:
                self._replace(
                    room, Update(self.projection, projection, _unseen(recent, self.room, room))
                )
            else:
                self.room, self.projection, self.loaded = room, projection, True
        return recent if self.room.table else Feed([], recent.chat)

    async def _save(self, change: Change) -> bool:
        room, move = change.room, change.move
        ended = room.status == "finished" and self.room.status == "playing"
        has_replay = ended and room.has_replay
        log = await self._store.whole_log(self._code) if has_replay else []
        if has_replay:
            room.replays = (*room.replays, new_replay_id())[-REPLAYS_KEPT:]
        if ended and move and room.table:
            room.table.statistics = final_statistics(room.table.match, log, move)
        projection = project_change(self.room, self.projection, room, new_revision(), move)
        entry = log_entry(change, self.projection, projection)
        encoded = encode_entry(entry) if entry else None
        if has_replay:
            log = [*log, *filter(None, [encoded])]
            await self._save_replay(room, log, change.now)
            encoded = encode_entry(closing_entry(log, entry))
        if replays_need_renewing(room, self._settings, change.now):
            await self._renew_replays(room, change.now)
        write = Write(
            room.version,
            projection.revision,
            dump_room(room),
            room_seconds(room, self._settings),
            log_entry=encoded,
            new_log=has_replay or room.games_started != self.room.games_started,
            chat_entry=orjson.dumps(change.chat) if change.chat else None,
            due=self._due_time(room),
        )
        # If no answer comes, the write may have happened all the same.
        self._stale, started = True, time.perf_counter()
        if not await self._store.save(self._code, self.projection.revision, write):
            return False
        metrics.SAVE_SECONDS.observe(time.perf_counter() - started)
        if ended:
            metrics.GAMES_ENDED.labels(room.game).inc()
        unlisted = set(self.room.replays).difference(room.replays) if has_replay else ()
        feed = Feed(entry["events"] if entry else [], change.chat)
        saved = Saved(self.room, change, write.due)
        self._replace(room, Update(self.projection, projection, feed, entry if move else None))
        self._services.tell_of_save(saved)
        if unlisted:
            await self._store.delete_replays(_all_kept_for(unlisted))
        return True

    async def _save_replay(self, room: Room, log: list[bytes], now: int) -> None:
        """Save the replay before the room that lists it, so that a listed id always exists."""
        packed = packed_record(room, log)
        keep_seconds = replay_seconds(room, self._settings)
        await self._store.save_replay(room.replays[-1], packed, keep_seconds)
        summary = orjson.dumps(summarise(room, now))
        await self._store.save_replay(summary_id(room.replays[-1]), summary, keep_seconds)

    async def _renew_replays(self, room: Room, now: int) -> None:
        keep_seconds = replay_seconds(room, self._settings)
        await self._store.extend_replays(_all_kept_for(room.replays), keep_seconds)
        room.replays_kept_until = now + round(1000 * keep_seconds)

    def _replace(self, room: Room, update: Update) -> None:
        self.room, self.projection, self._stale = room, update.new, False
        self._publish(update)


def _all_kept_for(replay_ids: Collection[str]) -> list[str]:
    return [*with_summaries(replay_ids), *review_ids(replay_ids)]


def _recent_feed(stored: Stored) -> Feed:
    try:
        return Feed(
            [event for entry in stored.log for event in read_entry(entry)["events"]],
            [line for entry in stored.chat for line in read_entry(entry)],
        )
    except (KeyError, TypeError) as error:
        raise damaged() from error


def _unseen(recent: Feed, old: Room, new: Room) -> Feed:
    events = recent.events if new.table else []
    if old.table and old.games_started == new.games_started:
        events = [event for event in events if event["n"] > old.table.match.snapshot().event_count]
    return Feed(events, [line for line in recent.chat if line["n"] > old.chat_count])
