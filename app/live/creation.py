"""Creating rooms, up to the limit on their number."""

import time
from collections.abc import Sequence

from app import metrics
from app.live.cached_room import new_revision
from app.live.expiry import room_seconds
from app.live.replays import encode_entry
from app.live.services import Services
from app.refusal import Refusal
from app.rooms import codes
from app.rooms.change import Change
from app.rooms.hosting import new_room
from app.rooms.model import Room
from app.rooms.resuming import begin_against_bots
from app.rooms.snapshot import dump_room
from app.store import Write
from engines import Match
from engines.game import Json

_RECOUNT_SECONDS = 10


class RoomCreator:
    """Counting rooms scans the whole store, so between counts it adds those that it created."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._count = 0
        self._recount_at = 0.0

    async def create(self, game: str, options: Json, language: str = "en") -> tuple[str, str]:
        """Create a room, and return its code and its host's token."""
        token = codes.new_token()
        return await self._save(new_room(game, options, codes.hash_token(token), language)), token

    async def create_at(
        self,
        match: Match,
        start: Json,
        seat: int,
        name: str,
        level: str,
        colours: Sequence[str],
        language: str,
    ) -> tuple[str, str]:
        """As `create`, but its host is playing `match` against bots. `start` opens the log."""
        token = codes.new_token()
        token_hash = codes.hash_token(token)
        lobby = new_room(match.game.id, match.options, token_hash, language)
        change = Change(lobby, self._services.clock.now(), token_hash)
        begin_against_bots(change, match, seat, name, level, colours)
        return await self._save(change.room, encode_entry(start)), token

    async def _save(self, room: Room, log_entry: bytes | None = None) -> str:
        store, settings = self._services.store, self._services.settings
        await self._reserve_capacity()
        keep_seconds = room_seconds(room, settings)
        while not await store.save(
            room.code,
            None,
            Write(room.version, new_revision(), dump_room(room), keep_seconds, log_entry),
        ):
            room.code = codes.new_code()
        metrics.ROOMS_CREATED.labels(room.game).inc()
        return room.code

    async def _reserve_capacity(self) -> None:
        if time.monotonic() >= self._recount_at:
            self._recount_at = time.monotonic() + _RECOUNT_SECONDS
            self._count = await self._services.store.count_rooms()
        full = await self._services.store.nearly_full()
        if full or self._count >= self._services.settings.max_rooms:
            raise Refusal("server_full", "This server has as many rooms as it can take. Try later.")
        self._count += 1
