import json

import pytest

import engines
from engines.records import Recorder, read_record, verify_record
from tests.support.records import recorded


@pytest.fixture
def recorder():
    return Recorder(engines.new_match("sprint", players=2, seed=1))


def play(recorder, seat):
    return recorder.play(seat, recorder.match.legal_actions(seat)[0])


@pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)
def test_a_record_of_any_game_opens_and_verifies(game):
    record = recorded(game.id, game.min_players)
    assert read_record(json.dumps(record)) == record
    assert verify_record(record)


def test_a_withdrawal_is_a_step_without_an_action(recorder):
    play(recorder, 1)
    recorder.withdraw(1)
    assert recorder.record()["steps"][1] == {
        "seat": 1,
        "action": None,
        "events": [],
        "view": [[["waiting"], [0, 1]]],
        "private": [[], [[["sealed"], None]]],
    }


def test_an_illegal_move_is_not_written_down(recorder):
    with pytest.raises(engines.IllegalAction):
        recorder.play(0, {"type": "fly"})
    assert recorder.record()["steps"] == []


def test_what_the_caller_is_given_is_theirs_to_change(recorder):
    play(recorder, 0)
    play(recorder, 1)[0].clear()
    recorder.match.opening_events.clear()
    recorder.record()["steps"][0].clear()
    assert verify_record(recorder.record())


def test_a_record_cannot_start_in_the_middle(recorder):
    play(recorder, 0)
    with pytest.raises(ValueError, match="already under way"):
        Recorder(recorder.match)


def test_every_player_needs_a_name(recorder):
    with pytest.raises(ValueError, match="2 players need as many names, not 1"):
        recorder.record(["Ada"])


def test_the_repr_counts_the_steps(recorder):
    assert repr(recorder) == f"<Recorder of {recorder.match!r}, 0 steps>"
