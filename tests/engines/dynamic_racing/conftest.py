import pytest

from engines.dynamic_racing import course
from tests.engines.dynamic_racing.builders import CIRCUITS


@pytest.fixture(autouse=True)
def _circuits_for_tests(monkeypatch):
    monkeypatch.setattr(course, "TRACKS", {**course.TRACKS, **CIRCUITS})
