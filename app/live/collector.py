"""Keeping Python's garbage collector from stalling every room at once."""

import gc


def tune_collector() -> None:
    """Put what start-up made out of the collector's sight, and make it run less often."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)
