"""What idle slow games cost: a worker's CPU time with 10,000 in the store, and with none."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

import asyncio
import tempfile
import time
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from typing import Any

import engines
from app.clock import Clock
from app.live.worker import make_store
from app.rooms.change import Change
from app.rooms.codes import new_code
from app.rooms.commands import read_command
from app.rooms.hosting import new_room
from app.rooms.model import Room
from app.rooms.snapshot import dump_room
from app.rooms.timers import DAY_SECONDS
from app.settings import Settings
from app.store import Write
from bench.markdown import heading, row
from tests.support.processes import RedisProcess, ServerProcess

GAMES = 10_000
SECONDS = 660
"""Long enough for one of SQLite's sweeps of expired rooms."""
_SETTLING_SECONDS = 5


def _started_game(game: str) -> Room:
    """Four people, with a day for each move."""
    names = ["Ann", "Ben", "Cat", "Dan"]
    commands: list[tuple[str, dict[str, Any]]] = [
        *((name, {"type": "join", "name": name}) for name in names),
        ("Ann", {"type": "configure", "slow": True, "timer": DAY_SECONDS}),
        ("Ann", {"type": "start"}),
    ]
    room = new_room(game, {}, "Ann")
    for token_hash, frame in commands:
        change = Change(room, Clock().now(), token_hash)
        read_command(frame).run(change)
        room = change.room
    return room


async def _fill(settings: dict[str, Any], games: int) -> None:
    store, rooms = make_store(Settings(**settings)), cycle(map(_started_game, engines.GAMES))
    for _ in range(games):
        room = next(rooms)
        assert room.table is not None
        room.code, due = new_code(), min(filter(None, room.table.deadlines))
        write = Write(room.version, "first", dump_room(room), 2 * DAY_SECONDS, due=due)
        assert await store.save(room.code, None, write)
    await store.close()


def _cpu_ms(process: Any) -> float:
    """Of all its threads, as the scheduler counts it."""
    threads = Path(f"/proc/{process.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def _start(stack: ExitStack, on_redis: bool, games: int) -> list[Any]:
    """A worker, and its Redis if it has one."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    redis = [stack.enter_context(RedisProcess(folder / "redis", flags=()))] if on_redis else []
    settings = {"data_dir": folder, **({"redis_url": redis[0].url} if redis else {})}
    asyncio.run(_fill(settings, games))
    return [stack.enter_context(ServerProcess(folder, **settings)), *redis]


def report(seconds: float = SECONDS) -> None:
    """The four workers idle side by side, since CPU time is what is read."""
    with ExitStack() as stack:
        sites = [_start(stack, redis, games) for redis in (False, True) for games in (0, GAMES)]
        time.sleep(_SETTLING_SECONDS)
        before = [[_cpu_ms(process) for process in site] for site in sites]
        time.sleep(seconds)
        used = [
            [(_cpu_ms(process) - ms) * 60 / seconds for process, ms in zip(*pair, strict=True)]
            for pair in zip(sites, before, strict=True)
        ]
    (sqlite_empty,), (sqlite_full,), redis_empty, redis_full = used
    heading("CPU time, ms a minute", "No games", f"{GAMES:,} idle slow games")
    row("A worker on SQLite", f"{sqlite_empty:.0f}", f"{sqlite_full:.0f}")
    for name, empty, full in zip(
        ("A worker on Redis", "Its Redis"), redis_empty, redis_full, strict=True
    ):
        row(name, f"{empty:.0f}", f"{full:.0f}")
