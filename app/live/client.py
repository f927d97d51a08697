"""The sending side of one socket, with a bounded backlog for frames that must wait."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

import orjson

from app import metrics
from app.refusal import Refusal
from engines.game import Json

T = TypeVar("T")

BACKLOG_BYTES = 1 << 20
TRY_AGAIN_LATER = 1013
_CLOSE_CODES = {
    "foreign_origin": 4403,
    "no_such_room": 4404,
    "hello_timeout": 4408,
    "removed": 4410,
    "too_many_sockets": 4429,
    "rate_limited": 4429,
    "room_damaged": 4500,
    "newer_format": 4500,
}


class Client:
    """Sending never waits, so a slow socket delays nobody. One that falls far behind is dropped."""

    __slots__ = (
        "_backlog",
        "_close_code",
        "_reader",
        "_send_at_once",
        "_size",
        "_wake",
        "display",
        "hidden",
        "patches",
        "token_hash",
    )

    def __init__(self, send_at_once: Callable[[bytes], bool]) -> None:
        self._send_at_once = send_at_once
        self.token_hash = ""
        self.patches = False
        self.display = False
        """A screen such as a television, which is not counted as somebody watching."""
        self.hidden = False
        """Its page is open, but nobody can be looking at it."""
        self._close_code: int | None = None
        self._reader: asyncio.Task[object] | None = None
        self._backlog: deque[bytes] = deque()
        self._size = 0
        self._wake: asyncio.Future[None] | None = None

    @property
    def closed(self) -> bool:
        return self._close_code is not None

    def send(self, text: bytes) -> None:
        """Send a text frame, given as UTF-8."""
        if self._close_code is not None:
            return
        if not self._backlog and self._send_at_once(text):
            return
        if self._size > BACKLOG_BYTES:
            metrics.SLOW_SOCKETS.inc()
            self._backlog.clear()
            self.close(TRY_AGAIN_LATER)
            return
        self._backlog.append(text)
        self._size += len(text)
        self._wake_writer()

    def refuse(self, refusal: Refusal, command_id: object = None) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self.send(orjson.dumps({"type": "error", "id": command_id, **refusal.as_json()}))

    def reject(self, refusal: Refusal) -> None:
        """Send the error, then close the socket."""
        self.refuse(refusal)
        self.close(_CLOSE_CODES.get(refusal.code, TRY_AGAIN_LATER))

    def close(self, code: int = 1000) -> None:
        if self._close_code is None:
            self._close_code = code
            self._wake_writer()
            if self._reader is not None:
                self._reader.cancel()

    async def unless_closed(self, receive: Callable[[], Awaitable[T]]) -> T | None:
        """Wait for a frame. Closing interrupts this wait, but never a command that is under way."""
        if self._close_code is not None:
            return None
        reader = self._reader = asyncio.current_task()
        try:
            return await receive()
        except asyncio.CancelledError:
            if self._close_code is None or reader is None or reader.uncancel():
                raise
            return None
        finally:
            self._reader = None

    async def write(self, send: Callable[[Json], Awaitable[None]]) -> None:
        """Pass frames to the socket until the client is closed and the backlog is empty."""
        loop = asyncio.get_running_loop()
        while True:
            while self._backlog:
                # It stays in the backlog until it has gone, so that no later frame passes it.
                await send({"type": "websocket.send", "text": self._backlog[0].decode()})
                if self._backlog:
                    self._size -= len(self._backlog.popleft())
            if self._close_code is not None:
                await send({"type": "websocket.close", "code": self._close_code})
                return
            self._wake = loop.create_future()
            await self._wake

    def _wake_writer(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)
