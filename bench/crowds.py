"""How long moves wait while a crowd of spectators arrives, and while it chats."""

# The test tools that this borrows have no annotations.
# mypy: allow-untyped-calls

import asyncio
import os
import tempfile
from pathlib import Path
from time import perf_counter
from typing import Any

from bench.harness import LOAD_CORE, PEERS, SERVER_CORE, peers_environment
from bench.markdown import heading, met, row
from bench.slow_network import SlowNetwork
from tests.support.player import Player
from tests.support.processes import RedisProcess, ServerProcess

MOVES_BEFORE = 100
SECONDS_BETWEEN_MOVES = 0.2
LONGEST_WAIT, LONGEST_ARRIVAL = 0.5, 10
_FAST_LINE = 1e10, 1e10


async def _timed_move(players: list[Any]) -> float:
    """The first action keeps a car in first gear, so the race outlasts the measurement."""
    for player in players:
        await player.catch_up()
    started = perf_counter()
    await next(player for player in players if player.prompt).act()
    return perf_counter() - started


async def _measure(server: Any) -> list[tuple[float, float]]:
    """For the arrival and then the chat: the longest wait of a move, and the crowd's seconds."""
    room = server.create_room("dynamic-racing")
    players = []
    for seat in range(6):
        token = None if seat else room["token"]
        players.append(await Player.connect(server.url, room["code"], token, patches=True))
        await players[-1].do("join", name=f"Player {seat + 1}")
    await players[0].do("start")
    for _ in range(MOVES_BEFORE):
        await _timed_move(players)
        await asyncio.sleep(0.04)  # The players stay within the limit on commands.

    script = PEERS / "load" / "crowd.js"
    crowd = await asyncio.create_subprocess_exec(
        "node", script, str(server.port), room["code"], stdout=asyncio.subprocess.PIPE
    )
    assert crowd.stdout is not None
    figures = []
    for _ in ("arrival", "chat"):
        done, waits = asyncio.create_task(crowd.stdout.readline()), []
        while not done.done():
            waits.append(await _timed_move(players))
            await asyncio.sleep(SECONDS_BETWEEN_MOVES)
        figures.append((max(waits), float(done.result())))
    await crowd.wait()
    await asyncio.gather(*(player.close() for player in players))
    return figures


def report() -> None:
    peers_environment()
    heading("1,500 spectators", "Redis, ms away", "Longest wait of a move, s", "All done, s", "Met")
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {LOAD_CORE})
    try:
        for round_trip_ms in (5, 10):
            with (
                tempfile.TemporaryDirectory() as folder,
                RedisProcess(Path(folder, "redis")) as redis,
                SlowNetwork(redis.port, round_trip_ms / 1000, _FAST_LINE) as line,
                ServerProcess(
                    Path(folder, "server"),
                    redis_url=f"redis://127.0.0.1:{line.port}",
                    commands_per_second=30,
                ) as server,
            ):
                os.sched_setaffinity(server.process.pid, {SERVER_CORE})
                (wait, arrival), (chat_wait, chat) = asyncio.run(_measure(server))
            in_time = met(wait <= LONGEST_WAIT and arrival <= LONGEST_ARRIVAL)
            row("All return within 2.5 s", round_trip_ms, f"{wait:.2f}", f"{arrival:.1f}", in_time)
            times = f"{chat_wait:.2f}", f"{chat:.1f}", met(chat_wait <= LONGEST_WAIT)
            row("200 say a line within 2 s", round_trip_ms, *times)
    finally:
        os.sched_setaffinity(0, cores)
