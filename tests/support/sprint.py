"""Sprint, the toy game of docs/adding-a-game.md, loaded from that page."""

import sys
from types import ModuleType
from unittest.mock import patch

import pytest

from engines import registry
from tests.support.examples import example_file


def _load(name, file):
    module = sys.modules[name] = ModuleType(name)
    example_file("docs/adding-a-game.md", file).run(vars(module))
    return module


sprint = _load("engines.sprint", "engines/sprint/__init__.py")
kit = _load("tests.engines.sprint.kit", "tests/engines/sprint/kit.py")


def registered(game=sprint.GAME):
    """A context in which one more game is in the registry."""
    return patch.dict(registry._BY_ID, {game.id: game})


@pytest.fixture(autouse=True, scope="module")
def with_sprint():
    """Import this into a conftest.py, and the tests of that folder can play Sprint."""
    with registered():
        yield
