"""What a game supplies for its guided first game.

A lesson is a real match from a fixed deal. It chooses each step by looking at the position, and not
by counting moves, so the learner may play any legal action. The page has the words for each step.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from engines.game import Action, Event, Game, Json, View
from engines.rng import Rng

LEARNER = 0
"""The seat of the person who takes the lesson."""


class Choice(NamedTuple):
    action: Action
    preview: Json


class Situation:
    """All that one seat knows when it is waited for, or once the match is over."""

    def __init__(self, game: Game[Any], state: Any, view: View, rng: Rng) -> None:
        self._game, self._state = game, state
        self.view = view
        self.seat: int = view["seat"]
        self.rng = rng

    @cached_property
    def actions(self) -> list[Action]:
        return self._game.legal_actions(self._state, self.seat)

    def choices(self, wanted: Callable[[Action], bool] = bool) -> list[Choice]:
        """The legal actions that are wanted, each with its preview."""
        actions = list(filter(wanted, self.actions))
        return list(map(Choice, actions, self._game.previews(self._state, self.seat, actions)))


@dataclass(slots=True)
class Progress:
    """How far the learner has come."""

    shown: list[str] = field(default_factory=list)
    """The ids of the steps that have been answered, in order."""
    events: list[Event] = field(default_factory=list)
    """What the learner has seen happen since the last answer."""
    skipping: bool = False
    """Whether the lesson is playing for the learner, after a `skip` step."""

    def is_new(self, step_id: str) -> bool:
        return step_id not in self.shown


@dataclass(frozen=True, slots=True)
class Step:
    """One thing that the lesson says."""

    id: str
    kind: Literal["decision", "note", "skip", "end"]
    """A `decision` waits for a move, and a `note` only to be read. After a `skip` is read, the
    lesson plays for the learner until it has a step of another kind."""
    suggestion: Action | None = None
    facts: Json = field(default_factory=dict)
    """The values that its words need."""


def ask(step_id: str, suggestion: Action, **facts: object) -> Step:
    return Step(step_id, "decision", suggestion, facts)


def tell(step_id: str, **facts: object) -> Step:
    return Step(step_id, "note", facts=facts)


def skip(step_id: str, **facts: object) -> Step:
    return Step(step_id, "skip", facts=facts)


def end(step_id: str, **facts: object) -> Step:
    return Step(step_id, "end", facts=facts)


@dataclass(frozen=True, slots=True)
class Lesson:
    next_step: Callable[[Situation, Progress], Step]
    """Called whenever the learner is waited for. Once the match is over, it must give the `end`."""
    choose: Callable[[Situation], Action]
    """Plays for the rivals, and for the learner during a skip. It is simpler than the bots, so
    that the learner can win, and so that a stronger bot does not change the lesson."""
    players: int
    seed: int
    options: Mapping[str, object]
    steps: int
    """How many answers it takes with every suggestion followed, for the progress bar."""
    rivals_wait: bool = False
    """Whether the learner goes first where several may act at once, as open bidding needs."""


def events_of(kind: str, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event["type"] == kind]
