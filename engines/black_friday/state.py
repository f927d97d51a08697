"""The game's state and the constants that describe its pieces."""

from dataclasses import dataclass
from typing import Literal

from engines.game import Action
from engines.rng import Rng

COLOURS = ("yellow", "magenta", "green", "blue", "white")
CHIPS_PER_COLOUR = 15
FULL_HAND = (1, 2, 3, 4, 5)
LAPS = 3
START = 0

Chips = tuple[str, ...]
"""Some chips, each named by its colour."""
Phase = Literal["reveal", "move", "gather", "over"]


@dataclass(frozen=True, slots=True)
class Setup:
    """What is fixed for the whole game."""

    far_end: int
    """The number of the aisle's last space, which is also its length."""
    photo_finish: bool
    youngest_first: tuple[int, ...]


@dataclass(slots=True)
class Shopper:
    """One seat's meeple, cards, chips and score."""

    space: int = START
    hand: tuple[int, ...] = FULL_HAND
    chips: Chips = ()
    """Sorted, so that equal collections compare equal."""
    score: int = 0
    """The total of the finished laps."""
    card: int | None = None
    """The card revealed this turn."""
    home_turn: int | None = None
    """The turn on which the meeple returned to the start."""
    sealed: Action | None = None
    """The secret choice made in this step."""
    last_card: int | None = None
    """The card played most recently in this lap. Recorded only with `photo_finish`."""

    def copy(self) -> "Shopper":
        return Shopper(
            self.space,
            self.hand,
            self.chips,
            self.score,
            self.card,
            self.home_turn,
            self.sealed,
            self.last_card,
        )


@dataclass(frozen=True, slots=True)
class Finish:
    """How one shopper ended a lap. The lap's scores are computed from these."""

    chips: Chips
    space: int
    home_turn: int | None
    last_card: int | None = None
    """Breaks a tie in the race home. None without `photo_finish`."""


@dataclass(slots=True)
class State:
    rng: Rng
    setup: Setup
    shoppers: list[Shopper]
    stacks: list[Chips]
    """By space, bottom chip first. The start has an empty stack."""
    lap: int = 0
    turn: int = 0
    """The turn within the lap."""
    game_turn: int = 0
    """The turn, counted through all laps."""
    phase: Phase = "reveal"
    pivoted: bool = False
    """Whether somebody has reached the far end in this lap."""
    choosers: tuple[int, ...] = ()
    """The seats that choose in this step, whether or not they have sealed yet."""
    queue: tuple[int, ...] = ()
    """The seats that have yet to gather this turn, in picking order."""
    finishes: tuple[tuple[Finish, ...], ...] = ()
    """By finished lap, then by seat."""

    def copy(self) -> "State":
        return State(
            self.rng.copy(),
            self.setup,
            [shopper.copy() for shopper in self.shoppers],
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


def without_card(hand: tuple[int, ...], card: int) -> tuple[int, ...]:
    return tuple([held for held in hand if held != card])


def count_colours(chips: Chips) -> dict[str, int]:
    return {colour: chips.count(colour) for colour in COLOURS}
