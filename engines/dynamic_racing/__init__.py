"""Dynamic Racing: drivers plan in secret, and pay for taking corners too fast."""

from engines.dynamic_racing.game import DynamicRacing

GAME = DynamicRacing()
