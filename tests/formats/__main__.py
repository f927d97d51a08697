"""`python -m tests.formats` writes the shapes and samples of new format versions.

It never replaces old ones.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import engines
from app.rooms.snapshot import FORMAT_VERSION
from app.store.redis import room_keys
from app.store.sqlite import FILE_NAME
from tests.formats import shapes
from tests.server.harness import AppHarness, ManualClock, caught_up, finish
from tests.support.processes import RedisProcess

FOLDER = Path(__file__).parent / f"version-{FORMAT_VERSION}"
MOVES = 30


async def play_into_a_second_game(harness, game):
    """A room with a replay, a cup, chat and a game under way; and what its players see."""
    ann, ben = await harness.table(2, game, bots=["easy"])
    await finish(ann, ben)
    await ann.do("rematch")
    await ann.do("remove", member=ann.room["seats"][2]["id"])
    await ben.do("chat", text="Again! 🏁")
    await ann.do("start")
    bot = engines.Bot("normal", seed=1)
    for _ in range(MOVES):
        await caught_up(ann, ben)
        player = ann if ann.prompt else ben
        await player.act(bot.choose(player.view, player.prompt["actions"]))
    await caught_up(ann, ben)
    seats = [{"token": player.token, "view": player.view} for player in (ann, ben)]
    return {"code": ann.code, "replay": ann.room["replays"][0], "seats": seats}


def write(name, data):
    text = data if isinstance(data, str) else json.dumps(data, separators=(",", ":"))
    (FOLDER / name).write_text(text + "\n", encoding="utf-8")


async def write_sqlite_samples(scratch):
    harness = await AppHarness(ManualClock(), data_dir=scratch).start()
    rooms = {game: await play_into_a_second_game(harness, game) for game in engines.GAMES}
    for game, room in rooms.items():
        write(
            f"{game}.match.json", harness.worker.hubs[room["code"]].cache.room.table.match.dumps()
        )
        write(
            f"{game}.record.json", (await harness.http.get(f"/api/replays/{room['replay']}")).text
        )
    await harness.stop()
    write("sqlite.rooms.json", rooms)
    with closing(sqlite3.connect(scratch / FILE_NAME, isolation_level=None)) as db:
        db.execute("UPDATE rooms SET expires = 1e12")
        db.execute("UPDATE replays SET expires = 1e12")
        db.execute("VACUUM INTO ?", [str(FOLDER / FILE_NAME)])


async def write_redis_samples(scratch):
    with RedisProcess(scratch / "redis") as process, process.client() as redis:
        harness = await AppHarness(ManualClock(), redis_url=process.url).start()
        rooms = {game: await play_into_a_second_game(harness, game) for game in engines.GAMES}
        await harness.stop()
        for room in rooms.values():
            hashed, *lists = room_keys(room["code"])[:3]
            fields = {
                name.decode(): value.decode() for name, value in redis.hgetall(hashed).items()
            }
            replay = f"racenight:replay:{room['replay']}"
            room["hashes"] = {hashed: fields}
            room["lists"] = {key: [e.decode() for e in redis.lrange(key, 0, -1)] for key in lists}
            room["hex_strings"] = {replay: redis.get(replay).hex()}
    write("redis.rooms.json", rooms)


def write_new_shapes():
    for name, shape in shapes.current_shapes().items():
        if not (path := shapes.FOLDER / name).exists():
            path.write_text(json.dumps(shape, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_new_shapes()
    if not FOLDER.exists():
        FOLDER.mkdir()
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(write_sqlite_samples(Path(folder)))
            asyncio.run(write_redis_samples(Path(folder)))
