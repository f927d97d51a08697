"""The quick ways of counting draws agree with the plain ones."""

from collections import Counter
from itertools import combinations
from random import Random

from engines.dynamic_racing.cards import SPEEDS, STRESS, TURBO
from engines.dynamic_racing.odds import acceleration_odds, draw_single_cards, draw_until


def random_piles(seed):
    rng, kinds = Random(seed), [*SPEEDS, STRESS, TURBO, TURBO]
    return rng.choices(kinds, k=rng.randrange(13)), rng.choices(kinds, k=rng.randrange(6))


def test_single_cards_have_the_odds_of_listing_every_hand():
    for seed in range(60):
        deck, discard = random_piles(seed)
        for draws in range(min(len(deck), 5) + 1):
            hands = Counter(
                (sum(SPEEDS.get(card, 0) for card in hand), [*hand, *discard].count(TURBO))
                for hand in combinations(deck, draws)
            )
            listed = sorted((*hand, ways) for hand, ways in hands.items())
            assert list(draw_single_cards(deck, discard, draws)) == listed


def test_accelerating_has_the_odds_of_one_draw_until_a_stop():
    stops = frozenset("1234")
    for seed in range(200):
        deck, discard = random_piles(seed)
        gains = Counter()
        for gain, _, ways in draw_until(deck, discard, stops, 1):
            gains[gain] += ways
        assert list(acceleration_odds(deck, discard, stops).items()) == list(gains.items())


def test_piles_that_run_out_are_reshuffled_as_often_as_it_takes():
    assert draw_single_cards(["3"], [TURBO, TURBO], 4) == ((3, 1, 2),)
