"""The symbols that a driver may use in steps 5 to 8."""

import pytest

from tests.engines.dynamic_racing.builders import car, cards, each_rule_set, plan
from tests.engines.dynamic_racing.modules.builders import Race, end_turn, step

pytestmark = pytest.mark.usefixtures("_upgrades_for_tests")


@each_rule_set
def test_cooldown_adds_to_the_gear_s_and_adrenaline_s_points_and_is_used_by_default(rules):
    me = car(0, "1 cools TTTT", discard="TTTT")
    race = Race(me, car(20), rules=rules).drive(2, "1 cools")
    assert race.offered("count") == {0, 1, 2, 3}
    race.refuses(step("cool", count=4), "cannot_cool", "you have 3")
    assert race.end().told("cool", "count", "adrenaline") == [(3, True)]


@pytest.mark.parametrize("spent", ["TT", "TTT"])
def test_cooling_less_gives_up_the_rest_even_with_points_to_spare(spent):
    race = Race(car(0, "4", discard=spent)).drive(1, "4")
    assert race.preview(step("cool", count=1))["turbo"] == [1, 1]
    race.step("cool", count=1)
    race.refuses(step("cool", count=1), "cannot_cool", "you have 0")
    assert race.end().told("cool", "count") == [(1,)]


@pytest.mark.parametrize(
    ("laid", "lengths"), [("22", {2}), ("2 slip3", {2, 5}), ("slip1 slip3", {2, 3, 5, 6})]
)
def test_a_slipstream_bonus_counts_in_full_or_not_at_all(laid, lengths):
    race = Race(car(1, laid), car(0, "1", spot=1), car(6), car(-3)).drive(2, laid)
    assert race.offered("slipstream") == {0, *lengths}
    race.refuses(end_turn(slipstream=4), "cannot_slipstream", "in full or not at all")


def test_a_longer_slipstream_needs_a_tow_and_room_and_adds_no_speed():
    Race(car(0, "slip3")).drive(1, "slip3").refuses(
        end_turn(slipstream=5), "cannot_slipstream", "beside another car"
    )
    race = Race(car(16, "slip3"), car(19), car(20), car(20, spot=1), car(0), track="bends")
    race.drive(1, "slip3").refuses(end_turn(slipstream=2), "cannot_slipstream", "needs room")
    assert race.end(slipstream=5).place == (23, 0)
    assert race.told("corner") == race.told("spin") == []


def test_a_refreshed_card_s_slipstream_bonus_still_counts():
    race = Race(car(0, "slip3"), car(3)).drive(1, "slip3").step("refresh", card="slip3")
    assert race.end(slipstream=5).place == (7, 0)
    assert "slip3" in race.me.hand


@pytest.mark.parametrize(("stress", "calmed"), [("SSS", 2), ("S", 1)])
def test_calm_discards_stress_from_the_hand_by_default(stress, calmed):
    race = Race(car(0, f"calm2 {stress}")).drive(1, "calm2").end()
    assert race.told("calm", "count") == [(calmed,)]
    assert (race.me.discard.count("stress"), len(race.me.hand)) == (calmed, 7)


def test_calm_may_be_declined_and_is_used_once():
    race = Race(car(0, "calm2 SSS")).drive(1, "calm2")
    race.refuses(step("calm", count=3), "cannot_use", "from 0 to 2 Stress")
    race.step("calm", count=0).refuses(step("calm", count=1), "symbol_used", "Calm is used once")
    assert race.end().me.hand.count("stress") == 3


def test_declining_calm_keeps_the_stress_even_with_points_to_spare():
    race = Race(car(0, "calm2 S")).drive(1, "calm2").step("calm", count=0)
    assert race.end().told("calm") == []


def test_calm_needs_stress_in_the_hand():
    race = Race(car(0, "calm2")).drive(1, "calm2")
    race.refuses(step("calm", count=0), "cannot_use", "Stress from your hand, which has none")


def test_salvage_shuffles_up_to_its_number_of_chosen_cards_into_the_deck():
    race = Race(car(0, "salvage2", deck="11", discard="344S")).drive(1, "salvage2")
    race.refuses(step("salvage", card="2"), "cannot_use", "discard pile, which has no '2'")
    shuffles = race.state.rng.counter
    race.step("salvage", card="4").step("salvage", card="4")
    assert (sorted(race.me.deck), race.me.discard) == (cards("1144"), cards("3S"))
    assert race.state.rng.counter > shuffles
    race.refuses(step("salvage", card="3"), "symbol_used", "Salvage is used once")


@pytest.mark.parametrize("discard", ["4", ""])
def test_salvaging_none_or_from_an_empty_pile_leaves_the_deck_as_it_is(discard):
    race = Race(car(0, "salvage2 1111111", deck="1234", discard=discard)).drive(1, "salvage2")
    assert ("salvage" in race.types) == bool(discard)
    assert race.end().me.deck == cards("4321")


def test_a_direct_card_moves_the_car_counts_as_speed_and_brings_its_symbols():
    race = Race(car(17, "4 directcost TTT"), track="bends").drive(1, "4")
    race.step("direct", card="directcost")
    assert race.told("direct", "spent", "gain", "speed", "to") == [(1, 3, 7, 24)]
    assert race.match.view(1)["played"] == cards("4 directcost")
    race.end()
    assert race.told("corner", "at", "limit", "cost") == [(23, 5, 2)]
    assert race.told("scrap", "count") == [(1,)]
    assert "directcost" in race.me.discard


def test_a_direct_card_cannot_be_played_twice_but_its_twin_can():
    race = Race(car(0, "1 direct direct")).drive(1, "1")
    race.step("direct", card="direct").step("direct", card="direct")
    race.refuses(step("direct", card="direct"), "symbol_used", "already in play")
    assert race.place == (5, 0)


def test_a_direct_card_that_was_laid_counts_once():
    race = Race(car(0, "direct")).drive(1, "direct")
    race.refuses(step("direct", card="direct"), "symbol_used", "already in play")
    assert race.place == (2, 0)


@each_rule_set
def test_a_direct_card_that_cannot_be_paid_for_is_refused(rules):
    race = Race(car(0, "123 directcost", gear=3), rules=rules).drive(3, "123")
    race.refuses(step("direct", card="directcost"), "no_turbo", "cost is paid at once")


def test_cooling_comes_first_and_pays_for_a_direct_card():
    race = Race(car(0, "12 directcost", discard="T")).drive(2, "12")
    assert race.step("direct", card="directcost").told("direct", "spent") == [(1,)]


def test_only_a_direct_card_of_the_hand_is_played_late():
    race = Race(car(0, "12 plain")).drive(1, "1")
    for card in ("2", "plain"):
        race.refuses(step("direct", card=card), "no_symbol", "Only a card with Direct")
    race.refuses(step("direct", card="direct"), "not_in_hand", "holds none of 'direct'")


def test_surge_counts_the_draws_for_stress_plus_and_accelerating_so_far():
    race = Race(car(0, "S plus surge T", gear=3, deck="T1S1")).drive(3, "S plus surge")
    assert race.preview(step("surge", card="surge"))["speed"] == [7, 7]
    race.step("accelerate").step("surge", card="surge")
    assert race.told("surge", "gain", "speed", "to") == [(3, 9, 9)]


def test_two_surge_cards_are_each_used_once_and_on_their_own():
    race = Race(car(0, "S surge surge T", gear=3, deck="11")).drive(3, "S surge surge")
    race.step("surge", card="surge").step("accelerate").step("surge", card="surge")
    assert race.told("surge", "gain") == [(1,), (2,)]
    race.refuses(step("surge", card="surge"), "symbol_used", "Surge is used once")


def test_surge_needs_a_draw():
    race = Race(car(0, "surge")).drive(1, "surge")
    race.refuses(step("surge", card="surge"), "cannot_use", "you have made none")


@pytest.mark.parametrize(
    "action", [step("direct", card="direct"), step("surge", card="surge"), step("accelerate")]
)
def test_each_extra_move_can_be_blocked_and_still_counts_as_speed(action):
    blocks = [car(space, spot=spot) for space in (4, 5) for spot in (0, 1)]
    race = Race(car(0, "S surge direct T", deck="11"), *blocks, car(-3)).drive(2, "S surge")
    assert race.play(action).place == (3, 0)
    assert race.state.turn.speed > 3


@pytest.mark.parametrize("count", [0, 1, 2])
def test_two_refresh_cards_each_go_on_the_deck_on_their_own(count):
    race = Race(car(0, "refresh refresh 11111")).drive(2, "refresh refresh")
    race.refuses(end_turn(refresh="refresh " * 3), "symbol_used", "Refresh is used once")
    race.end(refresh="refresh " * count)
    assert (race.me.hand.count("refresh"), race.me.discard.count("refresh")) == (count, 2 - count)


def test_a_refreshed_card_stays_on_top_of_the_deck_while_the_hand_is_full():
    race = Race(car(0, "refresh 11111S", discard="T")).drive(1, "refresh").end(refresh="refresh")
    assert race.match.view(1)["cars"][0]["refreshed"] == ["refresh"]
    assert race.idle().preview(plan(1, "S"))["speed"] == [0, 0]
    assert race.drive(1, "S").told("reveal", "draws")[-1] == ([["refresh"]],)
    assert race.match.view(1)["cars"][0]["refreshed"] == []


@pytest.mark.parametrize(
    "action",
    [
        step("scrap"),
        step("calm", count=1),
        step("salvage", card="4"),
        step("surge", card="surge"),
        step("refresh", card="refresh"),
        end_turn(refresh="S"),
    ],
)
def test_a_symbol_on_a_card_in_the_hand_cannot_be_used(action):
    race = Race(car(0, "SS scrap2 calm2 salvage2 surge refresh", discard="4")).drive(1, "S")
    race.refuses(action, "no_symbol", "must be on a card that you have in play")
