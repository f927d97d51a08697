"""The aisle of 15 spaces, and the house rule `photo_finish`."""

from itertools import pairwise

import pytest

import engines
from engines.black_friday.laps import stack_heights
from engines.simulation import simulate
from tests.engines.black_friday.builders import event_types, move, play, table

LONG = {"aisle": 15}
PHOTO = {"photo_finish": True}


def lap_scores(events):
    return next(event["scores"] for event in events if event["type"] == "lap_end")


def test_the_long_aisle_deals_all_75_chips_to_four_players():
    stacks = engines.new_match("black-friday", 4, 1, LONG).view(None)["stacks"]
    assert [len(stack) for stack in stacks] == [0] + [5] * 15


def test_on_the_long_aisle_the_pivot_is_at_15_and_not_at_12():
    assert "pivot" not in event_types(play(table(8, 8, options=LONG), 4, 4))
    assert "pivot" in event_types(play(table(11, 8, options=LONG), 4, 4))


@pytest.mark.parametrize("whites", range(1, 16))
def test_the_shortfall_of_held_whites_is_spread_evenly_and_one_to_a_stack(whites):
    heights = stack_heights(15, 5, 75 - whites)
    short = [index for index, height in enumerate(heights) if height == 4]
    gaps = [after - before for before, after in pairwise(short)]
    assert (sum(heights), len(short)) == (75 - whites, whites)
    assert max(gaps, default=0) - min(gaps, default=0) <= 1


@pytest.mark.parametrize(
    ("options", "cards", "multipliers"),
    [({}, (5, 4), [2, 2]), (PHOTO, (5, 4), [2, 3]), (PHOTO, (4, 4), [2, 2])],
)
def test_in_a_photo_finish_the_lower_last_card_is_home_first(options, cards, multipliers):
    match = table(4, 4, pivoted=True, options=options)
    play(match, *cards)
    assert [score["multiplier"] for score in lap_scores(move(match, 0, 0))] == multipliers


def test_a_photo_finish_also_parts_players_equally_far_from_home():
    match = table(12, 11, pivoted=True, hand=[(5,), (4,)], options=PHOTO)
    play(match, 5, 4)
    scores = lap_scores(move(match, 7))
    assert [(s["space"], s["place"], s["by_last_card"]) for s in scores] == [
        (7, 2, True),
        (7, 1, True),
    ]


@pytest.mark.parametrize(("options", "first"), [({}, 0), (PHOTO, 1)])
def test_with_photo_finish_this_laps_chips_count_in_the_picking_order(options, first):
    match = table(0, 0, stacks={4: "mg"}, chips=["gg", ""], score=[0, 4], options=options)
    play(match, 4, 4)
    assert match.waiting == [first]


@pytest.mark.parametrize(("options", "most_tied"), [(LONG, 0.65), (LONG | PHOTO, 0.15)])
def test_normal_bots_seldom_tie_for_first_or_run_out_of_cards(options, most_tied):
    games = []
    simulate("black-friday", ["normal"] * 3, 30, options=options, on_game=games.append)
    laps = [lap for game in games for lap in game.match.view(None)["lap_scores"]]
    tied = [lap for lap in laps if any(s["place"] == 1 and s["tied"] for s in lap)]
    stranded = [lap for lap in laps if sum(s["home_turn"] is not None for s in lap) < 2]
    assert len(tied) <= most_tied * len(laps)
    assert len(stranded) <= 0.1 * len(laps)
