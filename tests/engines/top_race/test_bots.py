import pytest

import engines
from engines.simulation import simulate
from tests.engines.top_race.builders import (
    RED_4_YELLOW_2,
    RED_5,
    RED_10,
    RED_AND_BLUE,
    WILD_5,
    auction,
    bid,
    card,
    play,
    play_through,
    race,
)
from tests.engines.top_race.strip import at

good_bots = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(level, match, seat=0):
    return engines.Bot(level, seed=1).choose(match.view(seat), match.legal_actions(seat))


def duel(**position):
    """Seat 0 owns red, and seat 1 owns blue. Any bets so far are on those."""
    match = race(owners={"red": 0, "blue": 1}, **position)
    match.state.bets = [[car] * match.state.sections for car in ("red", "blue")]
    return match


@pytest.mark.parametrize("level", engines.LEVELS)
def test_a_bot_bids_for_the_pole_car_but_not_at_any_price(level):
    match = auction()
    assert choice(level, match)["type"] == "bid"
    bid(match, 1, 150_000)
    assert choice(level, match)["type"] == "pass"


def test_bots_bid_in_jumps_that_keep_the_auction_short():
    match, bot, bids = auction(players=4), engines.Bot("normal", seed=1), 0
    while match.view(None)["phase"] == "auction":
        seat = match.waiting[0]
        action = bot.choose(match.view(seat), match.legal_actions(seat))
        bids += action["type"] == "bid"
        match.play(seat, action)
    assert 6 <= bids <= 24


@good_bots
def test_a_good_bot_plays_for_its_own_car(level):
    match = duel(red=at(33), blue=at(34, 0), cards=2)
    match.state.hands[0] = [card("blue 10"), card(RED_10)]
    assert choice(level, match) == {"type": "play", "card": card(RED_10)}


@good_bots
def test_a_good_bot_names_its_own_car_for_a_wild(level):
    match = duel(red=at(36, 0), blue=at(37))
    play(match, WILD_5)
    assert choice(level, match) == {"type": "wild", "car": "red"}


@good_bots
def test_a_good_bot_keeps_a_rival_from_finishing_ahead_of_it(level):
    match = duel(red=at(37, 0), blue=at(35, 2), cards=1)
    play(match, "blue 5")
    assert choice(level, match)["to"] != match.state.field.road.finish


@good_bots
def test_a_good_bot_does_not_force_its_own_car_off(level):
    match = race(owners={"red": 0, "blue": 0}, red=at(9), blue=at(2))
    play(match, RED_AND_BLUE)
    assert choice(level, match)["type"] == "catch_up"


@good_bots
def test_a_good_bot_bets_on_a_runaway_leader(level):
    match = duel(green=at(25))
    play_through(match, "green 5")
    assert choice(level, match) == {"type": "bet", "car": "green"}


@good_bots
def test_a_good_bot_buys_shares_in_a_runaway_leader(level):
    match = race(stockmarket=True, green=at(28))
    play_through(match, RED_5)
    play_through(match, RED_4_YELLOW_2)
    assert choice(level, match)["buy"] == ["green", "green"]


@pytest.mark.parametrize("stockmarket", [False, True])
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_a_level_beats_three_of_the_one_below(better, worse, stockmarket):
    summary = simulate("top-race", [better, *[worse] * 3], 20, options={"stockmarket": stockmarket})
    assert summary.by_bot[better].win_rate >= 0.4


def test_hard_pays_more_for_a_car_whose_10_it_holds():
    match = auction()
    pole, other = match.state.grid[:2]
    bid(match, 1, 90_000)
    match.state.hands[0] = [card(f"{other} 10")]
    assert choice("hard", match)["type"] == "pass"
    match.state.hands[0] = [card(f"{pole} 10")]
    assert choice("hard", match)["type"] == "bid"


def test_normal_does_not_help_a_leader_on_which_only_its_rival_gains():
    match = duel(red=at(20), blue=at(26, 0), green=at(22, 2), cards=2)
    match.state.hands[0] = [card("blue 10"), card("green 5")]
    assert choice("normal", match) == {"type": "play", "card": card("green 5")}


def test_a_race_between_normal_bots_is_still_open_at_the_first_bet():
    games = []
    simulate("top-race", ["normal"] * 4, 40, on_game=games.append)
    ends = [game.match.view(None) for game in games]
    leader_wins = [end["bet_orders"][0][0] == end["order"][0] for end in ends]
    unanimous = [len({a["bets"][0]["car"] for a in end["accounts"]}) == 1 for end in ends]
    assert sum(leader_wins) <= 0.55 * len(ends)
    assert sum(unanimous) <= 0.5 * len(ends)
