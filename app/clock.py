"""The clock for timers and bots' pauses. Tests substitute one that they advance by hand."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """It runs on monotonic time from where it was set, and so ignores steps of the system clock."""

    def __init__(self) -> None:
        self.set(time.time_ns() // 1_000_000)

    def set(self, now: int) -> None:
        self._offset = now - time.monotonic_ns() // 1_000_000

    def now(self) -> int:
        """Milliseconds since 1970."""
        return self._offset + time.monotonic_ns() // 1_000_000

    def call_at(self, moment: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later((moment - self.now()) / 1000, callback)

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        timer = self.call_at(self.now() + round(1000 * seconds), woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()
