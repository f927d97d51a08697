"""What a car is worth, and bidding for it in jumps that keep an auction short."""

from collections.abc import Sequence

from engines.game import Action
from engines.top_race.auction import current_lot
from engines.top_race.bots.forecast import steps_for
from engines.top_race.state import State

_SLOT_PRIZES = (115_000, 95_000, 95_000, 85_000, 80_000, 80_000)
"""About what a car wins from each grid slot."""
_STEP_PRIZE = 1_500
"""What that grows by with each step that the hand has for this car beyond its average."""
_DIVIDED_EFFORT = 15_000
"""What it shrinks by for each car that the seat must drive for already."""
_BID_SHARE = 0.7
_HARD_BID_SHARE = 0.8
"""The share that did best against `normal` bidders."""


def normal_limit(known: State, seat: int) -> float:
    return _BID_SHARE * _likely_prize(known, seat)


def hard_limit(known: State, seat: int) -> float:
    return _HARD_BID_SHARE * _likely_prize(known, seat)


def bid_up_to(limit: float, actions: Sequence[Action], jump: float = 0.5) -> Action:
    """Go part of the way from the high bid to the limit, or pass once it is reached."""
    bids = [action for action in actions if action["type"] == "bid" and action["amount"] <= limit]
    if bids:
        return bids[int((len(bids) - 1) * jump)]
    return next(action for action in actions if action["type"] == "pass")


def _likely_prize(known: State, seat: int) -> float:
    """What the car being sold should win if this seat buys it."""
    car = current_lot(known).car
    prize = _SLOT_PRIZES[known.grid.index(car)] + _STEP_PRIZE * _support(known.hands[seat], car)
    return prize - _DIVIDED_EFFORT * len(known.cars_of(seat))


def _support(hand: list[int], car: str) -> float:
    """How many more steps the hand has for this car than for the average one."""
    steps = steps_for(hand)
    return steps[car] - sum(steps.values()) / len(steps)
