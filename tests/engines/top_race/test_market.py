import pytest

import engines
from engines.top_race.cards import CARS
from tests.engines.top_race.builders import (
    act,
    all_but,
    assert_refused,
    event_fields,
    play_through,
    race,
    view_field,
)
from tests.engines.top_race.strip import at

ORANGE_5 = "orange 5"


def trade(buy, sell):
    return {"type": "trade", "buy": buy.split(), "sell": sell.split()}


def after_a_round(shares=None, **position):
    match = race(stockmarket=True, **position)
    match.state.shares[0].update(shares or {})
    play_through(match, "yellow 5")
    play_through(match, ORANGE_5)
    return match


def holdings(match, seat):
    return list(match.view(seat)["me"]["shares"].values())


def test_there_is_no_auction_and_everyone_holds_five_shares_of_every_car():
    match = engines.new_match("top-race", 3, 1, {"stockmarket": True})
    assert (view_field(match, "phase"), view_field(match, "cash")) == ("play", [200_000] * 3)
    assert all(match.view(seat)["me"]["shares"] == dict.fromkeys(CARS, 5) for seat in range(3))
    assert {car["owner"] for car in view_field(match, "cars").values()} == {None}
    bid = {"type": "bid", "car": "red", "amount": 10_000}
    assert_refused(match, match.waiting[0], bid, "Play a card")


def test_the_grid_and_the_starting_seat_are_random():
    matches = [engines.new_match("top-race", 3, seed, {"stockmarket": True}) for seed in range(40)]
    assert {match.waiting[0] for match in matches} == {0, 1, 2}
    assert {view_field(match, "grid")[0] for match in matches} == set(CARS)


def test_everybody_trades_after_each_round_of_the_table():
    match = race(players=3, stockmarket=True)
    match.state.starter = match.state.turn = 1
    for face in ("yellow 5", ORANGE_5, "black 5"):
        assert view_field(match, "phase") == "play"
        play_through(match, face)
    assert (view_field(match, "phase"), match.waiting) == ("trade", [0, 1, 2])
    for seat in range(3):
        match.play(seat, trade("red red", "blue blue"))
    assert (view_field(match, "phase"), match.waiting) == ("play", [1])


def test_a_trade_buys_two_and_sells_two_of_one_car_or_of_two():
    match = after_a_round()
    assert len(match.legal_actions(0)) == 6 * 15 + 15 * 10
    match.play(0, trade("red red", "black green"))
    match.play(1, trade("yellow red", "blue blue"))
    assert (holdings(match, 0), holdings(match, 1)) == ([7, 5, 4, 5, 4, 5], [6, 6, 5, 3, 5, 5])
    assert view_field(match, "cash") == [200_000] * 2


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (trade("", ""), "buys two shares and sells two"),
        (trade("red", "blue"), "buys two shares and sells two"),
        (trade("red red red", "blue blue"), "buys two shares and sells two"),
        (trade("red blue", "blue orange"), "both buy and sell"),
        (trade("green red", "blue blue"), "green car has finished"),
        (trade("red red", "blue green"), "green car has finished"),
        (trade("red red", "black black"), "than you hold"),
        (trade("red pink", "blue blue"), "no car 'pink'"),
    ],
)
def test_a_trade_against_the_rules_is_refused(action, message):
    match = after_a_round({"black": 1}, home=["green"])
    assert action not in match.legal_actions(0)
    assert_refused(match, 0, action, message)


def test_a_car_off_the_road_still_trades():
    assert trade("red red", "blue blue") in after_a_round(off=["red"], red=at(5)).legal_actions(0)


@pytest.mark.parametrize("held", [(0, 0), (1, 0), (1, 1)])
def test_a_player_with_no_possible_trade_is_waited_for_and_confirms_an_empty_one(held):
    shares = dict(zip(("red", "blue"), held, strict=True))
    match = after_a_round(shares, home=all_but("red", "blue"))
    assert match.waiting == [0, 1]
    assert match.legal_actions(0) == [trade("", "")]
    match.play(0, trade("", ""))
    assert (match.waiting, match.view(0)["me"]["sealed"]) == ([1], trade("", ""))


def test_bets_come_before_the_trade():
    match = after_a_round(orange=at(6))
    for _ in range(2):
        act(match, "bet", car="orange")
    assert view_field(match, "phase") == "trade"


def test_there_is_no_trade_with_fewer_than_two_cars_racing():
    assert view_field(after_a_round(home=all_but("red")), "phase") == "play"


def test_there_is_no_trade_after_the_last_card():
    assert after_a_round(cards=1).over


def test_a_trade_is_told_only_to_its_owner_and_can_be_withdrawn():
    match = after_a_round()
    assert match.play(0, trade("red red", "blue blue")) == []
    match.withdraw(0)
    match.play(0, trade("blue blue", "red red"))
    assert holdings(match, 0) == [5] * 6
    events = match.play(1, trade("green green", "red red"))
    assert event_fields(engines.visible(events, 0), "trade", "buy") == [["blue", "blue"]]
    assert [event["type"] for event in engines.visible(events, None)] == ["trades_made"]
