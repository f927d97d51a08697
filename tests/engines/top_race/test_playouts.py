"""What the bots search must be the game that is really played."""

import pytest

import engines
from engines.rng import Rng
from engines.top_race.bots.evaluation import smooth_chance
from engines.top_race.bots.playouts import Playout
from engines.top_race.bots.sampling import sample_state
from engines.top_race.bots.stakes import expected_money, payoffs
from engines.top_race.cards import DECK
from engines.top_race.money import account

each_variant = pytest.mark.parametrize(
    "options",
    [{}, {"long_odds": True}, {"stockmarket": True}, {"stockmarket": True, "share_prices": True}],
    ids=lambda options: " ".join(options) or "plain",
)


def decisions(players=4, **options):
    """A game between `normal` bots: the match and a waited-for seat, before each move."""
    match, bot = engines.new_match("top-race", players, 0, options), engines.Bot("normal", 0)
    while not match.over:
        seat = match.waiting[0]
        yield match, seat
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))


def finished(**options):
    *_, (match, _) = decisions(**options)
    return match.state


def sampled(match, seat):
    return sample_state(match.view(seat), Rng.seeded(1))


@each_variant
def test_a_playout_runs_to_the_end_by_the_rules_and_leaves_its_start_alone(options):
    match, seat = next(each for each in decisions(**options) if each[0].state.phase == "play")
    start = Playout.of(sampled(match, seat))
    playout = start.copy()
    playout.play(seat, match.legal_actions(seat)[0], cards=len(DECK))
    assert playout.state.phase == "over"
    assert [len(bets) for bets in playout.state.bets] == [3] * 4
    assert (playout.state.shares != start.state.shares) == ("stockmarket" in options)
    assert start.state == sampled(match, seat)


@each_variant
def test_the_bots_count_money_as_the_rules_do(options):
    state = finished(**options)
    places = {car: place for place, car in enumerate(state.field.order())}
    for seat in state.seats:
        estimate = expected_money(state.cash[seat], payoffs(state, seat), places)
        assert estimate == account(state, seat)["total"]


def test_the_chances_of_winning_add_up_to_one_and_favour_the_richest():
    state = finished()
    chances = [smooth_chance(state, seat) for seat in state.seats]
    totals = [account(state, seat)["total"] for seat in state.seats]
    assert sum(chances) == pytest.approx(1)
    assert chances.index(max(chances)) == totals.index(max(totals))
