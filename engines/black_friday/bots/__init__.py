"""The three computer players."""

from engines.black_friday.bots.easy import easy
from engines.black_friday.bots.hard import hard
from engines.black_friday.bots.normal import normal

__all__ = ["easy", "hard", "normal"]
