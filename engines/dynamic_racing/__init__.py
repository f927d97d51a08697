"""Dynamic Racing: a race of gears, speed cards and corner limits."""

from engines.dynamic_racing.game import DynamicRacing

GAME = DynamicRacing()
