"""Playing on from a moment of a record, and the records of such games."""

import json

import pytest

import engines
from engines.records import NotInRecord, Recorder, read_record, resume_record, verify_record
from engines.records.replaying import match_before
from tests.support.records import SAMPLES, edited, recorded, signed


def play_to_the_end(match, play):
    rng = engines.Rng.seeded(1)
    while not match.over:
        seat = match.waiting[0]
        play(seat, rng.choice(match.legal_actions(seat)))


def played_to_the_end(recorder):
    play_to_the_end(recorder.match, recorder.play)
    return read_record(json.dumps(recorder.record()))


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_record_of_every_version_is_played_on_under_its_own_rules(sample):
    record = read_record(SAMPLES[sample].read_bytes())
    match = resume_record(record, len(record["steps"]) - 10, seat=0, seed=1)
    assert (match.rules_version, match.carried) == (record["rules_version"], None)
    assert verify_record(played_to_the_end(Recorder(match, from_position=True)))


def test_only_what_the_seat_could_not_see_is_dealt_afresh():
    record = recorded("top-race", 3)
    original, one, other = match_before(record, 4), *(resume_record(record, 4, 1) for _ in "ab")
    assert one.view(1) == other.view(1) == original.view(1)
    assert len({str(match.view(0)["me"]["hand"]) for match in (original, one, other)}) == 3


def test_the_opening_events_are_all_that_the_seat_had_seen():
    record = recorded("top-race", 3)
    so_far = match_before(record, len(record["steps"])).opening_events
    match = resume_record(record, len(record["steps"]), seat=1)
    assert match.opening_events == engines.visible(so_far, 1) != so_far


def test_sealed_choices_are_open_again():
    record = recorded("black-friday", 3)
    assert match_before(record, 5).waiting == [2]
    assert resume_record(record, 5, seat=0).waiting == [0, 1, 2]


@pytest.mark.parametrize("step", [0, 3, "1", True])
def test_a_step_that_the_record_does_not_have_is_refused(step):
    recorder = Recorder(engines.new_match("black-friday", 2, seed=1))
    recorder.play(0, {"type": "play", "card": 1})
    assert not resume_record(recorder.record(), 2, seat=0).over
    with pytest.raises(NotInRecord, match="they run from 1 to 2"):
        resume_record(recorder.record(), step, seat=0)


def test_a_starting_position_has_to_be_that_of_its_record():
    match = engines.new_match("black-friday", 2, seed=1)
    record = played_to_the_end(Recorder(match.copy(), from_position=True))
    match.state.shoppers.pop()
    positions = {
        "damaged": "{}",
        "of another game": engines.new_match("top-race", 2, seed=1).dumps(),
        "none that the rules can play": match.dumps(),
    }
    for cause, position in positions.items():
        verdict = verify_record(signed(edited(record, ["start", "position"], position)))
        assert cause in str(verdict.divergence)


@pytest.mark.parametrize("game", engines.GAMES)
def test_a_later_race_of_a_series_is_played_on_as_a_game_of_its_own(game):
    options = list(engines.GAMES[game].presets.values())[-1].options
    first = engines.new_match(game, 2, 1, options, carried=[engines.Carry()] * 2)
    play_to_the_end(first, first.play)
    second = engines.new_match(game, 2, 2, options, carried=first.carry_over())
    record = Recorder(second).record()
    match = resume_record(record, 1, seat=0, seed=1)
    assert (match.view(0), match.carried) == (match_before(record, 1).view(0), None)
    play_to_the_end(match, match.play)
    assert len(match.results) == 2
