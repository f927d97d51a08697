"""What a car is worth, and bidding for it in jumps that keep an auction short."""

from collections.abc import Sequence

from engines.game import Action
from engines.top_race.auction import current_lot
from engines.top_race.bots.forecast import steps_for
from engines.top_race.cards import DECK
from engines.top_race.state import State

_SLOT_PRIZES = (115_000, 95_000, 95_000, 85_000, 80_000, 80_000)
"""About what a car wins from each grid slot."""
_STEP_PRIZE = 1_500
"""What that grows by with each step that the hand has for this car beyond its average."""
_DIVIDED_EFFORT = 15_000
"""What it shrinks by for each car that the seat must drive for already."""
_BID_SHARE = 0.7

# Fitted to playouts of buying a car and of letting it go. The prices are low because a seat that
# waits is sure of a cheap car in the end, while its rivals pay for theirs.
_POLE_PRICE = 62_000
_OTHER_PRICE = 24_000
_TEN_PRICE = 45_000
_SPECIAL_PRICE = 10_000
_STEP_PRICE = 1_000


def normal_limit(known: State, seat: int) -> float:
    """A share of what the car being sold should win if this seat buys it."""
    car = current_lot(known).car
    prize = _SLOT_PRIZES[known.grid.index(car)] + _STEP_PRIZE * _support(known.hands[seat], car)
    prize -= _DIVIDED_EFFORT * len(known.cars_of(seat))
    return _BID_SHARE * prize


def hard_limit(known: State, seat: int) -> float:
    """The price at which buying is no better than waiting. Pole and the car's 10 count most."""
    car, hand = current_lot(known).car, known.hands[seat]
    price = _POLE_PRICE if car == known.grid[0] else _OTHER_PRICE
    price += _TEN_PRICE * any((car, 10) in DECK[card].lines for card in hand)
    price += _SPECIAL_PRICE * any(car in DECK[card].pair for card in hand)
    return price + _STEP_PRICE * _support(hand, car)


def bid_up_to(limit: float, actions: Sequence[Action], jump: float = 0.5) -> Action:
    """Go part of the way from the high bid to the limit, or pass once it is reached."""
    bids = [action for action in actions if action["type"] == "bid" and action["amount"] <= limit]
    if bids:
        return bids[int((len(bids) - 1) * jump)]
    return next(action for action in actions if action["type"] == "pass")


def _support(hand: list[int], car: str) -> float:
    """How many more steps the hand has for this car than for the average one."""
    steps = steps_for(hand)
    return steps[car] - sum(steps.values()) / len(steps)
