import pytest

from engines import Option
from engines.options import resolve_options

KNOWN = {
    "laps": Option.one_of("Laps", "How far.", {2: "Two", 1: "One"}),
    "rain": Option.flag("Rain", "A wet track."),
    "grid": Option.seat_order("Grid", "Who starts where."),
}


def test_options_not_chosen_get_their_defaults():
    assert resolve_options(KNOWN, {}, 3) == {"laps": 2, "rain": False, "grid": None}


def test_chosen_options_are_kept():
    chosen = {"laps": 1, "rain": True, "grid": [2, 0, 1]}
    assert resolve_options(KNOWN, chosen, 3) == chosen


def test_an_unknown_option_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"Unknown option 'lap'\. This game has: laps, rain, grid"):
        resolve_options(KNOWN, {"lap": 1})


@pytest.mark.parametrize("value", [3, "1", True, 1.0, None, [1]])
def test_a_choice_takes_only_its_own_values(value):
    with pytest.raises(ValueError, match=r"'laps' cannot be .* Choose from 2, 1"):
        resolve_options(KNOWN, {"laps": value})


@pytest.mark.parametrize("value", [1, 0, "true", None])
def test_a_flag_takes_only_a_boolean(value):
    with pytest.raises(ValueError, match="Choose from False, True"):
        resolve_options(KNOWN, {"rain": value})


@pytest.mark.parametrize("value", [[], [0, 1], [0, 1, 1], [1, 2, 3], [0, True, 2], "012", [0, [1]]])
def test_a_seat_order_lists_every_seat_once(value):
    with pytest.raises(ValueError, match="every seat once, counting from 0 to 2"):
        resolve_options(KNOWN, {"grid": value}, 3)


def test_a_seat_order_may_have_any_length_while_the_table_is_filling():
    assert resolve_options(KNOWN, {"grid": (1, 0)})["grid"] == [1, 0]


def test_a_seat_order_is_copied():
    grid = [1, 0]
    assert resolve_options(KNOWN, {"grid": grid}, 2)["grid"] is not grid
