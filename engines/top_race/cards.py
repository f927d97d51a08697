"""The cars, the deck and the deal."""

from dataclasses import dataclass
from typing import NamedTuple

from engines.game import Json
from engines.rng import Rng

CARS = ("red", "yellow", "green", "blue", "black", "orange")
WILD = "white"


class Line(NamedTuple):
    car: str
    steps: int


@dataclass(frozen=True, slots=True)
class Card:
    """Lines that move cars, top to bottom; or, on a special card, a pair of cars and no lines."""

    id: int
    lines: tuple[Line, ...]
    pair: tuple[str, ...] = ()

    @property
    def is_wild(self) -> bool:
        return any(line.car == WILD for line in self.lines)

    @property
    def others(self) -> tuple[str, ...]:
        """The cars that are on none of its lines."""
        return _OTHERS[self.id]

    def face(self) -> Json:
        lines = [*map(dict.copy, _PRINTED_LINES[self.id])]
        return {"id": self.id, "lines": lines, "pair": [*self.pair]}


# Each pattern makes six cards, one led by each car, which is what treats all colours alike.
# A line is (how many colours on from the leading car, or None for wild; steps).
_PATTERNS: tuple[tuple[tuple[int | None, int], ...], ...] = (
    ((0, 10),),
    ((0, 5),),
    ((0, 4), (1, 2)),
    ((0, 6), (2, 4), (5, 2)),
    ((0, 6), (3, 4), (4, 2), (2, 1)),
    ((0, 6), (None, 4), (1, 2), (4, 1)),
    ((0, 6), (5, 5), (1, 4), (3, 3), (4, 2), (2, 1)),
)


def _build_deck() -> tuple[Card, ...]:
    faces = [
        tuple(Line(WILD if on is None else CARS[(lead + on) % 6], steps) for on, steps in pattern)
        for pattern in _PATTERNS
        for lead in range(6)
    ]
    faces += [(Line(WILD, 5),)] * 3
    cards = [Card(number, lines) for number, lines in enumerate(faces)]
    cards += [Card(len(faces) + lead, (), (CARS[lead], CARS[lead + 3])) for lead in range(3)]
    return tuple(cards)


DECK = _build_deck()
# Every view shows whole hands, and copying these is quicker than building them anew.
_PRINTED_LINES = [[line._asdict() for line in card.lines] for card in DECK]
_OTHERS = [tuple(car for car in CARS if car not in dict(card.lines)) for card in DECK]


def deal(players: int, rng: Rng) -> list[list[int]]:
    """Equal hands of card ids; any leftovers stay out."""
    pile = list(range(len(DECK)))
    rng.shuffle(pile)
    return _deal_round(pile, players)


def deal_fairly(players: int, rng: Rng) -> list[list[int]]:
    """Deal the specials first and then the wilds, so that each kind and their sum come out even."""
    pile = list(range(len(DECK)))
    rng.shuffle(pile)
    pile.sort(key=lambda card: (not DECK[card].pair, not DECK[card].is_wild))
    hands = _deal_round(pile, players)
    rng.shuffle(hands)
    return hands


def _deal_round(pile: list[int], players: int) -> list[list[int]]:
    dealt = len(pile) - len(pile) % players
    return [sorted(pile[seat:dealt:players]) for seat in range(players)]
