from engines import visible
from tests.engines.top_race.builders import (
    RED_4_YELLOW_2,
    RED_5,
    RED_10,
    act,
    all_but,
    assert_refused,
    event_fields,
    offered,
    play,
    play_through,
    race,
    view_field,
)
from tests.engines.top_race.strip import at


def betting(**more):
    match = race(red=at(5), **more)
    play_through(match, RED_5)
    return match


def test_everybody_bets_when_the_first_car_crosses_a_section_line():
    match = race(players=3, red=at(5))
    assert event_fields(play_through(match, RED_5), "section", "car", "number") == [("red", 1)]
    assert (view_field(match, "phase"), match.waiting) == ("bet", [0, 1, 2])


def test_reaching_the_line_is_not_crossing_it():
    match = race(red=at(4))
    play_through(match, RED_5)
    assert view_field(match, "phase") == "play"


def test_a_second_car_across_the_line_brings_no_bet():
    match = race(red=at(5), blue=at(12))
    play_through(match, RED_5)
    assert view_field(match, "phase") == "play"


def test_bets_wait_until_the_card_is_fully_resolved():
    match = race(red=at(7), yellow=at(3))
    play(match, RED_4_YELLOW_2)
    act(match, "move", to=at(11))
    assert (view_field(match, "phase"), view_field(match, "sections")) == ("move", 1)
    act(match, "move", to=at(5))
    assert view_field(match, "phase") == "bet"


def test_a_card_that_crosses_two_lines_brings_two_bets():
    match = race(red=at(9))
    play_through(match, RED_10)
    for colour in ("red", "blue", "green", "red"):
        act(match, "bet", car=colour)
    assert [match.view(seat)["me"]["bets"] for seat in (0, 1)] == [
        ["red", "green"],
        ["blue", "red"],
    ]
    assert (view_field(match, "phase"), match.waiting) == ("play", [1])


def test_a_car_that_has_finished_cannot_be_bet_on_but_one_off_the_road_can():
    match = race(red=at(29), off=["green"], green=at(5))
    match.state.field.put("red", at(37))
    play_through(match, RED_5)
    assert offered(match, "car") == all_but("red")
    assert_refused(match, 0, {"type": "bet", "car": "red"}, "has finished")
    assert_refused(match, 0, {"type": "bet", "car": "pink"}, "no car 'pink'")


def test_a_bet_is_told_only_to_its_owner():
    match = betting()
    assert act(match, "bet", car="blue") == []
    events = act(match, "bet", car="green")
    assert event_fields(visible(events, 0), "bet", "number", "car") == [(1, "blue")]
    assert [event["type"] for event in visible(events, None)] == ["bets_placed"]
    assert (view_field(match, "bets_placed"), view_field(match, "accounts")) == (1, None)


def test_a_bet_can_be_withdrawn_until_the_last_is_in():
    match = betting()
    act(match, "bet", car="blue")
    assert match.view(0)["me"]["sealed"] == {"type": "bet", "car": "blue"}
    assert_refused(match, 0, {"type": "bet", "car": "red"}, "already chosen", "not_your_turn")
    match.withdraw(0)
    act(match, "bet", car="red")
    act(match, "bet", car="red")
    assert match.view(0)["me"]["bets"] == ["red"]
    assert not match.can_withdraw(0)


def test_a_bet_previews_what_each_place_would_pay():
    match = race(red=at(16))
    play_through(match, RED_5)
    assert match.preview(0, {"type": "bet", "car": "red"}) == {
        "number": 2,
        "payouts": [60_000, 40_000, 20_000, -10_000, -30_000, -60_000],
    }


def test_no_bet_is_made_on_a_race_that_is_over():
    match = race(red=at(5), cards=1)
    play_through(match, "yellow 5")
    play_through(match, RED_5)
    assert (match.over, view_field(match, "sections"), view_field(match, "bets_placed")) == (
        True,
        1,
        0,
    )
