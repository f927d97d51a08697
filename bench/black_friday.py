"""Is Black Friday tense and fair? `python -m bench.black_friday` prints its balance tables."""

from collections.abc import Sequence
from statistics import fmean

from bench.balance import SEED, Plan, normal_games, percent, report_plans, share_of_win
from bench.markdown import heading, row
from engines import Action, Bot, View
from engines.simulation import simulate

GAME = "black-friday"
FULL_AISLE = {"aisle": 15}


class Sprinter(Plan):
    """Always sprint home: the highest card, and the space nearest the start"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        # Cards come lowest first, and destinations nearest the start first.
        return (
            {"reveal": actions[-1], "move": actions[0]}.get(view["phase"])
            if view["pivoted"]
            else None
        )


class Greedy(Plan):
    """Always make the detour: the space with the most colours that are not held yet"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        if view["phase"] != "move" or not view["pivoted"]:
            return None
        held = view["seats"][view["seat"]]["chips"]
        return max(
            actions, key=lambda move: len({c for c in view["stacks"][move["to"]] if not held[c]})
        )


class Dawdler(Plan):
    """Always the lowest card, and the space nearest the start"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        return None if view["phase"] == "gather" else actions[0]


def report_tension(games: int = 1000) -> None:
    heading(
        "Aisle",
        "`photo_finish`",
        "Players",
        "First place tied",
        "Ends for lack of cards",
        "Youngest's wins, times a fair share",
    )
    for aisle, photo_finish in (15, False), (15, True), (12, False):
        for players in (2, 3, 4):
            options = {"aisle": aisle, "photo_finish": photo_finish}
            played = normal_games(GAME, players, games, options)
            ends = [game.match.view(None) for game in played]
            laps = [lap for end in ends for lap in end["lap_scores"]]
            youngest = map(share_of_win, played, [end["youngest_first"][0] for end in ends])
            row(
                aisle,
                "on" if photo_finish else "off",
                players,
                percent(any(s["place"] == 1 and s["tied"] for s in lap) for lap in laps),
                percent(sum(s["home_turn"] is not None for s in lap) < 2 for lap in laps),
                f"{fmean(youngest) * players:.2f}",
            )


def report_detours(games: int = 20) -> None:
    """How often `hard`'s playouts find a shorter step home better than the longest."""
    sprints: list[bool] = []

    class Observed(Bot):
        def choose(self, view: View, actions: Sequence[Action]) -> Action:
            action = super().choose(view, actions)
            if view["phase"] == "move" and view["pivoted"]:
                here = view["seats"][view["seat"]]["space"]
                if actions[1]["to"] < here:
                    sprints.append(action == actions[0])
            return action

    simulate(GAME, [lambda seed: Observed("hard", seed), *["normal"] * 3], games, SEED, FULL_AISLE)
    heading("Choices of how far to go home", "`hard` sprints", "It stops short")
    row(len(sprints), percent(sprints), percent(not sprint for sprint in sprints))


def main() -> None:
    report_tension()
    report_plans(GAME, [Sprinter, Greedy, Dawdler], 400, FULL_AISLE)
    report_detours(60)


if __name__ == "__main__":
    main()
