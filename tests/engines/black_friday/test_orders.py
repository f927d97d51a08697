"""A standing order takes gifts in an order of preference."""

import pytest

from tests.engines.black_friday.builders import play, table

PREFERENCE = ["white", "green", "blue", "magenta", "yellow"]


def order(sets_first):
    return {"type": "preference", "colours": PREFERENCE, "sets_first": sets_first}


def test_it_leaves_the_card_to_the_player():
    assert table(0, 0).follow_order(0, order(False)) is None


@pytest.mark.parametrize(
    ("held", "sets_first", "taken"),
    [
        ("g", False, "green"),
        ("g", True, "blue"),
        ("gby", True, "green"),
        ("ggbymw", True, "blue"),
    ],
)
def test_it_takes_the_best_gift_there_or_the_best_that_a_set_lacks(held, sets_first, taken):
    match = table(0, 0, stacks={4: "ybg"}, chips=[held, ""])
    play(match, 4, 5)
    assert match.follow_order(0, order(sets_first)) == {"type": "take", "colour": taken}
