"""What the three games' balance reports share: playing many games, and one-line plans."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from bench.markdown import heading, row
from engines import Action, Bot, View
from engines.game import final_chances
from engines.simulation import Entrant, PlayedGame, simulate

SEED = 2027
"""No bot was tuned on this seed."""


def normal_games(
    game: str, players: int, games: int, options: Mapping[str, object], seed_offset: int = 0
) -> list[PlayedGame]:
    """Finished games between `normal` bots."""
    played: list[PlayedGame] = []
    simulate(game, ["normal"] * players, games, SEED + seed_offset, options, on_game=played.append)
    return played


def percent(shares: Iterable[float]) -> str:
    """The mean of some shares, or how many of some tests are true."""
    return f"{fmean(shares):.0%}"


def share_of_win(game: PlayedGame, seat: int) -> float:
    return final_chances(game.results)[seat]


class Plan:
    """Plays as `normal` does, but for one fixed habit, which its docstring names."""

    def __init__(self, seed: int) -> None:
        self._normal = Bot("normal", seed)

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        return self.habit(view, actions) or self._normal.choose(view, actions)

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        """The action that the habit dictates, or None to leave this decision to `normal`."""
        raise NotImplementedError


def report_plans(
    game: str, plans: Sequence[type[Plan]], games: int, options: Mapping[str, object]
) -> None:
    """How often each plan wins against three `normal` bots."""
    chosen = ", ".join(f"{name}={value}" for name, value in options.items())
    heading(f"Plan ({chosen})" if chosen else "Plan", "Wins", "95% interval")
    for plan in plans:
        bots: list[Entrant] = [plan, "normal", "normal", "normal"]
        standing = next(iter(simulate(game, bots, games, SEED, options).by_bot.values()))
        low, high = standing.interval
        row(plan.__doc__, f"{standing.win_rate:.1%}", f"{low:.1%} to {high:.1%}")
