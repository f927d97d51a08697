"""The store that needs no service: one SQLite file, for one worker."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from shutil import disk_usage
from typing import TypeVar

from app.store.base import RECENT_ENTRIES, Due, Listener, Store, Stored, Unavailable, Write

T = TypeVar("T")

FILE_NAME = "racenight.sqlite3"
_LOCK_FILE_NAME = "racenight.lock"
RESERVED_BYTES = 50 << 20
_SWEEP_SECONDS = 600

_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
MIGRATIONS = [
    """
    CREATE TABLE IF NOT EXISTS rooms (
        code TEXT PRIMARY KEY, version INTEGER NOT NULL, revision TEXT NOT NULL,
        expires REAL NOT NULL, snapshot BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS entries (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, list TEXT NOT NULL,
        version INTEGER NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (code, list, version));
    CREATE TABLE IF NOT EXISTS replays (
        id TEXT PRIMARY KEY, expires REAL NOT NULL, record BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS checks (id INTEGER PRIMARY KEY, time REAL NOT NULL);
    """,
    """
    ALTER TABLE rooms ADD COLUMN due INTEGER;
    CREATE INDEX due_rooms ON rooms (due, code) WHERE due IS NOT NULL;
    CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    """,
]
"""The script at index N leads from schema version N to N + 1. A released one never changes."""
_NEWEST = "FROM entries WHERE code = ? AND list = ? ORDER BY version DESC LIMIT ?"


class SqliteStore(Store):
    """Every call is one transaction, on a thread of its own so that no write stalls the sockets."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._db: sqlite3.Connection | None = None
        self._swept = 0.0

    def listen(self, listener: Listener) -> None:
        """There are no other workers to hear from."""

    async def close(self) -> None:
        if self._db is not None:
            await asyncio.wrap_future(self._thread.submit(self._db.close))
        self._thread.shutdown()

    async def check(self) -> None:
        await self._run(lambda db: db.execute("REPLACE INTO checks VALUES (1, ?)", [time.time()]))

    async def save(self, code: str, expected: str | None, write: Write) -> bool:
        return await self._run(lambda db: _save(db, code, expected, write), "IMMEDIATE")

    async def load(self, code: str, since: int | None = None) -> Stored | None:
        return await self._run(lambda db: _load(db, code, since))

    async def revision(self, code: str) -> str | None:
        return await self._run(lambda db: _revision(db, code))

    async def whole_log(self, code: str) -> list[bytes]:
        return await self._run(lambda db: _entries(db, code, "log", limit=-1))

    async def claim_due(self, now: int, until: int) -> Due | None:
        return await self._run(lambda db: _claim_due(db, now, until))

    async def set_due(self, code: str, expected: str | None, due: int | None) -> None:
        await self._run(lambda db: _set_due(db, code, expected, due))

    async def count_rooms(self) -> int:
        query = "SELECT count(*) FROM rooms WHERE expires > ?"
        return int(await self._run(lambda db: db.execute(query, [time.time()]).fetchone()[0]))

    async def lease(self, code: str, present: bytes | None, seconds: float) -> list[bytes]:
        return []

    async def save_replay(self, replay_id: str, record: bytes, keep_seconds: float) -> None:
        row = (replay_id, time.time() + keep_seconds, record)
        await self._run(lambda db: db.execute("REPLACE INTO replays VALUES (?, ?, ?)", row))

    async def load_replay(self, replay_id: str) -> bytes | None:
        return await self._run(lambda db: _replay(db, replay_id))

    async def load_replays(self, replay_ids: Sequence[str]) -> list[bytes | None]:
        return await self._run(lambda db: [_replay(db, replay_id) for replay_id in replay_ids])

    async def extend_replays(self, replay_ids: Sequence[str], keep_seconds: float) -> None:
        query = "UPDATE replays SET expires = max(expires, ?) WHERE id = ? AND expires > ?"
        now = time.time()
        rows = [(now + keep_seconds, replay_id, now) for replay_id in replay_ids]
        await self._run(lambda db: db.executemany(query, rows))

    async def replay_seconds_left(self, replay_id: str) -> float:
        query = "SELECT expires FROM replays WHERE id = ?"
        row = await self._run(lambda db: db.execute(query, [replay_id]).fetchone())
        return max(0.0, float(row[0]) - time.time()) if row else 0.0

    async def delete_replays(self, replay_ids: Sequence[str]) -> None:
        rows = [(replay_id,) for replay_id in replay_ids]
        await self._run(lambda db: db.executemany("DELETE FROM replays WHERE id = ?", rows))

    async def keep_secret(self, name: str, value: bytes) -> bytes:
        def keep(db: sqlite3.Connection) -> bytes:
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", (name, value))
            return bytes(db.execute("SELECT value FROM secrets WHERE name=?", [name]).fetchone()[0])

        return await self._run(keep)

    async def nearly_full(self) -> bool:
        def free_bytes(db: sqlite3.Connection) -> int:
            query = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
            return int(db.execute(query).fetchone()[0]) + disk_usage(self._path).free

        return await self._run(free_bytes) < RESERVED_BYTES

    async def _run(self, work: Callable[[sqlite3.Connection], T], lock: str = "DEFERRED") -> T:
        return await asyncio.wrap_future(self._thread.submit(self._transact, work, lock))

    def _transact(self, work: Callable[[sqlite3.Connection], T], lock: str) -> T:
        try:
            db = self._db = self._db or _connect(self._path)
            self._sweep(db)
            with db:
                db.execute(f"BEGIN {lock}")
                return work(db)
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"Cannot use {self._path}: {error}") from error

    def _sweep(self, db: sqlite3.Connection) -> None:
        now = time.time()
        if now - self._swept > _SWEEP_SECONDS:
            self._swept = now
            db.execute("DELETE FROM rooms WHERE expires <= ?", [now])
            db.execute("DELETE FROM replays WHERE expires <= ?", [now])


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keep other servers out of a data folder, until the result is closed or this process ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / _LOCK_FILE_NAME, isolation_level=None, timeout=1)
        lock.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            raise Unavailable(f"Cannot use {folder}: {error}") from error
        raise Unavailable(
            f"Another server is using {folder}. Stop it, or set another RACENIGHT_DATA_DIR. "
            "Several servers can share rooms only through Redis."
        ) from None
    return lock


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = sqlite3.connect(path, isolation_level=None, timeout=2)
    try:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found > len(MIGRATIONS):
            raise Unavailable(
                f"{path} has schema version {found}, and this Race Night knows version "
                f"{len(MIGRATIONS)}. Upgrade to open it."
            )
        db.executescript(_PRAGMAS)
        for version, script in enumerate(MIGRATIONS[found:], found + 1):
            db.executescript(f"BEGIN; {script}; PRAGMA user_version = {version}; COMMIT;")
    except BaseException:
        db.close()
        raise
    return db


def _revision(db: sqlite3.Connection, code: str) -> str | None:
    query = "SELECT revision FROM rooms WHERE code = ? AND expires > ?"
    row = db.execute(query, (code, time.time())).fetchone()
    return row[0] if row else None


def _replay(db: sqlite3.Connection, replay_id: str) -> bytes | None:
    query = "SELECT record FROM replays WHERE id = ? AND expires > ?"
    row = db.execute(query, (replay_id, time.time())).fetchone()
    return row[0] if row else None


def _save(db: sqlite3.Connection, code: str, expected: str | None, write: Write) -> bool:
    current = _revision(db, code)
    if current != expected:
        return current == write.revision
    expires = time.time() + write.keep_seconds
    row = (write.version, write.revision, expires, write.snapshot, write.due, code)
    if current is None:
        db.execute("DELETE FROM rooms WHERE code = ?", [code])
        db.execute(
            "INSERT INTO rooms (version, revision, expires, snapshot, due, code) "
            "VALUES (?,?,?,?,?,?)",
            row,
        )
    else:
        db.execute(
            "UPDATE rooms SET version=?, revision=?, expires=?, snapshot=?, due=? WHERE code=?", row
        )
    if write.new_log:
        db.execute("DELETE FROM entries WHERE code = ? AND list = 'log'", [code])
    for name, entry in (("log", write.log_entry), ("chat", write.chat_entry)):
        if entry is not None:
            db.execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?)", (code, name, write.version, entry)
            )
    if write.chat_entry is not None:
        db.execute(
            f"DELETE FROM entries WHERE rowid IN (SELECT rowid {_NEWEST} OFFSET ?)",
            (code, "chat", -1, RECENT_ENTRIES),
        )
    return True


def _claim_due(db: sqlite3.Connection, now: int, until: int) -> Due | None:
    query = "SELECT code, due FROM rooms WHERE due IS NOT NULL ORDER BY due LIMIT 1"
    row = db.execute(query).fetchone()
    first = Due(*row) if row else None
    if first and first.due <= now:
        db.execute("UPDATE rooms SET due = ? WHERE code = ?", (until, first.code))
    return first


def _set_due(db: sqlite3.Connection, code: str, expected: str | None, due: int | None) -> None:
    if _revision(db, code) == expected:
        db.execute("UPDATE rooms SET due = ? WHERE code = ? AND due IS NOT NULL", (due, code))


def _load(db: sqlite3.Connection, code: str, since: int | None) -> Stored | None:
    query = "SELECT version, revision, snapshot FROM rooms WHERE code = ? AND expires > ?"
    row = db.execute(query, (code, time.time())).fetchone()
    if row is None:
        return None
    version, revision, snapshot = row
    behind = version - since if since is not None and since < version else RECENT_ENTRIES
    limit = min(behind, RECENT_ENTRIES)
    return Stored(
        revision, snapshot, _entries(db, code, "log", limit), _entries(db, code, "chat", limit)
    )


def _entries(db: sqlite3.Connection, code: str, name: str, limit: int) -> list[bytes]:
    rows = db.execute(f"SELECT entry {_NEWEST}", (code, name, limit)).fetchall()
    return [entry for (entry,) in reversed(rows)]
