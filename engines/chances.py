"""The arithmetic that the games' estimates of winning share."""

from collections.abc import Sequence
from math import exp
from operator import mul

Features = Sequence[Sequence[float]]
"""For each seat, the figures of a position that bear on its chance of winning."""


def weigh(features: Features, weights: Sequence[float]) -> list[float]:
    """Each seat's chance, by a multinomial logit. `python -m bench.fit_chances` fits weights."""
    scores = [sum(map(mul, own, weights)) for own in features]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]


def shared_win(winners: Sequence[int], players: int) -> list[float]:
    """Each seat's chance once the winners are known."""
    return [(seat in winners) / len(winners) for seat in range(players)]
