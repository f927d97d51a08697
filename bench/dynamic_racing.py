"""Are the circuits of Dynamic Racing the right length, and fair? Prints Markdown tables.

Run with `python -m bench.dynamic_racing`.
"""

from collections.abc import Sequence
from statistics import fmean

import engines
from bench.markdown import heading, row
from engines import Action, Bot, View
from engines.simulation import simulate, wilson_interval

GAME = engines.GAMES["dynamic-racing"]
RACES = 100
"""For each circuit, rule set and table size."""


class Habit:
    """Drives as `normal` does, but for one fixed habit."""

    def __init__(self, seed: int) -> None:
        self._normal = Bot("normal", seed)

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        return self.insist(view, actions) or self._normal.choose(view, actions)

    def insist(self, view: View, actions: Sequence[Action]) -> Action | None:
        raise NotImplementedError


class FlatOut(Habit):
    """The highest gear and the fastest cards, whatever lies ahead."""

    def insist(self, view: View, actions: Sequence[Action]) -> Action | None:
        return max(actions, key=_speed) if view["phase"] == "plan" else None


class SecondGear(Habit):
    """The fastest cards in second gear, which cools every round."""

    def insist(self, view: View, actions: Sequence[Action]) -> Action | None:
        return max((a for a in actions if a.get("gear") == 2), key=_speed, default=None)


class AlwaysAccelerate(Habit):
    def insist(self, view: View, actions: Sequence[Action]) -> Action | None:
        return next((a for a in reversed(actions) if a["type"] == "accelerate"), None)


def _speed(plan: Action) -> float:
    return sum(int(card) if card.isdigit() else 2.5 * (card == "stress") for card in plan["cards"])


def race(players: int, seed: int, track: str, rules: str) -> View:
    """The last view of a race between `normal` bots."""
    match = engines.new_match(GAME.id, players, seed, {"track": track, "rules": rules})
    bot = Bot("normal", seed)
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return match.view(None)


def races(players: int, rules: str) -> dict[str, list[View]]:
    return {
        track: [race(players, index * RACES + n, track, rules) for n in range(RACES)]
        for index, track in enumerate(GAME.options["track"].choices)
    }


def report_lengths(by_rules: dict[str, dict[str, list[View]]]) -> None:
    heading("Circuit", "Rules", "Winner's round", "Last round", "Range", "Spins a car")
    for track in GAME.options["track"].choices:
        for rules, by_track in by_rules.items():
            views = by_track[track]
            won = [view["cars"][view["standings"][0]]["finish_round"] for view in views]
            last = [view["round"] for view in views]
            spins = fmean(car["spins"] for view in views for car in view["cars"])
            means = f"{fmean(won):.1f}", f"{fmean(last):.1f}"
            row(track, rules, *means, f"{min(won)} to {max(last)}", f"{spins:.2f}")


def report_fairness(rules: str, by_track: dict[str, list[View]]) -> None:
    views = [view for views in by_track.values() for view in views]
    players = views[0]["players"]
    seats = [view["standings"][0] for view in views]
    slots = [view["grid"].index(view["standings"][0]) for view in views]
    shares = (
        ", ".join(f"{winners.count(n) / len(views):.0%}" for n in range(players))
        for winners in (slots, seats)
    )
    row(players, rules, *shares)


def report_habits() -> None:
    heading("Habit", "Rules", "Wins", "95% interval")
    for habit in (FlatOut, SecondGear, AlwaysAccelerate):
        for rules in GAME.options["rules"].choices:
            wins = games = 0
            for seed, track in enumerate(GAME.options["track"].choices):
                options = {"track": track, "rules": rules}
                summary = simulate(GAME.id, [habit, *["normal"] * 3], RACES // 2, seed, options)
                wins += round(next(iter(summary.by_bot.values())).wins)
                games += summary.games
            low, high = wilson_interval(wins, games)
            row(habit.__name__, rules, f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}")


def main() -> None:
    four_cars = {rules: races(4, rules) for rules in GAME.options["rules"].choices}
    report_lengths(four_cars)
    heading("Cars", "Rules", "Wins by grid slot, pole first", "Wins by seat")
    for players in (2, 4, 6):
        for rules, played in four_cars.items():
            report_fairness(rules, played if players == 4 else races(players, rules))
    report_habits()


if __name__ == "__main__":
    main()
