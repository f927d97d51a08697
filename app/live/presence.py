"""Who is connected to a room, through this worker or any other."""

from collections.abc import Iterable

from app.live.projection import RoomProjection
from app.rooms.model import Member
from app.store import Store
from engines.game import Json

_TAG_LENGTH = 12
_HEARTBEATS_PER_LEASE = 2.5


class Presence:
    """People are identified by a prefix of their token's hash. Two tabs count once."""

    def __init__(self, code: str, store: Store, heartbeat_seconds: float) -> None:
        self._code, self._store = code, store
        self._lease_seconds = heartbeat_seconds * _HEARTBEATS_PER_LEASE
        self._here: set[str] = set()
        self._elsewhere: set[str] = set()
        self._hidden_here: set[str] = set()
        self._looking_elsewhere: set[str] = set()

    def add(self, token_hashes: Iterable[str]) -> None:
        self._here.update(_tags(token_hashes))

    async def renew(self, token_hashes: Iterable[str], hidden: Iterable[str] = ()) -> None:
        """Publish who is connected here, and read who is connected to the other workers.

        A lease reads "here,b,c a b c" when the pages of b and c are hidden. An earlier release
        skips the first word.
        """
        self._here, self._hidden_here = _tags(token_hashes), _tags(hidden)
        words = [",".join(["here", *sorted(self._hidden_here)]), *sorted(self._here)]
        others = await self._store.lease(self._code, " ".join(words).encode(), self._lease_seconds)
        self._elsewhere, self._looking_elsewhere = set(), set()
        for lease in others:
            first, _, tags = lease.decode(errors="replace").partition(" ")
            self._elsewhere.update(tags.split())
            self._looking_elsewhere.update(set(tags.split()).difference(first.split(",")))

    async def end(self) -> None:
        await self._store.lease(self._code, None, 0)

    def has(self, member: Member) -> bool:
        return member.token_hash is not None and self._is_connected(member.token_hash)

    def is_looking(self, token_hash: str) -> bool:
        """Whether they have a page open that is not hidden."""
        tag = token_hash[:_TAG_LENGTH]
        return tag in self._here - self._hidden_here or tag in self._looking_elsewhere

    def online(self, projection: RoomProjection) -> list[str]:
        """The ids of the members who are connected."""
        return [
            viewer.member
            for token_hash, viewer in projection.viewers.items()
            if viewer.member and self._is_connected(token_hash)
        ]

    def frame(self, projection: RoomProjection) -> Json:
        online = self.online(projection)
        playing = sum(seat["id"] in online for seat in projection.room["seats"])
        watching = len(self._here | self._elsewhere) - playing
        return {"type": "presence", "online": online, "watching": watching}

    def _is_connected(self, token_hash: str) -> bool:
        tag = token_hash[:_TAG_LENGTH]
        return tag in self._here or tag in self._elsewhere


def _tags(token_hashes: Iterable[str]) -> set[str]:
    return {token_hash[:_TAG_LENGTH] for token_hash in token_hashes}
