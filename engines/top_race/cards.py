"""The cars, the deck and the deal."""

from dataclasses import dataclass
from typing import NamedTuple

from engines.errors import IllegalAction
from engines.game import Json
from engines.rng import Rng

CARS = ("red", "yellow", "green", "blue", "black", "orange")
WILD = "white"


def check_car(name: str) -> None:
    if name not in CARS:
        raise IllegalAction(
            "There is no car {name!r:.40}. The cars are {cars}.",
            reason="unknown_car",
            name=name[:40],
            cars=", ".join(CARS),
        )


class Line(NamedTuple):
    car: str
    steps: int


@dataclass(frozen=True, slots=True)
class Card:
    """A card has lines that move cars, top to bottom. A special card has a `pair` instead."""

    id: int
    lines: tuple[Line, ...]
    pair: tuple[str, ...] = ()

    @property
    def is_wild(self) -> bool:
        return any(line.car == WILD for line in self.lines)

    def face(self) -> Json:
        """The card as views and events show it."""
        lines = [{"car": car, "steps": steps} for car, steps in self.lines]
        return {"id": self.id, "lines": lines, "pair": list(self.pair)}


# Each pattern makes six cards, one with each car on top, so that all colours are treated alike.
# A line is (offset, steps). The offset counts through CARS from the top car; None is wild.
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
        tuple(
            Line(WILD if offset is None else CARS[(top + offset) % 6], steps)
            for offset, steps in pattern
        )
        for pattern in _PATTERNS
        for top in range(6)
    ]
    faces += [(Line(WILD, 5),)] * 3
    cards = [Card(number, lines) for number, lines in enumerate(faces)]
    cards += [Card(len(faces) + i, (), (CARS[i], CARS[i + 3])) for i in range(3)]
    return tuple(cards)


DECK = _build_deck()


def deal(players: int, rng: Rng) -> list[list[int]]:
    """Deal equal hands of card ids. Any leftover cards stay out of the game."""
    pile = list(range(len(DECK)))
    rng.shuffle(pile)
    return _deal_in_turn(pile, players)


def deal_fairly(players: int, rng: Rng) -> list[list[int]]:
    """Deal the specials first and then the wilds, so that each kind and their sum come out even."""
    pile = list(range(len(DECK)))
    rng.shuffle(pile)
    pile.sort(key=lambda card: (not DECK[card].pair, not DECK[card].is_wild))
    hands = _deal_in_turn(pile, players)
    rng.shuffle(hands)
    return hands


def _deal_in_turn(pile: list[int], players: int) -> list[list[int]]:
    dealt = len(pile) - len(pile) % players
    return [sorted(pile[seat:dealt:players]) for seat in range(players)]
