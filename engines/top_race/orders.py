"""A standing order for the auction: a highest bid for each car."""

from engines.actions import read_type
from engines.errors import IllegalAction
from engines.game import Action, Order
from engines.top_race import auction
from engines.top_race.cards import CARS, check_car
from engines.top_race.state import State

LARGEST_LIMIT = 100_000_000
"""Far more than anybody can have. It only bounds what is stored."""


def check(order: Order) -> Order:
    shape = {"limits": dict, "most_cars": int}
    read_type(order, {"highest_bids": shape}, "Give your highest bids", noun="order")
    for car, limit in order["limits"].items():
        check_car(str(car))
        if type(limit) is not int or not 0 <= limit <= LARGEST_LIMIT:
            message = "A highest bid is a whole number of dollars up to {most:,}, or 0 to pass."
            raise IllegalAction(message, most=LARGEST_LIMIT)
    if not 1 <= order["most_cars"] <= len(CARS):
        raise IllegalAction("'most_cars' is from 1 to {cars}.", cars=len(CARS))
    return {**order, "limits": dict(order["limits"])}


def follow(state: State, seat: int, order: Order) -> Action | None:
    """Raise by one step while that is within the car's limit, and pass after that."""
    if state.lot is None:
        return None
    passing, lowest_bid, *_ = auction.actions(state, seat)
    if len(state.cars_of(seat)) >= order["most_cars"]:
        return passing
    limit = order["limits"].get(state.lot.car)
    if limit is None:
        return None
    return lowest_bid if lowest_bid["amount"] <= limit else passing
