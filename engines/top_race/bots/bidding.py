"""What a car is worth, and bidding for it in jumps that keep an auction short."""

from collections.abc import Sequence

from engines.game import Action
from engines.top_race.bots.knowledge import Knowledge, steps_for

_SLOT_PRIZES = (115_000, 95_000, 95_000, 85_000, 80_000, 80_000)
"""About what a car wins from each grid slot."""
_STEP_PRIZE = 1_500
"""What that grows by with each step that the hand has for this car beyond its average."""
_DIVIDED_EFFORT = 15_000
"""What it shrinks by for each car that the seat must drive for already."""
_BID_SHARE = 0.7

# A closer reckoning, fitted to games between four `normal` bots.
_BARE_PRIZES = (130_000, 84_000, 84_000, 74_000, 72_000, 74_000)
"""By grid slot, without the two cards below. Pole has a premium for deciding so many games."""
_TEN_PRIZE = 20_000
_SPECIAL_PRIZE = 32_000
_SECOND_CAR = 22_000


def sound_limit(known: Knowledge) -> float:
    """A share of what the car on the block should win if this seat buys it."""
    car = known.view["auction"]["car"]
    steps = steps_for(known.hand)
    support = steps[car] - sum(steps.values()) / len(steps)
    slot: int = known.view["grid"].index(car)
    prize = _SLOT_PRIZES[slot] + _STEP_PRIZE * support - _DIVIDED_EFFORT * len(known.own_cars)
    return _BID_SHARE * prize


def shrewd_limit(known: Knowledge) -> float:
    """As `sound_limit`, knowing that two cards count for most: the car's 10 and its special."""
    car = known.view["auction"]["car"]
    slot: int = known.view["grid"].index(car)
    prize = _BARE_PRIZES[slot] - _SECOND_CAR * min(1, len(known.own_cars))
    prize += _TEN_PRIZE * any((car, 10) in card.lines for card in known.hand)
    prize += _SPECIAL_PRIZE * any(car in card.pair for card in known.hand)
    return _BID_SHARE * prize


def bid_up_to(limit: float, actions: Sequence[Action], jump: float = 0.5) -> Action:
    """Go part of the way from the high bid to the limit, or pass once it is reached."""
    bids = [action for action in actions if action["type"] == "bid" and action["amount"] <= limit]
    if bids:
        return bids[int((len(bids) - 1) * jump)]
    return next(action for action in actions if action["type"] == "pass")
