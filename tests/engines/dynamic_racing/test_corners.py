"""On `bends` there are corners at 20 (limit 5) and 23 (limit 3) of each lap of 40."""

from tests.engines.dynamic_racing.builders import Race, car, cards, react


def bends(*cars):
    return Race(*cars, track="bends")


def test_a_corner_taken_at_its_limit_is_free():
    race = bends(car(15, "5T")).drive(1, "5").react()
    assert (race.place, race.told("corner")) == ((20, 0), [])


def test_a_corner_is_checked_only_in_the_round_that_crosses_it():
    assert bends(car(12)).drive(2, "34").react().place == (19, 0)
    assert bends(car(23)).drive(2, "34").react().place == (30, 0)


def test_speed_7_through_a_limit_5_corner_with_3_turbo_spends_2():
    race = bends(car(14, "34TTT")).drive(2, "34").react()
    assert race.told("corner", "at", "speed", "limit", "cost") == [(20, 7, 5, 2)]
    assert (race.place, race.me.hand.count("turbo")) == ((21, 0), 1)


def test_two_corners_in_one_move_are_both_paid_in_order():
    race = bends(car(18, "24TTTT")).drive(2, "24").react()
    assert race.told("corner", "at", "cost") == [(20, 1), (23, 3)]
    assert race.place == (24, 0)


def test_speed_6_through_limits_5_and_3_with_3_turbo_spends_1_and_spins_at_the_second():
    race = bends(car(18, "24TTT")).drive(2, "24").react()
    assert race.told("corner", "at", "cost") == [(20, 1)]
    assert race.told("spin", "at", "cost", "spent", "from", "to") == [(23, 3, 2, 24, 22)]
    assert "turbo" not in race.me.hand
    assert race.match.view(None)["cars"][0]["turbo_lost"] == 2


def test_a_spin_ends_the_checks():
    race = bends(car(18)).drive(2, "34").react()
    assert (race.told("spin", "at"), race.place) == ([(20,)], (19, 0))


def test_a_spin_adds_a_stress_to_the_hand_and_drops_to_first_gear():
    race = bends(car(14, gear=4)).drive(4, "1123").react().idle()
    assert (race.me.hand.count("stress"), race.me.stress, len(race.me.hand)) == (1, 4, 7)
    assert race.me.gear == 1
    assert race.offered("gear") == {1, 2}


def test_a_spin_into_a_full_space_takes_the_nearest_free_spot_behind():
    race = bends(car(14), car(19), car(19, spot=1), car(18)).drive(2, "34").react()
    assert race.place == (18, 1)


def test_a_spin_may_return_to_the_spot_that_the_car_left():
    assert bends(car(19, spot=1), car(19)).drive(2, "34").react().place == (19, 1)


def test_speed_5_slipstreaming_across_a_limit_3_corner_costs_2():
    race = bends(car(17, "5TTT"), car(23)).drive(1, "5").react(slipstream=True)
    assert race.told("corner", "at", "speed", "cost") == [(23, 5, 2)]


def test_a_slipstream_adds_no_speed():
    race = bends(car(14, "5"), car(20)).drive(1, "5").react(slipstream=True)
    assert (race.place, race.told("spin")) == ((21, 0), [])


def test_adrenaline_counts_in_the_corner_check():
    race = bends(car(15, "5T"), car(30)).drive(1, "5").react(adrenaline=True)
    assert race.told("corner", "speed", "cost") == [(6, 1)]


def test_accelerating_counts_as_speed():
    race = bends(car(14, "4TTT", deck="3" * 9)).drive(1, "4").accelerate().react()
    assert race.told("corner", "speed", "cost") == [(7, 2)]


def test_blocking_shortens_the_move_but_not_the_speed():
    race = bends(car(14, "34TT"), car(21), car(21, spot=1)).drive(2, "34").react()
    assert (race.place, race.told("corner", "speed", "cost")) == ((20, 0), [(7, 2)])


def test_a_car_blocked_short_of_a_corner_does_not_cross_it():
    race = bends(car(13), car(20), car(20, spot=1)).drive(2, "34").react()
    assert (race.place, race.told("spin")) == ((19, 0), [])


def test_a_turbo_just_cooled_can_pay_for_a_corner():
    race = bends(car(14, discard="T")).drive(2, "24").react(cool=1)
    assert race.told("corner", "cost") == [(1,)]


def test_turbo_that_the_corner_takes_cannot_be_discarded():
    race = bends(car(14, "34TTT")).drive(2, "34")
    race.refuses(react(discard="TT"), "cannot_discard", "after the corner check.*hold 1 Turbo")
    assert race.react(discard="T").me.discard.count("turbo") == 3


def test_corners_come_round_again_on_the_second_lap():
    assert bends(car(54, "34TT")).drive(2, "34").react().told("corner", "at") == [(60,)]


def test_corners_on_both_sides_of_the_lap_boundary_are_checked():
    race = Race(car(37, "5TTT"), track="boundary").drive(1, "5").react()
    assert race.told("corner", "at", "cost") == [(39, 1), (42, 2)]


def test_a_spin_can_undo_a_lap():
    race = Race(car(36, "5"), track="boundary").drive(1, "5").react()
    assert (race.place, race.match.view(None)["cars"][0]["lap"]) == ((38, 0), 1)


def test_corners_past_the_final_line_are_ignored():
    race = Race(car(79, gear=4), track="boundary").drive(4, "2234").react()
    assert (race.standings, race.me.hand) == ([0, 1], cards("011"))
