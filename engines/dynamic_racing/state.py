"""All there is to know about a race."""

from dataclasses import dataclass, field, fields
from typing import Literal

from engines.dynamic_racing.cards import Card, Cards
from engines.dynamic_racing.course import course_of
from engines.rng import Rng

GEARS = (1, 2, 3, 4)
COOLING = {1: 3, 2: 1, 3: 0, 4: 0}
"""The cooldown points of each gear."""

Phase = Literal["plan", "react", "accelerated", "over"]


@dataclass(slots=True)
class Plan:
    """Copies of a race share it, so it is replaced and never changed."""

    gear: int
    cards: Cards


@dataclass(slots=True)
class Car:
    position: int
    spot: int
    """0 is the racing line."""
    stress: int
    """How many Stress cards the driver owns, wherever they are."""
    gear: int = 1
    hand: list[Card] = field(default_factory=list)
    """Always sorted."""
    deck: list[Card] = field(default_factory=list)
    """The top card is the last."""
    discard: list[Card] = field(default_factory=list)
    engine: int = 0
    plan: Plan | None = None
    """A sealed choice. Its cards stay in the hand until everybody has chosen."""
    laid: Cards = ()
    drawn: Cards = ()
    """The speed cards that Stress and accelerating have put into play this turn."""
    spins: int = 0
    turbo_lost: int = 0
    """The Turbo that those spins have taken."""
    finish_round: int | None = None

    def copy(self) -> "Car":
        return Car(
            self.position,
            self.spot,
            self.stress,
            self.gear,
            self.hand.copy(),
            self.deck.copy(),
            self.discard.copy(),
            self.engine,
            self.plan,
            self.laid,
            self.drawn,
            self.spins,
            self.turbo_lost,
            self.finish_round,
        )


class _OnCourse:
    """A slot that is no field, so that the course is at hand and yet is not saved with the race."""

    __slots__ = ("course",)
    track: str
    laps: int

    def __post_init__(self) -> None:
        self.course = course_of(self.track, self.laps)


@dataclass(slots=True)
class Race(_OnCourse):
    track: str
    laps: int
    rules: str
    rng: Rng
    cars: list[Car]
    grid: tuple[int, ...]
    round: int = 0
    phase: Phase = "plan"
    order: tuple[int, ...] = ()
    """The seats that were racing when the round began, leader first."""
    turn: int = 0
    """An index into `order`."""
    start: int = 0
    """Where the moving car began its turn."""
    speed: int = 0
    """The moving car's speed so far."""
    finishers: tuple[int, ...] = ()
    """The seats that have left the track, winner first."""

    def __reduce__(self) -> tuple[type["Race"], tuple[object, ...]]:
        """For `pickle` and `deepcopy`: the course is looked up again, not copied."""
        return Race, tuple(getattr(self, each.name) for each in fields(self))

    @property
    def moving(self) -> bool:
        """Whether a car's cards are face up, and its driver has yet to finish the turn."""
        return self.phase in ("react", "accelerated")

    @property
    def mover(self) -> int:
        return self.order[self.turn]

    def copy(self) -> "Race":
        return Race(
            self.track,
            self.laps,
            self.rules,
            self.rng.copy(),
            [car.copy() for car in self.cars],
            self.grid,
            self.round,
            self.phase,
            self.order,
            self.turn,
            self.start,
            self.speed,
            self.finishers,
        )
