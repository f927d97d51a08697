"""Whatever goes wrong, the bots and timers of a table with people at it go on."""

import pytest

from app.live import cached_room
from app.rooms import automatic
from tests.server.harness import eventually


async def game_left_alone(harness):
    """A game in which a bot has yet to move, and which nobody is connected to."""
    (ann,) = await harness.table(1, bots=["easy"])
    await ann.close()
    await eventually(lambda: not harness.worker.hubs)
    return ann


async def test_bots_move_although_the_room_was_too_busy_to_restart_its_timers(
    open_harness, clock, monkeypatch
):
    harness = await open_harness(bot_delay=1, heartbeat_seconds=600)
    ann = await game_left_alone(harness)
    revision, rivals = harness.store.revision, list(range(cached_room._ATTEMPTS))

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
    def fail_once(*_):
        monkeypatch.setattr(automatic, "restart_interrupted_timers", original)
        raise RuntimeError("broken on purpose")

    harness, original = (
        await open_harness(bot_delay=1, heartbeat_seconds=0.2),
        automatic.restart_interrupted_timers,
    )
    ann = await game_left_alone(harness)
    monkeypatch.setattr(automatic, "restart_interrupted_timers", fail_once)
    clock.advance(60)
    back = await harness.connect(ann.code, ann.token)
    await back.until(lambda: back.view["waiting"] == [0])
    assert automatic.restart_interrupted_timers is original


async def test_a_socket_that_has_not_said_hello_keeps_no_timer_running(harness, clock):
    ann, ben = await harness.table(timer=30)
    await harness.connect(ann.code, hello=False)
    hub = harness.worker.hubs[ann.code]
    await eventually(lambda: hub.sockets == 3)
    await ann.close()
    await ben.close()
    await eventually(lambda: hub.sockets == 1)
    assert clock.timers == []
