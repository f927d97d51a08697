import pytest

import engines
from engines.dynamic_racing.tracks import TRACKS
from tests.engines.dynamic_racing.builders import FINISH, Race, car, each_rule_set


@pytest.mark.parametrize("track", TRACKS)
def test_eight_cars_fill_four_rows_of_the_grid(track):
    view = engines.new_match("dynamic-racing", 8, 0, {"track": track}).view(None)
    places = [(view["cars"][seat]["position"], view["cars"][seat]["spot"]) for seat in view["grid"]]
    assert places == [(row, spot) for row in (-1, -2, -3, -4) for spot in (0, 1)]


def test_adrenaline_goes_by_the_number_that_started():
    finishing = [car(FINISH - 1 - row, "5", spot=spot) for row in (0, 1) for spot in (0, 1)]
    race = Race(car(20), car(10), car(0), *finishing, rules="engine").idle()
    view = race.match.view(None)
    assert (view["order"], view["adrenaline"]) == ([0, 1, 2], [1, 2])


@each_rule_set
def test_seventh_and_eighth_place_are_not_tied(rules):
    cars = [car(FINISH - 1 - row, "5", spot=spot) for row in range(4) for spot in (0, 1)]
    results = Race(*cars, rules=rules).idle().match.results
    assert [(result.place, result.score) for result in results[-3:]] == [(6, 2), (7, 1), (8, 0)]
