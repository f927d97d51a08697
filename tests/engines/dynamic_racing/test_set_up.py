from collections import Counter

import pytest

import engines
from engines.dynamic_racing.tracks import TRACKS
from tests.engines.dynamic_racing.builders import Race, car, cards


def new_race(players=4, seed=0, **options):
    return engines.new_match("dynamic-racing", players, seed, options)


@pytest.mark.parametrize("players", [1, 9])
def test_a_race_takes_two_to_eight_cars(players):
    with pytest.raises(ValueError, match="2 to 8"):
        new_race(players)


def test_four_circuits_in_four_countries_differ_in_laps_turbo_and_stress():
    assert len({track.country for track in TRACKS.values()}) == len(TRACKS) == 4
    for count in ("laps", "turbo", "stress"):
        assert len({getattr(track, count) for track in TRACKS.values()}) > 1


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
def test_a_deck_is_the_speed_cards_with_the_circuit_s_turbo_and_stress(track):
    me = new_race(track=track.id).view(0)["me"]
    assert len(me["hand"]) == 7
    assert Counter(me["hand"] + me["deck"]) == Counter(
        cards("0 111 222 333 444 5" + "T" * track.turbo + "S" * track.stress)
    )


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
def test_a_race_is_the_circuit_s_laps_or_one(track):
    assert new_race(track=track.id).view(None)["finish"] == track.length * track.laps
    assert new_race(track=track.id, laps=1).view(None)["finish"] == track.length


def test_the_grid_fills_two_by_two_in_first_gear():
    view = new_race(5).view(None)
    cars = [view["cars"][seat] for seat in view["grid"]]
    places = [(car["position"], car["spot"]) for car in cars]
    assert places == [(-1, 0), (-1, 1), (-2, 0), (-2, 1), (-3, 0)]
    assert {(car["gear"], car["lap"]) for car in cars} == {(1, 1)}


def test_the_grid_is_random():
    assert len({tuple(new_race(3, seed).view(None)["grid"]) for seed in range(40)}) == 6


def test_an_empty_deck_is_refilled_from_the_discard_pile():
    race = Race(car(0, "1111111", deck="", discard="44")).drive(1, "1").react()
    assert race.told("shuffle") == [()]
    assert (len(race.me.hand), len(race.me.deck), race.me.discard) == (7, 2, [])


def test_cards_in_play_are_not_reshuffled():
    race = Race(car(0, "SS12345", deck="3", discard="4")).drive(2, "SS")
    assert race.told("reveal", "draws") == [([["3"], ["4"]],)]
    assert race.me.deck == race.me.discard == []


def test_with_both_piles_empty_nothing_is_drawn():
    race = Race(car(0, "S2", deck="")).drive(2, "2S")
    assert race.told("reveal", "draws", "speed") == [([[]], 2)]
    assert race.react().me.hand == cards("2S")


def test_a_draw_gives_up_when_no_speed_card_is_left():
    race = Race(car(0, "S2", deck="T", discard="S")).drive(2, "2S")
    assert race.told("reveal", "speed") == [(2,)]


def test_gears_pile_sizes_and_spent_turbo_are_public():
    seen = Race(car(0, gear=3, deck="12T", discard="TT4S")).match.view(None)["cars"][0]
    assert (seen["gear"], seen["deck"], seen["discard"], seen["spent"]) == (3, 3, 4, 2)


def test_drivers_see_their_own_deck_unordered():
    assert Race(car(0, deck="T3S1")).match.view(0)["me"]["deck"] == cards("13ST")


def test_the_cockpit_shows_shift_costs_turbo_lap_and_the_next_corner():
    view = Race(car(57, "12TT"), track="bends").match.view(0)
    assert view["me"]["shift_costs"] == [0, 0, 1, None]
    assert view["me"]["turbo"] == 2
    assert view["me"]["next_corner"] == {"distance": 3, "limit": 5}
    assert view["cars"][0]["lap"] == 2
