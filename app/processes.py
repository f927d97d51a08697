"""Work that is done in another process, so that no room waits for it."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]

MEMORY_BYTES = 1 << 30
_POLL_SECONDS = 0.1


def prepare_process() -> None:
    """Leave Ctrl-C to the server, and never outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


async def run_in_process(
    work: Callable[[Progress], T], on_progress: Progress = lambda _: None, niceness: int = 0
) -> T:
    """Return or raise what `work` does in a process of its own, which is killed on cancellation.

    A pool could not stop work that has begun. `on_progress` is called from another thread.
    """
    cancelled, thread = threading.Event(), ThreadPoolExecutor(1, "process")
    try:
        running = thread.submit(_supervise, work, on_progress, niceness, cancelled)
        return await asyncio.wrap_future(running)
    finally:
        cancelled.set()
        thread.shutdown(wait=False)


def _supervise(
    work: Callable[[Progress], T], on_progress: Progress, niceness: int, cancelled: threading.Event
) -> T:
    spawn = multiprocessing.get_context("spawn")
    receiver, sender = spawn.Pipe(duplex=False)
    process = spawn.Process(target=_work_and_report, args=(work, niceness, sender), daemon=True)
    with receiver:
        with sender:
            process.start()
        try:
            while not cancelled.is_set():
                match receiver.recv() if receiver.poll(_POLL_SECONDS) else None:
                    case "progress", share:
                        on_progress(share)
                    case "error", error:
                        raise error
                    case "result", result:
                        return result  # type: ignore[no-any-return]
            raise InterruptedError
        finally:
            process.kill()
            process.join()


def _work_and_report(work: Callable[[Progress], object], niceness: int, parent: Connection) -> None:
    prepare_process()
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        # macOS refuses this limit.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        parent.send(("result", work(lambda share: parent.send(("progress", share)))))
    except Exception as error:
        error.add_note(traceback.format_exc())
        parent.send(("error", error))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
