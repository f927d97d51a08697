"""What holds for each guided game. The other files hold what each one's words say."""

import re

import pytest

import engines
from app.web.assets import STATIC
from app.web.lessons import MOST_ANSWERS
from engines.lessons.script import LEARNER
from tests.engines.lessons.learners import as_suggested, copy_of, start, wayward

GAMES = [game.id for game in engines.GAMES.values() if game.lesson]
pytestmark = pytest.mark.parametrize("game", GAMES)


def test_it_begins_with_the_goal_and_takes_as_many_steps_as_it_says(game):
    first, *later = as_suggested(game)
    assert first.step.id == "goal"
    assert len(later) == engines.GAMES[game].lesson.steps


def test_whatever_the_learner_plays_there_is_a_legal_suggestion_and_an_end(game):
    for stops in wayward(game):
        assert len(stops) < MOST_ANSWERS / 2
        for stop in stops:
            if stop.step.kind == "decision":
                assert stop.step.suggestion in stop.match.legal_actions(LEARNER)


def test_the_page_has_words_for_just_the_steps_that_there_are(game):
    source = (STATIC / "games" / game / "lesson.js").read_text()
    worded = set(re.findall(r"^  (\w+): \(", source, re.MULTILINE))
    runs = [as_suggested(game), *wayward(game)]
    assert {stop.step.id for stops in runs for stop in stops} == worded


def test_the_learner_is_sent_only_their_own_views_and_events(game):
    for stop in as_suggested(game):
        for events, view in stop.moves:
            assert view["seat"] == LEARNER
            assert events == engines.visible(events, LEARNER)


def test_a_wrong_answer_is_refused_and_changes_nothing(game):
    note, end = start(game), copy_of(as_suggested(game)[-1])
    decision = copy_of(next(stop for stop in as_suggested(game) if stop.step.kind == "decision"))
    for run, answer in (note, decision.step.suggestion), (decision, None), (end, None):
        before = run.match.dumps(), run.step, run.progress
        with pytest.raises(engines.IllegalAction):
            run.answer(answer)
        assert (run.match.dumps(), run.step, run.progress) == before
