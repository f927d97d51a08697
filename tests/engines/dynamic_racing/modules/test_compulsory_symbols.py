"""The symbols that act at the reveal or in the corner check, whether the driver likes it or not."""

import pytest

from tests.engines.dynamic_racing.builders import car, cards, each_rule_set, plan
from tests.engines.dynamic_racing.modules.builders import Race, end_turn, step

pytestmark = pytest.mark.usefixtures("_upgrades_for_tests")


def test_an_upgrade_is_laid_like_a_speed_card():
    race = Race(car(0, "3 plain")).drive(2, "3 plain").end()
    assert (race.place, race.me.discard) == ((5, 0), cards("3 plain"))


@pytest.mark.parametrize(
    ("rules", "draws", "speed"), [("standard", [["wider"]], 0), ("engine", [["wider", "3"]], 3)]
)
def test_an_upgrade_that_stress_turns_up_is_discarded_and_does_nothing(rules, draws, speed):
    race = Race(car(0, "S", deck="wider 3"), rules=rules).drive(1, "S")
    assert race.told("reveal", "draws", "speed") == [(draws, speed)]
    assert race.me.discard == ["wider"]


@each_rule_set
def test_accelerating_passes_over_an_upgrade(rules):
    race = Race(car(0, "1T", deck="costs2 3", engine=1), rules=rules).drive(1, "1")
    assert race.step("accelerate").told("accelerate", "draw", "gain") == [(["costs2", "3"], 3)]


@pytest.mark.parametrize(
    ("rules", "draws", "speed"),
    [("standard", [["turbo"], ["4"], ["1"]], 7), ("engine", [["turbo", "4"], ["1"], ["3"]], 10)],
)
def test_each_plus_draws_as_a_stress_does_on_top_of_the_card_s_speed(rules, draws, speed):
    race = Race(car(0, "plus plusplus", deck="T413"), rules=rules).drive(2, "plus plusplus")
    assert race.told("reveal", "draws", "speed", "to") == [(draws, speed, speed)]


def test_one_of_several_speeds_is_chosen_after_the_cars_ahead_have_moved_and_the_draw_is_seen():
    race = Race(car(0, "S either", deck="3"), car(9, "2")).drive(2, "S either")
    assert (race.cars[1].position, race.place, race.match.view(1)["phase"]) == (11, (0, 0), "speed")
    assert race.told("reveal", "draws", "speeds") == [([["3"]], [4, 7])]
    assert race.offered("speed") == {4, 7}
    race.refuses(step("speed", speed=5), "no_such_speed", "one of these speeds: 4, 7")
    race.refuses(end_turn(), "illegal_action", "Choose your speed")
    assert race.step("speed", speed=7).told("speed", "speed", "from", "to") == [(7, 0, 7)]
    assert race.offered("adrenaline") == {False, True}


def test_two_cards_with_several_speeds_offer_every_sum():
    race = Race(car(0, "either either")).drive(2, "either either")
    assert race.offered("speed") == {2, 5, 8}


@each_rule_set
def test_a_cost_is_spent_at_the_reveal(rules):
    race = Race(car(0, "costs2 TT", engine=2), car(20), rules=rules).play(plan(1, "costs2"))
    race.idle(until=1)
    assert race.match.view(0)["me"]["turbo"] == 2
    race.idle(until=0)
    assert race.told("reveal", "spent", "unpaid", "speed") == [(2, [], 8)]
    assert (race.match.view(0)["me"]["turbo"], race.me.discard) == (0, cards("TT"))


@each_rule_set
def test_a_card_that_cannot_be_paid_for_loses_its_symbols_and_becomes_a_plus(rules):
    race = Race(car(18, "3 costs1", deck="4"), track="bends", rules=rules).drive(2, "3 costs1")
    assert race.told("reveal", "spent", "unpaid", "draws") == [(0, ["costs1"], [["4"]])]
    assert (race.match.view(1)["played"], race.me.discard) == (cards("34"), ["costs1"])
    assert race.preview(end_turn())["corners"] == [{"at": 20, "limit": 5, "cost": 2}]


def test_the_fastest_card_is_paid_for_first_and_a_shift_before_any():
    hand, laid = "1 costs1 costs2 TT", "1 costs1 costs2"
    assert Race(car(0, hand, gear=3)).drive(3, laid).told("reveal", "unpaid") == [(["costs1"],)]
    assert Race(car(0, hand, gear=1)).drive(3, laid).told("reveal", "unpaid") == [(["costs2"],)]


def test_scrap_discards_from_the_top_of_the_deck_by_the_end_of_the_turn():
    race = Race(car(0, "scrap2 1111111", deck="4T32")).drive(1, "scrap2").end()
    assert race.told("scrap", "count") == [(2,)]
    assert (race.me.deck, sorted(race.me.discard)) == (cards("23"), cards("4 scrap2 T"))


def test_scrapping_first_may_turn_up_turbo_to_cool_and_is_done_once():
    race = Race(car(0, "scrap2", deck="4T32")).drive(1, "scrap2")
    assert race.preview(end_turn())["cool"] == 0
    race.step("scrap").refuses(step("scrap"), "symbol_used", "Scrap is used once")
    assert race.end().told("cool", "count") == [(1,)]
    assert race.told("scrap", "count") == [(2,)]


@pytest.mark.parametrize(("deck", "discard", "count"), [("1", "234", 2), ("1", "", 1), ("", "", 0)])
def test_scrap_reshuffles_an_empty_deck_and_stops_when_there_are_no_cards(deck, discard, count):
    race = Race(car(0, "scrap2", deck=deck, discard=discard)).drive(1, "scrap2").step("scrap")
    assert race.told("scrap", "count") == [(count,)]
    assert len(race.me.discard) == count


@pytest.mark.parametrize(
    ("laid", "limits"),
    [("22 wider", [6, 4]), ("2 wider wider", [7, 5]), ("2 tighter wider", [4, 2])],
)
def test_limit_symbols_add_up_and_change_every_corner(laid, limits):
    race = Race(car(18, f"{laid} TTTTTT", gear=3), track="bends").drive(3, laid).end()
    paid = [(limit, 6 - limit) for limit in limits if limit < 6]
    assert race.told("corner", "limit", "cost") == paid


def test_a_limit_symbol_is_for_one_driver_and_one_turn():
    race = Race(car(18, "wider 4T", deck="1111111"), car(17, "4T"), track="hairpin")
    race.play(plan(1, "wider")).play(plan(1, "4"), 1).idle()
    assert race.told("corner") == race.told("spin") == []
    assert race.told("spin", "limit", seat=1) == [(1,)]


def test_no_symbol_takes_a_limit_below_one():
    race = Race(car(19, "tighter T"), track="hairpin").drive(1, "tighter").end()
    assert race.told("corner", "limit", "cost") == [(1, 1)]


def test_the_cards_of_a_stalled_car_do_nothing():
    race = Race(car(5, "costs1 TTTTTT", gear=3, engine=2), rules="engine")
    race.play(plan(2, "costs1 T")).idle()
    assert (race.place, race.me.engine, race.told("stall")) == ((5, 0), 2, [()])
