import pytest

from tests.engines.dynamic_racing.builders import Race, car, cards, plan, react


def test_a_shift_of_one_gear_is_free():
    race = Race(car(0, gear=2))
    assert race.offered("gear") == {1, 2, 3}
    assert race.drive(3, "112").me.discard == []


def test_a_shift_of_two_gears_spends_a_turbo_from_hand_to_discard_pile():
    race = Race(car(0, "1234TT")).drive(3, "123")
    assert (race.me.gear, race.me.hand, race.me.discard) == (3, cards("4T"), cards("T"))
    assert race.told("shift", "gears", "costs") == [([3, 1], [1, 0])]


def test_a_shift_of_two_gears_without_turbo_is_refused():
    Race(car(0)).refuses(plan(3, "112"), "no_turbo", "Shifting two gears costs a Turbo")


def test_a_shift_of_three_gears_is_refused():
    Race(car(0, "1234TTT")).refuses(plan(4, "1234"), "illegal_shift", "not from 1 to 4")


@pytest.mark.parametrize(("old", "new", "laid"), [(1, 0, ""), (4, 5, "01122")])
def test_the_gears_are_one_to_four(old, new, laid):
    Race(car(0, gear=old)).refuses(plan(new, laid), "illegal_shift", "gears are 1 to 4")


def test_a_shift_is_applied_and_seen_only_when_everybody_has_committed():
    race = Race(car(0, "1234TT"))
    before = race.match.view(1)
    race.play(plan(3, "123"))
    assert race.events == []
    assert race.match.view(1) == {**before, "waiting": [1]}
    assert race.match.view(0)["me"]["plan"] == {"gear": 3, "cards": cards("123")}


def test_a_withdrawn_plan_costs_nothing():
    race = Race(car(0, "1234TT"))
    before = race.match.view(0)
    race.play(plan(3, "123")).match.withdraw(0)
    assert race.match.view(0) == before


@pytest.mark.parametrize("laid", ["1", "112"])
def test_as_many_cards_are_laid_as_the_gear(laid):
    Race(car(0)).refuses(plan(2, laid), "wrong_card_count", "as many cards as the gear: 2")


def test_turbo_is_never_laid():
    Race(car(0, "12T")).refuses(plan(2, "1T"), "turbo_laid", "Turbo has no speed")
    Race(car(0, "1TT")).refuses(plan(2, "1T"), "turbo_laid", "Turbo has no speed")


def test_cards_come_from_the_hand():
    race = Race(car(0, "123"))
    race.refuses(plan(2, "33"), "not_in_hand", "holds 1 of '3'")
    race.refuses(plan(1, "5"), "not_in_hand", "holds none of '5'")
    race.refuses(plan(1, "9"), "not_in_hand", "no card '9'")


def test_cards_may_be_named_in_any_order():
    assert Race(car(0, "4S1")).match.check(0, plan(2, "S1")) == plan(2, "1S")


def test_a_short_hand_lays_all_that_it_has_and_moves():
    race = Race(car(0, "23TTTTT", gear=4))
    race.refuses(plan(4, "2"), "wrong_card_count", "lay all your speed and Stress cards")
    assert (race.drive(4, "23").me.position, race.me.gear) == (5, 4)


def test_a_hand_of_only_turbo_is_still_asked_and_lays_nothing():
    race = Race(car(0, "TTTTTTT"))
    assert race.match.waiting == [0, 1]
    assert race.offered("cards") == {()}
    assert race.drive(1, "").told("reveal", "speed") == [(0,)]


def test_a_rival_cannot_tell_how_many_cards_lie_face_down():
    full, short = (
        Race(car(0, hand, gear=2), car(9)).play(plan(2, laid)).idle(until=1).match.view(1)
        for hand, laid in [("1234123", "12"), ("1TTTTTT", "1")]
    )
    assert full == short


def test_a_reaction_is_refused_while_planning():
    Race(car(0)).refuses(react(), "illegal_action", "Choose a gear and cards")
