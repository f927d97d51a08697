"""A series of Top Race: the money is carried over."""

import pytest

import engines
from engines import Carry, IllegalAction


def race_with(*totals, **options):
    carried = [Carry(places=(None,)) if total is None else Carry(total, (1,)) for total in totals]
    return engines.new_match("top-race", len(totals), 1, options, carried=carried)


def highest_bid(match, seat):
    return max(action.get("amount", 0) for action in match.legal_actions(seat))


def play_out(match):
    bot = engines.Bot("normal", 1)
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))


def test_each_starts_with_their_money_and_a_newcomer_with_the_usual_sum():
    view = race_with(510_000, 0, None).view(None)
    assert view["cash"] == view["opening_cash"] == [510_000, 0, 200_000]
    assert "opening_cash" not in engines.new_match("top-race", 2, 1).view(None)


def test_whoever_has_less_than_30_000_bids_as_if_they_had_it_and_owes_the_rest():
    match = race_with(-50_000, 10_000, 40_000)
    assert [highest_bid(match, seat) for seat in range(3)] == [30_000, 30_000, 40_000]
    car = match.view(0)["auction"]["car"]
    with pytest.raises(IllegalAction, match=r"more than your \$30,000"):
        match.play(0, {"type": "bid", "car": car, "amount": 40_000})
    match.play(0, {"type": "bid", "car": car, "amount": 20_000})
    for seat in (1, 2):
        match.play(seat, {"type": "pass", "car": car})
    assert match.view(None)["cash"][0] == -70_000
    assert highest_bid(match, 0) == 10_000


def test_all_the_money_at_the_end_is_carried_on():
    match = race_with(900_000, -20_000)
    play_out(match)
    totals = [account["total"] for account in match.view(None)["accounts"]]
    assert [carry.total for carry in match.carry_over()] == totals
    assert totals[0] > 900_000 - 200_000


def test_equal_money_ranks_as_in_the_latest_race_and_ahead_of_whoever_missed_it():
    best_first = [
        Carry(310_000, (3, None)),
        Carry(300_000, (2, 1)),
        Carry(300_000, (1, 6)),
        Carry(300_000, (1, None)),
        Carry(),
    ]
    keys = [engines.GAMES["top-race"].series_key(carry) for carry in best_first]
    assert keys == sorted(set(keys), reverse=True)


def test_with_share_prices_trading_counts_from_the_money_that_was_brought():
    options = {"stockmarket": True, "share_prices": True}
    match = race_with(900_000, 100_000, **options)
    assert match.view(None)["cash"] == [900_000, 100_000]
    play_out(match)
    accounts = match.view(None)["accounts"]
    assert [account["cash"] - account["trading"] for account in accounts] == [900_000, 100_000]
