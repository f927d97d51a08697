"""A Redis that fails over, denies rights, or has another time than the worker."""

import asyncio
import time
from contextlib import suppress

import pytest

from app.clock import Clock
from app.live.worker import Worker
from app.settings import Settings
from app.store import Unavailable
from app.store.redis import RedisStore
from app.store.redis_connection import RIGHTS
from tests.server.harness import eventually, finish
from tests.support.processes import RedisProcess


@pytest.fixture
def own_redis(tmp_path):
    with RedisProcess(tmp_path / "redis") as process:
        yield process


async def relay(reader, writer):
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
    writer.close()


@pytest.mark.logs_errors
async def test_play_goes_on_after_a_failover_that_leaves_the_old_connection_open(
    open_harness, own_redis, tmp_path
):
    async def to_the_primary(from_worker, to_worker):
        from_redis, to_redis = await asyncio.open_connection("127.0.0.1", primary.port)
        await asyncio.gather(relay(from_worker, to_redis), relay(from_redis, to_worker))

    primary, address = own_redis, await asyncio.start_server(to_the_primary, "127.0.0.1", 0)
    with RedisProcess(tmp_path / "replica") as replica, replica.client() as new:
        with own_redis.client() as old:
            old.config_set("repl-diskless-sync-delay", 0)
            new.replicaof("127.0.0.1", own_redis.port)
            port = address.sockets[0].getsockname()[1]
            harness = await open_harness(redis_url=f"redis://127.0.0.1:{port}")
            ann, _ = await harness.table()
            key = f"racenight:{{{ann.code}}}:room"
            await eventually(lambda: new.hget(key, "revision") == ann.state["revision"].encode())
            new.replicaof("NO", "ONE")
            old.replicaof("127.0.0.1", replica.port)
        primary = replica
        await ann.act()
        assert new.hget(key, "revision") == ann.state["revision"].encode()
        assert (await harness.http.get("/readyz")).status_code == 200
        await harness.stop()
    address.close()


def url_of_user(process, rights):
    with process.client() as redis:
        redis.execute_command("ACL", "SETUSER", "games", "on", ">secret", *rights.split())
    return process.url.replace("//", "//games:secret@")


@pytest.mark.parametrize("denied", ["resetchannels", "-subscribe", "-@scripting", "resetkeys"])
async def test_a_missing_right_is_found_at_start_up_and_named(own_redis, denied):
    store = RedisStore(url_of_user(own_redis, f"{RIGHTS} {denied}"))
    with pytest.raises(Unavailable) as refused:
        await store.check_rights()
    await store.close()
    assert RIGHTS in str(refused.value)
    assert "secret" not in str(refused.value)


async def test_the_named_rights_are_enough_for_a_game_across_workers(open_harness, own_redis):
    url = url_of_user(own_redis, RIGHTS)
    one, other = [await open_harness(redis_url=url, heartbeat_seconds=600) for _ in range(2)]
    await one.store.check_rights()
    ann, ben = await one.table()
    await finish(ann, await other.connect(ann.code, ben.token))
    for harness in (one, other):
        await harness.stop()


def test_a_step_of_the_system_clock_does_not_move_a_worker_s(monkeypatch):
    clock, real = Clock(), time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: real() - 3600 * 10**9)
    assert clock.now() == pytest.approx(real() // 10**6, abs=60_000)


async def test_a_worker_takes_its_time_from_redis_as_the_running_workers_have_it(own_redis):
    async def time_of_a_worker_that_is_ahead():
        worker = Worker(Settings(redis_url=own_redis.url), clock := Clock(), "test")
        clock.set(clock.now() + 40 * 60_000)
        await worker.start()
        await worker.stop()
        return clock.now() - Clock().now()

    assert await time_of_a_worker_that_is_ahead() == pytest.approx(0, abs=60_000)
    # To a running worker, this is how it looks when Redis's clock has been set back an hour.
    running = RedisStore(own_redis.url)
    await running.publish_clock(Clock().now() + 3_600_000)
    await running.close()
    assert await time_of_a_worker_that_is_ahead() == pytest.approx(3_600_000, abs=60_000)
