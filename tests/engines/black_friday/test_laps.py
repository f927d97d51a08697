from collections import Counter

import pytest

import engines
from tests.engines.black_friday.builders import event_types, move, play, seat_values, table, take


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_of_twelve_spaces_has_one_chip_more_than_there_are_players(players):
    match = engines.new_match("black-friday", players, seed=3)
    assert [len(stack) for stack in match.view(None)["stacks"]] == [0] + [players + 1] * 12
    assert seat_values(match, "space") == [0] * players


def test_the_order_of_age_is_drawn_unless_it_is_given():
    def order(seed, **options):
        match = engines.new_match("black-friday", 3, seed, options)
        return tuple(match.view(None)["youngest_first"])

    assert len({order(seed) for seed in range(60)}) == 6
    assert {order(seed, youngest_first=[1, 2, 0]) for seed in range(5)} == {(1, 2, 0)}


def test_one_player_home_does_not_end_the_lap_but_a_second_does():
    match = table(4, 8, 12, pivoted=True)
    play(match, 4, 4, 4)
    assert "lap_end" not in event_types(move(match, 0, 4))
    play(match, 5, 5)
    assert event_types(move(match, 0, 3)) == ["move", "home", "lap_end", "lap_start"]


def test_the_lap_ends_only_after_gathering():
    match = table(4, 4, 12, pivoted=True, stacks={8: "m"})
    play(match, 4, 4, 4)
    assert "lap_end" not in event_types(move(match, 0, 0))
    assert take(match, "magenta")[1]["scores"][2]["total"] == 1


def test_running_out_of_cards_ends_the_lap_and_the_closest_ranks_first():
    match = table(12, 12, pivoted=True, hand=[(4,), (5,)])
    scores = play(match, 4, 5)[-2]["scores"]
    assert [(score["space"], score["multiplier"]) for score in scores] == [(8, 2), (7, 3)]


def test_one_player_home_and_one_out_of_cards_are_two():
    match = table(4, 12, pivoted=True, hand=[(4, 5), (4, 5)])
    play(match, 4, 4)
    move(match, 0)
    play(match, 5)
    assert "lap_end" in event_types(move(match, 3))


def end_a_lap(*chips_by_seat, **more):
    """Everybody comes home together, so every score doubles."""
    match = table(*[4] * len(chips_by_seat), pivoted=True, chips=chips_by_seat, **more)
    play(match, *[4] * len(chips_by_seat))
    move(match, *[0] * len(chips_by_seat))
    return match


def test_a_new_lap_keeps_only_scores_and_white_chips():
    match = end_a_lap("ggww", "mm", score=[7, 0])
    view = match.view(None)
    assert (view["lap"], view["turn"], view["game_turn"], view["pivoted"]) == (2, 1, 2, False)
    assert seat_values(match, "score") == [17, 6]
    assert [+Counter(chips) for chips in seat_values(match, "chips")] == [{"white": 2}, {}]
    assert seat_values(match, "hand") == [[1, 2, 3, 4, 5]] * 2
    assert seat_values(match, "home_turn") == [None, None]


def test_the_stacks_can_be_filled_even_when_all_the_whites_are_held():
    match = end_a_lap("w" * 15, "", "", "")
    dealt = Counter(chip for stack in match.view(None)["stacks"] for chip in stack)
    assert dealt == {"yellow": 15, "magenta": 15, "green": 15, "blue": 15}


@pytest.mark.parametrize(
    ("chips_by_seat", "bonuses"),
    [
        (["ww", "w", ""], [5, 0, -5]),
        (["ww", "ww", "w", "w"], [5, 5, -5, -5]),
        (["w", "w", "w"], [0, 0, 0]),
    ],
)
def test_after_three_laps_the_most_whites_gain_five_and_the_fewest_lose_five(
    chips_by_seat, bonuses
):
    match = end_a_lap(*chips_by_seat, lap=3)
    assert match.over
    assert seat_values(match, "score") == bonuses
    assert [whites["bonus"] for whites in match.view(None)["whites"]] == bonuses


def test_equal_totals_share_the_place():
    match = end_a_lap("", "", "", lap=3, score=[20, 30, 30])
    assert [(r.seat, r.place, r.score) for r in match.results] == [
        (1, 1, 30),
        (2, 1, 30),
        (0, 3, 20),
    ]
