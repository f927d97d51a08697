"""Is Black Friday fair? Win rates by order of age, and of one-line plans against `normal`.

Run with `python -m bench.black_friday`.
"""

from collections.abc import Sequence

from engines import Action, Bot, View
from engines.simulation import Standing, simulate

GAME = "black-friday"


class Plan:
    """Takes chips as `normal` does, but plays and moves by a fixed rule."""

    def __init__(self, seed: int) -> None:
        self._picker = Bot("normal", seed)

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        if view["phase"] == "gather":
            return self._picker.choose(view, actions)
        # Cards come lowest first, and destinations nearest the start first.
        return actions[-1] if self.goes_high(view) else actions[0]

    def goes_high(self, view: View) -> bool:
        raise NotImplementedError


class Sprinter(Plan):
    """Flat out to the far end, and flat out home."""

    def goes_high(self, view: View) -> bool:
        return bool(view["phase"] == "reveal" or not view["pivoted"])


class Lurker(Plan):
    """As slowly as possible on the way out, then flat out home."""

    def goes_high(self, view: View) -> bool:
        return bool(view["phase"] == "reveal" and view["pivoted"])


class Dawdler(Plan):
    """Always the lowest card, and the space nearest the start."""

    def goes_high(self, view: View) -> bool:
        return False


def report(label: str, standing: Standing) -> None:
    low, high = standing.interval
    print(f"{label:<24}{standing.win_rate:6.1%}  ({low:.1%} to {high:.1%})", flush=True)


def main() -> None:
    for players in (2, 3, 4):
        by_age = {"youngest_first": list(range(players))}
        summary = simulate(GAME, ["normal"] * players, 1000, options=by_age)
        for seat, standing in enumerate(summary.by_seat):
            report(f"{players} players, age rank {seat + 1}", standing)
    for plan in (Sprinter, Lurker, Dawdler):
        summary = simulate(GAME, [plan, "normal", "normal", "normal"], 400)
        report(plan.__name__, next(iter(summary.by_bot.values())))


if __name__ == "__main__":
    main()
