"""A slow phone connection between a browser and a server on this machine.

It relays TCP, so the handshakes of TLS and WebSocket cost their round trips and every byte counts,
which is not so with the throttling in a browser's own tools. It loses no packets, and has no slow
start.
"""

import asyncio
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Self

ROUND_TRIP_SECONDS = 0.15
DOWN_BITS_PER_SECOND = 1_600_000
UP_BITS_PER_SECOND = 750_000
_PACKET_BYTES = 1460
_PACKET_HEADER_BYTES = 40


class _Link:
    """One direction of the network. Connections take turns on it, a packet at a time."""

    def __init__(self, bits_per_second: float, round_trip: float) -> None:
        self._round_trip = round_trip
        self._seconds_per_byte = 8 / bits_per_second
        self._free_at = 0.0

    async def carry(
        self, source: asyncio.StreamReader, target: asyncio.StreamWriter, opens_at: float
    ) -> None:
        """Pass on what `source` sends from the time `opens_at`, and close `target` after it."""
        loop = asyncio.get_running_loop()
        await asyncio.sleep(opens_at - loop.time())
        with suppress(ConnectionError):
            while packet := await source.read(_PACKET_BYTES):
                duration = (len(packet) + _PACKET_HEADER_BYTES) * self._seconds_per_byte
                starts_at = max(self._free_at, loop.time())
                self._free_at = starts_at + duration
                loop.call_at(self._free_at + self._round_trip / 2, _deliver, target, packet)
                # Queue the next packet while this one is being sent, so that the link never idles.
                await asyncio.sleep(starts_at - loop.time())
        await asyncio.sleep(max(self._free_at - loop.time(), 0) + self._round_trip)
        target.close()


def _deliver(target: asyncio.StreamWriter, packet: bytes) -> None:
    if not target.is_closing():
        target.write(packet)


class SlowNetwork:
    """While it is entered, its `port` leads slowly to `server_port`, both on loopback."""

    def __init__(
        self,
        server_port: int,
        round_trip: float = ROUND_TRIP_SECONDS,
        bits_per_second: tuple[float, float] = (UP_BITS_PER_SECOND, DOWN_BITS_PER_SECOND),
    ) -> None:
        self._server_port, self._round_trip = server_port, round_trip
        self._up, self._down = (_Link(speed, round_trip) for speed in bits_per_second)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._relays: set[asyncio.Task[None]] = set()

    def __enter__(self) -> Self:
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._accept, "127.0.0.1", 0))
        self.port: int = self._listener.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._listener.close)
        self.close_connections()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def close_connections(self) -> None:
        """Close every connection, so that the browser has to make new ones."""

        async def cancel_relays() -> None:
            for relay in self._relays:
                relay.cancel()
            await asyncio.gather(*self._relays, return_exceptions=True)

        self._run(cancel_relays())

    def _run(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        relay = self._loop.create_task(self._relay(reader, writer))
        self._relays.add(relay)
        relay.add_done_callback(self._relays.discard)

    async def _relay(
        self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter
    ) -> None:
        # Loopback connects at once. A real network takes a round trip for TCP's handshake.
        opens_at = self._loop.time() + self._round_trip
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        try:
            await asyncio.gather(
                self._up.carry(from_browser, to_server, opens_at),
                self._down.carry(from_server, to_browser, opens_at),
            )
        finally:
            to_browser.close()
            to_server.close()
