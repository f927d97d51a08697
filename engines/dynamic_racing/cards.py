"""The cards, and the ways to pick some of them."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

Card = str
"""A speed from "0" to "5", "stress" or "turbo". That is also the order in which they sort."""
Cards = tuple[Card, ...]

STRESS = "stress"
TURBO = "turbo"
SPEEDS = {str(speed): speed for speed in range(6)}
SPEED_CARDS = ("0", *"111222333444", "5")
HAND_SIZE = 7


def speed_of(cards: Iterable[Card]) -> int:
    """The sum of the speed cards among these."""
    total = 0
    for card in cards:
        total += SPEEDS.get(card, 0)
    return total


@lru_cache(maxsize=4096)
def speed_and_stress(cards: Cards) -> tuple[int, int]:
    return speed_of(cards), cards.count(STRESS)


def speed_cards(hand: Sequence[Card]) -> Cards:
    """The speed cards of a sorted hand."""
    return tuple(hand[: bisect_left(hand, STRESS)])


def playable(hand: Sequence[Card]) -> Cards:
    """The speed and Stress cards of a sorted hand."""
    return tuple(hand[: bisect_left(hand, TURBO)])


def remove(cards: Iterable[Card], pile: list[Card]) -> None:
    for card in cards:
        pile.remove(card)


def picks(cards: Cards, count: int) -> tuple[Cards, ...]:
    """Every different way to take `count` of these sorted cards."""
    return tuple(dict.fromkeys(combinations(cards, count)))


@lru_cache(maxsize=2048)
def all_picks(cards: Cards) -> tuple[Cards, ...]:
    """Every different way to take any number of these sorted cards, fewest first."""
    return tuple(pick for count in range(len(cards) + 1) for pick in picks(cards, count))
