from collections import Counter

import pytest

import engines
from engines.top_race.cards import CARS, DECK, WILD

SIZES = range(2, 7)


def hands(players, seed, **options):
    match = engines.new_match("top-race", players, seed, options)
    return [match.view(seat)["me"]["hand"] for seat in range(players)]


def specials(hand):
    return sum(bool(card["pair"]) for card in hand)


def wilds(hand):
    return sum(line["car"] == WILD for card in hand for line in card["lines"])


def test_the_deck_has_the_cards_of_the_table():
    kinds = Counter(
        " ".join(f"{'wild' if car == WILD else ''}{steps}" for car, steps in card.lines)
        for card in DECK
    )
    assert kinds == {
        "10": 6,
        "5": 6,
        "4 2": 6,
        "6 4 2": 6,
        "6 4 2 1": 6,
        "6 wild4 2 1": 6,
        "6 5 4 3 2 1": 6,
        "wild5": 3,
        "": 3,
    }


def test_every_colour_is_treated_alike():
    turned = {WILD: WILD, **dict(zip(CARS, CARS[1:] + CARS[:1], strict=True))}
    deck = Counter((card.lines, frozenset(card.pair)) for card in DECK)
    assert deck == Counter(
        (tuple((turned[car], n) for car, n in card.lines), frozenset(map(turned.get, card.pair)))
        for card in DECK
    )


def test_no_card_names_a_car_twice():
    assert all(len({line.car for line in card.lines}) == len(card.lines) for card in DECK)


def test_the_three_special_pairs_cover_all_six_cars():
    assert sorted(car for card in DECK for car in card.pair) == sorted(CARS)


@pytest.mark.parametrize("faircards", [False, True])
@pytest.mark.parametrize(("players", "each"), [(2, 24), (3, 16), (4, 12), (5, 9), (6, 8)])
def test_cards_are_dealt_evenly_before_the_auction(players, each, faircards):
    dealt = hands(players, 1, faircards=faircards)
    assert [len(hand) for hand in dealt] == [each] * players
    assert len({card["id"] for hand in dealt for card in hand}) == each * players


@pytest.mark.parametrize("players", SIZES)
def test_fair_cards_share_out_specials_wilds_and_their_sum(players):
    for seed in range(60):
        dealt = hands(players, seed, faircards=True)
        for count, total in ((specials, 3), (wilds, 9), (lambda h: specials(h) + wilds(h), 12)):
            counts = [count(hand) for hand in dealt]
            assert max(counts) - min(counts) <= 1
            assert sum(counts) == total


@pytest.mark.parametrize("players", SIZES)
def test_fair_cards_favour_no_seat(players):
    deals = [hands(players, seed, faircards=True) for seed in range(40)]
    for seat in range(players):
        assert len({specials(dealt[seat]) for dealt in deals}) == (1 if players == 3 else 2)


def test_the_ordinary_deal_can_be_uneven():
    assert any(specials(hand) == 3 for seed in range(20) for hand in hands(2, seed))


def test_others_see_only_how_many_cards_a_seat_holds():
    view = engines.new_match("top-race", 3, seed=1).view(None)
    assert (view["hands"], view["played"], view["me"]) == ([16, 16, 16], [[], [], []], None)
