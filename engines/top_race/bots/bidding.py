"""Bidding up to a limit, in jumps that keep an auction short."""

from collections.abc import Sequence

from engines.game import Action


def bid_up_to(limit: float, actions: Sequence[Action]) -> Action:
    """Go about halfway from the high bid to the limit, or pass once it is reached."""
    bids = [action for action in actions if action["type"] == "bid" and action["amount"] <= limit]
    if bids:
        return bids[(len(bids) - 1) // 2]
    return next(action for action in actions if action["type"] == "pass")
