"""A pipelined connection to Redis, whose errors become `Unavailable` or `Damaged`."""

import asyncio
from hashlib import sha1
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from hiredis import pack_command
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import (
    NoPermissionError,
    NoScriptError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)

from app.store.base import Damaged, Unavailable

Argument = bytes | str | int

TIMEOUT_SECONDS = 3
RIGHTS = "~racenight:* &racenight:* +@all -@dangerous +info"
"""Redis ACL rules that allow all that we do."""


class Denied(Unavailable):
    """The Redis user lacks a right."""


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files(__package__) / "lua" / f"{name}.lua").read_bytes()
        self.digest = sha1(self.source, usedforsecurity=False).hexdigest()


class RedisConnection:
    """One connection, on which the calls that are waiting go out together.

    That takes a fraction of the CPU of redis-py's pool, and lets Redis cover many rooms' saves with
    one sync of its file.
    """

    def __init__(self, url: str) -> None:
        pool = ConnectionPool.from_url(
            url, socket_timeout=None, protocol=2, retry=Retry(NoBackoff(), 0)
        )
        self.client = Redis.from_pool(pool)
        self.database = int(pool.connection_kwargs.get("db", 0))
        parts = urlsplit(url)
        self._place = parts.netloc.rpartition("@")[2] or parts.path
        self._connection = pool.connection_class(**pool.connection_kwargs)
        self._waiting: list[tuple[bytes, asyncio.Future[Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._sending is not None:
            await self._sending
        await self._connection.disconnect(nowait=True)
        await self.client.aclose()

    async def run(self, script: Script, keys: tuple[str, ...], *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.digest, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)

    async def call(self, *command: Argument) -> Any:
        """All our commands are safe to repeat, so a broken connection gets a second try."""
        answer = await self._queue(command)
        if isinstance(answer, RedisConnectionError | ReadOnlyError):
            answer = await self._queue(command)
        if not isinstance(answer, Exception):
            return answer
        if isinstance(answer, NoScriptError):
            raise answer
        if "WRONGTYPE" in str(answer):
            raise Damaged(str(answer))
        raise self._unavailable(answer)

    async def try_subscribing(self, channel: str) -> None:
        try:
            async with self.client.pubsub() as notices, asyncio.timeout(TIMEOUT_SECONDS):
                await notices.subscribe(channel)
                await notices.get_message(timeout=None)
        except (RedisError, OSError) as error:
            raise self._unavailable(error) from None

    def _unavailable(self, error: Exception) -> Unavailable:
        message = f"Cannot use Redis at {self._place}: {str(error) or 'no answer'}"
        if isinstance(error, NoPermissionError):
            return Denied(f"{message}. Give its user these rights: {RIGHTS}")
        return Unavailable(message)

    def _queue(self, command: tuple[Argument, ...]) -> asyncio.Future[Any]:
        """The future's result is Redis's reply, or the error that came in its place."""
        answer = asyncio.get_running_loop().create_future()
        packed = pack_command(command)  # type: ignore[arg-type]  # Its stub allows one item only.
        self._waiting.append((packed, answer))
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())
        return answer

    async def _send_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await self._connection.send_packed_command([packed for packed, _ in batch])
                    for _, answer in batch:
                        _settle(answer, await self._reply())
            except (RedisError, OSError) as error:
                await self._connection.disconnect(nowait=True)
                for _, answer in batch:
                    _settle(answer, error)

    async def _reply(self) -> object:
        try:
            return await self._connection.read_response()
        except ReadOnlyError:
            # After a failover, only a new connection finds the new primary.
            raise
        except ResponseError as error:
            return error


def _settle(answer: asyncio.Future[Any], result: object) -> None:
    if not answer.done():
        answer.set_result(result)
