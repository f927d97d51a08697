"""The championship: points, grids and kept upgrades."""

from collections import Counter
from itertools import pairwise

import pytest

import engines
from engines import Carry
from engines.records import Recorder, verify_record

GAME = engines.GAMES["dynamic-racing"]


def race(carried, seed=1, **options):
    return engines.new_match(GAME.id, len(carried), seed, {"laps": 1, **options}, carried=carried)


def drive(match):
    """Plays to the end, and returns the recorder."""
    recorder, bot = Recorder(match), engines.Bot("easy", 1)
    while not match.over:
        seat = match.waiting[0]
        recorder.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return recorder


def grid(match):
    return match.opening_events[0]["order"]


def test_places_score_9_6_4_3_2_1_and_nothing():
    match = race([Carry(10, (1,))] * 8)
    drive(match)
    carried = match.carry_over()
    gains = [carried[result.seat].total - 10 for result in match.results]
    assert gains == [9, 6, 4, 3, 2, 1, 0, 0]


def test_a_tie_goes_to_the_latest_race_and_a_missed_race_loses_it():
    best_first = [Carry(15, (2, 1)), Carry(15, (1, 2)), Carry(9, (8, 1)), Carry(9, (1, 8))]
    best_first += [Carry(9, (1, None)), Carry(0, (7, None)), Carry(0, (8, None))]
    assert all(a > b for a, b in pairwise(map(GAME.series_key, best_first)))


def test_the_first_grid_is_drawn():
    assert {grid(race([Carry()] * 3, seed))[0] for seed in range(12)} == {0, 1, 2}


def test_later_grids_go_by_the_standings_with_a_newcomer_last():
    carried = [Carry(places=(None, None)), Carry(15, (1, 2)), Carry(0, (8, 7)), Carry(15, (2, 1))]
    assert {tuple(grid(race(carried, seed))) for seed in range(6)} == {(3, 1, 2, 0)}


def test_each_race_has_one_draft_round_from_the_back_of_the_grid():
    match = race([Carry(6, (2,)), Carry(9, (1,)), Carry(4, (3,))], garage="draft")
    pickers = []
    while match.view(None)["phase"] == "draft":
        pickers += match.waiting
        match.play(pickers[-1], match.legal_actions(pickers[-1])[0])
    assert pickers == [2, 0, 1]


@pytest.mark.parametrize("garage", ["draft", "random"])
def test_upgrades_are_kept_and_each_race_adds_one(garage):
    carried = [Carry(), Carry()]
    for number in (1, 2, 3):
        match = race(carried, number, garage=garage, weather=True)
        assert verify_record(drive(match).record())
        before, carried = carried, match.carry_over()
        assert [each.kept[:-1] for each in carried] == [each.kept for each in before]
        assert [len(each.kept) for each in carried] == [number, number]


def test_a_deck_is_dealt_anew_around_the_kept_upgrades():
    match = race([Carry(9, (1,), ("v8", "fan")), Carry(6, (2,))], garage="draft")
    first, second = (Counter(car.deck) for car in match.state.cars)
    assert (first - second, second - first) == (Counter(["v8", "fan"]), Counter())


def test_upgrades_wait_through_a_race_without_the_garage():
    match = race([Carry(9, (1,), ("v8",)), Carry(6, (2,))])
    assert "v8" not in [*match.state.cars[0].deck, *match.state.cars[0].hand]
    drive(match)
    assert match.carry_over()[0].kept == ("v8",)


def test_an_unknown_upgrade_is_refused_by_name():
    with pytest.raises(ValueError, match="no upgrade 'rocket'"):
        race([Carry(kept=("rocket",)), Carry()], garage="draft")


@pytest.mark.parametrize("garage", ["draft", "random"])
def test_a_single_race_still_gives_three_upgrades_each(garage):
    match = engines.new_match(GAME.id, 3, 1, {"garage": garage})
    while match.view(None)["phase"] == "draft":
        seat = match.waiting[0]
        match.play(seat, match.legal_actions(seat)[0])
    assert [len(car["upgrades"]) for car in match.view(None)["cars"]] == [3, 3, 3]
