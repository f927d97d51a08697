"""The kinds of card, and what each does when it is laid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from engines.dynamic_racing.upgrades import UPGRADES, Upgrade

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
    """Where there is a choice, the lowest."""
    draws: int = 0
    """How many times the driver draws from the deck for more speed."""
    cooldown: int = 0
    """Cooldown points on top of the gear's."""
    limit: int = 0
    """Added to the limit of every corner that is crossed."""
    stalls: bool = False
    """Whether the car stays put instead. Such a card is laid only to pad a short hand."""
    extra_speeds: tuple[int, ...] = (0,)
    """What the driver may choose to add to `speed`."""
    extra_slipstreams: tuple[int, ...] = (0,)
    """What the driver may choose to add to a slipstream."""
    cost: int = 0
    scrap: int = 0
    calm: int = 0
    salvage: int = 0
    surge_cards: Cards = ()
    refresh_cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Card:
    effect: Effect
    is_speed_card: bool = False


def effect_of_upgrade(card: CardId, upgrade: Upgrade) -> Effect:
    lowest = upgrade.speeds[0]
    return Effect(
        lowest,
        upgrade.plus,
        upgrade.cooldown,
        upgrade.limit,
        extra_speeds=tuple(speed - lowest for speed in upgrade.speeds),
        extra_slipstreams=(0, upgrade.slipstream) if upgrade.slipstream else (0,),
        cost=upgrade.cost,
        scrap=upgrade.scrap,
        calm=upgrade.calm,
        salvage=upgrade.salvage,
        surge_cards=(card,) * upgrade.surge,
        refresh_cards=(card,) * upgrade.refresh,
    )


CARDS: Mapping[CardId, Card] = {
    **{str(speed): Card(Effect(speed), is_speed_card=True) for speed in range(6)},
    STRESS: Card(Effect(draws=1)),
    TURBO: Card(Effect(stalls=True)),
    **{card: Card(effect_of_upgrade(card, upgrade)) for card, upgrade in UPGRADES.items()},
}
SPEEDS: Mapping[CardId, int] = {
    name: card.effect.speed for name, card in CARDS.items() if card.is_speed_card
}
"""The speed cards. No other card adds anything when it is drawn for speed."""


@lru_cache(maxsize=16384)
def effect_of(cards: Cards) -> Effect:
    """The combined effect of laying these cards."""
    if len(cards) < 2:
        return CARDS[cards[0]].effect if cards else Effect()
    rest, last = effect_of(cards[:-1]), CARDS[cards[-1]].effect
    return Effect(
        rest.speed + last.speed,
        rest.draws + last.draws,
        rest.cooldown + last.cooldown,
        rest.limit + last.limit,
        rest.stalls or last.stalls,
        sums(rest.extra_speeds, last.extra_speeds),
        sums(rest.extra_slipstreams, last.extra_slipstreams),
        rest.cost + last.cost,
        rest.scrap + last.scrap,
        rest.calm + last.calm,
        rest.salvage + last.salvage,
        rest.surge_cards + last.surge_cards,
        rest.refresh_cards + last.refresh_cards,
    )


def playable(cards: Iterable[CardId]) -> Cards:
    return tuple([card for card in cards if not CARDS[card].effect.stalls])


def sums(these: tuple[int, ...], those: tuple[int, ...]) -> tuple[int, ...]:
    """The different sums of one of these and one of those, which are sorted and begin with 0."""
    if len(these) == 1 or len(those) == 1:
        return max(these, those, key=len)
    return tuple(sorted({this + that for this in these for that in those}))


def without(cards: Iterable[CardId], others: Iterable[CardId]) -> list[CardId]:
    """The cards, less one for each of the others that is among them."""
    rest = [*cards]
    for card in others:
        if card in rest:
            rest.remove(card)
    return rest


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
