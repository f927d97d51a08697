import pytest

from engines.black_friday.scoring import score_lap
from tests.engines.black_friday.builders import finish


def points(*chips_by_seat):
    return [score.points for score in score_lap(tuple(map(finish, chips_by_seat)))]


def multipliers(*finishes):
    return [score.multiplier for score in score_lap(finishes)]


def test_the_worked_example():
    scores = score_lap(
        (
            finish("yymggbw", home=8),
            finish("yymmmm", home=9),
            finish("ybbbggg", home=9),
            finish("mmmmmm", out=2),
        )
    )
    assert [(tuple(score.points), score.multiplier, score.total) for score in scores] == [
        ((5, 1, 5, 0, 15), 3, 78),
        ((5, 10, 0, 0, 0), 1, 15),
        ((3, 0, 5, 5, 0), 1, 13),
        ((0, 15, 0, 0, 0), 1, 15),
    ]


@pytest.mark.parametrize(
    ("chips_by_seat", "expected"),
    [
        pytest.param(["yyy", "yy", "y"], [5, 3, 0], id="most five, second three"),
        pytest.param(["yyy", "yyy", "y"], [5, 5, 3], id="a tie for most leaves a second"),
        pytest.param(["yy", "y", "y"], [5, 3, 3], id="a tie for second scores alike"),
        pytest.param(["y", "", ""], [5, 0, 0], id="second needs a chip"),
        pytest.param(["", ""], [0, 0], id="most needs a chip"),
    ],
)
def test_yellow_goes_by_majority(chips_by_seat, expected):
    assert [each.yellow for each in points(*chips_by_seat)] == expected


def test_magenta_scores_more_for_each_chip_up_to_fifteen():
    assert [points("m" * n)[0].magenta for n in range(8)] == [0, 1, 3, 6, 10, 15, 15, 15]


def test_green_is_five_a_pair():
    assert [points("g" * n)[0].green for n in range(6)] == [0, 0, 5, 5, 10, 10]


def test_blue_is_five_a_trio():
    assert [points("b" * n)[0].blue for n in range(7)] == [0, 0, 0, 5, 5, 5, 10]


def test_every_complete_set_scores_and_its_chips_still_count_for_their_colours():
    assert points("yymmggbbww")[0] == (5, 3, 5, 0, 30)


def test_four_colours_are_no_set():
    assert points("yymmggbb")[0].sets == 0


def test_first_home_triples_and_second_doubles():
    assert multipliers(finish(home=7), finish(home=6), finish(out=1)) == [2, 3, 1]


def test_with_nobody_home_the_closest_triples():
    assert multipliers(finish(out=3), finish(out=9), finish(out=2)) == [2, 1, 3]


def test_coming_home_late_beats_any_distance():
    assert multipliers(finish(out=1), finish(home=10)) == [2, 3]


def test_a_tie_for_first_doubles_and_leaves_no_second():
    assert multipliers(finish(home=6), finish(home=6), finish(out=1)) == [2, 2, 1]


def test_a_tie_for_second_gets_nothing():
    assert multipliers(finish(home=6), finish(out=2), finish(out=2)) == [3, 1, 1]
