import asyncio
import json

import pytest

import engines
from app.store import Unavailable
from app.store.redis import room_keys
from tests.server.harness import finish
from tests.support.player import Player
from tests.support.processes import RedisProcess, ServerProcess

pytestmark = pytest.mark.logs_errors


def store_status(player):
    return [frame["store"] for frame in player.received("status")][-1:]


def move_of(player):
    prompt = player.prompt
    return {"id": "move", "type": "act", "prompt": prompt["id"], "action": prompt["actions"][0]}


async def test_a_game_goes_on_after_the_server_is_killed(store_settings, tmp_path):
    with ServerProcess(tmp_path, **store_settings) as server:
        room = server.create_room()
        ann = await Player.connect(server.url, room["code"], room["token"])
        ben = await Player.connect(server.url, room["code"])
        await ann.do("join", name="Ann")
        await ben.do("join", name="Ben")
        await ann.do("start")
        move = move_of(ann)
        ack = await ann.answer_to(move)
        server.kill()
        server.start()
        back = [await Player.connect(server.url, room["code"], p.token) for p in (ann, ben)]
        assert back[0].view == ann.view
        assert await back[0].answer_to(move) == ack
        await finish(*back)
        await asyncio.to_thread(server.stop)
        await back[0].until(lambda: back[0].closed)
        assert back[0].socket.close_code == 1012
    assert ann.token not in server.output
    assert "Traceback" not in server.output


@pytest.mark.parametrize("fault", ["down", "full"])
async def test_players_are_told_of_an_outage_and_play_resumes(open_harness, tmp_path, clock, fault):
    with RedisProcess(tmp_path / "redis") as redis:
        harness = await open_harness(redis_url=redis.url, bot_delay=1)
        ann, ben = await harness.table(bots=["easy"], timer=30)
        redis.kill() if fault == "down" else redis.client().config_set("maxmemory", 1)
        refused = await ann.answer_to(move_of(ann))
        assert (refused["code"], refused["retry"]) == ("store_unavailable", True)
        await ben.until(lambda: store_status(ben) == ["retrying"])
        assert (await harness.http.get("/readyz")).status_code == 503
        assert (await harness.http.get("/healthz")).status_code == 200
        assert (await harness.http.post("/api/rooms", json={"game": "top-race"})).status_code == 503
        clock.advance(100)

        redis.start() if fault == "down" else redis.client().config_set("maxmemory", 0)
        await ben.until(lambda: store_status(ben) == ["ok"] and ben.view["waiting"] == [0, 1])
        assert ben.room["deadlines"][1] == clock.time + 30_000
        assert (await ann.answer_to(move_of(ann)))["type"] == "ack"
        assert (await harness.http.get("/readyz")).status_code == 200


async def test_a_save_whose_answer_was_lost_counts_once(harness, monkeypatch):
    ann, ben = await harness.table()
    save, move, version = harness.store.save, move_of(ann), ann.state["version"]

    async def save_then_fail(*arguments):
        monkeypatch.undo()
        await save(*arguments)
        raise Unavailable("no answer")

    monkeypatch.setattr(harness.store, "save", save_then_fail)
    assert (await ann.answer_to(move))["code"] == "store_unavailable"
    assert (await ann.answer_to(move))["version"] == version + 1
    await ben.until(lambda: ben.view["waiting"] == [1])


async def test_after_a_restore_clients_follow_the_version_back(open_harness, redis_process):
    harness = await open_harness(redis_url=redis_process.url)
    ann, ben = await harness.table(patches=True)
    with redis_process.client() as redis:
        backup = {key: redis.dump(key) for key in room_keys(ann.code)[:3]}
        await ann.act()
        lost = dict(ann.state)
        for key, data in backup.items():
            redis.restore(key, 60_000, data, replace=True)
    await ben.act()
    await ann.until(lambda: ann.view["waiting"] == [0])
    assert ann.state["version"] == lost["version"]
    assert ann.state["revision"] != lost["revision"]


async def test_a_restore_takes_back_the_log_and_chat_that_it_undid(open_harness, redis_process):
    harness = await open_harness(redis_url=redis_process.url)
    ann, _ = await harness.table(patches=True)
    kept = list(ann.chat)
    with redis_process.client() as redis:
        backup = {key: redis.dump(key) for key in room_keys(ann.code)[:3]}
        await ann.do("chat", text="never said")
        for key, data in backup.items():
            redis.restore(key, 60_000, data, replace=True)
    await harness.worker.hubs[ann.code].check()
    await ann.until(lambda: ann.chat == kept)


def cut_short(redis, keys):
    redis.hset(keys[0], "snapshot", redis.hget(keys[0], "snapshot")[:-20])


def from_a_later_release(redis, keys):
    snapshot = json.loads(redis.hget(keys[0], "snapshot"))
    redis.hset(keys[0], "snapshot", json.dumps({**snapshot, "version": 99}))


@pytest.mark.parametrize(
    ("spoil", "code", "cause"),
    [
        (cut_short, "room_damaged", "kept"),
        (lambda redis, keys: redis.set(keys[0], "?"), "room_damaged", "kept"),
        (lambda redis, keys: redis.rpush(keys[1], "{}"), "room_damaged", "kept"),
        (from_a_later_release, "newer_format", "version 99 of racenight-room"),
    ],
)
async def test_an_unreadable_room_affects_only_itself_and_is_kept(
    open_harness, redis_process, spoil, code, cause
):
    harness = await open_harness(redis_url=redis_process.url)
    ann, _ = await harness.table()
    neighbour, _ = await harness.table()
    with redis_process.client() as redis:
        keys = room_keys(ann.code)[:3]
        spoil(redis, keys)
        redis.hset(keys[0], "revision", "spoilt") if redis.type(keys[0]) == b"hash" else None
        before = [redis.dump(key) for key in keys]
        visitor = await harness.connect(ann.code)
        await visitor.until(lambda: visitor.closed)
        assert (visitor.frames[-1]["code"], visitor.socket.close_code) == (code, 4500)
        assert cause in visitor.frames[-1]["message"]
        await neighbour.act()
        assert [redis.dump(key) for key in keys] == before
    assert not neighbour.received("status")


async def test_an_exception_in_an_engine_stops_that_game_only(open_harness, monkeypatch, clock):
    def apply_badly(state, seat, action):
        state.lap = 99
        raise RuntimeError("broken on purpose")

    harness = await open_harness(bot_delay=1)
    (ann,) = await harness.table(1, bots=["easy"])
    neighbour, _ = await harness.table(2, "dynamic-racing")
    view = ann.view
    monkeypatch.setattr(engines.GAMES["black-friday"], "apply", apply_badly)
    refused = await ann.answer_to(move_of(ann))
    assert refused["code"] == "server_error"
    assert "purpose" not in refused["message"]
    clock.advance(10)
    await ann.until(lambda: ann.room["fault"])
    assert (ann.view, clock.timers) == (view, [])
    await neighbour.act()

    monkeypatch.undo()
    await ann.act()
    assert ann.room["fault"] is None
