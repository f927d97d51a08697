"""Weathers and tokens. On the track `halves`, the sectors begin at spaces 10 and 30."""

from collections import Counter

import pytest

import engines
from engines.dynamic_racing import set_up
from engines.dynamic_racing.weather import Weather
from tests.engines.dynamic_racing.builders import car, each_rule_set
from tests.engines.dynamic_racing.modules.builders import GAME, Race, end_turn, step

pytestmark = pytest.mark.usefixtures("_upgrades_for_tests")


def in_weather(kind, *cars, token="weather", **set_up):
    """The token is on the sector from 10 to 29, and the other sector is clear."""
    set_up = {"garage": False, "track": "halves", **set_up}
    return Race(*cars, weather=f"{kind} {token} limit_up", **set_up)


@pytest.mark.parametrize(
    ("kind", "stress", "standard", "engine"),
    [
        ("cloud", 2, (6, 0), (6, 1, 0)),
        ("fog", 3, (7, 0), (7, 1, 0)),
        ("storm", 4, (6, 0), (6, 1, 0)),
        ("snow", 3, (5, 0), (5, 1, 0)),
        ("rain", 3, (4, 2), (3, 4, 0)),
        ("sun", 3, (3, 3), (3, 1, 3)),
    ],
)
def test_each_weather_changes_the_cards_at_set_up(kind, stress, standard, engine, monkeypatch):
    """The Turbo is counted in the engine, in the deck with the hand, and in the discard pile."""
    monkeypatch.setattr(set_up, "draw_weather", lambda *_: Weather(kind, ("weather",) * 3))
    for rules, turbo in ("standard", (0, *standard)), ("engine", engine):
        view = engines.new_match(GAME, 2, 0, {"weather": True, "rules": rules}).view(0)
        seen, dealt = view["cars"][0], Counter(view["me"]["hand"] + view["me"]["deck"])
        assert (seen["engine"], dealt["turbo"], seen["spent"]) == turbo
        assert dealt["stress"] == seen["stress"] == view["stress"] == stress
        assert view["turbo"] == sum(standard)


def test_every_weather_comes_up_and_the_bag_has_two_of_each_token():
    options = {"weather": True, "track": "colle-doro"}
    drawn = [engines.new_match(GAME, 2, seed, options).opening_events[1] for seed in range(60)]
    assert len({event["kind"] for event in drawn}) == 6
    assert len({token for event in drawn for token in event["tokens"]}) == 6
    assert {len(event["tokens"]) for event in drawn} == {5}
    assert max(max(Counter(event["tokens"]).values()) for event in drawn) == 2


def test_the_view_has_the_weather_as_data():
    view = Race(car(8), track="halves", weather="rain limit_down weather").match.view(0)
    sector = {"end": 10, "effect": {"cooldown": 1}}
    assert view["weather"] == {
        "kind": "rain",
        "set_up": {"turbo_in_discard": 2},
        "corners": [
            {"space": 10, "token": "limit_down", "limit": 19, "overheat": False, "sector": None},
            {"space": 30, "token": "weather", "limit": 20, "overheat": False, "sector": sector},
        ],
    }
    assert view["me"]["next_corner"] == {"distance": 2, "limit": 19}


@pytest.mark.parametrize(("end", "inside"), [(29, 0), (30, 1), (40, 1), (49, 1), (50, 0), (-1, 1)])
def test_a_sector_runs_from_its_corner_to_the_next_across_the_finish_line(end, inside):
    me = car(end - 3, "111", gear=3, discard="T")
    race = Race(me, car(-9), track="halves", weather="snow overheat weather").drive(3, "111")
    assert race.preview(end_turn())["cool"] == inside


@each_rule_set
@pytest.mark.parametrize("kind", ["snow", "rain"])
def test_snow_and_rain_give_a_cooldown_point(kind, rules):
    race = in_weather(kind, car(10, "12TTT", discard="TTT"), rules=rules).drive(2, "12").end()
    assert race.told("cool", "count", "adrenaline") == [(2, False)]


@each_rule_set
def test_under_cloud_neither_the_gear_nor_adrenaline_nor_a_card_cools(rules):
    me = car(10, "cools TT", discard="TT")
    race = in_weather("cloud", me, car(25), rules=rules, garage=True).drive(1, "cools")
    race.refuses(step("cool", count=1), "cannot_cool", "no cooling in this sector")
    assert race.end().told("cool") == []


@pytest.mark.parametrize(
    ("kind", "start", "before", "after"),
    [("cloud", 6, 1, 0), ("cloud", 26, 0, 1), ("snow", 6, 1, 1), ("snow", 26, 2, 0)],
    ids=["into cloud", "out of cloud", "into snow", "out of snow"],
)
def test_cooling_counts_by_where_the_car_stands(kind, start, before, after):
    me = car(start, "12 direct", discard="TTTT")
    race = in_weather(kind, me, garage=True).drive(2, "12").step("direct", card="direct")
    assert race.me.hand.count("turbo") == before
    assert race.preview(end_turn())["cool"] == after


def test_a_sector_s_point_is_used_first_so_the_gear_s_is_left_after_leaving():
    me = car(26, "12 directcost", discard="T")
    race = in_weather("snow", me, garage=True).drive(2, "12").step("direct", card="directcost")
    assert race.end().told("cool", "count") == [(1,), (1,)]


def test_two_sectors_give_one_cooldown_point_in_a_turn():
    me = car(26, "111 direct", gear=3, discard="TT")
    race = Race(me, track="halves", weather="snow weather weather").drive(3, "111")
    assert race.step("direct", card="direct").end().told("cool", "count") == [(1,)]


def test_a_slipstream_into_a_sector_is_too_late_to_cool():
    race = in_weather("snow", car(6, "111", gear=3, discard="T"), car(9), car(-3)).drive(3, "111")
    assert race.end(slipstream=2).told("cool") == []


def test_without_the_garage_no_cooling_follows_accelerating_under_either_rules():
    me = car(6, "111T", gear=3, deck="2", engine=1)
    race = in_weather("snow", me, rules="engine").drive(3, "111").step("accelerate")
    race.refuses(step("cool", count=1), "already_accelerated", "Cooling comes before")
    assert race.end().told("cool") == []


def test_no_slipstream_starts_in_fog_but_one_may_end_there():
    race = in_weather("fog", car(10), car(15)).drive(1, "4")
    race.refuses(end_turn(slipstream=2), "cannot_slipstream", "No slipstream starts in this sector")
    assert in_weather("fog", car(5), car(10)).drive(1, "4").end(slipstream=2).place == (11, 0)


@pytest.mark.parametrize(
    ("kind", "token", "longer"),
    [("storm", "weather", 4), ("sun", "weather", 4), ("fog", "slipstream", 3)],
)
def test_a_slipstream_that_starts_in_the_sector_may_be_longer(kind, token, longer):
    for start, lengths in (25, {0, 2, longer}), (5, {0, 2}):
        race = in_weather(kind, car(start), car(start + 5), car(-3), token=token).drive(1, "4")
        assert race.offered("slipstream") == lengths


@each_rule_set
@pytest.mark.parametrize("turbo", [0, 1])
def test_free_acceleration_costs_nothing_works_with_no_turbo_and_is_once_a_turn(rules, turbo):
    me = car(10, "123" + "T" * turbo, gear=3, deck="2", engine=turbo)
    race = in_weather("fog", me, token="free_acceleration", rules=rules).drive(3, "123")
    assert race.step("accelerate").told("accelerate", "spent", "gain") == [(0, 2)]
    assert race.match.view(0)["me"]["turbo"] == turbo
    race.refuses(step("accelerate"), "already_accelerated", "once a round")


def test_acceleration_is_free_only_where_the_car_stands():
    race = in_weather("fog", car(5), car(20), token="free_acceleration").drive(1, "4")
    race.refuses(step("accelerate"), "no_turbo", "Accelerating costs a Turbo")
    assert race.step("accelerate", adrenaline=True).told("accelerate", "spent") == [(0,)]


@pytest.mark.parametrize(
    ("tokens", "paid"),
    [
        ("limit_up limit_up", [(23, 4, 2)]),
        ("limit_down weather", [(20, 4, 2), (23, 3, 3)]),
        ("overheat overheat", [(20, 5, 2), (23, 3, 4)]),
    ],
)
def test_a_corner_s_token_changes_its_cost_on_every_lap(tokens, paid):
    for lap in (0, 40):
        race = Race(car(lap + 18, "24TTTTTT"), track="bends", weather=f"fog {tokens}")
        told = race.drive(2, "24").end().told("corner", "at", "limit", "cost")
        assert told == [(lap + at, limit, cost) for at, limit, cost in paid]


def test_overheat_costs_nothing_within_the_limit():
    race = Race(car(16, "5"), track="bends", weather="fog overheat overheat").drive(1, "5").end()
    assert race.told("corner") == race.told("spin") == []


def test_a_token_never_takes_a_limit_below_one():
    race = Race(car(19, "wider"), track="hairpin", weather="fog limit_down").drive(1, "wider")
    assert race.preview(end_turn())["corners"] == [{"at": 20, "limit": 2, "cost": 0}]
