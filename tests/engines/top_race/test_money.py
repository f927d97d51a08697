import pytest

from engines.top_race.cards import CARS
from tests.engines.top_race.builders import (
    RED_4_YELLOW_2,
    RED_5,
    all_but,
    auction,
    event_fields,
    play,
    play_through,
    race,
    sell,
    view_field,
)
from tests.engines.top_race.strip import at

PAYOUTS = [
    # Bet 1, bet 2, bet 3, prize
    (90_000, 60_000, 30_000, 200_000),
    (60_000, 40_000, 20_000, 150_000),
    (30_000, 20_000, 10_000, 100_000),
    (0, -10_000, -20_000, 60_000),
    (-10_000, -30_000, -60_000, 30_000),
    (-30_000, -60_000, -90_000, 10_000),
]


def finished(*, bets=(), cash=None, shares=None, **table):
    """The cars come home in the order of `CARS`. Bets and shares are those of seat 0."""
    match = race(home=CARS[:5], orange=at(39), stockmarket=bool(shares), **table)
    state = match.state
    state.bets = [list(bets)] + [[] for _ in state.seats[1:]]
    state.cash = cash or state.cash
    if shares:
        state.shares[0] = dict(zip(CARS, shares, strict=True))
    play(match, "orange 5")
    return match


@pytest.mark.parametrize("place", range(6))
@pytest.mark.parametrize("number", range(3))
def test_a_bet_pays_by_its_cars_final_place(number, place):
    bets = ["red"] * 3
    bets[number] = CARS[place]
    match = finished(bets=bets)
    amount = PAYOUTS[place][number]
    entry = view_field(match, "accounts")[0]["bets"][number]
    assert entry == {"car": CARS[place], "place": place + 1, "amount": amount}
    assert view_field(match, "payouts")["bets"][number][place] == amount


@pytest.mark.parametrize("place", range(6))
def test_a_car_pays_its_owner_the_prize_for_its_place(place):
    match = finished(owners={CARS[place]: 1})
    prize = PAYOUTS[place][3]
    assert [account["total"] for account in view_field(match, "accounts")] == [
        200_000,
        200_000 + prize,
    ]
    assert view_field(match, "payouts")["prizes"][place] == prize


def test_the_worked_example_of_the_auction_game_makes_410_000():
    bidding = auction(players=2)
    sell(bidding, 0, 40_000)
    match = finished(
        cash=view_field(bidding, "cash"), owners={"yellow": 0}, bets=["red", "blue", "yellow"]
    )
    account = view_field(match, "accounts")[0]
    amounts = [entry["amount"] for entry in account["bets"] + account["prizes"]]
    assert [account["cash"], *amounts] == [160_000, 90_000, -10_000, 20_000, 150_000]
    assert account["total"] == match.results[0].score == 410_000


def test_the_worked_example_of_the_stock_market_pays_3_750_000():
    account = view_field(finished(shares=(9, 7, 5, 5, 3, 1), bets=["red"]), "accounts")[0]
    assert sum(entry["amount"] for entry in account["shares"]) == 3_750_000
    assert account["total"] == 3_750_000 + 200_000 + 90_000
    second = {"car": "yellow", "place": 2, "count": 7, "value": 150_000, "amount": 1_050_000}
    assert account["shares"][1] == second


def test_the_race_ends_the_moment_all_six_are_home():
    match = race(home=all_but("red"), red=at(39))
    events = play(match, RED_4_YELLOW_2)
    kinds = [event["type"] for event in events]
    assert kinds == ["card", "move", "finish", "end", "account", "account"]
    assert match.over


def test_when_the_cards_run_out_cars_still_out_are_placed_in_track_order():
    spaces = {"red": at(20), "yellow": at(27), "blue": at(3), "black": at(22), "orange": at(9)}
    match = race(cards=1, home=["green"], off=["yellow"], **spaces)
    play_through(match, "green 5")
    order = ["green", "yellow", "red", "black", "orange", "blue"]
    assert event_fields(play_through(match, RED_5), "end", "order", "home") == [(order, 1)]
    assert [view_field(match, "cars")[colour]["place"] for colour in order] == [1, 2, 3, 4, 5, 6]


def places(match):
    return [(result.seat, result.place) for result in match.results]


def test_the_richest_player_wins_whoever_owns_the_winning_car():
    match = finished(cash=[0, 60_000], owners={"red": 0, "yellow": 1})
    assert places(match) == [(1, 1), (0, 2)]


def test_equal_money_goes_to_the_owner_of_the_better_placed_car():
    match = finished(cash=[60_000, 0], owners={"red": 1, "yellow": 0, "orange": 1})
    assert [result.score for result in match.results] == [210_000] * 2
    assert places(match) == [(1, 1), (0, 2)]


def test_equal_money_without_cars_shares_the_place():
    assert places(finished(shares=[5] * 6)) == [(0, 1), (1, 1)]
