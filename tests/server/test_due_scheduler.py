"""Slow rooms' bots and timers, with nobody connected."""

import asyncio
from unittest.mock import Mock

import orjson
import pytest

from app.live.due_scheduler import CLAIM_MS, RETRY_MS
from app.rooms import automatic
from app.rooms.snapshot import FORMAT_VERSION
from app.rooms.timers import DAY_SECONDS, HOUR_SECONDS
from app.store import Due, Unavailable, Write
from tests.server.harness import eventually, notices


async def left_alone(harness, people=1, bots=("easy",), timer=DAY_SECONDS):
    """The host of a slow game that has just started, and that everybody has left."""
    players = await harness.table(people, bots=bots, slow=True, timer=timer)
    for player in players:
        await player.close()
    await eventually(lambda: not harness.worker.hubs)
    return players[0]


async def until(condition):
    async with asyncio.timeout(60):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def until_table(harness, player, condition):
    async def holds():
        return condition((await harness.stored_room(player.code)).table)

    await until(holds)


async def until_first_due(harness, expected):
    async def holds():
        return await harness.store.claim_due(now=0, until=0) == expected

    await until(holds)


async def test_bots_and_timers_go_on_and_the_index_ends_empty(open_harness, own_store, clock):
    harness = await open_harness(bot_delay=10, **own_store)
    ann = await left_alone(harness)
    clock.advance(10)
    await until_table(harness, ann, lambda table: table.moves == [0, 1])
    await until_first_due(harness, Due(ann.code, ann.room["deadlines"][0]))
    clock.advance(DAY_SECONDS - 10)
    await until_table(harness, ann, lambda table: table.missed == [1, 0])
    back = await harness.connect(ann.code, ann.token)
    assert notices(back).count("timed_out") == 1
    await back.do("end_game")
    await until_first_due(harness, None)


async def test_those_who_are_connected_see_each_move(open_harness, own_store, clock):
    harness = await open_harness(heartbeat_seconds=600, **own_store)
    (ann,) = await harness.table(1, bots=["easy"], patches=True, slow=True, timer=HOUR_SECONDS)
    await ann.until(lambda: ann.view["waiting"] == [0])
    clock.advance(HOUR_SECONDS)
    await ann.until(lambda: "timed_out" in notices(ann))


async def test_a_live_room_and_a_paused_one_are_not_in_the_index(open_harness, own_store, clock):
    harness = await open_harness(**own_store)
    ann, _ = await harness.table(timer=30)
    assert await harness.store.claim_due(now=0, until=0) is None
    await ann.do("configure", slow=True, timer=HOUR_SECONDS)
    await until_first_due(harness, Due(ann.code, clock.time + 3_600_000))
    await ann.do("pause")
    await until_first_due(harness, None)


async def test_a_game_that_is_not_due_is_never_loaded(open_harness, own_store):
    harness = await open_harness(heartbeat_seconds=0.01, **own_store)
    await left_alone(harness, people=2, bots=())
    store = harness.store
    store.load, store.claim_due = Mock(wraps=store.load), Mock(wraps=store.claim_due)
    await eventually(lambda: store.claim_due.call_count > 3)
    assert not store.load.called


@pytest.mark.parametrize("downtime", [HOUR_SECONDS, DAY_SECONDS + 60])
async def test_a_restart_moves_no_deadline(open_harness, own_store, clock, downtime):
    before = await open_harness(**own_store)
    ann = await left_alone(before, people=2, bots=())
    await before.stop()
    clock.advance(downtime)
    after = await open_harness(**own_store)
    back = await after.connect(ann.code, ann.token)
    await back.do("chat", text="back")
    clock.advance(max(0, DAY_SECONDS - downtime))
    await back.until(lambda: notices(back).count("timed_out") == 2)


@pytest.mark.parametrize(
    ("timer", "extra"), [(HOUR_SECONDS, HOUR_SECONDS), (7 * DAY_SECONDS, DAY_SECONDS)]
)
async def test_nobody_is_timed_out_by_an_outage(open_harness, own_store, clock, timer, extra):
    before = await open_harness(**own_store)
    ann = await left_alone(before, people=2, bots=(), timer=timer)
    await before.stop()
    clock.advance(timer + HOUR_SECONDS)
    after = await open_harness(**own_store)
    await until_first_due(after, Due(ann.code, clock.time + 1000 * extra))
    assert (await after.stored_room(ann.code)).table.moves == [0, 0]
    clock.advance(extra)
    await until_table(after, ann, lambda table: table.missed == [1, 1])


@pytest.mark.logs_errors
async def test_a_job_whose_save_failed_comes_round_again(open_harness, own_store, clock):
    harness = await open_harness(**own_store)
    ann = await left_alone(harness, people=2, bots=())
    save, harness.store.save = harness.store.save, Mock(side_effect=Unavailable("down"))
    clock.advance(DAY_SECONDS)
    await eventually(lambda: not harness.worker.services.health.ok)
    harness.store.save = save
    clock.advance(CLAIM_MS / 1000)
    await until_table(harness, ann, lambda table: table.missed == [1, 1])


async def test_a_time_from_other_settings_is_put_right(open_harness, own_store, clock):
    before = await open_harness(bot_delay=10, **own_store)
    ann = await left_alone(before)
    await before.stop()
    after, started = await open_harness(bot_delay=100, **own_store), clock.time
    clock.advance(10)
    await until_first_due(after, Due(ann.code, started + 60_000))


async def replace_snapshot(harness, code, snapshot, keep_seconds=600):
    write = Write(99, "replaced", snapshot, keep_seconds, due=harness.clock.time + 1000)
    assert await harness.store.save(code, await harness.store.revision(code), write)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "snapshot",
    [b"damaged", orjson.dumps({"format": "racenight-room", "version": FORMAT_VERSION + 1})],
    ids=["damaged", "newer"],
)
async def test_an_unreadable_room_is_kept_and_tried_hourly(
    open_harness, own_store, clock, snapshot
):
    harness = await open_harness(**own_store)
    ann = await left_alone(harness, people=2, bots=())
    await replace_snapshot(harness, ann.code, snapshot)
    clock.advance(DAY_SECONDS)
    await until_first_due(harness, Due(ann.code, clock.time + RETRY_MS))
    assert (await harness.store.load(ann.code)).snapshot == snapshot


async def test_an_expired_room_leaves_the_index(open_harness, own_store, clock):
    harness = await open_harness(**own_store)
    ann = await left_alone(harness, people=2, bots=())
    await replace_snapshot(harness, ann.code, b"", keep_seconds=0.001)
    await asyncio.sleep(0.01)
    clock.advance(DAY_SECONDS)
    await until_first_due(harness, None)


@pytest.mark.logs_errors
async def test_a_fault_stops_one_game_until_somebody_comes(open_harness, clock, monkeypatch):
    harness = await open_harness()
    ann = await left_alone(harness, people=2, bots=())
    monkeypatch.setattr(automatic, "make_move", Mock(side_effect=RuntimeError("on purpose")))
    clock.advance(DAY_SECONDS)
    await until_table(harness, ann, lambda table: table.fault)
    await until_first_due(harness, None)
    monkeypatch.undo()
    back = await harness.connect(ann.code, ann.token)
    await back.until(lambda: not back.room["fault"])
    assert back.room["deadlines"] == [clock.time + 1000 * DAY_SECONDS] * 2


@pytest.mark.logs_errors
async def test_listeners_hear_of_each_save_and_cannot_fail_it(harness):
    ann, _ = await harness.lobby()
    heard = []
    harness.worker.services.save_listeners.extend([Mock(side_effect=RuntimeError), heard.append])
    await ann.do("configure", slow=True)
    assert [(saved.before.slow, saved.change.room.slow) for saved in heard] == [(False, True)]
