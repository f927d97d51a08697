"""The state of a race."""

from dataclasses import dataclass, field, fields
from typing import Literal

from engines.dynamic_racing.cards import CardId, Cards
from engines.dynamic_racing.course import course_of
from engines.rng import Rng

GEARS = (1, 2, 3, 4)
FIRST_GEAR = GEARS[0]

Phase = Literal["plan", "react", "accelerated", "over"]


@dataclass(slots=True)
class Plan:
    """A sealed choice. Copies of a race share it, so it is replaced and never changed."""

    gear: int
    cards: Cards


@dataclass(slots=True)
class Car:
    position: int
    spot: int
    """0 is the racing line."""
    stress: int
    """How many Stress cards the driver owns, wherever they are."""
    gear: int = FIRST_GEAR
    hand: list[CardId] = field(default_factory=list)
    """Always sorted."""
    deck: list[CardId] = field(default_factory=list)
    """The top card is the last."""
    discard: list[CardId] = field(default_factory=list)
    engine: int = 0
    plan: Plan | None = None
    """Its cards stay in the hand until everybody has chosen."""
    laid: Cards = ()
    drawn: Cards = ()
    """The cards that Stress and accelerating have put into play this turn."""
    spins: int = 0
    turbo_lost: int = 0
    """The Turbo that those spins have taken."""
    finish_round: int | None = None
    auto_end: bool = False
    """The standing order given with this round's plan. It is secret until it is carried out."""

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
            self.auto_end,
        )


@dataclass(slots=True)
class Turn:
    """The turn of the car whose cards are face up."""

    seat: int
    start: int
    """The position at which the turn began."""
    speed: int
    """The speed so far."""
    accelerated: bool = False

    def copy(self) -> "Turn":
        return Turn(self.seat, self.start, self.speed, self.accelerated)


class _WithCourse:
    """Adds `course` as a slot that is not a field, so that it is not saved with the race."""

    __slots__ = ("course",)
    track: str
    laps: int

    def __post_init__(self) -> None:
        self.course = course_of(self.track, self.laps)


@dataclass(slots=True)
class Race(_WithCourse):
    track: str
    laps: int
    rules: str
    rules_version: int
    rng: Rng
    cars: list[Car]
    grid: tuple[int, ...]
    round: int = 0
    order: tuple[int, ...] = ()
    """The seats that were racing when the round began, leader first."""
    turn: Turn | None = None
    """None while the drivers plan, and once the race is over."""
    finishers: tuple[int, ...] = ()
    """The seats that have left the track, winner first."""
    over: bool = False

    def __reduce__(self) -> tuple[type["Race"], tuple[object, ...]]:
        """For `pickle` and `deepcopy`: the course is looked up again, not copied."""
        return Race, tuple(getattr(self, each.name) for each in fields(self))

    @property
    def phase(self) -> Phase:
        if self.turn:
            return "accelerated" if self.turn.accelerated else "react"
        return "over" if self.over else "plan"

    def copy(self) -> "Race":
        return Race(
            self.track,
            self.laps,
            self.rules,
            self.rules_version,
            self.rng.copy(),
            [car.copy() for car in self.cars],
            self.grid,
            self.round,
            self.order,
            self.turn and self.turn.copy(),
            self.finishers,
            self.over,
        )
