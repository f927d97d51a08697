import logging

import pytest
import redis

from tests.server.harness import AppHarness, ManualClock


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def open_harness(clock, tmp_path):
    """`await open_harness(**settings)`. Several of them on one Redis are workers of one site."""
    harnesses = []

    async def open_(**settings):
        harnesses.append(await AppHarness(clock, **{"data_dir": tmp_path, **settings}).start())
        return harnesses[-1]

    yield open_
    for harness in harnesses:
        await harness.stop()


@pytest.fixture
async def harness(open_harness):
    return await open_harness()


@pytest.fixture(params=["sqlite", "redis"])
def store_settings(request):
    if request.param == "sqlite":
        return {}
    return {"redis_url": request.getfixturevalue("redis_process").url}


@pytest.fixture
def own_store(store_settings):
    """Like `store_settings`, but no other test's workers serve its slow rooms, nor we theirs."""
    if not store_settings:
        return {}
    url = store_settings["redis_url"].removesuffix("/0") + "/7"
    with redis.Redis.from_url(url) as client:
        client.flushdb()
    return {"redis_url": url}


@pytest.fixture(autouse=True)
def _no_unexpected_errors(request, caplog):
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors
