"""Computer players. They see a seat's view and its legal actions, and nothing else."""

import secrets
from collections.abc import Sequence

from engines.game import Action, View
from engines.registry import find_game
from engines.rng import Rng

LEVELS = ("easy", "normal", "hard")


class Bot:
    """A player for any game: `easy`, `normal`, `hard`, or `random` as a baseline.

    The same seed and the same questions give the same answers.
    """

    def __init__(self, level: str = "normal", seed: int | None = None) -> None:
        if level not in (*LEVELS, "random"):
            levels = ", ".join((*LEVELS, "random"))
            raise ValueError(f"Unknown bot level {level!r:.40}. There are: {levels}.")
        self.level = level
        self._rng = Rng.seeded(secrets.randbits(128) if seed is None else seed).fork()

    def __repr__(self) -> str:
        return f"Bot({self.level!r})"

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        if not actions:
            raise ValueError("There is no action to choose from: this seat is not waited for.")
        if len(actions) == 1:
            return actions[0]
        if self.level == "random":
            return self._rng.choice(actions)
        return find_game(view["game"]).strategies[self.level](view, actions, self._rng)
