"""The state that routes share: the worker, and the limits per address."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.live.cached_room import no_such_room
from app.live.creation import RoomCreator
from app.live.rate_limits import BucketPerKey
from app.live.worker import Worker
from app.refusal import Refusal
from app.reviews.positions import PositionQueue
from app.reviews.queue import ReviewQueue
from app.rooms.codes import is_replay_id, read_code
from app.rooms.model import Room
from app.rooms.snapshot import load_room
from app.rooms.timers import DAY_SECONDS
from app.web.addresses import client_address, is_loopback
from app.web.push.sender import PushSender
from app.web.uploads import RecordChecker

LISTINGS_PER_CREATION = 4

LESSON_COST = 6
"""How many commands an answer in a guided game counts as, since the game so far is played again."""


class AppState:
    def __init__(self, worker: Worker, network_origins: list[str]) -> None:
        self.worker = worker
        self.services = worker.services
        self.settings = worker.services.settings
        self.network_origins = network_origins
        self.rooms = RoomCreator(worker.services)
        self.records = RecordChecker()
        self.reviews = ReviewQueue(worker.services)
        self.positions = PositionQueue()
        self.push = PushSender(worker)
        self._creations = _per_minute(self.settings.rooms_per_minute)
        self._starts = _per_minute(self.settings.rooms_per_minute)
        self._listings = _per_minute(LISTINGS_PER_CREATION * self.settings.rooms_per_minute)
        self._wrong_codes = _per_minute(self.settings.wrong_codes_per_minute)
        commands = self.settings.commands_per_second
        self._lesson_answers = BucketPerKey(commands / LESSON_COST, 2 * commands)
        per_day = self.settings.games_per_day
        self._stored = BucketPerKey(per_day / DAY_SECONDS, per_day)
        self._sockets: Counter[str] = Counter()

    def count_creation(self, connection: HTTPConnection) -> None:
        _take(self._creations, connection)

    def count_listing(self, connection: HTTPConnection) -> None:
        _take(self._listings, connection)

    def count_lesson_answer(self, connection: HTTPConnection) -> None:
        _take(self._lesson_answers, connection)

    def count_game(self, connection: HTTPConnection) -> None:
        _take(self._starts, connection)
        self.count_storage(connection)

    def count_storage(self, connection: HTTPConnection) -> None:
        """Count a new room or game against the address's day, which bounds what it can store."""
        address = client_address(connection)
        if not is_loopback(address) and not self._stored[address].take():
            message = "Too many rooms and games were started from your address today. Try later."
            raise Refusal("daily_limit", message)

    @contextmanager
    def count_socket(self, connection: HTTPConnection) -> Iterator[None]:
        """Loopback is not limited: it is the host's own programs, or a proxy that names nobody."""
        address = client_address(connection)
        if self._sockets[address] >= self.settings.sockets_per_address and not is_loopback(address):
            message = "There are too many connections from your address."
            raise Refusal("too_many_sockets", message, reason="address")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def find_code(self, connection: HTTPConnection, text: str) -> str:
        """The code of an existing room. An address that keeps guessing gets no more answers."""
        guesses = self._wrong_codes[client_address(connection)]
        if not guesses.has_room():
            message = "Too many wrong codes came from here. Wait a minute."
            raise Refusal("rate_limited", message, reason="wrong_codes")
        code = read_code(text)
        if code and (code in self.worker.hubs or await self.services.store.revision(code)):
            return code
        guesses.charge()
        raise no_such_room()

    async def find_room(self, connection: HTTPConnection, text: str) -> Room:
        code = await self.find_code(connection, text)
        hub = self.worker.hubs.get(code)
        if hub and hub.cache.loaded:
            return hub.cache.room
        if stored := await self.services.store.load(code):
            return load_room(stored.snapshot)
        raise no_such_room()

    async def find_replay(self, replay_id: str) -> bytes:
        """A record, gzipped."""
        if is_replay_id(replay_id) and (found := await self.services.store.load_replay(replay_id)):
            return found
        raise Refusal("no_such_replay", "There is no such replay. It may have expired.")


def _per_minute(rate: float) -> BucketPerKey:
    return BucketPerKey(rate / 60, rate)


def _take(buckets: BucketPerKey, connection: HTTPConnection) -> None:
    if not buckets[client_address(connection)].take():
        message = "That is too many at once from here. Wait a minute."
        raise Refusal("rate_limited", message, reason="requests")


async def app_state(connection: HTTPConnection) -> AppState:
    state: AppState = connection.app.state.shared
    return state


CurrentState = Annotated[AppState, Depends(app_state)]
