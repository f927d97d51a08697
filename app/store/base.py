"""The interface of both stores. One test suite runs against each."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Protocol

RECENT_ENTRIES = 100
"""How much of the log `load` gives at most, and how much chat is kept."""


class Unavailable(Exception):
    """The store is down or full. A write that raised this may or may not have happened."""


class Damaged(Exception):
    """What is kept under one room's name is not a room."""


class Write(NamedTuple):
    """All of one change, to be kept whole or not at all."""

    version: int
    revision: str
    snapshot: bytes
    keep_seconds: float
    log_entry: bytes | None = None
    new_log: bool = False
    """Empty the log first: a game begins or ends."""
    chat_entry: bytes | None = None
    due: int | None = None
    """The room's time in the index of due times, in milliseconds. With None it is not in it."""


class Due(NamedTuple):
    code: str
    due: int


class Stored(NamedTuple):
    revision: str
    snapshot: bytes
    log: list[bytes]
    chat: list[bytes]


class Listener(Protocol):
    """Receives notices of other workers' changes to rooms that we lease. They can be lost."""

    def room_changed(self, code: str, revision: str) -> None: ...

    def presence_changed(self, code: str) -> None: ...

    def message_received(self, code: str, message: str) -> None: ...

    def missed_notices(self) -> None: ...


class Store(ABC):
    """One worker's connection. Any method may raise `Unavailable`."""

    @abstractmethod
    def listen(self, listener: Listener) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def check(self) -> None:
        """Make a small write, to show that the store takes them."""

    @abstractmethod
    async def save(self, code: str, expected: str | None, write: Write) -> bool:
        """Write if the room is at the `expected` revision, or with None, if there is no such room.

        Repeating a write that succeeded succeeds, and changes nothing.
        """

    @abstractmethod
    async def load(self, code: str, since: int | None = None) -> Stored | None:
        """The room, with its recent log and chat; or just enough of them to go on from `since`."""

    @abstractmethod
    async def revision(self, code: str) -> str | None: ...

    @abstractmethod
    async def whole_log(self, code: str) -> list[bytes]: ...

    @abstractmethod
    async def claim_due(self, now: int, until: int) -> Due | None:
        """The first in the index of due times. If it is due by `now`, it is put off to `until`.

        The room may have expired.
        """

    @abstractmethod
    async def set_due(self, code: str, expected: str | None, due: int | None) -> None:
        """Move or remove a room that is in the index, on the same condition as `save`."""

    @abstractmethod
    async def count_rooms(self) -> int: ...

    @abstractmethod
    async def lease(self, code: str, present: bytes | None, seconds: float) -> list[bytes]:
        """Say who is in a room through this worker, and get what the other workers have said.

        The lease lapses after `seconds`, or at once with None.
        """

    @abstractmethod
    async def save_replay(self, replay_id: str, record: bytes, keep_seconds: float) -> None: ...

    @abstractmethod
    async def load_replay(self, replay_id: str) -> bytes | None: ...

    @abstractmethod
    async def load_replays(self, replay_ids: Sequence[str]) -> list[bytes | None]:
        """Several at once, in the order given. There is at least one id."""

    @abstractmethod
    async def extend_replays(self, replay_ids: Sequence[str], keep_seconds: float) -> None:
        """Keep those that still exist for at least this long."""

    @abstractmethod
    async def replay_seconds_left(self, replay_id: str) -> float:
        """Until it expires; 0 if there is no such replay."""

    @abstractmethod
    async def delete_replays(self, replay_ids: Sequence[str]) -> None:
        """Delete those that exist. There is at least one id."""

    @abstractmethod
    async def keep_secret(self, name: str, value: bytes) -> bytes:
        """Keep a value for good, unless one has that name already. Returns the one that is kept."""

    async def send_message(self, code: str, message: bytes) -> None:
        """Pass a text to any other workers that lease a room. It is not kept, and can be lost."""
        return

    async def check_rights(self) -> None:
        """Raise if the store is out of reach, or denies anything that we need."""
        await self.count_rooms()

    async def nearly_full(self) -> bool:
        """Whether the space that is left should be kept for the rooms that exist."""
        return False

    async def read_clock(self) -> int | None:
        """The time that all workers of this store go by, if there can be several."""
        return None

    async def publish_clock(self, now: int) -> None:
        """Have `read_clock` go on from this time for a while, whatever the store's clock says."""
        return
