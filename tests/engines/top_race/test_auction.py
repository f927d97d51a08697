import pytest

import engines
from engines.top_race.cards import CARS
from engines.top_race.tracks import TRACKS
from tests.engines.top_race.builders import (
    assert_refused,
    auction,
    bid,
    car,
    event_fields,
    offered,
    pass_,
    sell,
    view_field,
)


def a_bid(amount, colour="red"):
    return {"type": "bid", "car": colour, "amount": amount}


def test_everyone_starts_with_200_000_and_may_bid_at_once():
    match = auction()
    assert view_field(match, "cash") == [200_000] * 3
    assert match.waiting == [0, 1, 2]


def test_bids_run_from_10_000_to_ones_cash_in_steps_of_10_000():
    assert offered(auction(), "amount") == list(range(10_000, 200_001, 10_000))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (a_bid(15_000), r"multiple of \$10,000"),
        (a_bid(0), r"at least \$10,000"),
        (a_bid(-10_000), r"at least \$10,000"),
        (a_bid(210_000), r"more than your \$200,000"),
        (a_bid(10_000.0), "whole number"),
        (a_bid(10_000, "blue"), "red car is on the block"),
        (a_bid(10_000, "white"), "no car 'white'"),
        ({"type": "pass"}, "needs 'car'"),
        ({"type": "play", "card": 1}, "Bid or pass"),
    ],
)
def test_a_bid_against_the_rules_is_refused(action, message):
    assert_refused(auction(), 0, action, message)


def test_everyone_but_the_high_bidder_may_raise():
    match = auction()
    bid(match, 1, 30_000)
    assert match.waiting == [0, 2]
    assert offered(match, "amount")[0] == 40_000
    assert_refused(match, 1, a_bid(40_000), "hold the high bid", "not_your_turn")
    assert_refused(match, 1, {"type": "pass", "car": "red"}, "hold the high bid", "not_your_turn")
    bid(match, 2, 40_000)
    assert match.waiting == [0, 1]


def test_the_high_bidder_buys_once_all_others_have_passed():
    match = auction()
    bid(match, 1, 30_000)
    pass_(match, 2)
    assert view_field(match, "auction") == {
        "car": "red",
        "bid": 30_000,
        "bidder": 1,
        "bidders": [0, 1, 2],
        "passed": [2],
        "fixed_price": None,
    }
    events = pass_(match, 0)
    assert event_fields(events, "sold", "seat", "car", "price", "fixed") == [
        (1, "red", 30_000, False)
    ]
    assert (car(match, "red")["owner"], car(match, "red")["price"]) == (1, 30_000)
    assert view_field(match, "cash") == [200_000, 170_000, 200_000]


def test_a_pass_is_final_for_that_car_only():
    match = auction()
    pass_(match, 0)
    bid(match, 1, 10_000)
    assert_refused(match, 0, a_bid(20_000), "a pass is final", "not_your_turn")
    pass_(match, 2)
    assert match.waiting == [0, 1, 2]


def test_whoever_cannot_afford_a_raise_passes_by_itself():
    match = auction()
    sell(match, 0, 150_000)
    assert event_fields(bid(match, 1, 40_000), "pass", "seat") == []
    assert event_fields(bid(match, 2, 50_000), "pass", "seat", "forced") == [(0, True)]
    assert match.waiting == [1]


def test_a_player_without_cash_passes_as_each_car_comes_up():
    match = auction()
    sell(match, 0, 200_000)
    assert view_field(match, "auction")["passed"] == [0]


@pytest.mark.parametrize("amount", [20_000, 30_000])
def test_of_two_bids_at_once_the_overtaken_one_is_told_so(amount):
    match = auction()
    bid(match, 1, 30_000)
    assert_refused(match, 0, a_bid(amount), r"outbid.*\$30,000", "outbid")


def test_a_bidder_priced_out_meanwhile_is_told_that_it_was_outbid():
    match = auction()
    sell(match, 0, 150_000)
    bid(match, 1, 50_000)
    assert 0 not in match.waiting
    assert_refused(match, 0, a_bid(50_000, "yellow"), "outbid", "outbid")


@pytest.mark.parametrize("action", [a_bid(200_000), {"type": "pass", "car": "red"}])
def test_a_late_bid_or_pass_never_counts_for_the_next_car(action):
    match = auction()
    bid(match, 1, 200_000)
    assert_refused(match, 0, action, r"red car has been sold for \$200,000", "outbid")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_bid_that_arrives_after_the_whole_auction_is_told_so(seat):
    match = auction(players=2)
    for buyer in (0, 1, 0, 1, 0, None):
        sell(match, buyer)
    assert match.waiting == [0]
    assert_refused(match, seat, a_bid(10_000, "orange"), "closed without a buyer", "outbid")


def test_a_player_may_buy_several_cars():
    match = auction()
    sell(match, 2, 20_000)
    sell(match, 2, 50_000)
    assert [car(match, colour)["owner"] for colour in ("red", "yellow")] == [2, 2]
    assert view_field(match, "cash")[2] == 130_000


def test_a_car_that_nobody_bids_on_races_without_an_owner():
    match = auction()
    assert event_fields(sell(match), "unsold", "car") == ["red"]
    assert (car(match, "red")["owner"], car(match, "red")["price"]) == (None, 0)


def test_the_last_cars_are_kept_for_the_players_who_have_none():
    match = auction()
    for _ in range(4):
        sell(match, 1)
    assert match.waiting == [0, 2]
    assert_refused(match, 1, a_bid(10_000, "black"), "players who have none", "not_your_turn")
    assert event_fields(sell(match, 2), "sold", "seat", "price")[0] == (2, 10_000)


def test_if_all_of_those_pass_the_first_in_seat_order_pays_30_000():
    match = auction()
    for _ in range(4):
        sell(match, 0)
    assert view_field(match, "auction")["fixed_price"] == 30_000
    passing = {"type": "pass", "car": "black"}
    assert [match.preview(seat, passing)["may_pay"] for seat in (1, 2)] == [30_000, None]
    pass_(match, 1)
    assert event_fields(pass_(match, 2), "sold", "seat", "car", "price")[0] == (1, "black", 30_000)


def test_the_last_car_goes_at_once_to_a_player_without_one_for_30_000():
    match = auction(players=2)
    for _ in range(4):
        sell(match, 0)
    events = sell(match, 0)
    assert event_fields(events, "sold", "seat", "car", "price", "fixed")[-1] == (
        1,
        "orange",
        30_000,
        True,
    )
    assert view_field(match, "phase") == "play"


@pytest.mark.parametrize("players", range(2, 7))
def test_everybody_gets_a_car_even_if_nobody_ever_bids(players):
    match = auction(players)
    while view_field(match, "phase") == "auction":
        sell(match)
    owners = [car(match, colour)["owner"] for colour in CARS]
    assert owners == [None] * (6 - players) + list(range(players))


def test_cars_take_the_grid_in_the_random_and_public_order_of_the_auction():
    grids = set()
    for seed in range(5):
        match = engines.new_match("top-race", 2, seed)
        grid, events = view_field(match, "grid"), match.opening_events
        while view_field(match, "phase") == "auction":
            events += sell(match)
        assert event_fields(events, "lot", "car") == grid == view_field(match, "order")
        slots = TRACKS[match.options["track"]].grid
        assert tuple(car(match, colour)["space"] for colour in grid) == slots
        grids.add(tuple(grid))
    assert len(grids) > 1


def test_the_owner_of_the_first_owned_car_starts():
    match = auction()
    for buyer in (None, 2, 0, 1, 0, 0):
        events = sell(match, buyer)
    assert event_fields(events, "start", "seat") == match.waiting == [2]


def test_a_bid_previews_the_cash_that_it_would_leave():
    assert auction().preview(0, a_bid(70_000)) == {"cash": 130_000}


def test_a_refusal_carries_the_values_in_its_message():
    match = auction()
    bid(match, 1, 30_000)
    refusal = assert_refused(
        match, 0, a_bid(20_000), r"red car already stands at \$30,000", "outbid"
    )
    assert refusal.values == {"reason": "higher_bid", "car": "red", "bid": 30_000}


def test_bots_wait_longest_when_a_car_first_comes_up():
    match = auction()
    new_lot = match.game.pace(match.state, 0)
    bid(match, 1, 10_000)
    assert match.game.pace(match.state, 0) < new_lot


def test_bots_leave_people_more_time_in_the_auction_than_between_lines():
    match = auction()
    in_the_auction = match.game.pace(match.state, 0)
    match.state.phase = "move"
    assert match.game.pace(match.state, 0) < 1 < in_the_auction
