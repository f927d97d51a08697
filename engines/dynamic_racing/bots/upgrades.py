"""What the bots think an upgrade is worth."""

from collections.abc import Mapping
from functools import cache

from engines.dynamic_racing.bots.evaluation import AVERAGE_CARD
from engines.dynamic_racing.cards import SPEEDS, CardId
from engines.dynamic_racing.upgrades import UPGRADES

_SYMBOL_WORTH: Mapping[str, float] = {
    "plus": 1.5,
    "cost": -1.5,
    "scrap": 0.0,
    "limit": 1.0,
    "cooldown": 0.7,
    "slipstream": 0.4,
    "calm": 0.4,
    "salvage": 0.4,
    "direct": 2.0,
    "surge": 0.6,
    "refresh": 0.5,
}
_CHOICE_WORTH = 0.4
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
