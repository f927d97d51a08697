"""Keeping Python's garbage collector from stalling every room at once.

A full collection walks every socket and room, and Python starts one whenever enough objects have
grown old, which moves alone bring about. Yet moves leave no cycles behind; closed sockets do. So we
start full collections ourselves, once enough sockets have closed to make one worth its stall.
"""

import gc

_NEVER = 2**31 - 1
_FEWEST_CLOSED = 500


class Collector:
    def __init__(self) -> None:
        self._open = self._closed = 0
        self._in_charge = False

    def take_charge(self) -> None:
        gc.collect()
        gc.freeze()
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        self._in_charge = True

    def socket_opened(self) -> None:
        self._open += 1

    def socket_closed(self) -> None:
        self._open -= 1
        self._closed += 1
        if self._in_charge and self._closed >= max(_FEWEST_CLOSED, 2 * self._open):
            self._closed = 0
            gc.collect()


COLLECTOR = Collector()
