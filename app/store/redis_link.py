"""Calls to Redis, with its failures sorted into the two that a store may raise."""

import asyncio
from hashlib import sha1
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import NoScriptError, RedisError

from app.store.base import Damaged, Unavailable

Argument = bytes | str | int

TIMEOUT_SECONDS = 3
_CONNECTIONS = 32


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files(__package__) / "lua" / f"{name}.lua").read_bytes()
        self.digest = sha1(self.source, usedforsecurity=False).hexdigest()


class RedisLink:
    def __init__(self, url: str) -> None:
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=_CONNECTIONS,
                timeout=None,
                socket_timeout=None,
                protocol=2,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError as error:
            raise Unavailable(f"RACENIGHT_REDIS_URL is not a Redis URL: {error}") from None
        self.client = Redis.from_pool(pool)
        self.database = int(pool.connection_kwargs.get("db", 0))
        parts = urlsplit(url)
        self._place = parts.netloc.rpartition("@")[2] or parts.path

    async def close(self) -> None:
        await self.client.aclose()

    async def run(self, script: Script, keys: tuple[str, ...], *arguments: Argument) -> Any:
        try:
            return await self.call("EVALSHA", script.digest, len(keys), *keys, *arguments)
        except NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *arguments)

    async def call(self, *command: Argument) -> Any:
        """All our commands are safe to repeat, so a broken connection gets a second try."""
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                try:
                    return await self._send(command)
                except RedisConnectionError:
                    return await self._send(command)
        except NoScriptError:
            raise
        except (RedisError, OSError) as error:
            if "WRONGTYPE" in str(error):
                raise Damaged(str(error)) from error
            reason = str(error) or "no answer"
            raise Unavailable(f"Cannot use Redis at {self._place}: {reason}") from error

    async def _send(self, command: tuple[Argument, ...]) -> Any:
        return await self.client.execute_command(*command)  # type: ignore[no-untyped-call]
