"""`python -m bench [SECTION ...]` prints the tables of docs/performance.md, and some of balance."""

import argparse
import subprocess
import sys
from collections.abc import Callable

import engines
from bench import (
    black_friday,
    bots,
    browser,
    calibration,
    crowds,
    garage,
    loading,
    notifications,
    pace,
    random_play,
    reviews,
    server,
    slow_games,
    top_race,
)
from bench.server import Effort

QUICK = Effort(runs=1, warm_up=2, seconds=2, moves=50, soak_seconds=40, games=20)


def _tension(effort: Effort) -> None:
    top_race.report_tension(top_race.play_each_track(effort.games))
    black_friday.report_tension(5 * effort.games)


SECTIONS: dict[str, Callable[[Effort], object]] = {
    "throughput": server.throughput,
    "latency": server.latency,
    "fan-out": server.fan_out,
    "crowds": lambda _: crowds.report(),
    "memory": server.memory,
    "scaling": server.scaling,
    "soak": server.soak,
    "slow-games": lambda effort: slow_games.report(20 if effort is QUICK else slow_games.SECONDS),
    "engines": lambda effort: random_play.report(3 * effort.runs, effort.seconds / 3),
    "loading": lambda effort: loading.report(min(effort.runs, 3)),
    "browser": lambda _: browser.report(frames=500),
    "bots": lambda _: bots.report_times(list(engines.GAMES), games=8),
    "reviews": lambda effort: reviews.report_times(effort.runs),
    "mistakes": lambda effort: reviews.report_findings(effort.runs),
    "calibration": lambda effort: calibration.report(10 if effort is QUICK else calibration.GAMES),
    "pace": lambda _: pace.report(),
    "notifications": lambda _: notifications.report(),
    "tension": _tension,
    "garage": lambda effort: garage.report(80 if effort is QUICK else garage.RACES),
    "shortcuts": lambda _: subprocess.run([sys.executable, "-m", "bench.instructions"], check=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Race Night beside its peers.")
    parser.add_argument("sections", nargs="*", help=f"default: all of {', '.join(SECTIONS)}")
    parser.add_argument("--quick", action="store_true", help="one short run of each")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    for name in arguments.sections or SECTIONS:
        SECTIONS[name](QUICK if arguments.quick else Effort())


if __name__ == "__main__":
    main()
