import pytest

from tests.engines.dynamic_racing.builders import Race, accelerate, car, cards, react

LEADER = 30


def test_adrenaline_is_for_the_last_car_to_move():
    race = Race(car(9)).drive(1, "1")
    race.refuses(react(adrenaline=True), "no_adrenaline", "whoever moves last")
    assert race.react().offered("adrenaline", seat=1) == {False, True}


def test_adrenaline_stays_with_the_last_to_move_even_when_it_takes_the_lead():
    race = Race(car(0), car(1)).drive(1, "4").react(adrenaline=True)
    assert race.told("adrenaline", "speed", "from", "to") == [(5, 4, 5)]


def test_only_one_car_has_adrenaline_on_a_full_grid():
    assert Race(*[car(at) for at in range(6)]).match.view(None)["adrenaline"] == [0]


def test_adrenaline_may_be_a_cooldown_point_in_any_gear():
    race = Race(car(0, gear=3, discard="TT"), car(LEADER)).drive(3, "112")
    assert race.offered("cool") == {0, 1}
    assert race.react(cool=1).told("cool", "count", "adrenaline") == [(1, True)]


def test_adrenaline_is_speed_or_cooldown_but_not_both():
    race = Race(car(0, discard="TT"), car(LEADER)).drive(2, "11")
    race.refuses(react(adrenaline=True, cool=2), "cannot_cool", "not both")
    assert race.react(adrenaline=True, cool=1).told("cool", "adrenaline") == [(False,)]


def test_adrenaline_can_earn_a_slipstream():
    race = Race(car(0), car(6)).drive(1, "4").react(adrenaline=True, slipstream=True)
    assert race.place == (7, 0)


def test_adrenaline_into_a_full_space_adds_speed_but_no_distance():
    race = Race(car(0), car(5), car(5, spot=1)).drive(1, "4").react(adrenaline=True)
    assert race.told("adrenaline", "speed", "to") == [(5, 4)]


@pytest.mark.parametrize(("gear", "points"), [(1, 3), (2, 1), (3, 0), (4, 0)])
def test_staying_in_a_low_gear_cools(gear, points):
    race = Race(car(0, "1111", gear=gear, discard="TTTT")).drive(gear, "1" * gear)
    assert race.offered("cool") == set(range(points + 1))
    race.refuses(react(cool=points + 1), "cannot_cool", f"in gear {gear} you have {points}")


def test_cooling_returns_turbo_from_the_discard_pile_to_the_hand():
    race = Race(car(0, gear=2, discard="TTT")).drive(1, "1").react(cool=2)
    assert (race.me.hand.count("turbo"), race.me.discard.count("turbo")) == (2, 1)


def test_cooling_needs_turbo_in_the_discard_pile():
    race = Race(car(0, discard="T")).drive(1, "1")
    race.refuses(react(cool=2), "cannot_cool", "discard pile, which holds 1")
    race.refuses(react(cool=-1), "cannot_cool", "fewer than 0")


def test_accelerating_spends_a_turbo_and_draws_until_a_speed_card():
    race = Race(car(0, "2T", deck="S3")).drive(1, "2").accelerate()
    assert race.told("accelerate", "draw", "gain", "speed", "to") == [(cards("S3"), 3, 5, 5)]
    assert (race.me.hand, race.me.discard) == ([], cards("TS"))


def test_accelerating_with_no_turbo_is_refused():
    race = Race(car(0)).drive(1, "2")
    race.refuses(accelerate(), "no_turbo", "Accelerating costs a Turbo, and your hand has none")


def test_a_turbo_just_cooled_can_pay_for_accelerating():
    race = Race(car(0, discard="T", deck="4")).drive(1, "2").accelerate(cool=1)
    assert race.place == (6, 0)


@pytest.mark.parametrize("action", [accelerate(), react(cool=1), react(adrenaline=True)])
def test_accelerating_is_once_a_round_and_after_cooling_and_adrenaline(action):
    race = Race(car(0, "2TT"), car(LEADER)).drive(1, "2").accelerate()
    race.refuses(action, "already_accelerated", "once a round")


def test_the_draw_is_seen_before_slipstream_and_discards_are_chosen():
    race = Race(car(0, "12T", deck="3" * 9), car(6)).drive(1, "2")
    assert race.offered("slipstream") == {False}
    assert race.accelerate().react(slipstream=True, discard="1").place == (7, 0)


def test_an_ordinary_turn_takes_one_confirmation():
    race = Race(car(0, discard="T"), car(6)).drive(1, "4")
    race.react(adrenaline=True, cool=1, slipstream=True, discard="01")
    assert race.state.round == 2


def test_a_driver_with_nothing_to_decide_is_still_asked():
    race = Race(car(0, "123SSSS", gear=3)).drive(3, "123")
    assert race.match.legal_actions(0) == [react()]


def test_laid_drawn_and_discarded_cards_go_to_the_pile_and_the_hand_refills_to_seven():
    race = Race(car(0, "012S34T", deck="5 4444")).drive(2, "2S").react(discard="0T")
    assert sorted(race.me.discard) == cards("025ST")
    assert race.me.hand == cards("134 4444")


def test_only_the_driver_is_told_what_was_discarded_and_drawn():
    race = Race(car(0, deck="43")).drive(1, "1").react(discard="0")
    assert race.told("draw", "audience", "discarded", "cards") == [([0], ["0"], ["3", "4"])]


def test_stress_may_not_be_discarded():
    race = Race(car(0, "12S")).drive(1, "1")
    race.refuses(react(discard="S"), "cannot_discard", "Stress may not be discarded")
    assert race.match.view(0)["locked"] == ["stress"]


def test_a_laid_card_cannot_be_discarded_as_well():
    Race(car(0, "12")).drive(1, "1").refuses(react(discard="1"), "not_in_hand", "holds none")


def test_every_choice_of_discards_is_offered():
    race = Race(car(0, "1224TS")).drive(1, "4")
    picks = ["", "1", "2", "12", "22", "122"]
    wanted = {tuple(cards(pick + turbo)) for pick in picks for turbo in ("", "T")}
    assert race.offered("discard") == wanted


def test_cooling_and_discarding_turbo_at_once_is_spelt_as_cooling_fewer():
    race = Race(car(0, discard="TT")).drive(1, "1")
    race.refuses(react(cool=2, discard="T"), "cannot_discard", "cooling fewer")


def test_a_hand_of_more_than_seven_keeps_them_all():
    race = Race(car(0, discard="TTT")).drive(1, "1").react(cool=3)
    assert len(race.me.hand) == 9
