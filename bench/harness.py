"""Starting a server on one core, and a load against it on the other. Linux only."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import engines
from engines.records import Recorder
from tests.support.processes import UNLIMITED, Process

BENCH = Path(__file__).parent
PEERS = BENCH / "peers"
RESULTS = BENCH / "results"
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
_LONGEST_LOAD_SECONDS = 900


@dataclass(frozen=True)
class ServerSetup:
    label: str
    client: str
    appendfsync: str | None = None
    """Set for Race Night, which runs on Redis."""
    module: str = "app"
    settings: dict[str, str] = field(default_factory=dict)


OURS = ServerSetup("Race Night", "race-night", "always")
"""With the `appendfsync` of compose.yaml."""
OURS_EVERYSEC = ServerSetup("Race Night, `everysec`", "race-night", "everysec")
BOARDGAME_IO = ServerSetup("boardgame.io", "boardgame-io")
COLYSEUS = ServerSetup("Colyseus", "colyseus")


@dataclass(frozen=True)
class RunningServer:
    port: int
    pid: int
    redis_pid: int | None
    folder: Path


class PinnedProcess(Process):
    """A program on one core, whose last argument is its port."""

    program: list[str]

    def __init__(self, folder: Path, core: int) -> None:
        super().__init__(folder)
        self._core = core

    def __exit__(self, *_: object) -> None:
        self.kill()

    @property
    def pid(self) -> int:
        assert self.process is not None
        return int(self.process.pid)

    def command(self) -> list[str]:
        return _pinned([*self.program, str(self.port)], self._core)

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@cache
def peers_environment() -> dict[str, str]:
    """Install the peers, and write the records that their stand-in games replay."""
    if not (PEERS / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=PEERS, check=True)
    RESULTS.mkdir(exist_ok=True)
    records = RESULTS / "records.json"
    records.write_text(json.dumps([_random_record(game) for game in engines.GAMES]))
    return {"BENCH_RECORDS": str(records), "NODE_ENV": "production"}


@contextmanager
def serving(setup: ServerSetup) -> Iterator[RunningServer]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server, redis_pid = PinnedProcess(folder, SERVER_CORE), None
        if setup.appendfsync:
            redis = stack.enter_context(_redis(folder / "redis", setup.appendfsync))
            redis_pid, url = redis.pid, f"redis://127.0.0.1:{redis.port}"
            settings = {"redis_url": url, "data_dir": folder, **UNLIMITED, **setup.settings}
            server.environment |= {f"RACENIGHT_{k.upper()}": str(v) for k, v in settings.items()}
            server.program = [sys.executable, "-m", setup.module, "serve", "--port"]
        else:
            server.environment |= peers_environment()
            server.program = ["node", str(PEERS / "servers" / f"{setup.client}.js")]
        with server:
            yield RunningServer(server.port, server.pid, redis_pid, folder)


def _redis(folder: Path, appendfsync: str) -> PinnedProcess:
    redis = PinnedProcess(folder, LOAD_CORE)
    durable = ["--save", "", "--appendonly", "yes", "--appendfsync", appendfsync]
    redis.program = [
        "redis-server",
        "--bind",
        "127.0.0.1",
        "--dir",
        str(folder),
        *durable,
        "--port",
    ]
    return redis


def load(setup: ServerSetup, server: RunningServer, scenario: str, **plan: Any) -> dict[str, Any]:
    plan |= {"port": server.port, "pid": server.pid, "redisPid": server.redis_pid}
    script = str(PEERS / "load" / "main.js")
    output = subprocess.check_output(
        _pinned(["node", script, setup.client, scenario, json.dumps(plan)], LOAD_CORE),
        env={**os.environ, **peers_environment()},
        timeout=_LONGEST_LOAD_SECONDS,
    )
    return dict(json.loads(output))


def medians(
    setups: Sequence[ServerSetup], runs: int, scenario: str, **plan: Any
) -> list[dict[str, float]]:
    """Each setup's figures. They take turns, on a fresh server every time."""
    rounds = [[_once(setup, scenario, plan) for setup in setups] for _ in range(runs)]
    return [
        {name: median(figures[name] for figures in its_runs) for name in its_runs[0]}
        for its_runs in zip(*rounds, strict=True)
    ]


def _once(setup: ServerSetup, scenario: str, plan: dict[str, Any]) -> dict[str, Any]:
    with serving(setup) as server:
        return load(setup, server, scenario, **plan)


def _pinned(command: Sequence[str], core: int) -> list[str]:
    return ["taskset", "--cpu-list", str(core), *command]


def _random_record(game: str) -> dict[str, Any]:
    match, rng = engines.new_match(game, players=4, seed=1), engines.Rng.seeded(1)
    recorder = Recorder(match)
    while not match.over:
        seat = match.waiting[0]
        recorder.play(seat, rng.choice(match.legal_actions(seat)))
    return recorder.record()
