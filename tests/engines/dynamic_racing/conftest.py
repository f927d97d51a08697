import pytest

from engines.dynamic_racing import course
from tests.engines.dynamic_racing.builders import TEST_TRACKS


@pytest.fixture(autouse=True)
def _tracks_for_tests(monkeypatch):
    monkeypatch.setattr(course, "TRACKS", {**course.TRACKS, **TEST_TRACKS})
