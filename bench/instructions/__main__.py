"""Counts each workload with every shortcut, and then without each one in turn.

It runs itself under valgrind. Each count is a fork of one warmed-up process, less a fork that does
nothing, so it repeats whatever else the machine is doing.
"""

import gc
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import engines
from bench.instructions import shortcuts
from bench.instructions.workloads import Workload, bot_decisions, server_moves
from bench.markdown import heading, row

WARM_UP_SEEDS, COUNTED_SEEDS = range(100, 110), range(3)
COUNTS_FOLDER = "BENCH_COUNTS_FOLDER"


def instructions(*steps: Callable[[], object]) -> int:
    """The count of a fork that takes these steps, which includes all that came before it."""
    pid = os.fork()
    if pid == 0:
        for step in steps:
            step()
        os._exit(0)
    if os.waitpid(pid, 0)[1]:
        raise SystemExit("A counted run failed.")
    counts = Path(os.environ[COUNTS_FOLDER], str(pid)).read_text()
    return int(re.findall(r"^summary: (\d+)", counts, re.MULTILINE)[0])


def cost(workload: Workload, switch_off: shortcuts.SwitchOff = lambda: None) -> float:
    """Instructions for each move or decision."""
    before, counted, after = (
        instructions(switch_off),
        instructions(switch_off, workload.run),
        instructions(switch_off),
    )
    # The parent goes on counting between forks, so the idle forks lie on either side.
    return (counted - (before + after) / 2) / workload.size


def report(game: str, name: str, make: Callable[[str, range], Workload]) -> None:
    workload = make(game, COUNTED_SEEDS)
    switches = shortcuts.engine_caches(game)
    # Choosing the counted moves has filled the caches with their very answers.
    shortcuts.clear_engine_caches(game)
    make(game, WARM_UP_SEEDS).run()
    if make is server_moves:
        switches = shortcuts.server_shortcuts() | switches
    gc.collect()
    usual = cost(workload)
    heading(f"{game}, {name}: {usual:,.0f} instructions", "More without it")
    for shortcut, switch_off in switches.items():
        row(shortcut, f"{cost(workload, switch_off) / usual - 1:.1%}")
    sys.stdout.flush()


def main() -> None:
    games = sys.argv[1:] or list(engines.GAMES)
    if COUNTS_FOLDER in os.environ:
        for game in games:
            report(game, "a move", server_moves)
            report(game, "a bot's decision", bot_decisions)
        return
    with tempfile.TemporaryDirectory() as folder:
        valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--log-file={folder}/log"]
        command = [sys.executable, "-m", "bench.instructions", *games]
        subprocess.run(
            [*valgrind, f"--cachegrind-out-file={folder}/%p", *command],
            env={**os.environ, COUNTS_FOLDER: folder, "PYTHONHASHSEED": "0"},
            check=True,
        )


if __name__ == "__main__":
    main()
