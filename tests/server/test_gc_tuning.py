import gc
from unittest.mock import Mock, call

import pytest

from app.live import gc_tuning
from tests.server.harness import eventually, finish


@pytest.fixture
def collections(monkeypatch):
    fake = Mock(**{"get_threshold.return_value": (700, 10, 10)})
    monkeypatch.setattr(gc_tuning, "gc", fake)
    return fake.collect


@pytest.fixture
def in_charge(collections):
    tuned = gc_tuning.GcTuner()
    tuned.enable()
    collections.reset_mock()
    return tuned


def test_a_full_collection_waits_until_twice_as_many_have_closed_as_are_open(
    in_charge, collections
):
    for _ in range(900):
        in_charge.socket_opened()
    for _ in range(599):
        in_charge.socket_closed()
    assert not collections.called
    in_charge.socket_closed()
    assert collections.call_args_list == [call()]


async def test_moves_in_quick_succession_share_one_young_collection(in_charge, collections):
    for _ in range(3):
        in_charge.room_changed()
    await eventually(lambda: collections.called)
    assert collections.call_args_list == [call(1)]


@pytest.mark.parametrize("game", ["top-race", "dynamic-racing", "black-friday"])
async def test_a_whole_game_leaves_nothing_of_ours_for_a_full_collection(harness, game):
    players = await harness.table(2, game, bots=["normal"], patches=True)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        await finish(*players)
        gc.collect()
        modules = {type(item).__module__ for item in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not {module for module in modules if module.startswith(("app.", "engines."))}
