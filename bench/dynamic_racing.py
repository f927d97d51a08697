"""Are Dynamic Racing's circuits long enough, and fair? `python -m bench.dynamic_racing` says."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import engines
from bench.balance import Plan, normal_games, percent, report_plans
from bench.markdown import heading, row
from engines import Action, View
from engines.dynamic_racing.bots.evaluation import AVERAGE_CARD
from engines.dynamic_racing.cards import effect_of

GAME = engines.GAMES["dynamic-racing"]
TRACKS, RULES = (GAME.options[name].choices for name in ("track", "rules"))
RACES = 100
"""For each circuit, rule set and table size."""

LastViews = Mapping[str, Sequence[View]]
"""The last view of each race, by circuit."""


class FlatOut(Plan):
    """Always the fastest plan"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        return max(actions, key=_speed) if view["phase"] == "plan" else None


class SecondGear(Plan):
    """Always the fastest cards in second gear, which cools every round"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        return max((a for a in actions if a.get("gear") == 2), key=_speed, default=None)


class AlwaysAccelerate(Plan):
    """Always accelerate"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        return next((a for a in reversed(actions) if a["type"] == "accelerate"), None)


def _speed(plan: Action) -> float:
    effect = effect_of(tuple(plan["cards"]))
    return effect.speed + AVERAGE_CARD * effect.draws


def race_each_track(players: int, rules: str) -> LastViews:
    # The track takes no part in the shuffle, so each has seeds of its own.
    return {
        track: [
            game.match.view(None)
            for game in normal_games(
                GAME.id, players, RACES, {"track": track, "rules": rules}, seed_offset=index
            )
        ]
        for index, track in enumerate(TRACKS)
    }


def report_lengths(by_rules: Mapping[str, LastViews]) -> None:
    heading("Circuit", "Rules", "Winner's round", "Last round", "Range", "Spins a car")
    for track in TRACKS:
        for rules, by_track in by_rules.items():
            views = by_track[track]
            won = [view["cars"][view["standings"][0]]["finish_round"] for view in views]
            last = [view["round"] for view in views]
            spins = fmean(car["spins"] for view in views for car in view["cars"])
            means = f"{fmean(won):.1f}", f"{fmean(last):.1f}"
            row(track, rules, *means, f"{min(won)} to {max(last)}", f"{spins:.2f}")


def report_fairness(rules: str, by_track: LastViews) -> None:
    views = [view for views in by_track.values() for view in views]
    players = views[0]["players"]
    seats = [view["standings"][0] for view in views]
    slots = [view["grid"].index(view["standings"][0]) for view in views]
    shares = (
        ", ".join(percent(winner == n for winner in winners) for n in range(players))
        for winners in (slots, seats)
    )
    row(players, rules, *shares)


def main() -> None:
    four_cars = {rules: race_each_track(4, rules) for rules in RULES}
    report_lengths(four_cars)
    heading("Cars", "Rules", "Wins by grid slot, pole first", "Wins by seat")
    for players in (2, 4, 6):
        for rules, played in four_cars.items():
            report_fairness(rules, played if players == 4 else race_each_track(players, rules))
    for rules in RULES:
        report_plans(GAME.id, [FlatOut, SecondGear, AlwaysAccelerate], 200, {"rules": rules})


if __name__ == "__main__":
    main()
