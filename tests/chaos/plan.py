"""What a run is to do. The seed fixes tables and faults, but not their timing."""

import sys
from dataclasses import dataclass
from itertools import cycle
from random import Random

import engines
from app.rooms.timers import LIVE_SECONDS

_TIMED_TABLES = 2
"""Every second one."""
_SLOW_TABLES = 4
"""Every fourth one, among the others. These have a timer too."""


@dataclass(frozen=True)
class Table:
    game: str
    people: int
    bots: tuple[str, ...]
    timer: int
    slow: bool


@dataclass(frozen=True)
class Plan:
    games: int = 200
    seed: int = 1
    rounds: int = 8
    timeout_seconds: float = 1800
    client_fault_chance: float = 0.03
    """Of each kind of fault, for each command that a client sends."""
    worker: tuple[str, ...] = (sys.executable, "-m", "tests.chaos.worker")

    def random(self, purpose):
        return Random(f"{self.seed} {purpose}")

    def tables(self):
        random = self.random("tables")
        for number, game in zip(range(self.games), cycle(engines.GAMES.values())):
            players = random.randint(max(3, game.min_players), game.max_players)
            people = random.randint(2, min(3, players - 1))
            bots = tuple(random.choice(["easy", "normal"]) for _ in range(players - people))
            slow = number % _SLOW_TABLES == 1
            timer = LIVE_SECONDS[0] if slow or number % _TIMED_TABLES == 0 else 0
            yield Table(game.id, people, bots, timer, slow)
