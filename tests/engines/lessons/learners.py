"""People taking a lesson: one who does all that is suggested, and others who do as they like."""

from copy import deepcopy
from functools import cache

import engines
from engines.lessons.run import LessonRun
from engines.lessons.script import LEARNER

WAYWARD_LEARNERS = 24


def start(game):
    return LessonRun(game, engines.GAMES[game].lesson)


def take(game, answer):
    """A copy of the run at each of its steps, when `answer(run)` makes the decisions."""
    run, stops = start(game), []
    while True:
        stops.append(copy_of(run))
        if run.step.kind == "end":
            return stops
        run.answer(answer(run) if run.step.kind == "decision" else None)


def copy_of(run):
    """Views and events are never changed, so the copy shares them."""
    shared = [run.lesson, run.step, run.skipped_to, *run.moves, *run.progress.events]
    return deepcopy(run, {id(each): each for each in shared})


@cache
def as_suggested(game):
    return take(game, lambda run: run.step.suggestion)


@cache
def wayward(game):
    """Always the first action, always the last, and then any mixture of suggestions and whims."""

    def options(run):
        return run.match.legal_actions(LEARNER) + run.match.extra_actions(LEARNER)

    def whims(seed):
        rng = engines.Rng.seeded(seed)
        obedience = seed / WAYWARD_LEARNERS
        return lambda run: (
            run.step.suggestion if rng.random() < obedience else rng.choice(options(run))
        )

    answers = [lambda run: options(run)[0], lambda run: options(run)[-1]]
    return [take(game, answer) for answer in [*answers, *map(whims, range(WAYWARD_LEARNERS))]]


def stops_at(game, *step_ids):
    """Each time that any learner was shown one of these steps. There is at least one."""
    runs = [as_suggested(game), *wayward(game)]
    stops = [stop for stops in runs for stop in stops if stop.step.id in step_ids]
    assert stops
    return stops


def suggested_stop(game, step_id):
    return next(stop for stop in as_suggested(game) if stop.step.id == step_id)


def view_at(stop):
    return stop.match.view(LEARNER)


def preview_at(stop):
    return stop.match.preview(LEARNER, stop.step.suggestion)


def followed(stop):
    """The run after its suggestion."""
    run = copy_of(stop)
    run.answer(run.step.suggestion)
    return run


def own_events(run, kind):
    return [e for e in run.progress.events if e["type"] == kind and e["seat"] == LEARNER]
