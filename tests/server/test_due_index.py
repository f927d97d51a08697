"""The index of due times, which both stores keep alike."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from app.live.worker import make_store
from app.settings import Settings
from app.store import Due, Write
from app.store.sqlite import FILE_NAME, MIGRATIONS, SqliteStore

SOON = 1_800_000_000_001


@pytest.fixture
async def store(own_store, tmp_path):
    store = make_store(Settings(data_dir=tmp_path, **own_store))
    yield store
    await store.close()


def write(version, due, keep_seconds=600):
    return Write(version, f"r{version}", b"room", keep_seconds, due=due)


async def first(store):
    return await store.claim_due(now=0, until=0)


async def test_each_save_sets_or_clears_its_room_s_time(store):
    await store.save("a", None, write(0, None))
    assert await first(store) is None
    for version, due in enumerate([SOON, SOON + 9, None, SOON], 1):
        await store.save("a", f"r{version - 1}", write(version, due))
        assert await first(store) == (due and Due("a", due))


async def test_a_save_that_loses_leaves_the_index_alone(store):
    await store.save("a", None, write(0, SOON))
    for due in (None, SOON - 1):
        assert not await store.save("a", "earlier", write(1, due))
    assert await first(store) == Due("a", SOON)


async def test_a_claim_takes_the_earliest_that_is_due_until_it_lapses(store):
    for code, due in (("a", SOON + 1), ("b", SOON), ("c", SOON + 50)):
        await store.save(code, None, write(0, due))
    claims = [await store.claim_due(SOON + 1, SOON + 99) for _ in range(4)]
    assert claims == [("b", SOON), ("a", SOON + 1), ("c", SOON + 50), ("c", SOON + 50)]
    await store.save("c", "r0", write(1, None))
    await store.save("a", "r0", write(1, None))
    assert await first(store) == Due("b", SOON + 99)


async def test_a_time_is_set_only_for_the_revision_that_was_read(store):
    await store.save("a", None, write(0, SOON))
    for stale in ("earlier", None):
        await store.set_due("a", stale, None)
    await store.set_due("a", "r0", SOON + 5)
    assert await first(store) == Due("a", SOON + 5)
    await store.set_due("a", "r0", None)
    assert await first(store) is None


async def test_an_expired_room_can_be_taken_out(store):
    await store.save("a", None, write(0, SOON, keep_seconds=0.001))
    await asyncio.sleep(0.01)
    await store.set_due("a", None, None)
    assert await first(store) is None


async def test_a_file_of_the_first_schema_gains_the_index_and_keeps_its_rooms(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as db:
        db.executescript(f"{MIGRATIONS[0]}; PRAGMA user_version = 1")
        db.execute("INSERT INTO rooms VALUES ('a', 0, 'r0', 1e12, x'01')")
    store = SqliteStore(tmp_path)
    assert (await store.load("a")).snapshot == b"\x01"
    assert await store.save("a", "r0", write(1, SOON))
    assert await first(store) == Due("a", SOON)
    await store.close()
