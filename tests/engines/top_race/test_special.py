import pytest

from tests.engines.top_race.builders import (
    RED_AND_BLUE,
    act,
    assert_refused,
    car,
    event_fields,
    give_card,
    offered,
    play,
    play_through,
    race,
    view_field,
)
from tests.engines.top_race.strip import across, at

BLUE_5 = "blue 5"


@pytest.mark.parametrize(("leader", "trailer"), [("red", "blue"), ("blue", "red")])
def test_any_player_may_force_the_leading_car_of_the_pair_off(leader, trailer):
    match = race(owners={"red": 1, "blue": 1}, green=at(9), **{leader: at(8), trailer: at(3)})
    play(match, RED_AND_BLUE)
    preview = match.preview(0, {"type": "force_off"})
    assert preview == {"car": leader, "partner": trailer, "space": at(8)}
    assert event_fields(act(match, "force_off"), "force_off", "car", "partner") == [
        (leader, trailer)
    ]
    assert [colour for colour, its in view_field(match, "cars").items() if its["off"]] == [leader]
    assert match.waiting == [1]


def test_a_car_off_the_road_frees_its_space_but_still_ranks_by_it():
    match = race(off=["red"], red=at(15), green=at(10), yellow=at(12, 0))
    assert view_field(match, "order")[:3] == ["red", "yellow", "green"]
    play(match, "green 5")
    assert car(match, "green")["space"] == car(match, "red")["space"] == at(15)
    assert view_field(match, "order")[:3] == ["green", "red", "yellow"]


def test_it_stays_off_while_other_cars_pass_and_its_partner_only_draws_level():
    match = race(off=["red"], red=at(8, 1), blue=at(3), green=at(4))
    play_through(match, "green 5")
    play(match, BLUE_5)
    act(match, "move", to=at(8, 2))
    assert car(match, "red")["off"]


@pytest.mark.parametrize(("start", "end"), [(at(4), at(9)), (at(3), at(8, 0))])
def test_it_returns_to_its_space_as_soon_as_its_partner_is_past(start, end):
    match = race(off=["red"], red=at(8), blue=start)
    play(match, BLUE_5)
    assert event_fields(act(match, "move", to=end), "rejoin", "car", "to") == [("red", at(8))]
    assert not car(match, "red")["off"]


def test_it_returns_when_its_partner_is_home():
    match = race(off=["red"], red=at(39, 0), blue=at(38))
    assert event_fields(play(match, BLUE_5), "rejoin", "to") == [at(39, 0)]


def test_a_later_line_of_the_same_card_moves_a_car_that_has_returned():
    match = race(off=["red"], red=at(4), blue=at(3))
    events = play_through(match, "blue 6, red 4, yellow 2, orange 1")
    assert event_fields(events, "move", "car")[:2] == ["blue", "red"]


@pytest.mark.parametrize(
    ("others", "returns_to"),
    [
        ({"green": at(6, 1)}, at(6, 0)),
        ({"green": at(6, 1), "black": at(6, 0)}, at(6, 2)),
        ({"green": at(6, 1), "black": at(6, 0), "orange": at(6, 2)}, at(5, 0)),
    ],
)
def test_if_its_space_is_taken_it_takes_the_nearest_level_or_behind(others, returns_to):
    field = race(off=["red"], red=at(6, 1), blue=at(9), **others).state.field
    assert field.rejoin() == ["red"]
    assert field.spaces["red"] == returns_to


def test_with_no_space_free_it_waits_for_one():
    blockers = dict(zip(("green", "black", "orange"), across(0), strict=True))
    match = race(off=["red"], red=at(0), blue=at(3), yellow=at(2, 0), **blockers)
    play_through(match, "yellow 5")
    assert car(match, "red")["off"]
    assert event_fields(play_through(match, "orange 5"), "rejoin", "to") == [at(0, 2)]


def test_forcing_a_car_off_can_free_the_space_that_another_waits_for():
    blockers = dict(zip(("green", "orange", "yellow"), across(0), strict=True))
    match = race(off=["red"], red=at(0), blue=at(3), black=at(2), **blockers)
    assert event_fields(play(match, "green and orange"), "rejoin", "to") == [at(0, 0)]


def test_the_trailing_car_catches_up_to_just_behind_or_beside_but_not_ahead():
    match = race(red=at(9), blue=at(2))
    play(match, RED_AND_BLUE)
    assert offered(match, "to") == [at(9, 2), *across(8)]
    for space in (at(9, 0), at(9, 1), at(7)):
        assert_refused(match, 0, {"type": "catch_up", "to": space}, "just behind or beside the red")


def test_just_behind_is_one_step_from_the_leader():
    match = race(red=at(9, 0), blue=at(2), green=at(8, 0))
    play(match, RED_AND_BLUE)
    assert offered(match, "to") == [at(9, 1), at(8, 1)]


def test_catching_up_drives_a_path_of_any_length():
    match = race(red=at(29), blue=at(2))
    play(match, RED_AND_BLUE)
    action = {"type": "catch_up", "to": at(28)}
    path = [at(row) for row in range(3, 29)]
    assert match.preview(0, action) == {"car": "blue", "partner": "red", "path": path, "to_go": 12}
    assert event_fields(match.play(0, action), "catch_up", "from", "path") == [(at(2), path)]
    assert (car(match, "blue")["space"], match.waiting) == (at(28), [1])


def test_with_the_road_closed_the_game_forces_the_leader_off():
    match = race(red=at(20), blue=at(5), green=at(15))
    assert event_fields(play(match, RED_AND_BLUE), "force_off", "car") == ["red"]
    assert match.waiting == [1]


def test_a_car_that_is_just_behind_already_cannot_catch_up_by_staying_put():
    match = race(red=at(15), blue=at(14))
    assert event_fields(play(match, RED_AND_BLUE), "force_off", "car") == ["red"]


@pytest.mark.parametrize("finished", ["red", "blue"])
def test_if_either_car_has_finished_the_card_has_no_effect(finished):
    match = race(home=[finished])
    before = view_field(match, "cars")
    assert match.preview(0, give_card(match, RED_AND_BLUE)) == {"first": "nothing"}
    assert event_fields(play(match, RED_AND_BLUE), "no_effect", "pair") == [["red", "blue"]]
    assert (view_field(match, "cars"), match.waiting) == (before, [1])


def test_a_special_card_with_one_effect_previews_exactly_what_playing_it_does():
    match = race(owners={"red": 0}, red=at(20), blue=at(5), green=at(15))
    action = give_card(match, RED_AND_BLUE)
    effect = match.preview(0, action)["only_effect"]
    assert effect == {"type": "force_off", "car": "red", "partner": "blue", "space": at(20)}
    _, event = match.play(0, action)
    assert event == {**effect, "n": event["n"]}


def test_a_special_card_previews_both_effects():
    match = race(red=at(2), blue=at(14))
    assert match.preview(0, give_card(match, RED_AND_BLUE)) == {
        "first": "special",
        "leader": "blue",
        "trailer": "red",
        "destinations": across(13),
    }
