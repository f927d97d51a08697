"""Black Friday: a race down a store aisle and back, collecting chips on the way."""

from engines.black_friday.game import BlackFriday

GAME = BlackFriday()

__all__ = ["GAME"]
