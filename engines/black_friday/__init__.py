"""Black Friday: shoppers race for gifts, and for the checkouts."""

from engines.black_friday.game import BlackFriday

GAME = BlackFriday()

__all__ = ["GAME"]
