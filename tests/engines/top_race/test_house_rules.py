"""The options `long_odds` and `share_prices`."""

import pytest

import engines
from tests.engines.top_race.builders import (
    RED_5,
    act,
    event_fields,
    play_through,
    race,
    view_field,
)
from tests.engines.top_race.strip import at

SPREAD_OUT = {"red": at(5), "blue": at(7), "green": at(6), "black": at(4), "yellow": at(3)}


def first_bet():
    """Red has crossed the first line. Blue, green, black, yellow and orange follow."""
    match = race(options={"long_odds": True}, **SPREAD_OUT)
    play_through(match, RED_5)
    return match


def finish_in_order(match, *cars):
    """End the race with these cars home, and the others as they stand."""
    for car in cars:
        match.state.field.put(car, match.state.field.road.finish)
    match.state.hands = [[], match.state.hands[1][:1]]
    play_through(match, f"{cars[0]} 5")


def test_a_cars_odds_are_its_place():
    odds = view_field(first_bet(), "odds")
    assert odds == {"red": 1, "blue": 2, "green": 3, "black": 4, "yellow": 5, "orange": 6}


def test_long_odds_multiply_only_what_first_place_pays():
    assert first_bet().preview(0, {"type": "bet", "car": "green"}) == {
        "number": 1,
        "payouts": [270_000, 60_000, 30_000, 0, -10_000, -30_000],
        "odds": 3,
    }


@pytest.mark.parametrize(("order", "amount"), [(["black"], 360_000), (["red", "black"], 60_000)])
def test_a_bet_keeps_the_odds_at_which_it_was_made(order, amount):
    match = first_bet()
    act(match, "bet", car="black")
    events = act(match, "bet", car="red")
    assert event_fields(events, "bet", "car", "odds") == [("black", 4), ("red", 1)]
    finish_in_order(match, *order)
    assert match.view(0)["me"]["bet_odds"] == [4]
    assert view_field(match, "accounts")[0]["bets"] == [
        {"car": "black", "place": len(order), "amount": amount, "odds": 4}
    ]


def test_everybody_sees_how_the_cars_stood_at_each_bet():
    match = first_bet()
    order = view_field(match, "order")
    act(match, "bet", car="black")
    assert view_field(match, "bet_orders") == []
    act(match, "bet", car="red")
    play_through(match, "orange 5")
    assert view_field(match, "bet_orders") == [order] != [view_field(match, "order")]


def first_trade():
    """Blue leads green, red, black, yellow and orange."""
    match = race(stockmarket=True, options={"share_prices": True}, **SPREAD_OUT)
    match.state.phase, match.state.trade_due = "trade", True
    return match


def trade(buy, sell):
    return {"type": "trade", "buy": [buy] * 2, "sell": [sell] * 2}


def test_a_share_costs_half_the_prize_of_its_cars_place():
    assert view_field(first_trade(), "prices") == {
        "blue": 100_000,
        "green": 75_000,
        "red": 50_000,
        "black": 30_000,
        "yellow": 15_000,
        "orange": 5_000,
    }


def test_a_car_that_is_home_has_no_price_and_keeps_its_place():
    match = first_trade()
    match.state.field.put("blue", match.state.field.road.finish)
    prices = view_field(match, "prices")
    assert ("blue" in prices, prices["green"]) == (False, 75_000)


def test_a_trade_is_paid_from_cash_which_may_go_below_zero():
    match = first_trade()
    match.state.cash[0] = 100_000
    assert match.preview(0, trade("blue", "orange")) == {"cost": 190_000, "cash": -90_000}
    match.play(0, trade("blue", "orange"))
    events = match.play(1, trade("yellow", "green"))
    assert event_fields(events, "trade", "cost") == [190_000, -120_000]
    assert [match.view(seat)["me"]["cash"] for seat in (0, 1)] == [-90_000, 320_000]


def test_what_trades_cost_is_secret_until_the_end_when_shares_pay_as_before():
    match = first_trade()
    match.play(0, trade("blue", "orange"))
    match.play(1, trade("yellow", "green"))
    assert view_field(match, "cash") == [200_000, 200_000]
    match.state.turn = 1
    finish_in_order(match, "blue")
    account = view_field(match, "accounts")[0]
    assert view_field(match, "cash") == [10_000, 320_000]
    assert (account["trading"], account["shares"][0]["amount"]) == (-190_000, 7 * 200_000)
    assert account["total"] == 10_000 + 5 * 550_000 + 2 * (200_000 - 10_000)


def test_share_prices_do_nothing_without_the_stock_market():
    view = engines.new_match("top-race", 2, 1, {"share_prices": True}).view(0)
    assert (view["phase"], view["prices"], view["odds"]) == ("auction", None, None)


def test_the_first_preset_is_the_described_rules():
    first = next(iter(engines.GAMES["top-race"].presets.values()))
    described = engines.new_match("top-race", 2, 1)
    assert engines.new_match("top-race", 2, 1, first.options).options == described.options
