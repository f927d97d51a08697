"""Top Race's three bots. Each knows a seat's view and its legal actions, and nothing else."""

from collections.abc import Mapping
from types import MappingProxyType

from engines.game import Strategy
from engines.top_race.bots import easy, hard, normal

STRATEGIES: Mapping[str, Strategy] = MappingProxyType(
    {"easy": easy.choose, "normal": normal.choose, "hard": hard.choose}
)
