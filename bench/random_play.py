"""Random play through the public API, beside catanatron's."""

import os
import random
import subprocess
import sys
from statistics import median
from time import process_time

import engines
from bench.harness import PEERS
from bench.markdown import heading, met, row

CATANATRON = PEERS / "python"
_THEIR_LOOP = """
import random, sys, time
from catanatron import Color, Game, RandomPlayer
random.seed(1)
for warm_up_and_then_run in range(2):
    steps, started = 0, time.process_time()
    while time.process_time() - started < float(sys.argv[1]):
        game = Game([RandomPlayer(color) for color in Color])
        game.play()
        steps += len(game.state.actions)
print(steps / (time.process_time() - started))
"""


def our_steps_per_second(game: str, seconds: float) -> float:
    choose = random.choice
    steps, started = 0, process_time()
    while process_time() - started < seconds:
        match = engines.new_match(game, players=4, seed=random.getrandbits(64))
        while waiting := match.waiting:
            seat = waiting[0]
            match.play(seat, choose(match.legal_actions(seat)))
            steps += 1
    return steps / (process_time() - started)


def their_steps_per_second(seconds: float) -> float:
    if not CATANATRON.is_dir():
        install = ["install", "--quiet", "--target", str(CATANATRON), "catanatron==3.2.1"]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    environment = {**os.environ, "PYTHONPATH": str(CATANATRON)}
    command = [sys.executable, "-c", _THEIR_LOOP, str(seconds)]
    return float(subprocess.check_output(command, env=environment))


def report(runs: int, seconds: float) -> None:
    """Both sides warm up first, and they take turns, since a machine's speed drifts."""
    random.seed(1)
    heading("Random play, steps per CPU-second", "Ours", "catanatron", "Ratio", "At least 2")
    for game in engines.GAMES:
        our_steps_per_second(game, seconds)
        pairs = [
            (our_steps_per_second(game, seconds), their_steps_per_second(seconds))
            for _ in range(runs)
        ]
        ratio = median(ours / theirs for ours, theirs in pairs)
        rates = (f"{median(each):,.0f}" for each in zip(*pairs, strict=True))
        row(game, *rates, f"{ratio:.2f}", met(ratio >= 2))
