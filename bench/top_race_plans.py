"""Does a one-line plan beat `normal` at Top Race? Each changes one habit and keeps the rest.

python -m bench.top_race_plans
"""

from collections.abc import Sequence
from typing import ClassVar

from bench.markdown import heading, row
from engines import Action, Bot, View
from engines.simulation import simulate

GAMES = 200


class Plan:
    phase: ClassVar[str]

    def __init__(self, seed: int) -> None:
        self._normal = Bot("normal", seed)

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        own = self.pick(view, actions) if view["phase"] == self.phase else None
        return own or self._normal.choose(view, actions)

    def pick(self, view: View, actions: Sequence[Action]) -> Action | None:
        raise NotImplementedError


class Miser(Plan):
    """Never bid"""

    phase = "auction"

    def pick(self, view: View, actions: Sequence[Action]) -> Action | None:
        return actions[0]


class PoleSitter(Plan):
    """Outbid everybody for the pole car, and buy no other"""

    phase = "auction"

    def pick(self, view: View, actions: Sequence[Action]) -> Action | None:
        return actions[1] if view["auction"]["car"] == view["grid"][0] else actions[0]


class Collector(Plan):
    """Outbid everybody while the cash lasts"""

    phase = "auction"

    def pick(self, view: View, actions: Sequence[Action]) -> Action | None:
        return actions[1]


class Loyalist(Plan):
    """Always bet on one's own best car"""

    phase = "bet"

    def pick(self, view: View, actions: Sequence[Action]) -> Action | None:
        own = [bet for bet in actions if view["cars"][bet["car"]]["owner"] == view["seat"]]
        return min(own, key=lambda bet: view["order"].index(bet["car"]), default=None)


def main() -> None:
    heading("Plan", "Wins", "95% interval")
    for plan in (Miser, PoleSitter, Collector, Loyalist):
        summary = simulate("top-race", [plan, "normal", "normal", "normal"], GAMES)
        standing = next(iter(summary.by_bot.values()))
        low, high = standing.interval
        row(plan.__doc__, f"{standing.win_rate:.0%}", f"{low:.0%} to {high:.0%}")


if __name__ == "__main__":
    main()
