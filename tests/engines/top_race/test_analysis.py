import engines
from engines.top_race.cards import DECK
from tests.engines.top_race.builders import auction


def chances(match, *actions):
    return engines.analyse(match.view(0), actions, seed=1, effort=0.2)


def test_paying_all_for_one_car_halves_the_chance_of_winning():
    match = auction(4)
    passing, *_, all_in = match.legal_actions(0)
    after_passing, after_paying = chances(match, passing, all_in)
    assert 0.15 < after_passing < 0.35
    assert after_paying < after_passing / 2


def test_the_last_bet_is_better_on_the_leader_than_on_the_straggler():
    match, bot = engines.new_match("top-race", 3, seed=1), engines.Bot("normal", seed=1)
    while (match.state.phase, match.view(0)["bets_placed"]) != ("bet", 2):
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    leader, *_, last = ({"type": "bet", "car": car} for car in match.view(0)["order"])
    on_the_leader, on_the_straggler = chances(match, leader, last)
    assert on_the_leader > on_the_straggler


def test_a_sampled_deal_of_fair_cards_is_fair():
    view = engines.new_match("top-race", 3, 1, {"faircards": True}).view(0)
    for seed in range(10):
        for hand in engines.sample_match(view, seed).state.hands:
            assert sum(bool(DECK[card].pair) for card in hand) == 1
            assert sum(DECK[card].is_wild for card in hand) == 3
