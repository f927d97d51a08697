from tests.engines.dynamic_racing.builders import FINISH, Race, car, plan, react


def test_the_first_car_across_wins_and_the_last_need_not_finish():
    race = Race(car(FINISH - 1), car(FINISH - 2, "5")).drive(1, "1").react()
    assert [(r.seat, r.place, r.score) for r in race.match.results] == [(0, 1, 1), (1, 2, 0)]
    assert race.told("end", "reason", "standings") == [("flag", [0, 1])]
    assert race.told("reveal", seat=1) == []


def test_the_last_space_of_the_lap_is_not_across():
    assert not Race(car(FINISH - 2)).drive(1, "1").react().match.over


def test_places_go_by_order_of_crossing_not_by_distance():
    race = Race(car(FINISH - 2, "5"), car(FINISH - 1, "1"), car(0)).drive(1, "5").react()
    assert race.standings == [1, 0, 2]


def test_a_car_is_across_only_after_its_corner_check():
    race = Race(car(FINISH - 3), track="boundary").drive(2, "34").react()
    assert (race.match.over, race.place) == (False, (FINISH - 2, 0))


def test_a_slipstream_may_cross_the_final_line():
    race = Race(car(FINISH - 5), car(FINISH - 1)).drive(1, "4").react(slipstream=True)
    assert race.standings == [0, 1]


def test_a_finishing_car_discards_and_draws_nothing():
    race = Race(car(FINISH - 1)).drive(1, "1")
    race.refuses(react(discard="0"), "cannot_discard", "leaves the track")
    assert race.react().told("draw") == []


def test_a_finished_driver_is_asked_nothing_more():
    race = Race(car(FINISH - 1), car(9), car(0)).drive(1, "1").react().idle()
    assert race.match.waiting == [1, 2]
    race.refuses(plan(1, "1"), "not_your_turn", "You have finished")
    assert race.idle().told("shift", "gears")[-1] == ([None, 1, 1],)


def test_a_finished_car_neither_blocks_nor_tows():
    race = Race(car(-1), car(FINISH - 1, "1"), car(-3)).drive(1, "1")
    assert (race.place, race.offered("slipstream")) == ((0, 0), {False})


def test_adrenaline_goes_to_the_last_car_still_racing_after_another_has_finished():
    race = Race(car(0), car(FINISH - 1, "1"), car(9)).drive(1, "1")
    assert race.offered("adrenaline") == {False, True}
    assert race.react().match.view(None)["adrenaline"] == [0]
    assert race.drive(1, "1").offered("adrenaline") == {False, True}


def test_after_100_rounds_track_order_decides():
    race = Race(car(5, spot=1), car(3), car(5))
    race.state.round = 99
    assert not race.idle().match.over
    for driver in race.cars:
        driver.hand = ["0"]
    assert race.idle().standings == [2, 0, 1]
    assert race.told("end", "reason") == [("round_limit",)]
