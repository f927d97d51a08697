import pytest

from engines.dynamic_racing.cards import CARDS, Card, effect_of_upgrade
from engines.dynamic_racing.upgrades import UPGRADES
from tests.engines.dynamic_racing.modules.builders import TEST_UPGRADES


@pytest.fixture
def _upgrades_for_tests(monkeypatch):
    for card, upgrade in TEST_UPGRADES.items():
        monkeypatch.setitem(UPGRADES, card, upgrade)
        monkeypatch.setitem(CARDS, card, Card(effect_of_upgrade(card, upgrade)))
