"""What the bots think an upgrade is worth."""

from collections.abc import Mapping
from functools import cache

from engines.dynamic_racing.bots.evaluation import AVERAGE_CARD
from engines.dynamic_racing.cards import SPEEDS, CardId
from engines.dynamic_racing.upgrades import UPGRADES

_SYMBOL_WORTH: Mapping[str, float] = {
    "plus": 1.3,
    "cost": -4.0,
    "scrap": 0.0,
    "limit": 2.0,
    "cooldown": 1.8,
    "slipstream": 0.4,
    "calm": 0.3,
    "salvage": 0.1,
    "direct": 1.2,
    "surge": 0.7,
    "refresh": 0.0,
}
"""Fitted roughly to the places of each design's holders."""
_CHOICE_WORTH = 0.5
"""Each further speed to choose from."""


@cache
def worth(card: CardId) -> float:
    """How much better a card is than an average one, in points of speed. Stress and Turbo are 0."""
    if card not in UPGRADES:
        return SPEEDS.get(card, AVERAGE_CARD) - AVERAGE_CARD
    upgrade = UPGRADES[card]
    symbols = sum(_SYMBOL_WORTH[symbol] * number for symbol, number in upgrade.symbols.items())
    choices = _CHOICE_WORTH * (len(upgrade.speeds) - 1)
    return upgrade.speeds[-1] + choices + symbols - AVERAGE_CARD
