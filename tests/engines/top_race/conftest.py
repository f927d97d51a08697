import pytest

from engines.top_race import road
from tests.engines.top_race.strip import STRIP


@pytest.fixture(autouse=True)
def _strip_is_a_track(monkeypatch):
    monkeypatch.setattr(road, "TRACKS", {**road.TRACKS, "strip": STRIP})
