"""Several workers on one Redis."""

import asyncio

import pytest

from engines.records import verify_record
from tests.server.harness import eventually, finish, names, notices
from tests.support.player import Player
from tests.support.processes import ServerProcess


@pytest.fixture
async def workers(open_harness, redis_process):
    # Heartbeats are so rare here that they cannot cover for a lost notice.
    return [
        await open_harness(redis_url=redis_process.url, heartbeat_seconds=600) for _ in range(2)
    ]


async def lobby_across(workers, game="black-friday"):
    (ann,) = await workers[0].lobby(1, game, patches=True)
    ben = await workers[1].connect(ann.code, patches=True)
    await ben.do("join", name="Ben")
    return ann, ben


async def test_players_on_different_workers_play_together(workers):
    ann, ben = await lobby_across(workers, "dynamic-racing")
    watchers = [await worker.connect(ann.code, patches=True) for worker in workers]
    await ann.do("add_bot")
    await ann.do("start")
    await finish(ann, ben)
    record = await workers[1].http.get(f"/api/replays/{ann.room['replays'][0]}")
    assert verify_record(record.content).divergence is None
    steps = [record.json()["start"], *record.json()["steps"]]
    public = [event for step in steps for event in step["events"] if "audience" not in event]
    for watcher in watchers:
        await watcher.until(lambda watcher=watcher: watcher.room["status"] == "finished")
        assert watcher.events == public
    assert watchers[0].view == watchers[1].view


async def test_a_command_sent_to_both_workers_at_once_applies_once(workers):
    ann, ben = await lobby_across(workers)
    tab = await workers[1].connect(ann.code, ann.token)
    frame = {"id": "once", "type": "chat", "text": "hi"}
    first, second = await asyncio.gather(ann.answer_to(frame), tab.answer_to(frame))
    await ben.do("sync")
    assert first == second
    assert [line["text"] for line in ben.chat if "text" in line] == ["hi"]


async def test_a_timer_armed_by_both_workers_fires_once(workers, clock):
    ann, ben = await lobby_across(workers)
    await ann.do("configure", timer=30)
    await ann.do("start")
    await ann.act()
    await ben.until(lambda: ben.view and ben.view["waiting"] == [1])
    await eventually(lambda: len(clock.timers) == 2)
    clock.advance(30)
    for player in (ann, ben):
        await player.until(lambda player=player: "timed_out" in notices(player))
    await eventually(lambda: len(clock.timers) == 2)
    await ann.do("sync")
    assert notices(ann).count("timed_out") == 1


async def test_presence_is_shared(workers):
    ann, ben = await lobby_across(workers)
    await workers[1].connect(ann.code)
    await ann.until(
        lambda: (ann.presence["online"], ann.presence["watching"]) == ([ann.id, ben.id], 1)
    )
    await ben.close()
    await ann.until(lambda: ann.presence["online"] == [ann.id])


async def test_a_change_made_while_notices_were_cut_off_still_arrives(workers, redis_process):
    ann, ben = await lobby_across(workers)
    with redis_process.client() as redis:
        await eventually(lambda: redis.client_kill_filter(_type="pubsub") > 1)
    await ann.do("start")
    await ben.until(lambda: ben.prompt)


async def test_a_lost_notice_is_made_up_for_at_the_heartbeat(open_harness, redis_process):
    workers = [
        await open_harness(redis_url=redis_process.url, heartbeat_seconds=0.3) for _ in range(2)
    ]
    ann, ben = await lobby_across(workers)
    workers[1].worker.room_changed = lambda code, revision: None
    await ann.do("start")
    await ben.until(lambda: ben.prompt)


async def test_a_killed_worker_leaves_no_ghosts(open_harness, redis_process, tmp_path):
    settings = {"redis_url": redis_process.url, "heartbeat_seconds": 0.5}
    (ann,) = await (await open_harness(**settings)).lobby(1)
    with ServerProcess(tmp_path, **settings) as doomed:
        ben = await Player.connect(doomed.url, ann.code)
        await ben.do("join", name="Ben")
        await ann.until(lambda: ben.id in ann.presence["online"])
        doomed.kill()
    await ann.until(lambda: ann.presence["online"] == [ann.id])
    await ben.close()


async def test_a_join_that_crosses_with_a_removal_takes_no_seat(workers):
    ann, ben = await lobby_across(workers)
    workers[1].worker.room_changed = lambda code, revision: None
    await ann.do("remove", member=ben.id)
    await ben.send({"id": "j", "type": "join", "name": "Benny"})
    await ben.until(lambda: ben.closed)
    await eventually(lambda: not workers[1].worker.hubs)
    await ann.do("sync")
    assert names(ann) == ["Ann"]


async def test_a_worker_that_has_fallen_behind_does_not_load_for_every_notice(workers, monkeypatch):
    ann, ben = await lobby_across(workers)
    behind, notices_held, loads = workers[1], [], []
    tell, load = behind.worker.room_changed, behind.store.load
    behind.worker.room_changed = lambda *notice: notices_held.append(notice)
    monkeypatch.setattr(behind.store, "load", lambda *given: loads.append(given) or load(*given))
    for n in range(10):
        await ann.do("chat", text=str(n))
    await eventually(lambda: len(notices_held) == 10)
    for notice in notices_held:
        tell(*notice)
    await ben.do("chat", text="last")
    assert "".join(line.get("text", "") for line in ben.chat) == "0123456789last"
    assert len(loads) <= 2
