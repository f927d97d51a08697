"""The contract that both stores keep."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from app.live.worker import make_store
from app.rooms.codes import new_code
from app.settings import Settings
from app.store import Unavailable, Write
from app.store.base import RECENT_ENTRIES
from app.store.sqlite import FILE_NAME, MIGRATIONS, SqliteStore


@pytest.fixture
async def store(store_settings, tmp_path):
    store = make_store(Settings(data_dir=tmp_path, **store_settings))
    yield store
    await store.close()


@pytest.fixture
def code():
    return new_code()


def write(version, revision=None, keep_seconds=600, **more):
    return Write(version, revision or f"r{version}", b"room %d" % version, keep_seconds, **more)


async def save_many(store, code, count):
    for n in range(count):
        change = write(n, log_entry=b"step %d" % n, chat_entry=b"line %d" % n)
        assert await store.save(code, f"r{n - 1}" if n else None, change)


async def test_an_unknown_room_is_nothing(store, code):
    assert await store.load(code) is None
    assert await store.revision(code) is None
    assert await store.whole_log(code) == []


async def test_bytes_come_back_unchanged(store, code):
    odd = b'\x00\xff[]{}"' + str(2**127).encode()
    await store.save(code, None, Write(0, "r0", odd, 600, log_entry=odd, chat_entry=odd))
    stored = await store.load(code)
    assert (stored.revision, stored.snapshot, stored.log, stored.chat) == ("r0", odd, [odd], [odd])


async def test_a_code_cannot_be_taken_twice(store, code):
    assert await store.save(code, None, write(0, "first"))
    assert not await store.save(code, None, write(0, "second"))


async def test_a_write_against_another_revision_leaves_no_trace(store, code):
    await save_many(store, code, 2)
    before = await store.load(code)
    late = write(1, "other", log_entry=b"x", chat_entry=b"x", new_log=True)
    assert not await store.save(code, "r0", late)
    assert await store.load(code) == before


async def test_a_room_that_is_gone_is_not_brought_back_by_a_late_write(store, code):
    assert not await store.save(code, "r3", write(4))
    assert await store.load(code) is None


async def test_repeating_a_write_succeeds_and_adds_nothing(store, code):
    await save_many(store, code, 1)
    again = write(1, log_entry=b"step 1")
    assert await store.save(code, "r0", again)
    assert await store.save(code, "r0", again)
    assert await store.whole_log(code) == [b"step 0", b"step 1"]


async def test_of_many_writes_at_once_exactly_one_wins(store, code):
    await store.save(code, None, write(0))
    rivals = [write(1, f"rival{n}", log_entry=b"%d" % n) for n in range(150)]
    outcomes = await asyncio.gather(*(store.save(code, "r0", rival) for rival in rivals))
    assert outcomes.count(True) == 1
    assert await store.whole_log(code) == [b"%d" % outcomes.index(True)]


async def test_a_new_game_empties_the_log_and_keeps_the_chat(store, code):
    await save_many(store, code, 2)
    await store.save(code, "r1", write(2, log_entry=b"start", new_log=True))
    stored = await store.load(code)
    assert (stored.log, stored.chat) == ([b"start"], [b"line 0", b"line 1"])


async def test_the_whole_log_is_kept_and_only_its_end_is_loaded(store, code):
    await save_many(store, code, RECENT_ENTRIES + 5)
    stored = await store.load(code)
    assert (stored.log[0], stored.chat[0]) == (b"step 5", b"line 5")
    assert len(stored.log) == len(stored.chat) == RECENT_ENTRIES
    assert len(await store.whole_log(code)) == RECENT_ENTRIES + 5


async def test_catching_up_loads_only_what_is_new(store, code):
    await save_many(store, code, 6)
    assert (await store.load(code, since=3)).log == [b"step 4", b"step 5"]
    assert len((await store.load(code, since=9)).log) == 6


async def test_rooms_are_counted(store):
    before = await store.count_rooms()
    for _ in range(3):
        await save_many(store, new_code(), 1)
    assert await store.count_rooms() == before + 3


async def test_a_room_expires_whole_and_frees_its_code(store, code):
    await save_many(store, code, 2)
    await store.save(code, "r1", write(2, keep_seconds=0.01))
    await asyncio.sleep(0.05)
    assert await store.load(code) is None
    assert await store.save(code, None, write(0))
    assert (await store.load(code)).chat == await store.whole_log(code) == []


async def test_replays_are_kept_until_they_expire(store, code):
    await store.save_replay(f"{code}-kept", b"record", 600)
    await store.save_replay(f"{code}-brief", b"record", 0.01)
    await asyncio.sleep(0.05)
    assert await store.load_replay(f"{code}-kept") == b"record"
    assert await store.load_replay(f"{code}-brief") is None


async def test_a_lone_worker_hears_of_nobody_else(store, code):
    assert await store.lease(code, b"me", 10) == []


async def test_an_sqlite_file_from_a_later_release_is_refused_and_left_alone(tmp_path):
    with sqlite3.connect(tmp_path / FILE_NAME) as db:
        db.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    store = SqliteStore(tmp_path)
    with pytest.raises(Unavailable, match="schema version 99"):
        await store.check()
    await store.close()
    assert (tmp_path / FILE_NAME).read_bytes() == before


async def open_with_later_schema(folder, monkeypatch, *scripts):
    monkeypatch.setattr("app.store.sqlite.MIGRATIONS", [*MIGRATIONS, *scripts])
    store = SqliteStore(folder)
    try:
        return await store.load_replay("kept")
    finally:
        await store.close()


async def test_an_sqlite_file_is_upgraded_step_by_step_and_a_failed_step_changes_nothing(
    tmp_path, monkeypatch
):
    store = SqliteStore(tmp_path)
    await store.save_replay("kept", b"record", 60)
    await store.close()
    add_column = "ALTER TABLE replays ADD COLUMN size INTEGER"
    broken = "DELETE FROM replays; UPDATE no_such_table SET size = 1"
    with pytest.raises(Unavailable, match="no_such_table"):
        await open_with_later_schema(tmp_path, monkeypatch, add_column, broken)
    fill_column = "UPDATE replays SET size = length(record)"
    assert await open_with_later_schema(tmp_path, monkeypatch, add_column, fill_column) == b"record"
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("SELECT size FROM replays").fetchall() == [(6,)]
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS) + 2,)


async def test_extending_replays_shortens_none_and_brings_none_back(store):
    ids = [new_code() for _ in range(3)]
    for replay_id, seconds in zip(ids, (0.001, 600, 600), strict=True):
        await store.save_replay(replay_id, replay_id.encode(), seconds)
    await store.extend_replays(ids[1:], 0.001)
    await asyncio.sleep(0.01)
    await store.extend_replays(ids[:1], 600)
    assert await store.load_replays(ids) == [None, ids[1].encode(), ids[2].encode()]


async def test_the_first_secret_of_a_name_is_the_one_that_is_kept(store, code):
    assert await store.keep_secret(code, b"\x00first") == b"\x00first"
    assert await store.keep_secret(code, b"second") == b"\x00first"
