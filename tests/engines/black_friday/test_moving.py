import pytest

from tests.engines.black_friday.builders import (
    destinations,
    event_types,
    move,
    play,
    seat_values,
    table,
)

FULL_HAND = [1, 2, 3, 4, 5]


def test_cards_stay_secret_until_the_last_is_in():
    match = table(0, 0)
    assert match.play(0, {"type": "play", "card": 4}) == []
    assert match.view(0)["me"] == {"sealed": {"type": "play", "card": 4}}
    assert seat_values(match, "hand") == [FULL_HAND, FULL_HAND]
    assert seat_values(match, "card") == [None, None]
    assert play(match, 5)[0]["cards"] == [4, 5]


def test_a_sealed_card_can_be_taken_back():
    match = table(0, 0)
    match.play(0, {"type": "play", "card": 4})
    match.withdraw(0)
    play(match, 5, 5)
    assert seat_values(match, "space") == [5, 5]


def test_everybody_moves_by_their_card_and_discards_it():
    match = table(0, 2)
    play(match, 4, 5)
    assert seat_values(match, "space") == [4, 7]
    assert seat_values(match, "hand") == [[1, 2, 3, 5], [1, 2, 3, 4]]


@pytest.mark.parametrize(
    ("card", "spaces"), [(1, [1, 2, 3, 4, 5, 6]), (2, [2, 3, 4, 5]), (3, [3, 4])]
)
def test_the_only_low_card_of_its_number_has_a_boost(card, spaces):
    match = table(0, 0)
    assert play(match, card, 5)[0]["boosted"] == [0]
    assert match.waiting == [0]
    assert destinations(match, 0) == spaces


def test_equal_cards_cancel_each_others_boost_but_not_a_third():
    match = table(0, 0, 0)
    play(match, 1, 1, 2)
    assert seat_values(match, "boosted") == [False, False, True]
    move(match, 5)
    assert seat_values(match, "space") == [1, 1, 5]


def test_destinations_are_secret_and_nobody_moves_until_all_are_in():
    match = table(0, 0, 0)
    play(match, 1, 2, 5)
    assert match.play(0, {"type": "move", "to": 6}) == []
    assert seat_values(match, "space") == [0, 0, 0]
    move(match, 3)
    assert seat_values(match, "space") == [6, 3, 5]


def test_a_move_stops_at_the_far_end():
    match = table(10, 0)
    play(match, 5, 4)
    assert seat_values(match, "space") == [12, 4]


def test_a_boost_that_can_only_reach_the_far_end_is_no_choice():
    match = table(11, 0)
    assert event_types(play(match, 1, 4)) == ["reveal", "move", "pivot"]


def test_reaching_the_far_end_refills_every_hand():
    match = table(8, 3, hand=[(2, 4), (1, 5)])
    assert play(match, 4, 5)[-1]["seats"] == [0]
    assert seat_values(match, "hand") == [FULL_HAND, FULL_HAND]


def test_moving_backward_starts_the_turn_after_the_pivot():
    match = table(8, 6)
    play(match, 4, 3)
    assert destinations(match, 1) == [9, 10]
    move(match, 9)
    play(match, 4, 4)
    assert destinations(match, 1) == [5, 12]


def test_a_pivot_on_the_fifth_card_still_has_its_return_leg():
    match = table(0, 0)
    for card in (1, 2, 3, 5, 4):
        events = play(match, card, card)
    assert event_types(events) == ["reveal", "move", "pivot"]
    assert (match.view(None)["lap"], match.view(None)["turn"], match.waiting) == (1, 6, [0, 1])


def test_hands_refill_only_once_a_lap():
    match = table(9, 9, pivoted=True)
    play(match, 4, 5)
    assert event_types(move(match, 12, 4)) == ["move"]
    assert seat_values(match, "hand") == [[1, 2, 3, 5], [1, 2, 3, 4]]


def test_after_the_pivot_a_boost_goes_either_way_but_one_way_only():
    match = table(6, 12, pivoted=True)
    play(match, 2, 5)
    assert destinations(match, 0) == [1, 2, 3, 4, 8, 9, 10, 11]


def test_whoever_stands_at_the_far_end_must_go_back():
    match = table(12, 12, pivoted=True)
    play(match, 3, 5)
    assert (match.waiting, destinations(match, 0)) == ([0], [8, 9])
    move(match, 8)
    assert seat_values(match, "space") == [8, 7]


def test_reaching_the_start_stops_the_move_and_the_player_is_out():
    match = table(2, 12, 12, pivoted=True)
    play(match, 5, 4, 4)
    assert event_types(move(match, 0)) == ["move", "home"]
    assert seat_values(match, "home_turn") == [1, None, None]
    assert match.waiting == [1, 2]


def test_a_player_who_is_home_cancels_no_boost():
    match = table(1, 12, pivoted=True)
    play(match, 1, 4)
    move(match, 0)
    assert play(match, 1)[0]["cards"] == [None, 1]
    assert destinations(match, 1) == [2, 3, 4, 5, 6, 7, 9, 10, 11, 12]
