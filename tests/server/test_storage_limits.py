"""What a room and an address can store, and what happens as the store fills."""

import pytest

import engines
from app.live import cached_room, rate_limits
from app.live.summaries import summary_id, with_summaries
from app.store import sqlite
from app.store.redis import replay_key, room_keys
from tests.server.harness import finish
from tests.support.processes import RedisProcess

VISITOR = {"x-forwarded-for": "203.0.113.9"}


async def test_a_game_without_a_move_leaves_no_replay(harness):
    ann, _ = await harness.table()
    await ann.do("end_game")
    assert (ann.room["replays"], ann.room["replay"]) == ([], None)


async def test_a_room_keeps_only_its_latest_replays(open_harness, store_settings, monkeypatch):
    monkeypatch.setattr(cached_room, "REPLAYS_KEPT", 2)
    harness = await open_harness(**store_settings)
    ann, _ = await harness.lobby()
    replays = []
    for _ in range(3):
        await ann.do("start")
        await ann.act()
        await ann.do("end_game")
        replays.append(ann.room["replay"])
        await ann.do("rematch")
    for ids in (replays, [summary_id(each) for each in replays]):
        assert [bool(each) for each in await harness.store.load_replays(ids)] == [False, True, True]


@pytest.mark.parametrize(
    ("limit", "code"), [("rooms_per_minute", "rate_limited"), ("games_per_day", "daily_limit")]
)
async def test_an_address_can_start_only_so_many_games(open_harness, monkeypatch, limit, code):
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    harness = await open_harness(**{limit: 2})
    ann, _ = await harness.lobby()
    host = await harness.connect(ann.code, ann.token, additional_headers=VISITOR)
    for kind in 2 * ["start", "end_game", "rematch"]:
        await host.do(kind)
    assert (await host.refusal("start")).code == code
    assert (await host.refusal("chat", text="/start")).code == code
    await ann.do("start")


async def test_rooms_count_against_an_address_s_day_too(open_harness):
    harness = await open_harness(games_per_day=1)
    answers = [
        await harness.http.post("/api/rooms", json={"game": "top-race"}, headers=VISITOR)
        for _ in range(2)
    ]
    assert [answer.status_code for answer in answers] == [201, 429]


@pytest.mark.parametrize("game", engines.GAMES)
async def test_a_finished_room_takes_30_kb_with_its_replay_and_keeps_its_last_events(
    open_harness, redis_process, game
):
    harness = await open_harness(redis_url=redis_process.url)
    ann, ben = await harness.table(2, game, bots=["normal"] * 2)
    await finish(ann, ben)
    with redis_process.client() as redis:
        keys = [*room_keys(ann.code), *map(replay_key, with_summaries(ann.room["replays"]))]
        assert sum(redis.memory_usage(key, samples=0) or 0 for key in keys) <= 30_000
    back = await harness.connect(ann.code, ann.token)
    assert back.events == ann.events[-len(back.events) :]
    assert len(back.events) >= 10


@pytest.mark.logs_errors
async def test_a_filling_redis_refuses_new_rooms_first_and_can_be_watched_when_full(
    open_harness, tmp_path
):
    with RedisProcess(tmp_path / "redis") as process, process.client() as redis:
        harness = await open_harness(redis_url=process.url)
        ann, ben = await harness.table()
        # Redis pads the value itself. One that was sent would leave a buffer, soon freed again.
        redis.setrange("ballast", 20 << 20, "x")
        redis.config_set("maxmemory", redis.info("memory")["used_memory"] + (1 << 20))
        refused = await harness.http.post("/api/rooms", json={"game": "top-race"})
        assert (refused.status_code, refused.json()["code"]) == (503, "server_full")
        await ann.act()

        redis.config_set("maxmemory", 1)
        for player in (ann, ben):
            await player.close()
        other_worker = await open_harness(redis_url=process.url)
        assert (await other_worker.http.get(f"/r/{ann.code}")).status_code == 200
        spectator = await other_worker.connect(ann.code)
        assert spectator.view["waiting"] == [1]
        await spectator.until(lambda: spectator.received("status"))


async def test_a_filling_disk_refuses_new_rooms_while_games_go_on(harness, monkeypatch):
    ann, _ = await harness.table()
    monkeypatch.setattr(sqlite, "RESERVED_BYTES", 1 << 62)
    refused = await harness.http.post("/api/rooms", json={"game": "top-race"})
    assert refused.json()["code"] == "server_full"
    await ann.act()
