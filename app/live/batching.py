"""Sharing one piece of work among the callers that wait for it at the same time."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")

BATCH_SIZE = 100
"""Other work, such as a move, gets its turn between batches."""


class Batcher(Generic[Item]):
    """Runs one batch at a time. A batch starts after all of its items were submitted."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[None]]) -> None:
        self._run = run
        self._waiting: list[tuple[Item, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def submit(self, item: Item) -> None:
        """Wait until the item's batch has run, and raise whatever that raised."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((item, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run_all())
        await done

    def cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()

    async def _run_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:BATCH_SIZE], self._waiting[BATCH_SIZE:]
            failure = None
            try:
                await self._run([item for item, done in batch if not done.cancelled()])
            except Exception as error:
                failure = error
            for _, done in batch:
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
