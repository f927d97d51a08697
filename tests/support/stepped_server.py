"""`racenight` with seeded deals, on a clock that stands at the time in the file `CLOCK_FILE`."""

import asyncio
import os
from pathlib import Path

from app.cli import main
from app.clock import Clock
from app.web import application
from tests.support.seeding import seed_deals


class FileClock(Clock):
    def set(self, now):
        """The store's time is ignored."""

    def now(self):
        return int(Path(os.environ["CLOCK_FILE"]).read_text())

    def call_at(self, moment, callback):
        async def wait():
            while self.now() < moment:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            callback()

        return asyncio.create_task(wait())


if __name__ == "__main__":
    application.Clock = FileClock
    seed_deals()
    main()
