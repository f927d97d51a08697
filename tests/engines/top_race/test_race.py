import pytest

from tests.engines.top_race.builders import (
    ALL_SIX,
    RED_4_YELLOW_2,
    RED_5,
    RED_10,
    WILD_5,
    WITH_A_WILD,
    act,
    all_but,
    assert_refused,
    car,
    card,
    event_fields,
    give_card,
    offered,
    play,
    play_through,
    race,
    view_field,
)
from tests.engines.top_race.strip import FINISH, across, at


def test_players_play_one_card_each_in_seat_order():
    match = race(players=3)
    for seat in (0, 1, 2, 0):
        assert match.waiting == [seat]
        play_through(match, "red and blue" if seat == 1 else RED_4_YELLOW_2)
    assert view_field(match, "hands") == [6, 7, 7]


def test_a_player_must_play_a_card_from_the_hand():
    match = race()
    hand = [face["id"] for face in match.view(0)["me"]["hand"]]
    assert match.legal_actions(0) == [{"type": "play", "card": number} for number in hand]
    for number in (match.state.hands[1][0], 48, -1):
        assert_refused(match, 0, {"type": "play", "card": number}, "not in your hand")


def test_a_player_is_waited_for_even_with_only_one_card():
    match = race(cards=1)
    play_through(match, RED_5)
    assert match.waiting == [1]


def test_players_whose_cars_are_home_keep_playing():
    match = race(home=["blue"], owners={"blue": 1})
    play_through(match, RED_5)
    assert match.waiting == [1]


def test_lines_move_their_cars_from_top_to_bottom_whoever_owns_them():
    match = race(owners={"red": 1, "yellow": 1}, red=at(2), orange=at(3, 0))
    moves = event_fields(play_through(match, ALL_SIX), "move", "car", "steps")
    assert ", ".join(f"{colour} {steps}" for colour, steps in moves) == ALL_SIX


def test_the_player_of_the_card_picks_each_destination():
    match = race(owners={"red": 1}, red=at(3), yellow=at(2))
    play(match, RED_4_YELLOW_2)
    assert (match.waiting, view_field(match, "line")) == ([0], 0)
    assert view_field(match, "card")["id"] == card(RED_4_YELLOW_2)
    act(match, "move", to=at(7, 2))
    assert (match.waiting, view_field(match, "line")) == ([0], 1)
    act(match, "move", to=at(4, 0))
    assert (car(match, "red")["space"], car(match, "yellow")["space"]) == (at(7, 2), at(4, 0))
    assert (match.waiting, view_field(match, "line"), view_field(match, "card")) == (
        [1],
        None,
        None,
    )


def test_a_step_goes_straight_or_diagonally_ahead():
    field = race(red=at(3, 0)).state.field
    assert field.destinations("red", 1) == (at(4, 0), at(4, 1))
    assert field.destinations("red", 2) == tuple(across(5))


def test_a_car_never_steps_sideways_or_through_a_car():
    match = race(red=at(3, 0), blue=at(4, 0), green=at(4, 1))
    assert event_fields(play(match, RED_5), "move", "path", "lost") == [([], 5)]
    assert car(match, "red")["space"] == at(3, 0)


def test_if_any_path_uses_the_whole_number_no_shorter_one_is_offered():
    match = race(red=at(3), blue=at(6, 0), green=at(6, 1))
    play(match, RED_4_YELLOW_2)
    assert offered(match, "to") == [at(7, 1), at(7, 2)]
    assert_refused(
        match, 0, {"type": "move", "to": at(5, 0)}, "as much of its 4 as the road allows"
    )


def test_a_blocked_car_takes_a_longest_path_and_loses_the_rest():
    match = race(red=at(10), blue=at(14))
    play(match, RED_10)
    assert offered(match, "to") == across(13)
    assert event_fields(act(match, "move", to=at(13)), "move", "from", "path", "lost") == [
        (at(10), [at(11), at(12), at(13)], 7)
    ]


def test_an_earlier_line_can_clear_the_road_for_a_later_one():
    match = race(red=at(14), yellow=at(13))
    play_through(match, RED_4_YELLOW_2)
    assert car(match, "yellow")["space"] == at(15)


def test_where_only_one_destination_exists_the_game_takes_it():
    match = race(red=at(10))
    play(match, RED_5)
    assert (car(match, "red")["space"], match.waiting) == (at(15), [1])


def test_a_car_finishes_and_leaves_the_track_on_crossing_the_line():
    match = race(red=at(37), home=["blue"])
    events = play(match, RED_10)
    assert event_fields(events, "move", "path", "lost") == [([at(38), at(39), FINISH], 0)]
    assert event_fields(events, "finish", "car", "place") == [("red", 2)]
    assert (car(match, "red")["space"], car(match, "red")["place"]) == (None, 2)


def test_a_path_across_the_line_counts_as_whole_beside_others_that_are():
    match = race(red=at(35))
    play(match, RED_5)
    assert offered(match, "to")[0] == FINISH
    assert at(39, 2) in offered(match, "to")
    assert match.preview(0, {"type": "move", "to": FINISH})["place"] == 1


@pytest.mark.parametrize("where", ["home", "off"])
def test_a_line_for_a_car_that_is_home_or_off_the_road_is_skipped(where):
    match = race(red=at(5), yellow=at(3), **{where: ["red"]})
    assert event_fields(play(match, RED_4_YELLOW_2), "skip", "car", "reason") == [("red", where)]
    assert view_field(match, "line") == 1


def test_a_wild_takes_any_colour_that_is_not_on_the_card():
    match = race(red=at(10))
    play(match, WITH_A_WILD)
    assert offered(match, "car") == ["green", "blue", "orange"]
    for colour in ("red", "black"):
        assert_refused(match, 0, {"type": "wild", "car": colour}, "already on this card")
    assert_refused(match, 0, {"type": "wild", "car": "white"}, "no car 'white'")


def test_the_named_car_takes_the_place_of_the_white_one():
    match = race(blue=at(3))
    play(match, WILD_5)
    preview = match.preview(0, {"type": "wild", "car": "blue"})
    act(match, "wild", car="blue")
    assert (view_field(match, "wild"), view_field(match, "line")) == ("blue", 0)
    assert offered(match, "to") == preview["destinations"] == across(8)
    act(match, "move", to=at(8))
    assert (car(match, "blue")["space"], view_field(match, "wild")) == (at(8), None)


def test_a_wild_names_only_a_car_that_cards_can_move():
    match = race(home=["green"], off=["red"], red=at(5))
    play(match, WILD_5)
    assert offered(match, "car") == ["yellow", "blue", "black", "orange"]
    assert_refused(match, 0, {"type": "wild", "car": "green"}, "has finished")
    assert_refused(match, 0, {"type": "wild", "car": "red"}, "is off the road")


def test_a_wild_may_name_a_car_that_is_boxed_in():
    match = race(red=at(14), blue=at(15))
    play(match, WILD_5)
    assert match.preview(0, {"type": "wild", "car": "red"})["destinations"] == []
    assert event_fields(act(match, "wild", car="red"), "move", "lost") == [5]


def test_a_wild_with_one_possible_car_is_named_by_the_game():
    match = race(home=all_but("blue"))
    assert event_fields(play(match, WILD_5), "wild", "car") == ["blue"]


def test_a_wild_with_no_possible_car_is_skipped():
    match = race(home=["green", "blue", "orange"], red=at(10))
    assert event_fields(play(match, WITH_A_WILD), "skip", "car", "reason") == [("white", "no_car")]


def test_the_car_that_reaches_further_is_ahead_and_level_cars_rank_by_the_inner_lane():
    match = race(red=at(5, 2), yellow=at(5, 0), green=at(6, 2), blue=at(38, 0), black=at(38, 2))
    assert view_field(match, "order") == ["black", "blue", "green", "yellow", "red", "orange"]


def test_a_move_previews_its_path():
    match = race(red=at(3, 0))
    play(match, RED_4_YELLOW_2)
    action = {"type": "move", "to": at(7, 2)}
    preview = match.preview(0, action)
    path = [at(4, 1), at(5, 2), at(6, 2), at(7, 2)]
    assert preview == {
        "car": "red",
        "steps": 4,
        "path": path,
        "lost": 0,
        "to_go": 33,
        "place": None,
    }
    assert event_fields(match.play(0, action), "move", "path")[0] == path


def test_a_card_previews_the_first_line_that_is_not_skipped():
    match = race(home=["red"], yellow=at(12), blue=at(14))
    assert match.preview(0, give_card(match, RED_4_YELLOW_2)) == {
        "first": "move",
        "line": 1,
        "car": "yellow",
        "steps": 2,
        "destinations": across(13),
        "lost": 1,
    }
    wild = match.preview(0, give_card(match, WITH_A_WILD))
    del wild["moves"]
    assert wild == {"first": "wild", "line": 1, "steps": 4, "cars": ["green", "blue", "orange"]}
    assert match.preview(0, give_card(match, RED_10)) == {"first": "nothing"}


def test_a_wild_card_previews_each_cars_move_before_it_is_played():
    match = race(home=["red"], green=at(12), blue=at(14))
    play = give_card(match, WITH_A_WILD)
    moves = match.preview(0, play)["moves"]
    match.play(0, play)
    assert moves == [match.preview(0, action) for action in match.legal_actions(0)]
    assert (moves[0]["car"], moves[0]["lost"]) == ("green", 3)
