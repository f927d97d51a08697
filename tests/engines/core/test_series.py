"""A race of a series: what is carried into it and out of it, and how that is saved."""

import json

import pytest

import engines
from engines import Carry
from engines.records import Recorder, read_record, verify_record

each_game = pytest.mark.parametrize("game", engines.GAMES)


def recorded_race(game, carried, seed=1):
    match = engines.new_match(game, len(carried), seed, carried=carried)
    recorder, bot = Recorder(match), engines.Bot("easy", seed)
    while not match.over:
        seat = match.waiting[0]
        recorder.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return recorder


def test_by_default_scores_add_up_and_the_race_is_the_usual_one():
    carried = [Carry(10, (2,)), Carry(places=(None,))]
    fresh = engines.new_match("black-friday", 2, 1, carried=carried)
    assert fresh.view(0) == engines.new_match("black-friday", 2, 1).view(0)
    match = recorded_race("black-friday", carried).match
    ann, ben = sorted(match.results, key=lambda result: result.seat)
    assert match.carry_over() == [
        Carry(10 + ann.score, (2, ann.place)),
        Carry(ben.score, (None, ben.place)),
    ]


@each_game
def test_a_later_race_is_saved_recorded_and_verified_with_what_was_carried(game):
    carried = recorded_race(game, [Carry(), Carry()]).match.carry_over()
    recorder = recorded_race(game, carried, seed=2)
    match = recorder.match
    assert engines.load_match(match.dumps()).carry_over() == match.carry_over()
    record = read_record(json.dumps(recorder.record()))
    assert [each["total"] for each in record["carried"]] == [each.total for each in carried]
    assert verify_record(record)


def test_a_record_whose_carries_were_changed_is_found_out():
    record = recorded_race("top-race", [Carry(50_000, (1,)), Carry(40_000, (2,))]).record()
    record["carried"][0]["total"] = 60_000
    assert verify_record(record).divergence.step == 0
    record["carried"][0]["total"] = "much"
    with pytest.raises(ValueError, match="'carried' is wrong in total"):
        read_record(json.dumps(record))


def test_a_single_race_carries_nothing():
    match = engines.new_match("black-friday", 2, 1)
    assert match.carried is None
    assert "carried" not in Recorder(match).record()
    with pytest.raises(ValueError, match="no part of a series"):
        match.carry_over()


def test_nothing_carries_over_before_the_end():
    with pytest.raises(ValueError, match="until the race is over"):
        engines.new_match("black-friday", 2, 1, carried=[Carry()] * 2).carry_over()


@pytest.mark.parametrize(
    ("carried", "cause"),
    [
        (3, "a list of Carry"),
        ([{}, {}], "a list of Carry"),
        ([Carry()], "each of 2 seats, not 1"),
        ([Carry(), Carry(total=1.5)], "total: expected int"),
        ([Carry(), Carry(kept="wing")], "kept: expected list"),
    ],
)
def test_bad_carries_are_refused_with_the_cause(carried, cause):
    with pytest.raises(ValueError, match=cause):
        engines.new_match("black-friday", 2, 1, carried=carried)


@each_game
def test_the_next_race_is_on_the_next_track_and_otherwise_the_same(game):
    rules, options = engines.GAMES[game], engines.new_match(game, 2, 1).options
    tracks = rules.options["track"].choices if "track" in options else (None,)
    first = options
    for track in (*tracks[1:], tracks[0]):
        options = rules.next_options(options)
        assert options.get("track") == track
    assert options == first
