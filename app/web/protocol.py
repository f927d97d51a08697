"""uvicorn's `websockets-sansio` protocol, with two things that ASGI cannot ask of it."""

import asyncio
from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import Request, State
from websockets.frames import Frame, Opcode

SEND_AT_ONCE = "racenight.send_at_once"
"""The key of `SocketProtocol.send_at_once` in a socket's state."""

_LINGER_SECONDS = 5
_BUFFERED_BYTES = 16 * 1024


class SocketProtocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["state"][SEND_AT_ONCE] = self.send_at_once

    def send_at_once(self, text: str) -> bool:
        """Send if the peer is keeping up. That spares a task switch for each viewer of a move."""
        transport = self.transport
        if self.conn.state is not State.OPEN or transport.is_closing():
            return False
        if transport.get_write_buffer_size() > _BUFFERED_BYTES:
            return False
        transport.write(_framed(text))
        return True

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        """Closing would wait for ever to flush to a peer that won't read."""
        super().on_task_complete(task)
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.loop.call_later(_LINGER_SECONDS, self.transport.abort)


@lru_cache(maxsize=16)
def _framed(text: str) -> bytes:
    """A server's frames are not masked, so all who get the same text get the same bytes."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
