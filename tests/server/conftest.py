import logging

import pytest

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


@pytest.fixture(autouse=True)
def _no_unexpected_errors(request, caplog):
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors
