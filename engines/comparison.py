"""Telling a real difference between two actions from the noise of a search."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

SMALLEST_DIFFERENCE = 0.02
"""In chance of winning. Below it, the estimates themselves are in doubt, however steady."""
STANDARD_ERRORS = 2.0
FEWEST_WORLDS = 8


def is_clearly_better(better: Sequence[float], worse: Sequence[float]) -> bool:
    """Whether the first action's outcomes beat the second's, over the worlds that both met."""
    gains = [one - other for one, other in zip(better, worse, strict=False)]
    if len(gains) < FEWEST_WORLDS:
        return False
    noise = STANDARD_ERRORS * stdev(gains) / sqrt(len(gains))
    return fmean(gains) >= max(SMALLEST_DIFFERENCE, noise)
