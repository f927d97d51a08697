"""uvicorn's `websockets-sansio` protocol, with direct writes and a time limit on closing."""

import asyncio
from struct import pack

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import Request, State

SEND_AT_ONCE = "racenight.send_at_once"
"""The key of `SocketProtocol.send_at_once` in a socket's state."""

_LINGER_SECONDS = 5
_BUFFERED_BYTES = 16 * 1024
_WHOLE_TEXT = 0x81


class SocketProtocol(WebSocketsSansIOProtocol):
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
