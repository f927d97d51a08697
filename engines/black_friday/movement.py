"""Where a card can take a meeple."""

from functools import cache

from engines.black_friday.state import FAR_END, START, State

BOOSTS = {1: 6, 2: 5, 3: 4}
"""The furthest that a card may go when nobody else played it."""


@cache
def reach(space: int, card: int, boosted: bool, pivoted: bool) -> tuple[int, ...]:
    """The spaces on which a move may end, nearest the start first."""
    furthest = BOOSTS.get(card, card) if boosted else card
    distances = range(card, furthest + 1)
    ends = {min(space + distance, FAR_END) for distance in distances}
    if pivoted:
        ends |= {max(space - distance, START) for distance in distances}
    # Forward from the far end is no move at all, and everybody must move.
    return tuple(sorted(ends - {space}))


def is_boosted(state: State, card: int | None) -> bool:
    return card in BOOSTS and [shopper.card for shopper in state.shoppers].count(card) == 1


def destinations(state: State, seat: int) -> tuple[int, ...]:
    """Where the seat's revealed card may take it; nowhere if it played none."""
    shopper = state.shoppers[seat]
    if shopper.card is None:
        return ()
    return reach(shopper.space, shopper.card, is_boosted(state, shopper.card), state.pivoted)


def rivals_holding(state: State, seat: int, card: int) -> list[int]:
    """Who could spoil the seat's boost by playing the same card."""
    return [
        other
        for other, shopper in enumerate(state.shoppers)
        if other != seat and shopper.home_turn is None and card in shopper.hand
    ]
