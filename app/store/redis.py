"""The store that several workers can share."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress

from redis.exceptions import RedisError

from app.store.base import RECENT_ENTRIES, Due, Listener, Store, Stored, Write
from app.store.redis_connection import TIMEOUT_SECONDS, Denied, RedisConnection, Script

log = logging.getLogger(__name__)

PREFIX = "racenight"
FULL_SHARE = 0.9
DUE_INDEX = f"{PREFIX}:due"
_CLOCK_OFFSET = f"{PREFIX}:clock-offset"
_CLOCK_STEP_MS = 1000 * TIMEOUT_SECONDS
_CLOCK_OFFSET_MS = 60_000
_QUIET_SECONDS = 5
_RECONNECT_SECONDS = 0.25

_SAVE, _LOAD, _LEASE = Script("save"), Script("load"), Script("lease")
_CLAIM_DUE, _SET_DUE = Script("claim_due"), Script("set_due")
_EXTEND, _MESSAGE = Script("extend"), Script("message")
_MESSAGE_MARK = "!"
"""It comes before the code, so a worker of an earlier release finds no such room."""


def room_keys(code: str) -> tuple[str, ...]:
    """The braces are a hash tag, which keeps a room's keys on one node."""
    stem = f"{PREFIX}:{{{code}}}"
    return f"{stem}:room", f"{stem}:log", f"{stem}:chat", f"{stem}:leases"


def replay_key(replay_id: str) -> str:
    return f"{PREFIX}:replay:{replay_id}"


class RedisStore(Store):
    """Each worker listens on one channel. A room's leases say which workers to tell of a change."""

    def __init__(self, url: str) -> None:
        self._redis = RedisConnection(url)
        self._worker = secrets.token_hex(6)
        # Channels ignore the database number, so the name carries it.
        self._channels = f"{PREFIX}:{self._redis.database}:worker:"
        self._listening: asyncio.Task[None] | None = None

    def listen(self, listener: Listener) -> None:
        self._listening = asyncio.create_task(self._keep_listening(listener))

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            with suppress(asyncio.CancelledError):
                await self._listening
        await self._redis.close()

    async def check(self) -> None:
        await self._redis.call("SET", f"{PREFIX}:check", 1, "PX", 1000)

    async def save(self, code: str, expected: str | None, write: Write) -> bool:
        saved = await self._redis.run(
            _SAVE,
            (*room_keys(code), DUE_INDEX),
            *(expected or "", write.version, write.revision, write.snapshot),
            _milliseconds(write.keep_seconds),
            *(write.log_entry or b"", int(write.new_log), write.chat_entry or b"", RECENT_ENTRIES),
            *(self._worker, self._channels, code, _or_empty(write.due)),
        )
        return bool(saved)

    async def load(self, code: str, since: int | None = None) -> Stored | None:
        found = await self._redis.run(_LOAD, room_keys(code), _or_empty(since), RECENT_ENTRIES)
        return Stored(found[0].decode(errors="replace"), *found[1:]) if found else None

    async def revision(self, code: str) -> str | None:
        found = await self._redis.call("HGET", room_keys(code)[0], "revision")
        return found.decode(errors="replace") if found else None

    async def whole_log(self, code: str) -> list[bytes]:
        return list(await self._redis.call("LRANGE", room_keys(code)[1], 0, -1))

    async def claim_due(self, now: int, until: int) -> Due | None:
        first = await self._redis.run(_CLAIM_DUE, (DUE_INDEX,), now, until)
        return Due(first[0].decode(errors="replace"), int(float(first[1]))) if first else None

    async def set_due(self, code: str, expected: str | None, due: int | None) -> None:
        keys = room_keys(code)[0], DUE_INDEX
        await self._redis.run(_SET_DUE, keys, code, expected or "", _or_empty(due))

    async def count_rooms(self) -> int:
        pattern, cursor, count = room_keys("*")[0], 0, 0
        while True:
            after, keys = await self._redis.call("SCAN", cursor, "MATCH", pattern, "COUNT", 2000)
            cursor, count = int(after), count + len(keys)
            if cursor == 0:
                return count

    async def lease(self, code: str, present: bytes | None, seconds: float) -> list[bytes]:
        arguments = (present or b"", _milliseconds(seconds), self._worker, self._channels, code)
        return list(await self._redis.run(_LEASE, room_keys(code), *arguments))

    async def save_replay(self, replay_id: str, record: bytes, keep_seconds: float) -> None:
        key = replay_key(replay_id)
        await self._redis.call("SET", key, record, "PX", _milliseconds(keep_seconds))

    async def load_replay(self, replay_id: str) -> bytes | None:
        record: bytes | None = await self._redis.call("GET", replay_key(replay_id))
        return record

    async def load_replays(self, replay_ids: Sequence[str]) -> list[bytes | None]:
        return list(await self._redis.call("MGET", *map(replay_key, replay_ids)))

    async def extend_replays(self, replay_ids: Sequence[str], keep_seconds: float) -> None:
        keys = tuple(map(replay_key, replay_ids))
        await self._redis.run(_EXTEND, keys, _milliseconds(keep_seconds))

    async def replay_seconds_left(self, replay_id: str) -> float:
        return max(0, int(await self._redis.call("PTTL", replay_key(replay_id)))) / 1000

    async def delete_replays(self, replay_ids: Sequence[str]) -> None:
        await self._redis.call("DEL", *map(replay_key, replay_ids))

    async def keep_secret(self, name: str, value: bytes) -> bytes:
        kept: bytes | None = await self._redis.call("SET", f"{PREFIX}:{name}", value, "NX", "GET")
        return kept or value

    async def send_message(self, code: str, message: bytes) -> None:
        notice = f"{_MESSAGE_MARK}{code} ".encode() + message
        await self._redis.run(_MESSAGE, room_keys(code), notice, self._worker, self._channels)

    async def check_rights(self) -> None:
        await self.count_rooms()
        await self.load(self._worker)
        await self.read_clock()
        await self._redis.call("PUBLISH", self._channels + self._worker, "")
        await self._redis.try_subscribing(self._channels + self._worker)

    async def nearly_full(self) -> bool:
        try:
            lines = (await self._redis.call("INFO", "memory")).decode().splitlines()
        except Denied:
            return False
        info = dict(line.split(":", 1) for line in lines if ":" in line)
        limit = int(info.get("maxmemory", 0))
        return limit > 0 and int(info["used_memory"]) > FULL_SHARE * limit

    async def read_clock(self) -> int:
        offset = await self._redis.call("GET", _CLOCK_OFFSET)
        return await self._own_time() + int(offset or 0)

    async def publish_clock(self, now: int) -> None:
        offset = now - await self._own_time()
        # A small difference is only the time that the answer took.
        if abs(offset) > _CLOCK_STEP_MS:
            await self._redis.call("SET", _CLOCK_OFFSET, offset, "PX", _CLOCK_OFFSET_MS)

    async def _own_time(self) -> int:
        seconds, microseconds = await self._redis.call("TIME")
        return int(seconds) * 1000 + int(microseconds) // 1000

    async def _keep_listening(self, listener: Listener) -> None:
        while True:
            try:
                await self._listen(listener)
            except (RedisError, OSError) as error:
                log.debug("Lost Redis's notices", extra={"reason": str(error)})
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _listen(self, listener: Listener) -> None:
        """Returns when a ping goes unanswered: the connection can die without a sign."""
        async with self._redis.client.pubsub() as notices:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await notices.subscribe(self._channels + self._worker)
            pinged = False
            while True:
                notice = await notices.get_message(timeout=_QUIET_SECONDS)
                if notice is None and pinged:
                    return
                pinged = notice is None
                if notice is None:
                    await notices.ping()
                elif notice["type"] == "subscribe":
                    listener.missed_notices()
                elif notice["type"] == "message":
                    _pass_on(notice["data"].decode(errors="replace"), listener)


def _pass_on(notice: str, listener: Listener) -> None:
    code, _, rest = notice.partition(" ")
    if code.startswith(_MESSAGE_MARK):
        listener.message_received(code.removeprefix(_MESSAGE_MARK), rest)
    elif rest:
        listener.room_changed(code, rest)
    else:
        listener.presence_changed(code)


def _or_empty(number: int | None) -> int | str:
    return "" if number is None else number


def _milliseconds(seconds: float) -> int:
    return max(1, round(seconds * 1000))
