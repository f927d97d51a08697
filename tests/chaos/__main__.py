"""Play many games at once while workers, Redis and connections fail. See docs/hosting.md."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import uvloop

from tests.chaos.plan import Plan
from tests.chaos.run import run


def main():
    usual = Plan()
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--games", type=int, default=usual.games)
    parser.add_argument("--seed", type=int, default=usual.seed)
    parser.add_argument("--rounds", type=int, default=usual.rounds, help="of every fault, at most")
    parser.add_argument(
        "--patience",
        dest="timeout_seconds",
        type=float,
        default=usual.timeout_seconds,
        help="in seconds",
    )
    plan = Plan(**vars(parser.parse_args()))
    folder = Path(tempfile.mkdtemp(prefix="racenight-chaos-"))
    report = uvloop.run(run(plan, folder, say=lambda line: print(line, flush=True)))
    print(report)
    if report.problems:
        sys.exit(f"The workers' logs and Redis's data are in {folder}.")
    shutil.rmtree(folder)


main()
