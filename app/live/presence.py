"""Who is connected to a room, through this worker or any other."""

from collections.abc import Iterable

from app.live.picture import Picture
from app.rooms.model import Member
from app.store import Store
from engines.game import Json

_TAG_LENGTH = 12
_HEARTBEATS_PER_LEASE = 2.5


class Presence:
    """People are told apart by a tag, the start of their key. Two tabs count once."""

    def __init__(self, code: str, store: Store, heartbeat_seconds: float) -> None:
        self._code, self._store = code, store
        self._lease_seconds = heartbeat_seconds * _HEARTBEATS_PER_LEASE
        self._here: set[str] = set()
        self._elsewhere: set[str] = set()

    def add(self, key: str) -> None:
        self._here.add(key[:_TAG_LENGTH])

    async def renew(self, keys: Iterable[str]) -> None:
        """Tell the other workers who is here, and hear who is with them."""
        self._here = {key[:_TAG_LENGTH] for key in keys}
        present = ("here " + " ".join(sorted(self._here))).encode()
        others = await self._store.lease(self._code, present, self._lease_seconds)
        self._elsewhere = {
            tag for lease in others for tag in lease.decode(errors="replace").split()[1:]
        }

    async def end(self) -> None:
        await self._store.lease(self._code, None, 0)

    def has(self, member: Member) -> bool:
        return member.key is not None and self._is_connected(member.key)

    def online(self, picture: Picture) -> list[str]:
        """The ids of the members who are connected."""
        return [
            viewer.member
            for key, viewer in picture.viewers.items()
            if viewer.member and self._is_connected(key)
        ]

    def frame(self, picture: Picture) -> Json:
        online = self.online(picture)
        playing = sum(seat["id"] in online for seat in picture.room["seats"])
        watching = len(self._here | self._elsewhere) - playing
        return {"type": "presence", "online": online, "watching": watching}

    def _is_connected(self, key: str) -> bool:
        tag = key[:_TAG_LENGTH]
        return tag in self._here or tag in self._elsewhere
