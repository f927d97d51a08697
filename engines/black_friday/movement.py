"""Where a card can take a meeple."""

from functools import cache

from engines.black_friday.state import START, State

BOOSTS = {1: 6, 2: 5, 3: 4}
"""The furthest that each low card may go when nobody else played it."""


@cache
def reachable(space: int, card: int, boosted: bool, pivoted: bool, far_end: int) -> tuple[int, ...]:
    """The spaces on which a move from `space` may end, nearest the start first."""
    furthest = BOOSTS.get(card, card) if boosted else card
    distances = range(card, furthest + 1)
    ends = {min(space + distance, far_end) for distance in distances}
    if pivoted:
        ends |= {max(space - distance, START) for distance in distances}
    # Moving forward from the far end would mean staying put, and everybody must move.
    return tuple(sorted(ends - {space}))


def card_destinations(state: State, seat: int, card: int, boosted: bool) -> tuple[int, ...]:
    """Where a card would take the seat's meeple, with or without its boost."""
    return reachable(state.shoppers[seat].space, card, boosted, state.pivoted, state.setup.far_end)


def destinations(state: State, seat: int) -> tuple[int, ...]:
    """Where the seat's revealed card may take it. Empty if it played none."""
    card = state.shoppers[seat].card
    return () if card is None else card_destinations(state, seat, card, is_boosted(state, card))


def is_boosted(state: State, card: int | None) -> bool:
    """Whether this is a low card that exactly one shopper revealed this turn."""
    return card in BOOSTS and [shopper.card for shopper in state.shoppers].count(card) == 1


def rivals_holding(state: State, seat: int, card: int) -> list[int]:
    """The seats that could cancel this seat's boost by playing the same card."""
    return [
        other
        for other, shopper in enumerate(state.shoppers)
        if other != seat and shopper.home_turn is None and card in shopper.hand
    ]
