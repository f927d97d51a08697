from tests.engines.dynamic_racing.builders import Race, car, cards, plan, react


def full(position):
    """Two cars that stay on this space while they idle."""
    return car(position), car(position, spot=1)


def test_the_leader_moves_first_and_the_racing_line_before_the_other_spot():
    race = Race(car(3, spot=1), car(3), car(9, spot=1)).idle()
    assert [event["seat"] for event in race.events if event["type"] == "reveal"] == [2, 1, 0]


def test_the_order_is_fixed_at_the_start_of_the_round():
    race = Race(car(5, "5"), car(6), car(4)).drive(1, "5")
    assert race.match.view(None)["order"] == [1, 0, 2]
    assert race.match.view(None)["standings"] == [0, 1, 2]
    assert race.react().idle().match.view(None)["order"] == [0, 1, 2]


def test_a_driver_finishes_every_step_before_the_next_reveals():
    race = Race(car(5)).drive(1, "3")
    assert (race.match.waiting, race.told("reveal", seat=1)) == ([0], [])
    race.refuses(react(), "not_your_turn", "not your turn", seat=1)
    assert race.react().told("reveal", seat=1) == [()]


def test_a_car_moves_the_sum_of_its_cards_onto_the_racing_line():
    assert Race(car(0, spot=1)).drive(2, "34").place == (7, 0)


def test_each_stress_draws_one_card_and_a_turbo_or_stress_adds_nothing():
    race = Race(car(0, "SSS1", gear=4, deck="TS5 2")).drive(4, "1SSS")
    assert race.told("reveal", "draws", "speed") == [([["turbo"], ["stress"], ["5"]], 6)]
    assert race.me.discard == cards("TS")
    assert race.match.view(None)["played"] == cards("1SSS 5")


def test_stress_draws_from_the_reshuffled_discards_and_nothing_if_there_are_none():
    race = Race(car(0, "SS", gear=2, deck="", discard="3")).drive(2, "SS")
    assert race.told("reveal", "draws", "speed") == [([["3"], []], 3)]


def test_under_rules_version_1_stress_draws_until_a_speed_card_and_discards_the_others():
    race = Race(car(0, "SS1", gear=3, deck="TS0 5 2"), version=1).drive(3, "1SS")
    assert race.told("reveal", "draws", "speed") == [([cards("TS0"), cards("5")], 6)]
    assert race.me.discard == cards("TS")
    assert race.match.view(None)["played"] == cards("1SS 05")


def test_cars_never_block_passing():
    assert Race(car(0), *full(2)).drive(1, "4").place == (4, 0)


def test_the_second_car_on_a_space_takes_the_outer_spot():
    assert Race(car(0), car(4)).drive(1, "4").place == (4, 1)


def test_a_car_stops_at_the_nearest_free_spot_behind_a_full_space():
    assert Race(car(0), *full(4), *full(3)).drive(1, "4").place == (2, 0)


def test_a_car_may_fall_back_onto_its_own_space():
    race = Race(car(0, spot=1), car(0), *full(1), *full(2)).drive(1, "2")
    assert race.place == (0, 1)


def test_speed_zero_on_a_full_space_keeps_the_spot():
    assert Race(car(5, spot=1), car(5)).drive(1, "0").place == (5, 1)


def test_standing_still_does_not_take_a_freed_racing_line():
    race = Race(car(5, spot=1), car(5)).play(plan(1, "4"), seat=1).drive(1, "0")
    assert race.place == (5, 1)


def test_lapped_cars_block():
    assert Race(car(41), *full(5)).drive(1, "4").place == (44, 0)


def test_cars_on_the_grid_block_the_end_of_the_lap():
    assert Race(car(35), *full(-1)).drive(1, "4").place == (38, 0)


def test_a_car_beside_or_directly_behind_another_may_slipstream_two_spaces():
    for rival in (4, 5):
        race = Race(car(0), car(rival)).drive(1, "4").react(slipstream=True)
        assert race.place == (6, 0)


def test_a_car_ahead_of_another_or_two_behind_may_not_slipstream():
    for rival in (3, 6):
        race = Race(car(0), car(rival)).drive(1, "4")
        race.refuses(react(slipstream=True), "cannot_slipstream", "beside another car or directly")


def test_a_slipstream_is_optional():
    assert Race(car(0), car(5)).drive(1, "4").react().place == (4, 0)


def test_a_slipstream_needs_a_free_spot_two_ahead():
    race = Race(car(0), car(4), *full(6)).drive(1, "4")
    race.refuses(react(slipstream=True), "cannot_slipstream", "free spot two spaces ahead")


def test_a_slipstream_passes_a_full_space():
    assert Race(car(0), *full(5)).drive(1, "4").react(slipstream=True).place == (6, 0)


def test_there_is_one_slipstream_a_round():
    race = Race(car(0), car(5), car(7)).drive(1, "4").react(slipstream=True)
    assert (race.place, race.state.phase) == ((6, 0), "plan")


def test_a_lapped_car_gives_a_tow_even_across_the_start_line():
    assert Race(car(35), car(0)).drive(1, "4").react(slipstream=True).place == (41, 0)
