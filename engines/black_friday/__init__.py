"""Black Friday: a dash along a store aisle and back, collecting gifts."""

from engines.black_friday.game import BlackFriday

GAME = BlackFriday()

__all__ = ["GAME"]
