"""What a run is to do. The seed fixes tables and faults, but not their timing."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

import engines
from app.rooms.timers import LIVE_SECONDS
from tests.support.processes import SEEDED_SERVER

_TIMED_TABLES = 2
"""Every second one."""


@dataclass(frozen=True)
class Table:
    game: str
    people: int
    bots: tuple[str, ...]
    timer: int


@dataclass(frozen=True)
class Plan:
    games: int = 200
    seed: int = 1
    rounds: int = 8
    timeout_seconds: float = 1800
    client_fault_chance: float = 0.03
    """Of each kind of fault, for each command that a client sends."""
    worker: tuple[str, ...] = SEEDED_SERVER

    def random(self, purpose):
        return Random(f"{self.seed} {purpose}")

    def tables(self):
        random = self.random("tables")
        for number, game in zip(range(self.games), cycle(engines.GAMES.values())):
            players = random.randint(max(3, game.min_players), game.max_players)
            people = random.randint(2, min(3, players - 1))
            bots = tuple(random.choice(["easy", "normal"]) for _ in range(players - people))
            timer = 0 if number % _TIMED_TABLES else LIVE_SECONDS[0]
            yield Table(game.id, people, bots, timer)
