"""How long the bots think and, on request, how often they win.

python -m bench.bots
python -m bench.bots --win-rates --jobs 2

Prints Markdown tables, and exits with 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from statistics import median, quantiles
from time import process_time

import engines
from bench.balance import SEED
from bench.markdown import heading, met, row

SEATS = 4
LIMITS_MS = {"normal": 5, "hard": 500}
TABLES = [
    "normal,random,random,random",
    "normal,easy,easy,easy",
    "hard,normal,normal,normal",
    "hard,normal,easy,random",
]
"""The first bot of each is rated."""
WIN_TARGETS = {
    "top-race": [0.60, 0.40, 0.42, None],
    "dynamic-racing": [0.60, 0.40, 0.45, None],
    "black-friday": [0.60, 0.40, 0.35, None],
}


def decision_times(
    game: str, level: str, games: int, seats: int = SEATS, **options: object
) -> list[float]:
    """CPU milliseconds for each real decision of one bot, seats rotated, among `normal` ones."""
    times = []
    for number in range(games):
        match = engines.new_match(game, seats, number, _options(game, number) | options)
        bot, rival = engines.Bot(level, number), engines.Bot("normal", number)
        while not match.over:
            seat = match.waiting[0]
            view, actions = match.view(seat), match.legal_actions(seat)
            timed = seat == number % seats
            started = process_time()
            action = (bot if timed else rival).choose(view, actions)
            if timed and len(actions) > 1:
                times.append((process_time() - started) * 1000)
            match.play(seat, action)
    return times


def report_times(names: Sequence[str], games: int) -> bool:
    heading("Game", "Bot", "Decisions", "Median ms", "p95 ms", "Longest ms", "Target p95", "Met")
    verdicts = []
    for game in names:
        for level, limit in LIMITS_MS.items():
            times = decision_times(game, level, games)
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            figures = (f"{figure:.2f}" for figure in (median(times), p95, max(times)))
            verdicts.append(p95 < limit)
            row(game, level, len(times), *figures, f"under {limit}", met(verdicts[-1]))
    return all(verdicts)


def report_win_rates(names: Sequence[str], games: int, jobs: int) -> bool:
    heading("Game", "One of", "Against", "Games", "Wins", "95% interval", "Target", "Met")
    verdicts = []
    for game in names:
        for table, target in zip(TABLES, WIN_TARGETS[game], strict=True):
            level, rivals = table.split(",", 1)
            rate, low, high = _win_rate(game, table, games, jobs)
            verdicts.append(rate >= (target or 0))
            aim = (f"{target:.0%}", met(verdicts[-1])) if target else ("", "")
            row(game, level, rivals, games, f"{rate:.1%}", f"{low:.1%} to {high:.1%}", *aim)
    return all(verdicts)


def _win_rate(game: str, bots: str, games: int, jobs: int) -> list[float]:
    """Through `racenight simulate`, so that anybody can repeat one row with that command."""
    first_preset = next(iter(engines.GAMES[game].presets.values()))
    options = [f"--option={name}={value}" for name, value in first_preset.options.items()]
    arguments = [game, f"--bots={bots}", f"--games={games}", f"--seed={SEED}", f"--jobs={jobs}"]
    command = [sys.executable, "-m", "app", "simulate", *arguments, *options, "--json"]
    standing = json.loads(subprocess.check_output(command))["by_bot"][bots.split(",")[0]]
    return [standing["win_rate"], *standing["interval"]]


def _options(game: str, number: int) -> dict[str, object]:
    """The tracks take turns, since a longer one means longer playouts."""
    track = engines.GAMES[game].options.get("track")
    return {"track": track.choices[number % len(track.choices)]} if track else {}


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("takes a whole number, 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the bots, and count their wins.")
    parser.add_argument("--game", action="append", choices=engines.GAMES, help="default: all")
    parser.add_argument("--timed-games", type=_positive, default=8, help="games for each timing")
    parser.add_argument("--win-rates", action="store_true", help="also play the win-rate table")
    parser.add_argument("--games", type=_positive, default=400, help="games for each win rate")
    parser.add_argument("--jobs", type=_positive, default=1, help="processes for the win rates")
    arguments = parser.parse_args()
    names = arguments.game or list(engines.GAMES)
    all_met = report_times(names, arguments.timed_games)
    if arguments.win_rates:
        all_met &= report_win_rates(names, arguments.games, arguments.jobs)
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
