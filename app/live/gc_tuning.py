"""Keeping Python's garbage collector from stalling every room at once.

Python collects young objects when they outnumber those freed. A move frees as many as it makes, so
the states of all rooms pile up unseen, and are then walked in one go. We collect them shortly after
each move instead, while they are few.

A full collection walks every socket and room, and Python starts one whenever enough objects have
grown old, which moves alone bring about. Yet moves leave no cycles behind; closed sockets do. So we
start full collections ourselves, once enough sockets have closed to make one worth its stall.
"""

import asyncio
import gc

_NEVER = 2**31 - 1
_FEWEST_CLOSED = 500
_YOUNG_SECONDS = 0.1
_MOST_YOUNG = 5000
"""Python's own 700 is less than one move's previews can make, and they are about to be freed."""


class GcTuner:
    def __init__(self) -> None:
        self._open = self._closed = 0
        self._enabled = self._young_due = False

    def enable(self) -> None:
        gc.collect()
        gc.freeze()
        _, middle, _ = gc.get_threshold()
        gc.set_threshold(_MOST_YOUNG, middle, _NEVER)
        self._enabled = True

    def room_changed(self) -> None:
        if self._enabled and not self._young_due:
            self._young_due = True
            asyncio.get_running_loop().call_later(_YOUNG_SECONDS, self._collect_young)

    def socket_opened(self) -> None:
        self._open += 1

    def socket_closed(self) -> None:
        self._open -= 1
        self._closed += 1
        if self._enabled and self._closed >= max(_FEWEST_CLOSED, 2 * self._open):
            self._closed = 0
            gc.collect()

    def _collect_young(self) -> None:
        self._young_due = False
        gc.collect(1)


GC_TUNER = GcTuner()
