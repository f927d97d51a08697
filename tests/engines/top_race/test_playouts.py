"""What `hard` imagines must be the game that is really played."""

import pytest

import engines
from engines.rng import Rng
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.bots.reach import LONGEST_LINE, reach_of
from engines.top_race.bots.worlds import Worlds
from engines.top_race.cards import DECK
from engines.top_race.money import account

markets = pytest.mark.parametrize("stockmarket", [False, True])


def turns(players=4, seed=0, **options):
    """A game between `normal` bots, stopping before each card and once more at the end."""
    match, bot = engines.new_match("top-race", players, seed, options), engines.Bot("normal", seed)
    while not match.over:
        if match.state.phase == "play":
            yield match
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    yield match


def imagined(match, seat=0):
    return Worlds(Knowledge.of(match.view(seat)), Rng.seeded(1)).sample()


@markets
@pytest.mark.parametrize("players", [2, 5])
def test_an_imagined_world_agrees_with_the_view(players, stockmarket):
    for match in turns(players, stockmarket=stockmarket):
        if match.over:
            break
        state, world = match.state, imagined(match)
        hands = [[card.id for card in punter.hand] for punter in world.punters]
        cards = [card for pile in hands + state.played for card in pile]
        assert (world.field.order(), world.turn) == (state.field.order(), state.turn)
        assert (hands[0], world.punters[0].bets) == (state.hands[0], state.bets[0])
        assert list(map(len, hands)) == list(map(len, state.hands))
        assert len(cards) == len(set(cards))
        assert {len(punter.bets) for punter in world.punters} == {len(state.bets[0])}
        if stockmarket:
            assert world.punters[0].holdings == state.shares[0]


def test_secret_bets_are_mostly_guessed_from_the_cards_played():
    right = []
    for seed in range(10):
        match = next(m for m in turns(seed=seed) if len(m.state.bets[0]) == 2)
        for punter, bets in zip(imagined(match).punters[1:], match.state.bets[1:], strict=True):
            right += [guess == bet for guess, bet in zip(punter.bets, bets, strict=True)]
    assert sum(right) >= 0.75 * len(right)


@markets
def test_a_playout_leaves_the_world_that_it_was_copied_from_alone(stockmarket):
    match = next(turns(stockmarket=stockmarket))
    world = imagined(match)
    playout = world.copy()
    playout.play_on(len(DECK))
    assert playout.cards_to_come() == 0
    assert world == imagined(match)


@markets
def test_a_finished_playout_counts_the_money_as_the_rules_do(stockmarket):
    for match in turns(stockmarket=stockmarket):
        if not match.over:
            world = imagined(match)
    state = match.state
    world.field = state.field
    for seat, punter in enumerate(world.punters):
        punter.hand, punter.bets = [], state.bets[seat]
        if stockmarket:
            punter.holdings = state.shares[seat]
    mine, *others = (account(state, seat)["total"] for seat in state.seats)
    assert world.lead(0) == mine - max(others)


def test_a_remembered_destination_is_one_that_the_rules_offer():
    for match in turns():
        field = match.state.field
        reach = reach_of(field.track)
        for car, start in field.spaces.items():
            for steps in range(1, LONGEST_LINE + 1):
                best, worst, _ = reach.ends(
                    start, steps, field.taken() & reach.within[start][steps]
                )
                assert {best, worst} <= set(field.destinations(car, steps))
