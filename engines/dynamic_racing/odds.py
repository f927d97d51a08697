"""The exact odds of drawing for Stress, from what the piles hold and never from their order."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb

from engines.dynamic_racing.cards import SPEEDS, TURBO, Card

Odds = tuple[tuple[int, int], ...]
"""Each possible value, lowest first, with the number of equally likely ways to get it."""


def certain(value: int) -> Odds:
    return ((value, 1),)


def speed_drawn(
    deck: Sequence[Card], discard: Sequence[Card], until: frozenset[Card], draws: int
) -> Odds:
    """The speed that this many draws add up to."""
    if not draws:
        return certain(0)
    speeds = _speeds(deck, until)
    if len(speeds) >= draws:
        return _sums(speeds, draws)
    # The deck gives all that it has, and the rest comes from the reshuffled discard pile.
    return _raised(_sums(_speeds(discard, until), draws - len(speeds)), sum(speeds))


def turbo_discarded(
    deck: Sequence[Card], discard: Sequence[Card], until: frozenset[Card], draws: int
) -> Odds:
    """The Turbo in the discard pile after this many draws.

    It depends on where the speed cards lie and not on which they are, so it is independent of
    `speed_drawn`.
    """
    discarded = discard.count(TURBO)
    if not draws:
        return certain(discarded)
    stops = _stops(deck, until)
    if stops >= draws:
        return _raised(_passed_over(deck.count(TURBO), stops, draws), discarded)
    reshuffled = discarded + deck.count(TURBO)
    return _passed_over(reshuffled, _stops(discard, until), draws - stops)


def _speeds(pile: Sequence[Card], until: frozenset[Card]) -> tuple[int, ...]:
    speeds = [SPEEDS[card] for card in pile if card in until]
    speeds.sort()
    return tuple(speeds)


def _stops(pile: Sequence[Card], until: frozenset[Card]) -> int:
    stops = 0
    for card in pile:
        if card in until:
            stops += 1
    return stops


@lru_cache(maxsize=4096)
def _raised(odds: Odds, amount: int) -> Odds:
    return tuple([(value + amount, ways) for value, ways in odds])


@lru_cache(maxsize=4096)
def _sums(speeds: tuple[int, ...], count: int) -> Odds:
    totals = Counter(map(sum, combinations(speeds, min(count, len(speeds)))))
    return tuple(sorted(totals.items()))


@cache
def _passed_over(turbo: int, stops: int, draws: int) -> Odds:
    """How many of a pile's Turbo lie above its `draws`-th stop: the negative hypergeometric."""
    if stops < draws:
        return certain(turbo)
    return tuple(
        (above, comb(above + draws - 1, above) * comb(turbo - above + stops - draws, turbo - above))
        for above in range(turbo + 1)
    )
