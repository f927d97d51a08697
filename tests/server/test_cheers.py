"""Cheers reach everybody, in few frames, and are never saved."""

import asyncio

import pytest

from app.live import cheers, rate_limits
from tests.server.harness import caught_up


@pytest.fixture(autouse=True)
def _short_wait(monkeypatch):
    monkeypatch.setattr(cheers, "GATHER_SECONDS", 0.01)


def heard(player):
    return [cheer for frame in player.received("cheers") for cheer in frame["cheers"]]


async def test_cheers_that_come_together_share_a_frame_and_change_nothing(harness, monkeypatch):
    ann, _ = await harness.table()
    crowd = [await harness.watcher(ann.code, name) for name in ("Eve", "Fay", "Gus", "Hal")]
    stranger = await harness.connect(ann.code)
    revision, gathered = await harness.store.revision(ann.code), asyncio.Event()
    monkeypatch.setattr(cheers, "sleep", lambda _: gathered.wait())
    for each in (crowd[0], *crowd, stranger):
        await each.do("cheer", seat=1)
    await stranger.do("cheer")
    gathered.set()
    assert await ann.until(lambda: heard(ann)) == [
        {"seat": 1, "count": 6, "names": ["Eve", "Fay", "Gus"]},
        {"seat": None, "count": 1, "names": []},
    ]
    assert len(ann.received("cheers")) == 1
    assert await harness.store.revision(ann.code) == revision


async def test_a_cheer_does_not_queue_with_moves(harness):
    ann, _ = await harness.table()
    eve = await harness.connect(ann.code)
    async with harness.worker.hubs[ann.code].cache._lock:
        await eve.do("cheer")
        await ann.until(lambda: heard(ann))


async def test_a_cheer_crosses_workers_once(open_harness, redis_process):
    workers = [await open_harness(redis_url=redis_process.url) for _ in range(2)]
    ann, _ = await workers[0].table()
    eve = await workers[1].watcher(ann.code, "Eve & co é")
    fay = await workers[0].watcher(ann.code, "Fay")
    await eve.do("cheer", seat=0)
    await ann.until(lambda: heard(ann))
    await fay.do("cheer", seat=1)
    for each in (ann, eve):
        await each.until(lambda each=each: len(heard(each)) > 1)
        assert [cheer["names"] for cheer in heard(each)] == [["Eve & co é"], ["Fay"]]


async def test_one_person_can_cheer_only_so_often(open_harness, monkeypatch):
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 0)
    harness = await open_harness(commands_per_second=30)
    ann, _ = await harness.table()
    eve = await harness.connect(ann.code)
    for _ in range(cheers.BURST):
        await eve.do("cheer")
    tab = await harness.connect(ann.code, eve.token)
    assert (await tab.refusal("cheer")).code == "rate_limited"
    await tab.do("chat", text="Cheering does not use up my chat.")


async def test_who_may_cheer_and_when(harness):
    ann, _ = await harness.lobby()
    eve, stranger = await harness.watcher(ann.code, "Eve"), await harness.connect(ann.code)
    assert (await eve.refusal("cheer")).code == "wrong_status"
    await ann.do("start")
    assert (await ann.refusal("cheer")).code == "not_allowed"
    for seat in (2, -1, "0", True):
        assert (await eve.refusal("cheer", seat=seat)).code == "bad_command"
    assert (await eve.refusal("cheer", game=0)).code == "stale_game"
    await ann.do("configure", locked=True)
    assert (await stranger.refusal("cheer")).code == "locked"
    await ann.do("mute", member=eve.id)
    assert (await eve.refusal("cheer")).code == "muted"
    await ann.do("mute", member=eve.id, on=False)
    await eve.do("cheer")
    await ann.until(lambda: heard(ann))
    await caught_up(ann)
    assert heard(ann) == [{"seat": None, "count": 1, "names": ["Eve"]}]
