"""The state of a race."""

from dataclasses import dataclass, field, fields
from typing import Literal

from engines.codec import copier
from engines.dynamic_racing.cards import CardId, Cards
from engines.dynamic_racing.course import course_in_weather, course_of
from engines.dynamic_racing.weather import Weather
from engines.rng import Rng

GEARS = (1, 2, 3, 4)
FIRST_GEAR = GEARS[0]

Phase = Literal["draft", "plan", "react", "accelerated", "speed", "steps", "over"]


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
    """Whether this round's plan ends its turn unasked. It is secret until it is carried out."""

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
class Progress:
    """What a turn that is played in small steps has used so far."""

    speeds: tuple[int, ...] = ()
    """The speeds to choose among before the car moves, if there is a choice."""
    draws: int = 0
    """The draws made for Stress, + and accelerating."""
    adrenaline: bool = False
    """Whether its +1 was taken."""
    reacted: bool = False
    """Whether step 5 has begun, which rules adrenaline's +1 out."""
    cooled: int = 0
    """The cooldown points used or given up, besides a sector's."""
    sector_cooled: bool = False
    calmed: int = 0
    scrapped: int = 0
    salvaged: int = 0
    surged: Cards = ()
    discard: Cards = ()
    """The cards of the hand that are set aside for step 8."""
    refresh: Cards = ()
    """The cards in play that are set aside for step 8."""


_copy_progress = copier(Progress)


@dataclass(slots=True)
class Turn:
    """The turn of the car whose cards are face up."""

    seat: int
    start: int
    """The position at which the turn began."""
    speed: int
    """The speed so far."""
    accelerated: bool = False
    progress: Progress | None = None
    """Only with a module."""

    def copy(self) -> "Turn":
        progress = self.progress and _copy_progress(self.progress)
        return Turn(self.seat, self.start, self.speed, self.accelerated, progress)


@dataclass(slots=True)
class Garage:
    """By seat."""

    upgrades: list[Cards]
    refreshed: list[Cards]
    """The refreshed cards that still lie on top of the deck, the top one last."""

    def copy(self) -> "Garage":
        return Garage(self.upgrades.copy(), self.refreshed.copy())


@dataclass(frozen=True, slots=True)
class Draft:
    round: int
    rounds: int
    market: Cards
    pool: Cards
    """The cards that have not been laid out yet, sorted."""


class _WithCourse:
    """Adds `course` as a slot that is not a field, so that it is not saved with the race."""

    __slots__ = ("course",)
    track: str
    laps: int
    weather: Weather | None

    def __post_init__(self) -> None:
        self.course = (
            course_in_weather(self.track, self.laps, self.weather)
            if self.weather
            else course_of(self.track, self.laps)
        )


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
    weather: Weather | None = None
    garage: Garage | None = None
    draft: Draft | None = None
    """Only until the last upgrade is picked."""

    def __reduce__(self) -> tuple[type["Race"], tuple[object, ...]]:
        """For `pickle` and `deepcopy`: the course is looked up again, not copied."""
        return Race, tuple(getattr(self, each.name) for each in fields(self))

    @property
    def has_modules(self) -> bool:
        return self.garage is not None or self.weather is not None

    @property
    def phase(self) -> Phase:
        if not self.turn:
            return "over" if self.over else "draft" if self.draft else "plan"
        if self.turn.progress:
            return "speed" if self.turn.progress.speeds else "steps"
        return "accelerated" if self.turn.accelerated else "react"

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
            self.weather,
            self.garage and self.garage.copy(),
            self.draft,
        )
