"""The exact odds of drawing for speed, from what the piles hold and never from their order."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from struct import unpack

from engines.dynamic_racing.cards import SPEEDS, TURBO, CardId, Cards

Draw = tuple[int, int, int]
"""The speed that some draws gain, the Turbo then in the discard pile, and the ways to get both."""
DrawOdds = tuple[Draw, ...]
"""Every possible outcome, slowest first. The ways are all equally likely."""


def draw_until(
    deck: Sequence[CardId], discard: Sequence[CardId], stops: frozenset[CardId], draws: int
) -> DrawOdds:
    """The odds of draws that each turn cards over, and discard them, until one of `stops` comes."""
    speeds, in_deck, discarded = _speeds(deck, stops), deck.count(TURBO), discard.count(TURBO)
    if len(speeds) >= draws:
        return _draw_until(speeds, in_deck, draws, 0, discarded)
    # The deck gives all that it has, and the rest comes from the reshuffled discard pile.
    rest = _speeds(discard, stops)
    return _draw_until(rest, in_deck + discarded, draws - len(speeds), sum(speeds), 0)


def acceleration_odds(
    deck: Sequence[CardId], discard: Sequence[CardId], stops: frozenset[CardId]
) -> dict[int, int]:
    """The ways of one `draw_until`, summed for each gain of speed, slowest first."""
    speeds, turbo = _speeds(deck, stops), deck.count(TURBO)
    if not speeds:
        speeds, turbo = _speeds(discard, stops), turbo + discard.count(TURBO)
    orders = comb(turbo + len(speeds), turbo)
    return {speed: orders * speeds.count(speed) for speed in dict.fromkeys(speeds)} or {0: 1}


def draw_single_cards(
    deck: Sequence[CardId], discard: Sequence[CardId], draws: int, gain: int = 0
) -> DrawOdds:
    """The odds of draws of one card each, on top of `gain`. A card without a speed is discarded."""
    if draws <= len(deck) or not (deck or discard):
        return _hands(tuple(sorted(deck)), draws, gain, discard.count(TURBO))
    # The whole deck comes, and its cards without a speed are reshuffled with the discard pile.
    gain += sum([SPEEDS.get(card, 0) for card in deck])
    pile = [*discard, *(card for card in deck if card not in SPEEDS)]
    return draw_single_cards(pile, [], draws - len(deck), gain)


def _speeds(pile: Sequence[CardId], stops: frozenset[CardId]) -> tuple[int, ...]:
    return tuple(sorted([SPEEDS[card] for card in pile if card in stops]))


@lru_cache(maxsize=4096)
def _draw_until(speeds: tuple[int, ...], turbo: int, draws: int, gain: int, spent: int) -> DrawOdds:
    """Which stops come is independent of where they lie, and so of the Turbo that is passed."""
    totals = Counter(map(sum, combinations(speeds, min(draws, len(speeds)))))
    passed = _turbo_passed(turbo, len(speeds), draws)
    return tuple(
        (gain + total, spent + count, total_ways * count_ways)
        for total, total_ways in sorted(totals.items())
        for count, count_ways in passed.items()
    )


def _turbo_passed(turbo: int, stops: int, draws: int) -> dict[int, int]:
    """How many of a pile's Turbo lie above its `draws`-th stop: the negative hypergeometric."""
    if not draws:
        return {0: 1}
    if stops < draws:
        return {turbo: 1}
    return {
        above: comb(above + draws - 1, above) * comb(turbo - above + stops - draws, turbo - above)
        for above in range(turbo + 1)
    }


@lru_cache(maxsize=32)
def _hands(pile: Cards, count: int, gain: int, spent: int) -> DrawOdds:
    """The speed and the Turbo among `count` cards of a pile, added to `gain` and `spent`.

    This is the dynamic program for counting subset sums, since listing every hand is slow. A row
    counts the hands of one size by their total. It is packed into an integer, at 64 bits for each
    total, so that adding a card to all those hands is one shift.
    """
    count = min(count, len(pile))
    # A total holds both of a hand's values: its speed times `base`, plus its Turbo.
    base = count + 1
    rows, sizes = [1] + [0] * count, range(count, 0, -1)
    for card in pile:
        shift = 64 * (SPEEDS.get(card, 0) * base + (card == TURBO))
        for size in sizes:
            rows[size] += rows[size - 1] << shift
    totals = rows[count].bit_length() // 64 + 1
    row = unpack(f"<{totals}Q", rows[count].to_bytes(8 * totals, "little"))
    return tuple(
        [(gain + each // base, spent + each % base, ways) for each, ways in enumerate(row) if ways]
    )
