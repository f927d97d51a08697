"""Starting a server on one core, and a load against it on the other. Linux only."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import engines
from engines.records import Recorder

BENCH = Path(__file__).parent
PEERS = BENCH / "peers"
RESULTS = BENCH / "results"
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
_LONGEST_LOAD_SECONDS = 900


@dataclass(frozen=True)
class Contender:
    label: str
    client: str
    appendfsync: str | None = None
    """Set for Race Night, which runs on Redis."""
    module: str = "app"
    settings: dict[str, str] = field(default_factory=dict)


OURS = Contender("Race Night", "race-night", "everysec")
OURS_ALWAYS = Contender("Race Night, `always`", "race-night", "always")
BOARDGAME_IO = Contender("boardgame.io", "boardgame-io")
COLYSEUS = Contender("Colyseus", "colyseus")


@dataclass(frozen=True)
class Running:
    port: int
    pid: int
    redis_pid: int | None
    folder: Path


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
def serving(contender: Contender) -> Iterator[Running]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        port, redis_pid = _free_port(), None
        environment = peers_environment()
        command = ["node", str(PEERS / "servers" / f"{contender.client}.js"), str(port)]
        if contender.appendfsync:
            url, redis_pid = stack.enter_context(_redis(folder, contender.appendfsync))
            settings = {"redis_url": url, "data_dir": str(folder), **contender.settings}
            settings |= {"commands_per_second": "0", "rooms_per_minute": "0"}
            environment = {f"RACENIGHT_{name.upper()}": value for name, value in settings.items()}
            command = [sys.executable, "-m", contender.module, "serve", "--port", str(port)]
        pid = stack.enter_context(_process(command, SERVER_CORE, port, environment))
        yield Running(port, pid, redis_pid, folder)


def load(contender: Contender, server: Running, scenario: str, **plan: Any) -> dict[str, Any]:
    plan |= {"port": server.port, "pid": server.pid, "redisPid": server.redis_pid}
    script = str(PEERS / "load" / "main.js")
    output = subprocess.check_output(
        _pinned(["node", script, contender.client, scenario, json.dumps(plan)], LOAD_CORE),
        env={**os.environ, **peers_environment()},
        timeout=_LONGEST_LOAD_SECONDS,
    )
    return dict(json.loads(output))


def medians(
    contenders: Sequence[Contender], runs: int, scenario: str, **plan: Any
) -> list[dict[str, float]]:
    """Each contender's figures. They take turns, on a fresh server every time."""
    rounds = [[_once(contender, scenario, plan) for contender in contenders] for _ in range(runs)]
    return [
        {name: median(figures[name] for figures in its_runs) for name in its_runs[0]}
        for its_runs in zip(*rounds, strict=True)
    ]


def _once(contender: Contender, scenario: str, plan: dict[str, Any]) -> dict[str, Any]:
    with serving(contender) as server:
        return load(contender, server, scenario, **plan)


@contextmanager
def _redis(folder: Path, appendfsync: str) -> Iterator[tuple[str, int]]:
    port = _free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", str(folder)]
    command += ["--save", "", "--appendonly", "yes", "--appendfsync", appendfsync]
    with _process(command, LOAD_CORE, port, {}) as pid:
        yield f"redis://127.0.0.1:{port}", pid


@contextmanager
def _process(
    command: list[str], core: int, port: int, environment: dict[str, str]
) -> Iterator[int]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("RACENIGHT_")}
    with subprocess.Popen(
        _pinned(command, core), env=inherited | environment, stdout=subprocess.DEVNULL
    ) as process:
        try:
            while not _listens(port):
                if process.poll() is not None:
                    raise RuntimeError(f"{command} did not start")
                time.sleep(0.05)
            yield process.pid
        finally:
            process.kill()


def _pinned(command: list[str], core: int) -> list[str]:
    return ["taskset", "--cpu-list", str(core), *command]


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _random_record(game: str) -> dict[str, Any]:
    match, rng = engines.new_match(game, players=4, seed=1), engines.Rng.seeded(1)
    recorder = Recorder(match)
    while not match.over:
        seat = match.waiting[0]
        recorder.play(seat, rng.choice(match.legal_actions(seat)))
    return recorder.record()
