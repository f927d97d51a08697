"""Whatever goes wrong, the bots and timers of a table with people at it go on."""

import pytest

from app.live import saved_room
from app.rooms import automatic
from tests.server.harness import eventually


async def deserted_table(harness):
    """A game in which a bot has yet to move, and which nobody is connected to."""
    (ann,) = await harness.table(1, bots=["easy"])
    await ann.close()
    await eventually(lambda: not harness.worker.hubs)
    return ann


async def test_bots_move_although_the_room_was_too_busy_to_wake(open_harness, clock, monkeypatch):
    harness = await open_harness(bot_delay=1, heartbeat_seconds=600)
    ann = await deserted_table(harness)
    revision, rivals = harness.store.revision, list(range(saved_room._ATTEMPTS))

    async def changed_by_another_worker(code):
        if rivals and code in harness.worker.hubs:
            return f"rival {rivals.pop()}"
        return await revision(code)

    monkeypatch.setattr(harness.store, "revision", changed_by_another_worker)
    clock.advance(60)
    back = await harness.connect(ann.code, ann.token)
    await back.until(lambda: back.view["waiting"] == [0])
    assert not rivals


@pytest.mark.logs_errors
async def test_after_an_unexpected_error_bots_go_on_at_a_heartbeat(
    open_harness, clock, monkeypatch
):
    def fail_once(change):
        monkeypatch.setattr(automatic, "wake", wake)
        raise RuntimeError("broken on purpose")

    harness, wake = await open_harness(bot_delay=1, heartbeat_seconds=0.2), automatic.wake
    ann = await deserted_table(harness)
    monkeypatch.setattr(automatic, "wake", fail_once)
    clock.advance(60)
    back = await harness.connect(ann.code, ann.token)
    await back.until(lambda: back.view["waiting"] == [0])
    assert automatic.wake is wake


async def test_a_socket_that_has_not_said_hello_keeps_no_timer_running(harness, clock):
    ann, ben = await harness.table(timer=30)
    await harness.connect(ann.code, hello=False)
    hub = harness.worker.hubs[ann.code]
    await eventually(lambda: hub.sockets == 3)
    await ann.close()
    await ben.close()
    await eventually(lambda: hub.sockets == 1)
    assert clock.alarms == []
