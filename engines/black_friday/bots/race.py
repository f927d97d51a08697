"""Estimates for the race home: when each shopper will arrive, and the multiplier that earns."""

from collections.abc import Sequence
from functools import cache
from math import tanh

from engines.black_friday.movement import BOOSTS, destinations, reachable
from engines.black_friday.scoring import multiplier
from engines.black_friday.state import START, State, without_card

BOOST_CHANCE = 0.5
"""The assumed chance that a low card gets its boost on a later turn."""
TURNS_PER_MISSING_SPACE = 0.3
"""Ranks a shopper who runs out of cards: the further from home, the later."""
TURNS_PER_CARD_VALUE = 0.12
"""With `photo_finish`, a higher last card counts as arriving this much later."""
UNCERTAINTY = 0.2
UNCERTAINTY_PER_TURN = 0.25
"""How many turns an estimated arrival may be off by: at least, and for each turn still to go."""
ALREADY_HOME = -10.0
"""The arrival of a shopper who came home on an earlier turn, which nobody can beat."""

_FIRST, _SECOND, _LATER = (multiplier(place, tied=False) for place in (1, 2, 3))


@cache
def arrival(
    space: int, card: int, hand: tuple[int, ...], far_end: int, photo_finish: bool
) -> float:
    """The expected further turns to get home, after `card` has taken a shopper to `space`."""
    if space != START and hand:
        return 1 + best_arrival(space, hand, far_end, photo_finish)
    return TURNS_PER_MISSING_SPACE * space + TURNS_PER_CARD_VALUE * card * photo_finish


@cache
def best_arrival(space: int, hand: tuple[int, ...], far_end: int, photo_finish: bool) -> float:
    """The expected `arrival` after the card of this hand that gets home soonest."""

    def after(card: int, boosted: bool) -> float:
        nearest = reachable(space, card, boosted, True, far_end)[0]
        return arrival(nearest, card, without_card(hand, card), far_end, photo_finish)

    return min(
        BOOST_CHANCE * after(card, card in BOOSTS) + (1 - BOOST_CHANCE) * after(card, False)
        for card in hand
    )


@cache
def home_chance(space: int, hand: tuple[int, ...], far_end: int) -> float:
    """The chance of getting home from `space` before this hand runs out."""
    if space == START or not hand:
        return float(space == START)

    def after(card: int, boosted: bool) -> float:
        nearest = reachable(space, card, boosted, True, far_end)[0]
        return home_chance(nearest, without_card(hand, card), far_end)

    return max(
        BOOST_CHANCE * after(card, card in BOOSTS) + (1 - BOOST_CHANCE) * after(card, False)
        for card in hand
    )


def arrival_of(state: State, seat: int) -> float:
    """How many turns after this one a shopper will be home, running for it from now on."""
    shopper, far_end, photo = state.shoppers[seat], state.setup.far_end, state.setup.photo_finish
    if shopper.home_turn not in (None, state.turn):
        return ALREADY_HOME
    if shopper.card is None:
        return best_arrival(shopper.space, shopper.hand, far_end, photo)
    space = destinations(state, seat)[0] if state.phase == "move" else shopper.space
    return arrival(space, shopper.card, shopper.hand, far_end, photo)


def expected_multiplier(own: float, rivals: Sequence[float]) -> float:
    """The mean multiplier for arriving at `own`, given the rivals' estimated arrivals."""
    first, second = 1.0, 0.0
    for rival in rivals:
        spread = UNCERTAINTY + UNCERTAINTY_PER_TURN * max(0, rival)
        beaten = (1 + tanh((own - rival) / spread)) / 2
        first, second = first * (1 - beaten), second * (1 - beaten) + first * beaten
    return _FIRST * first + _SECOND * second + _LATER * (1 - first - second)
