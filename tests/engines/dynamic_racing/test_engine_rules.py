"""The `engine` rule set, row by row. The other files hold what `standard` does instead."""

import pytest

import engines
from tests.engines.dynamic_racing.builders import FINISH, Race, accelerate, car, cards, plan, react


def engine_race(*cars, track="open"):
    return Race(*cars, track=track, rules="engine")


def test_turbo_starts_in_a_public_engine_with_one_more_in_the_deck():
    view = engines.new_match("dynamic-racing", 2, 0, {"rules": "engine"}).view(0)
    assert [car["engine"] for car in view["cars"]] == [view["turbo"]] * 2
    assert (view["me"]["hand"] + view["me"]["deck"]).count("turbo") == 1


def test_turbo_is_spent_from_the_engine_to_the_discard_pile():
    race = engine_race(car(14, "123T", engine=4, deck="1" * 9), track="bends")
    race.drive(3, "123").accelerate().react()
    assert (race.me.engine, race.me.discard.count("turbo"), race.me.hand.count("turbo")) == (
        0,
        4,
        1,
    )


def test_turbo_in_the_hand_pays_for_nothing():
    race = engine_race(car(0, "123TT"))
    race.refuses(plan(3, "123"), "no_turbo", "your engine has none")
    race.drive(1, "1").refuses(accelerate(), "no_turbo", "your engine has none")


def test_cooling_returns_turbo_from_the_hand_to_the_engine():
    race = engine_race(car(0, "1TT", discard="TTT")).drive(1, "1")
    race.refuses(react(cool=3), "cannot_cool", "hand, which holds 2")
    assert (race.react(cool=2).me.engine, race.me.hand.count("turbo")) == (2, 0)


def test_turbo_may_not_be_discarded():
    race = engine_race(car(0, "12T", engine=3)).drive(1, "1")
    race.refuses(react(discard="T"), "cannot_discard", "Turbo may not be discarded")
    assert race.match.view(0)["locked"] == cards("ST")


def test_a_short_hand_must_take_a_gear_that_it_can_fill():
    race = engine_race(car(0, "12TTTTT", gear=3))
    assert race.offered("gear") == {2}
    race.refuses(plan(3, "12T"), "wrong_card_count", "a gear that you can fill")


def test_a_hand_that_fills_no_free_gear_pads_with_turbo_stays_put_and_drops_to_first():
    race = engine_race(car(5, "4STTTTT", gear=4, deck="1234"), car(6))
    race.refuses(plan(3, "4S"), "wrong_card_count", "padded with Turbo")
    assert race.preview(plan(3, "4ST"))["stall"]
    race.drive(3, "4ST")
    assert race.told("stall", "cards") == [(cards("4ST"),)]
    assert (race.place, race.me.gear, race.me.discard) == ((5, 0), 1, cards("4ST"))


def test_a_stalled_car_skips_its_reactions_and_draws_up():
    race = engine_race(car(5, "TTTTTTT"), car(6)).drive(1, "T")
    assert (race.state.round, race.me.engine, len(race.me.hand)) == (2, 0, 7)


def test_a_stall_can_be_avoided_by_paying_for_a_shift_but_need_not_be():
    race = engine_race(car(0, "12TTTTT", gear=4, engine=1))
    assert race.offered("cards") == {tuple(cards(laid)) for laid in ("12", "12T", "12TT")}


def test_stress_and_accelerating_draw_until_a_1_2_3_or_4():
    race = engine_race(car(0, "S", deck="05T2 S4", engine=1)).drive(1, "S").accelerate()
    assert race.told("reveal", "draws", "speed") == [([cards("05T2")], 2)]
    assert race.told("accelerate", "draw", "speed") == [(cards("S4"), 6)]


def test_adrenaline_gives_both_speed_and_cooldown():
    race = engine_race(car(0, "123TT", gear=3), car(30)).drive(3, "123")
    assert (race.react(adrenaline=True, cool=1).place, race.me.engine) == ((7, 0), 1)


@pytest.mark.parametrize(("cars", "seats"), [(4, [0]), (5, [1, 0]), (6, [1, 0])])
def test_the_last_two_cars_have_adrenaline_when_five_or_more_started(cars, seats):
    assert engine_race(*[car(at) for at in range(cars)]).match.view(None)["adrenaline"] == seats


def test_two_cars_keep_adrenaline_after_one_of_five_has_finished():
    race = engine_race(*[car(at * 5) for at in range(4)], car(FINISH - 1, "1")).idle()
    assert race.drive(1, "1").match.view(None)["adrenaline"] == [1, 0]


def test_a_slipstream_falls_back_like_any_move():
    race = engine_race(car(0), car(4), car(6), car(6, spot=1)).drive(1, "4")
    assert race.react(slipstream=True).place == (5, 0)


def test_a_slipstream_that_would_fall_all_the_way_back_is_not_offered():
    walls = [car(at, spot=spot) for at in (5, 6) for spot in (0, 1)]
    assert engine_race(car(0), *walls).drive(1, "4").offered("slipstream") == {False}


@pytest.mark.parametrize("start", [FINISH - 6, FINISH - 3], ids=["across", "beyond"])
def test_a_slipstream_must_end_before_the_final_line(start):
    race = engine_race(car(start), car(FINISH - 1, "0" if start < FINISH - 3 else "2"))
    race.drive(1, "4").refuses(react(slipstream=True), "cannot_slipstream", "final line")


@pytest.mark.parametrize(("laid", "stress"), [("5", 1), ("14", 1), ("113", 2), ("0113", 2)])
def test_a_spin_empties_the_engine_and_adds_stress_by_gear(laid, stress):
    race = engine_race(car(20, laid + "T", gear=len(laid), engine=1), track="bends")
    race.drive(len(laid), laid).react()
    assert race.told("spin", "spent", "stress") == [(1, stress)]
    assert (race.me.engine, race.me.hand.count("stress"), race.me.gear) == (0, stress, 1)
    assert "turbo" in race.me.hand


def test_the_car_furthest_past_the_line_wins_when_the_round_ends():
    race = engine_race(car(FINISH - 2, "5"), car(FINISH - 1, "1")).drive(1, "5")
    assert race.told("finish", seat=1) == []
    assert race.react().standings == [0, 1]


def test_cars_past_the_line_keep_their_spots_and_the_racing_line_breaks_the_tie():
    race = engine_race(car(FINISH - 3, "4"), car(FINISH - 1, "2"), car(FINISH - 2, "3"))
    assert race.drive(1, "4").place == (FINISH, 0)
    assert race.react().standings == [1, 2, 0]


def test_finished_cars_leave_when_the_round_ends_and_the_others_race_on():
    race = engine_race(car(FINISH - 1), car(9), car(0)).drive(1, "1").react().idle()
    assert (race.told("finish", "place"), race.match.waiting) == ([(1,)], [1, 2])
