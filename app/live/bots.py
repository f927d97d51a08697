"""Asking bots for moves, without blocking the event loop."""

import asyncio
import logging
import multiprocessing
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from app import metrics
from app.processes import prepare_process
from engines import Action, Bot, Match, View
from engines.hints import Hint, find_hint

log = logging.getLogger(__name__)

T = TypeVar("T")

_QUEUED_PER_PROCESS = 4
_HINTS_PER_PROCESS = 2
"""Of those queued, so that hints cannot crowd the bots out."""
_TIMEOUT_SECONDS = 5


class BotPool:
    """`hard` and hints search in other processes. If those are full or fail, `normal` steps in."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._slots = threading.Semaphore(processes * _QUEUED_PER_PROCESS)
        self._hints = 0
        self._executor: ProcessPoolExecutor | None = None

    async def choose(self, match: Match, seat: int, level: str, seed: int) -> Action:
        view, actions = match.view(seat), match.legal_actions(seat)
        if level == "hard" and len(actions) > 1:
            if (action := await self._search(_choose_hard, view, actions, seed)) in actions:
                return action
            metrics.BOT_FALLBACKS.inc()
        for fallback in dict.fromkeys(["normal" if level == "hard" else level, "normal"]):
            try:
                return match.check(seat, Bot(fallback, seed).choose(view, actions))
            except Exception:
                log.exception("A bot failed", extra={"game": match.game.id, "bot": fallback})
                metrics.BOT_FALLBACKS.inc()
        return actions[0]

    async def hint(self, match: Match, seat: int, seed: int) -> Hint:
        view, actions = match.view(seat), match.legal_actions(seat)
        if len(actions) > 1:
            if self._hints < self._processes * _HINTS_PER_PROCESS:
                self._hints += 1
                try:
                    if hint := await self._search(find_hint, view, actions, seed):
                        return hint
                finally:
                    self._hints -= 1
            metrics.BOT_FALLBACKS.inc()
        return Hint(await self.choose(match, seat, "normal", seed))

    def close(self) -> None:
        """Waits for the processes to end, or their semaphores would be reported as leaked."""
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None

    async def _search(
        self,
        work: Callable[[View, list[Action], int], T],
        view: View,
        actions: list[Action],
        seed: int,
    ) -> T | None:
        if not self._slots.acquire(blocking=False):
            return None
        search = None
        try:
            search = self._started().submit(work, view, actions, seed)
            # A search that we gave up on keeps its slot until it really ends.
            search.add_done_callback(lambda _: self._slots.release())
            return await asyncio.wait_for(asyncio.wrap_future(search), _TIMEOUT_SECONDS)
        except TimeoutError:
            log.warning("A search took too long", extra={"game": view["game"]})
            return None
        except Exception as error:
            log.exception("A search failed", extra={"game": view["game"]})
            if isinstance(error, BrokenExecutor):
                self.close()
            if search is None:
                self._slots.release()
            return None

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            spawn = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._processes, spawn, prepare_process)
        return self._executor


def _choose_hard(view: View, actions: list[Action], seed: int) -> Action:
    return Bot("hard", seed).choose(view, actions)
