import logging

import pytest

from tests.server.venue import ManualClock, Venue


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
async def open_venue(clock, tmp_path):
    """`await open_venue(**settings)`. Several of them on one Redis are workers of one site."""
    venues = []

    async def open_(**settings):
        venues.append(await Venue(clock, **{"data_dir": tmp_path, **settings}).start())
        return venues[-1]

    yield open_
    for venue in venues:
        await venue.stop()


@pytest.fixture
async def venue(open_venue):
    return await open_venue()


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
