"""`racenight`, with a timer that writes down every stall of the event loop."""

import asyncio
import time
from pathlib import Path

from app.cli import main
from app.live.worker import Worker

STALLS_FILE = "stalls.txt"
_TICK_SECONDS = 0.005


def _tick(stalls: Path, due: float) -> None:
    late = time.perf_counter() - due
    if late > _TICK_SECONDS:
        with stalls.open("a") as file:
            file.write(f"{time.time()} {late}\n")
    next_due = time.perf_counter() + _TICK_SECONDS
    asyncio.get_running_loop().call_later(_TICK_SECONDS, _tick, stalls, next_due)


if __name__ == "__main__":
    start = Worker.start

    async def start_watched(self: Worker) -> None:
        await start(self)
        _tick(self.services.settings.data_dir / STALLS_FILE, due=0)

    Worker.start = start_watched  # type: ignore[method-assign]
    main()
