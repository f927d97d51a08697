"""Asking bots for moves, without blocking the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from app import metrics
from engines import Action, Bot, Match, View

log = logging.getLogger(__name__)

_QUEUED_PER_PROCESS = 4
_TIMEOUT_SECONDS = 5


class BotPool:
    """`hard` searches in other processes. If they are full or fail, `normal` moves instead."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._slots = threading.Semaphore(processes * _QUEUED_PER_PROCESS)
        self._executor: ProcessPoolExecutor | None = None

    async def choose(self, match: Match, seat: int, level: str, seed: int) -> Action:
        view, actions = match.view(seat), match.legal_actions(seat)
        if level == "hard" and len(actions) > 1:
            if (action := await self._search(view, actions, seed)) in actions:
                return action
            metrics.BOT_FALLBACKS.inc()
        for fallback in dict.fromkeys(["normal" if level == "hard" else level, "normal"]):
            try:
                return match.check(seat, Bot(fallback, seed).choose(view, actions))
            except Exception:
                log.exception("A bot failed", extra={"game": match.game.id, "bot": fallback})
                metrics.BOT_FALLBACKS.inc()
        return actions[0]

    def close(self) -> None:
        """Waits for the processes to end, or their semaphores would be reported as leaked."""
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
            self._executor = None

    async def _search(self, view: View, actions: list[Action], seed: int) -> Action | None:
        if not self._slots.acquire(blocking=False):
            return None
        search = None
        try:
            search = self._started().submit(_choose_hard, view, actions, seed)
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
            self._executor = ProcessPoolExecutor(self._processes, spawn, _prepare_process)
        return self._executor


def _choose_hard(view: View, actions: list[Action], seed: int) -> Action:
    return Bot("hard", seed).choose(view, actions)


def _prepare_process() -> None:
    """Leave Ctrl-C to the server, and never outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
