"""Dealing the cards that a viewer has not seen, as the real deal might have."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

from engines.game import View
from engines.rng import Rng
from engines.top_race.cards import DECK, deal_fairly
from engines.top_race.state import State

Counts = tuple[int, ...]
"""How many special cards, wild cards and others there are."""

_KINDS = [0 if card.pair else 1 if card.is_wild else 2 for card in DECK]


def deal_unseen(state: State, view: View, rng: Rng) -> None:
    """Fill the rivals' empty hands. With fair cards, each gets its share of specials and wilds."""
    seen = {card for cards in state.hands + state.played for card in cards}
    pile = [card for card in range(len(DECK)) if card not in seen]
    rng.shuffle(pile)
    rivals = [seat for seat in state.seats if seat != view["seat"]]
    if not view["options"]["faircards"]:
        for seat in rivals:
            state.hands[seat] = [pile.pop() for _ in range(view["hands"][seat])]
        return
    shown = [_count(state.hands[seat] + state.played[seat]) for seat in state.seats]
    dealt = rng.choice([deal for deal in _fair_deals(len(shown)) if all(map(_covers, deal, shown))])
    piles = [[card for card in pile if _KINDS[card] == kind] for kind in range(3)]
    for seat in rivals:
        owed = zip(piles, dealt[seat], shown[seat], strict=True)
        state.hands[seat] = [cards.pop() for cards, due, had in owed for _ in range(due - had)]


@cache
def _fair_deals(players: int) -> list[tuple[Counts, ...]]:
    """Every way in which fair cards can fall. Two deals differ only in who gets which share."""
    return sorted(set(permutations(map(_count, deal_fairly(players, Rng.seeded(0))))))


def _count(cards: Iterable[int]) -> Counts:
    kinds = [_KINDS[card] for card in cards]
    return tuple(map(kinds.count, range(3)))


def _covers(dealt: Counts, shown: Counts) -> bool:
    return all(map(int.__ge__, dealt, shown))
