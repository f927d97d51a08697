"""uvicorn's HTTP and WebSocket protocols, with direct writes and the limits that they lack."""

import asyncio
import socket
from struct import pack

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import Request, State

from app.live.client import BACKLOG_BYTES
from app.live.rate_limits import TokenBucket

SEND_AT_ONCE = "racenight.send_at_once"
"""The key of `SocketProtocol.send_at_once` in a socket's state."""

HEADER_SECONDS = 10
PINGS_PER_SECOND = 20
_LINGER_SECONDS = 5
_BUFFERED_BYTES = 16 * 1024
_WHOLE_TEXT = 0x81


class HttpProtocol(HttpToolsProtocol):
    """Closes a connection whose request's header does not arrive in time."""

    _header_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # uvloop turns Nagle's algorithm off by itself, but asyncio's own loop may not.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._await_header()

    def data_received(self, data: bytes) -> None:
        # Between requests, any byte ends uvicorn's keep-alive timer, even one that begins nothing.
        if self.cycle is None or self.cycle.response_complete:
            self._await_header()
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._stop_awaiting_header()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_awaiting_header()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        """Cut a streamed answer short, or a restart would wait for it. Its client asks again."""
        if self.cycle is not None and self.cycle.chunked_encoding:
            self.transport.close()
        else:
            super().shutdown()

    def _await_header(self) -> None:
        if self._header_timer is None:
            self._header_timer = self.loop.call_later(HEADER_SECONDS, self.transport.close)

    def _stop_awaiting_header(self) -> None:
        if self._header_timer is not None:
            self._header_timer.cancel()
            self._header_timer = None


class SocketProtocol(WebSocketsSansIOProtocol):
    _pings: TokenBucket | None = None

    def handle_ping(self) -> None:
        """Drop a peer that floods us with pings, or never reads the pongs."""
        self._pings = self._pings or TokenBucket(PINGS_PER_SECOND, 5 * PINGS_PER_SECOND)
        if not self._pings.take() or self.transport.get_write_buffer_size() > BACKLOG_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"][SEND_AT_ONCE] = self.send_at_once

    def send_at_once(self, text: bytes) -> bool:
        """Send if the peer is keeping up. That spares a task switch for each viewer of a move."""
        transport = self.transport
        if self.conn.state is not State.OPEN or transport.is_closing():
            return False
        if transport.get_write_buffer_size() > _BUFFERED_BYTES:
            return False
        transport.write(text_frame(text))
        return True

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        """Abort a connection that is still flushing, since its peer may never read."""
        super().on_task_complete(task)
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.loop.call_later(_LINGER_SECONDS, self.transport.abort)


def text_frame(text: bytes) -> bytes:
    """As RFC 6455 has a server send it. `websockets` takes several times as long over it."""
    size = len(text)
    if size < 126:
        return pack("!BB", _WHOLE_TEXT, size) + text
    if size < 1 << 16:
        return pack("!BBH", _WHOLE_TEXT, 126, size) + text
    return pack("!BBQ", _WHOLE_TEXT, 127, size) + text
