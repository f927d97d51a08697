from statistics import fmean

import engines
from engines.top_race.bots.chances import GUESS_ERRORS, Lead, guess_error, kind_of_stakes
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


def late_in_a_race(**options):
    match, bot = engines.new_match("top-race", 3, 1, options), engines.Bot("normal", seed=1)
    while not (match.state.field.home and match.state.phase == "play"):
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return match


def test_rivals_are_guessed_to_have_paid_for_their_shares_as_the_viewer_has():
    match = late_in_a_race(stockmarket=True, share_prices=True)
    guesses = [engines.sample_match(match.view(0), seed).state for seed in range(20)]
    assert {sum(state.shares[1].values()) for state in guesses} == {30}
    assert len({tuple(state.shares[1].values()) for state in guesses}) > 10
    assert abs(fmean(state.cash[1] for state in guesses) - match.state.cash[0]) < 100_000


def test_a_lead_over_guessed_bets_is_worth_less_than_one_over_known_bets():
    lead = Lead([500_000, 400_000, 400_000], uncertainty=10_000, any_home=True)
    at_the_start = engines.new_match("top-race", 3, 1, {"long_odds": True}).view(0)
    at_the_end = late_in_a_race(long_odds=True).view(0)
    sure, unsure = (
        lead.chance(0, guess_error(view, GUESS_ERRORS[kind_of_stakes(view)]))
        for view in (at_the_start, at_the_end)
    )
    assert sure > 0.99
    assert 1 / 3 < unsure < 0.5
