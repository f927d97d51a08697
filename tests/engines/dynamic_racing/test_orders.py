"""A standing order ends turns as far ahead as its player allows."""

import pytest

from tests.engines.dynamic_racing.builders import FINISH, Race, car, react


def followed(race, extra_spaces="free", discard=()):
    order = {"type": "end_turns", "extra_spaces": extra_spaces, "discard": [*discard]}
    return race.match.follow_order(0, order)


def test_it_leaves_the_plan_to_the_driver():
    assert followed(Race(car(0))) is None


def test_it_cools_and_discards_the_cards_named():
    race = Race(car(10, "01124", discard="TT")).drive(1, "4")
    assert followed(race, discard="01") == react(cool=2, discard="011")


@pytest.mark.parametrize(("extra", "taken"), [("never", False), ("free", True), ("no_spin", True)])
def test_a_slipstream_on_the_straight_is_free(extra, taken):
    race = Race(car(1), car(5), car(-3)).drive(1, "4")
    assert followed(race, extra) == react(slipstream=taken)


@pytest.mark.parametrize(
    ("hand", "extra", "taken"),
    [("4T", "free", False), ("4T", "no_spin", True), ("4", "no_spin", False)],
)
def test_adrenaline_that_costs_turbo_is_taken_only_if_asked_for_and_affordable(hand, extra, taken):
    race = Race(car(16, "1" + hand), car(30), track="bends").drive(2, "14")
    assert followed(race, extra) == react(adrenaline=taken)


def test_a_spin_that_nothing_can_avert_happens():
    assert followed(Race(car(19), track="bends").drive(1, "4"), "no_spin") == react()


@pytest.mark.parametrize(("short_by", "asked"), [(6, False), (5, True), (-1, True)])
def test_the_driver_is_asked_at_the_finish(short_by, asked):
    race = Race(car(FINISH - short_by - 4)).drive(1, "4")
    assert (followed(race) is None) == asked
