"""Preparing a position to play on from, in another process."""

import asyncio
from functools import partial

from app.processes import run_in_process
from app.refusal import Refusal
from app.reviews import work
from engines import Match
from engines.game import Json

POSITIONS_AT_ONCE = 8
POSITION_SECONDS = 30


class PositionQueue:
    """One at a time, and apart from reviews, since a position takes under a second."""

    def __init__(self) -> None:
        self._lock, self._queued = asyncio.Lock(), 0

    async def prepare(
        self, record: bytes, step: int, seat: int, *, uploaded: bool
    ) -> tuple[Match, Json, list[str]]:
        """What `work.resume` makes of a gzipped record."""
        if self._queued >= POSITIONS_AT_ONCE:
            raise _busy()
        self._queued += 1
        try:
            async with self._lock, asyncio.timeout(POSITION_SECONDS):
                return await run_in_process(partial(work.resume, record, step, seat, uploaded))
        except TimeoutError:
            raise _busy() from None
        finally:
            self._queued -= 1


def _busy() -> Refusal:
    message = "The server is busy setting up other positions. Try again."
    return Refusal("busy", message, reason="positions")
