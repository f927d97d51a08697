"""Only the moves that a player made, and stood by, are theirs to answer for."""

import pytest

import engines
from engines.records import Recorder
from engines.review.decisions import find_decisions
from tests.support.records import edited, recorded


def steps_judged(record):
    return [decision.step for decision in find_decisions(record, 0)]


@pytest.fixture(scope="module")
def record():
    return recorded("black-friday", 2)


def test_a_choice_that_was_taken_back_is_left_out(record):
    assert record["steps"][1]["action"] is None
    own = [number for number, step in enumerate(record["steps"], 1) if step["seat"] == 0]
    assert steps_judged(record) == own[2:]


def test_a_move_that_was_made_for_the_player_is_left_out(record):
    timed_out = edited(record, ["steps", 2, "automatic"], "timer")
    assert steps_judged(timed_out) == steps_judged(record)[1:]


def test_a_bot_answers_for_a_seat_only_if_no_person_held_it(record):
    bot, person = {"name": "Bolt", "bot": "normal"}, {"name": "Ann", "bot": None}

    def judged(player):
        return steps_judged(edited(record, ["players", 0], player))

    # The seat's first move was taken back.
    assert judged({**bot, "earlier": [{**person, "moves": 4}]}) == judged(person)[:3]
    assert judged({**person, "earlier": [{**bot, "moves": 4}]}) == judged(person)[3:]
    assert judged(bot) == judged(person)


def test_a_move_that_was_undone_or_left_to_the_game_is_left_out():
    match = engines.new_match("top-race", 2, seed=1)
    recorder, bot = Recorder(match), engines.Bot("random", 1)
    while {"type": "undo"} not in match.extra_actions(0):
        seat = match.waiting[0]
        recorder.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    before = steps_judged(recorder.record())
    recorder.play(0, {"type": "undo"})
    recorder.play(0, {"type": "finish_card"})
    assert steps_judged(recorder.record()) == before[:-1]
