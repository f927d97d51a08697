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

    def add(self, token_hashes: Iterable[str]) -> None:
        self._here.update(token_hash[:_TAG_LENGTH] for token_hash in token_hashes)

    async def renew(self, token_hashes: Iterable[str]) -> None:
        """Publish who is connected here, and read who is connected to the other workers."""
        self._here = {token_hash[:_TAG_LENGTH] for token_hash in token_hashes}
        present = ("here " + " ".join(sorted(self._here))).encode()
        others = await self._store.lease(self._code, present, self._lease_seconds)
        self._elsewhere = {
            tag for lease in others for tag in lease.decode(errors="replace").split()[1:]
        }

    async def end(self) -> None:
        await self._store.lease(self._code, None, 0)

    def has(self, member: Member) -> bool:
        return member.token_hash is not None and self._is_connected(member.token_hash)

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
