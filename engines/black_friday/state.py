"""The pieces of the game, and where they are."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engines.game import Action
from engines.rng import Rng

COLOURS = ("yellow", "magenta", "green", "blue", "white")
CHIPS_PER_COLOUR = 15
FULL_HAND = (1, 2, 3, 4, 5)
LAPS = 3
START = 0
FAR_END = 12

Chips = tuple[str, ...]
"""One colour for each chip."""
Phase = Literal["reveal", "move", "gather", "over"]


@dataclass(slots=True)
class Shopper:
    space: int = START
    hand: tuple[int, ...] = FULL_HAND
    chips: Chips = ()
    """Sorted, so that equal hauls are equal values."""
    score: int = 0
    """Of finished laps."""
    card: int | None = None
    """The card revealed this turn."""
    home_turn: int | None = None
    sealed: Action | None = None

    def copy(self) -> "Shopper":
        return Shopper(
            self.space, self.hand, self.chips, self.score, self.card, self.home_turn, self.sealed
        )


@dataclass(frozen=True, slots=True)
class Finish:
    """How one shopper ended a lap: all that its score depends on."""

    chips: Chips
    space: int
    home_turn: int | None


@dataclass(slots=True)
class State:
    rng: Rng
    shoppers: list[Shopper]
    youngest_first: tuple[int, ...]
    stacks: list[Chips]
    """By space, bottom chip first. The start's is always empty."""
    lap: int = 0
    turn: int = 0
    game_turn: int = 0
    """Counts on from lap to lap."""
    phase: Phase = "reveal"
    pivoted: bool = False
    choosers: tuple[int, ...] = ()
    """The seats that choose in this step, whether or not they have sealed yet."""
    queue: tuple[int, ...] = ()
    """The seats that have yet to gather this turn, in picking order."""
    finishes: tuple[tuple[Finish, ...], ...] = ()
    """By finished lap, then by seat."""

    def copy(self) -> "State":
        return State(
            self.rng.copy(),
            [shopper.copy() for shopper in self.shoppers],
            self.youngest_first,
            self.stacks.copy(),
            self.lap,
            self.turn,
            self.game_turn,
            self.phase,
            self.pivoted,
            self.choosers,
            self.queue,
            self.finishes,
        )


def with_chip(chips: Chips, colour: str) -> Chips:
    return tuple(sorted((*chips, colour)))


def count_colours(chips: Chips) -> dict[str, int]:
    return _counted(chips).copy()


@lru_cache(maxsize=4096)
def _counted(chips: Chips) -> dict[str, int]:
    return {colour: chips.count(colour) for colour in COLOURS}
