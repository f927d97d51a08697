"""The kinds of card, and what each does when it is laid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

CardId = str
"""How piles, views and actions name a card. Sorting ids only gives a set of cards one spelling."""
Cards = tuple[CardId, ...]

STRESS = "stress"
TURBO = "turbo"
HAND_SIZE = 7
STARTING_SPEED_CARDS = ("0", *"111222333444", "5")


@dataclass(frozen=True, slots=True)
class Effect:
    """What a laid card, or several together, add to a turn."""

    speed: int = 0
    draws: int = 0
    """How many times the driver draws from the deck for more speed."""
    cooldown: int = 0
    """Cooldown points on top of the gear's."""
    limit: int = 0
    """Added to the limit of every corner that is crossed."""
    stalls: bool = False
    """Whether the car stays put instead. Such a card is laid only to pad a short hand."""


@dataclass(frozen=True, slots=True)
class Card:
    effect: Effect
    is_speed_card: bool = False


CARDS: Mapping[CardId, Card] = {
    **{str(speed): Card(Effect(speed), is_speed_card=True) for speed in range(6)},
    STRESS: Card(Effect(draws=1)),
    TURBO: Card(Effect(stalls=True)),
}
SPEEDS: Mapping[CardId, int] = {
    name: card.effect.speed for name, card in CARDS.items() if card.is_speed_card
}
"""The speed cards. No other card adds anything when it is drawn for speed."""


@lru_cache(maxsize=4096)
def effect_of(cards: Cards) -> Effect:
    """The combined effect of laying these cards."""
    effects = [CARDS[card].effect for card in cards]
    return Effect(
        sum(effect.speed for effect in effects),
        sum(effect.draws for effect in effects),
        sum(effect.cooldown for effect in effects),
        sum(effect.limit for effect in effects),
        any(effect.stalls for effect in effects),
    )


def playable(cards: Iterable[CardId]) -> Cards:
    return tuple([card for card in cards if not CARDS[card].effect.stalls])


def remove(cards: Iterable[CardId], pile: list[CardId]) -> None:
    for card in cards:
        pile.remove(card)


@lru_cache(maxsize=4096)
def distinct_combinations(cards: Cards, count: int) -> tuple[Cards, ...]:
    """Every different way to take `count` of these sorted cards."""
    return tuple(dict.fromkeys(combinations(cards, count)))


@lru_cache(maxsize=4096)
def distinct_subsets(cards: Cards) -> tuple[Cards, ...]:
    """Every different way to take any number of these sorted cards, fewest first."""
    counts = range(len(cards) + 1)
    return tuple([each for count in counts for each in distinct_combinations(cards, count)])
