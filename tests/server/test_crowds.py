"""Why spectators cannot delay players. `make bench ARGS=crowds` has the times."""

import asyncio

from app.live.batching import Batcher
from tests.server.harness import eventually


async def test_a_crowd_that_arrives_together_shares_one_load(harness, monkeypatch):
    ann, _ = await harness.table()
    load, loads, opened = harness.store.load, [], asyncio.Event()

    async def slow_load(*arguments):
        loads.append(arguments)
        await opened.wait()
        return await load(*arguments)

    monkeypatch.setattr(harness.store, "load", slow_load)
    first = asyncio.create_task(harness.connect(ann.code))
    await eventually(lambda: loads)
    others = asyncio.gather(*(harness.connect(ann.code) for _ in range(30)))
    await eventually(lambda: len(harness.worker.hubs[ann.code]._full_states._waiting) == 30)
    opened.set()
    crowd = [await first, *await others]
    assert len(loads) == 2
    assert all(spectator.view["waiting"] == [0, 1] for spectator in crowd)


async def test_a_move_waits_for_one_spectator_s_line_at_most(harness, monkeypatch):
    ann, _ = await harness.table()
    crowd = [await harness.connect(ann.code) for _ in range(10)]
    save, opened, hub = harness.store.save, asyncio.Event(), harness.worker.hubs[ann.code]

    async def slow_save(*arguments):
        await opened.wait()
        return await save(*arguments)

    monkeypatch.setattr(harness.store, "save", slow_save)
    version = ann.state["version"]
    lines = asyncio.gather(*(spectator.do("chat", text="hi") for spectator in crowd))
    await eventually(lambda: len(hub._spectators_turn._waiters or ()) == 9)
    move = asyncio.create_task(ann.act())
    await eventually(lambda: hub.cache._lock._waiters)
    opened.set()
    assert (await move)["version"] == version + 2
    await lines


async def test_a_batch_leaves_out_who_gave_up_and_a_failure_ends_only_its_own_batch():
    batches = []

    async def run(items):
        batches.append(items)
        if "bad" in items:
            raise ValueError("bad")

    batcher = Batcher(run)
    waiting = [asyncio.create_task(batcher.submit(item)) for item in ("gone", "bad")]
    await asyncio.sleep(0)
    waiting[0].cancel()
    _, failure = await asyncio.gather(*waiting, return_exceptions=True)
    await batcher.submit("good")
    assert (batches, str(failure)) == ([["bad"], ["good"]], "bad")
