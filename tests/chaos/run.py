"""One run: start the processes, play the games through the faults, then audit what is left."""

import asyncio
import gzip
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

import httpx
import orjson

from app.rooms.snapshot import load_room
from app.store.redis import RedisStore
from tests.chaos.absences import leave_now_and_then
from tests.chaos.audit import GameData, audit
from tests.chaos.faults import Faults
from tests.chaos.flaky_player import CLIENT_FAULTS, FlakyPlayer
from tests.chaos.redis_proxy import RedisProxy
from tests.support.processes import RedisProcess, ServerProcess

MUST_HAPPEN = (
    "games finished",
    "moves and withdrawals by people",
    "moves by bots",
    "moves by timers",
    "moves in slow rooms that everybody had left",
    "workers killed",
    "Redis killed",
    "pub/sub connections cut",
    "pub/sub connections gone silent",
    "Redis replies lost with the connection",
    "Redis replies lost silently",
    *CLIENT_FAULTS,
    "commands resent for want of an answer or a store",
    "notices that the store was being retried",
)
_SETTINGS = {"bot_delay": 0.05, "heartbeat_seconds": 2}
_PROBLEMS_SHOWN = 40


@dataclass
class Report:
    tally: Counter = field(default_factory=Counter)
    games: list = field(default_factory=list)
    problems: list = field(default_factory=list)
    seconds: float = 0

    def __str__(self):
        lines = [f"{self.tally[name]:>7,} {name}" for name in MUST_HAPPEN]
        verdict = f"{len(self.problems)} problems" if self.problems else "Every invariant was kept"
        lines += [f"{verdict}, in {self.seconds:.0f} s.", *self.problems[:_PROBLEMS_SHOWN]]
        return "\n".join(lines)


async def run(plan, folder, say=lambda line: None):
    report, started = Report(), time.monotonic()
    tally = report.tally
    async with AsyncExitStack() as stack:
        redis = await _started(stack, RedisProcess(folder / "redis"))
        proxy = await stack.enter_async_context(RedisProxy(redis.port, tally))
        workers = [
            ServerProcess(folder / name, program=plan.worker, redis_url=proxy.url, **_SETTINGS)
            for name in ("worker-1", "worker-2")
        ]
        await asyncio.gather(*(_started(stack, worker) for worker in workers))
        rooms = await _open_rooms(plan, workers, tally)
        faults = Faults(plan, workers, redis, proxy, tally)
        if not await _play(plan, rooms, faults, proxy.saves, say):
            report.problems.append(f"The games were not over after {plan.timeout_seconds:.0f} s.")
        report.games = await _collect_game_data(redis, proxy, rooms)
    for game in report.games:
        name = f"{game.room.game} {game.room.code}"
        report.problems += [f"{name}: {problem}" for problem in audit(game, tally)]
    report.problems += [f"There were no {name}." for name in MUST_HAPPEN if not tally[name]]
    report.problems += [
        f"{worker.folder.name} logged an exception."
        for worker in workers
        if "Traceback" in worker.output
    ]
    report.seconds = time.monotonic() - started
    return report


async def _started(stack, process):
    """In threads, because a worker that starts or stops talks to the proxy on this loop."""
    stack.push_async_callback(asyncio.to_thread, process.stop)
    return await asyncio.to_thread(process.start)


async def _open_rooms(plan, workers, tally):
    """`{code: (table, people)}`, with the host first."""
    rooms = {}
    async with httpx.AsyncClient(base_url=workers[0].url, trust_env=False, timeout=60) as http:
        for number, table in enumerate(plan.tables()):
            made = (await http.post("/api/rooms", json={"game": table.game})).raise_for_status()
            code, tokens = made.json()["code"], [made.json()["token"], *[None] * (table.people - 1)]
            people = [
                FlakyPlayer(plan, f"Player {number}.{index}", code, workers, tally, token)
                for index, token in enumerate(tokens)
            ]
            rooms[code] = table, people
    return rooms


async def _play(plan, rooms, faults, saves, say):
    """False if the time ran out. Either way, no process is left half restarted."""
    everybody = [person for _, people in rooms.values() for person in people]

    async def play_every_game():
        await asyncio.gather(*(_start_game(*room) for room in rooms.values()))
        say(f"{len(rooms)} games are under way, with {len(everybody)} people.")
        tasks.create_task(faults.run(say))
        absences = [
            leave_now_and_then(people, saves[code], plan.random(f"absences of {people[0].name}"))
            for code, (table, people) in rooms.items()
            if table.slow
        ]
        await asyncio.gather(*absences, *(person.play(faults.hold_back) for person in everybody))

    async with asyncio.TaskGroup() as tasks:
        connections = [tasks.create_task(person.stay_connected()) for person in everybody]
        playing = tasks.create_task(play_every_game())
        over, _ = await asyncio.wait([playing], timeout=plan.timeout_seconds)
        faults.stop()
        for task in (playing, *connections):
            task.cancel()
    return bool(over)


async def _start_game(table, people):
    host = people[0]
    for person in people:
        assert await person.do("join", name=person.name)
    for level in table.bots:
        assert await host.do("add_bot", level=level)
    assert await host.do("configure", slow=table.slow, timer=table.timer)
    assert await host.do("start")


async def _collect_game_data(redis, proxy, rooms):
    store, games = RedisStore(redis.url), []
    try:
        for code, (_, people) in rooms.items():
            stored = await store.load(code)
            assert stored, f"Room {code} is gone."
            room = load_room(stored.snapshot)
            packed = room.replays and await store.load_replay(room.replays[0])
            record = orjson.loads(gzip.decompress(packed)) if packed else None
            client_logs = [person.client_log for person in people]
            games.append(GameData(room, stored.revision, proxy.saves[code], record, client_logs))
    finally:
        await store.close()
    return games
