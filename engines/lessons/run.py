"""Playing a lesson. The same answers always give the same game, so nothing has to be stored."""

from typing import NamedTuple

from engines.errors import IllegalAction
from engines.game import Action, Event, View, visible
from engines.lessons.script import LEARNER, Lesson, Progress, Situation, Step
from engines.match import new_match
from engines.rng import Rng


class Move(NamedTuple):
    """What the learner saw of one move, and their view after it."""

    events: list[Event]
    view: View


class LessonRun:
    """A lesson being taken. It always stands at a `step`, which waits for an answer."""

    def __init__(self, game: str, lesson: Lesson) -> None:
        self.lesson = lesson
        self.match = new_match(game, lesson.players, lesson.seed, lesson.options)
        self.progress = Progress()
        self.moves: list[Move] = []
        """The moves since the last answer. Of a skip, only the last."""
        self.skipped_to: View | None = None
        """After a skip, the view before its last move."""
        self._rng = Rng.seeded(lesson.seed).fork()
        self.step = self._play_to_next_step()

    def answer(self, action: Action | None) -> None:
        """Make the learner's move, or with None go on from a step that was only to be read."""
        step = self.step
        if step.kind == "end":
            raise IllegalAction("The lesson is over.", "game_over")
        if step.kind == "decision":
            action = self.match.check(LEARNER, action or {})
        elif action is not None:
            raise IllegalAction("This step is only to be read. Answer it with null.")
        self.progress = Progress([*self.progress.shown, step.id], skipping=step.kind == "skip")
        self.moves, self.skipped_to = [], None
        if action is not None:
            self._play(LEARNER, action)
        self.step = self._play_to_next_step()

    def _play_to_next_step(self) -> Step:
        while True:
            waiting = self.match.waiting or [LEARNER]
            seat = waiting[0 if self.lesson.rivals_wait else -1]
            view = self.match.view(seat)
            situation = Situation(self.match.game, self.match.state, view, self._rng)
            if seat == LEARNER:
                step = self.lesson.next_step(situation, self.progress)
                if not (step.kind == "skip" and self.progress.skipping):
                    return step
            self._play(seat, self.lesson.choose(situation))

    def _play(self, seat: int, action: Action) -> None:
        before = self.match.view(LEARNER) if self.progress.skipping else None
        events = visible(self.match.play(seat, action), LEARNER)
        if before and events:
            self.moves, self.skipped_to = [], before
        self.progress.events += events
        self.moves.append(Move(events, self.match.view(LEARNER)))
