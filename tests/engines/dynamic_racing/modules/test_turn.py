"""The order of a turn in small steps, its end, and `auto_end`."""

import pytest

from tests.engines.dynamic_racing.builders import FINISH, RULES, car, cards, plan
from tests.engines.dynamic_racing.modules.builders import Race, end_turn, step

pytestmark = pytest.mark.usefixtures("_upgrades_for_tests")


def test_an_ordinary_turn_is_one_action_after_the_plan():
    me = car(0, "1 S calm2 scrap2 refresh", gear=3, discard="T")
    race = Race(me, car(8), rules="standard").drive(3, "calm2 refresh scrap2")
    race.end(slipstream=2, discard="1", refresh="refresh", adrenaline=True)
    kinds = [event["type"] for event in race.events if event.get("seat") == 0]
    assert kinds == ["reveal", "adrenaline", "calm", "scrap", "slipstream", "refresh", "draw"]
    assert race.state.round == 2


@pytest.mark.parametrize(("rules", "cooled"), [("standard", 1), ("engine", 2)])
def test_adrenaline_s_speed_costs_its_cooldown_point_under_the_standard_rules(rules, cooled):
    race = Race(car(0, "12TT", discard="TT"), car(20), rules=rules).drive(2, "12")
    assert race.step("adrenaline").end().told("cool", "count") == [(cooled,)]


@pytest.mark.parametrize("first", [step("adrenaline"), step("scrap")])
def test_adrenaline_is_taken_once_and_before_step_5(first):
    race = Race(car(0, "scrap2"), car(20)).drive(1, "scrap2").play(first)
    for action in step("adrenaline"), end_turn(adrenaline=True):
        race.refuses(action, "no_adrenaline", "once, and before any other step")


def test_adrenaline_is_only_for_the_last_car():
    Race(car(0)).drive(1, "4").refuses(step("adrenaline"), "no_adrenaline", "moves last")


@pytest.mark.parametrize(
    ("rules", "cooled"), [("standard", [(1,)]), ("engine", [(1,), (1,)])], ids=RULES
)
def test_cooling_follows_accelerating_only_under_the_engine_rules(rules, cooled):
    me = car(0, "12 directcool TT", discard="TT", engine=1)
    race = Race(me, rules=rules).drive(2, "12").step("accelerate").step("direct", card="directcool")
    race.refuses(step("accelerate"), "already_accelerated", "once a round")
    if rules == "standard":
        race.refuses(step("cool", count=1), "already_accelerated", "Cooling comes before")
    assert race.end().told("cool", "count") == cooled


def test_a_card_that_is_set_aside_goes_at_the_end_unless_it_is_played_or_spent():
    race = Race(car(18, "12 4 direct TT"), track="bends").drive(1, "4")
    for card in cards("1 direct T"):
        race.step("discard", card=card)
    race.refuses(step("discard", card="1"), "not_in_hand", "holds none of '1'")
    assert race.step("direct", card="direct").me.hand == cards("12TT")
    assert race.end().told("draw", "discarded") == [(["1"],)]


def test_setting_a_card_aside_shows_to_nobody_else():
    race = Race(car(0, "1 refresh")).drive(1, "refresh")
    seen, told = race.match.view(1), len(race.events)
    race.step("discard", card="1").step("refresh", card="refresh")
    assert (race.match.view(1), len(race.events)) == (seen, told)


def test_discards_come_after_the_corner_check_and_never_include_stress():
    race = Race(car(19, "4STT"), track="bends").drive(1, "4")
    race.refuses(end_turn(discard="S"), "cannot_discard", "Stress may not be discarded")
    race.refuses(end_turn(discard="TT"), "cannot_discard", "1 Turbo left")
    assert race.end(discard="T").me.discard.count("turbo") == 2


def test_a_finished_driver_discards_nothing_and_is_asked_nothing():
    me = car(FINISH - 1, "1 refresh salvage2 direct", discard="4")
    race = Race(me, car(10), car(0)).drive(2, "refresh salvage2")
    race.refuses(end_turn(discard="1"), "cannot_discard", "finishes leaves the track")
    race.end().idle()
    assert race.match.waiting == [1, 2]
    race.refuses(step("direct", card="direct"), "not_your_turn", "You have finished")


def ordered(*cars, laid="4", **set_up):
    """The race after seat 0 has revealed a plan with `auto_end`."""
    race = Race(*cars, **set_up).play(plan(len(cards(laid)), laid, auto_end=True))
    while not race.told("reveal"):
        seat = race.match.waiting[0]
        race.play(race.match.legal_actions(seat)[0], seat)
    return race


def test_auto_end_cools_calms_and_scraps():
    race = ordered(car(0, "S calm2 scrap2", discard="T"), laid="calm2 scrap2")
    assert not race.is_asked()
    assert [race.told(kind, "count") for kind in ("cool", "calm", "scrap")] == [[(1,)]] * 2 + [
        [(2,)]
    ]


def test_auto_end_waits_for_the_choice_of_speed():
    race = ordered(car(0, "either"), laid="either")
    assert race.is_asked()
    assert not race.step("speed", speed=4).is_asked()


@pytest.mark.parametrize("rest", ["", "direct", "TTTT", "SS directcost T"])
@pytest.mark.parametrize(
    ("at", "laid", "rivals", "token", "asked"),
    [
        (0, "4", (-3,), "limit_up", False),
        (17, "4", (-3,), "limit_up", False),
        (19, "4", (-3,), "limit_down", True),
        (0, "4", (5, -3), "limit_up", True),
        (0, "4", (30,), "limit_up", True),
        (0, "4", (-3,), "free_acceleration", True),
        (0, "surge", (-3,), "limit_up", True),
        (0, "salvage2", (-3,), "limit_up", True),
        (0, "refresh", (-3,), "limit_up", True),
    ],
)
def test_whether_auto_end_asks_is_the_same_for_every_hand(at, laid, rivals, token, asked, rest):
    cars = car(at, f"{laid} {rest}"), *map(car, rivals)
    race = ordered(*cars, laid=laid, track="bends", weather=f"sun limit_up {token}")
    assert race.is_asked() == asked
