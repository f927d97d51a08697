"""A proxy between the workers and Redis, which records every save and injects faults."""

import asyncio
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

import hiredis
import orjson

from app.store.redis_connection import Script

_SAVE = Script("save")
_SAVE_SCRIPT = (_SAVE.digest.encode(), _SAVE.source)


@dataclass(frozen=True, slots=True)
class Save:
    """A worker's attempt to change a room, and the table as that would leave it."""

    base: str
    revision: str
    version: int
    time: int
    step: dict | None
    """A move or a withdrawal, as `seat` and `action`."""
    chat: list
    moves: list
    deadlines: list
    automatic: list
    abandoned: list
    """The seats whose time ran out in mid-turn, so that a bot makes the turn's other moves too."""
    over: bool

    @property
    def timed_out(self):
        return any(line.get("notice") == "timed_out" for line in self.chat)

    @classmethod
    def read(cls, arguments):
        base, version, revision, snapshot, _, entry, _, chat, *_ = arguments
        room = orjson.loads(snapshot)["room"]
        table = room["table"] or {"moves": [], "deadlines": []}
        step = orjson.loads(entry) if entry else {}
        seated = [room["members"][member] for member in room["seats"]]
        return room["code"], cls(
            base.decode(),
            revision.decode(),
            int(version),
            time.time_ns() // 1_000_000,
            {"seat": step["seat"], "action": step["action"]} if "seat" in step else None,
            orjson.loads(chat or b"[]"),
            table["moves"],
            table["deadlines"],
            [bool(member["bot"] or member["autopilot"]) for member in seated],
            table.get("abandoned_turns", []),
            room["status"] == "finished",
        )


class Connection:
    """One connection of a worker's."""

    def __init__(self, *writers):
        self.writers = writers
        self.requests, self.replies = hiredis.Reader(), hiredis.Reader()
        self.unanswered = deque()
        """For each request, whether it is a save."""
        self.subscribed = self.silent = False

    def cut(self):
        for writer in self.writers:
            writer.transport.abort()


class RedisProxy:
    def __init__(self, redis_port, tally: Counter):
        self._redis_port, self._tally = redis_port, tally
        self._connections = set()
        self._replies_to_lose = deque()
        self.saves = defaultdict(dict)
        """By room and revision, whether or not Redis took them."""
        self.saves_answered = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/0"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for connection in self._connections:
            connection.cut()
        while self._connections:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def subscriptions(self):
        return [
            connection
            for connection in self._connections
            if connection.subscribed and not connection.silent
        ]

    def lose_replies(self, count, silently):
        """Those to the next saves that succeed: with the connection, or without any sign."""
        self._replies_to_lose.extend([silently] * count)

    async def _serve(self, from_worker, to_worker):
        try:
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._redis_port)
        except OSError:
            to_worker.transport.abort()
            return
        connection = Connection(to_worker, to_redis)
        self._connections.add(connection)
        try:
            await asyncio.gather(
                _pass_on(connection, from_worker, to_redis, self._on_requests),
                _pass_on(connection, from_redis, to_worker, self._on_replies),
            )
        finally:
            self._connections.remove(connection)

    def _on_requests(self, connection, data):
        for name, *arguments in _messages(connection.requests, data):
            connection.subscribed |= name == b"SUBSCRIBE"
            is_save = name.startswith(b"EVAL") and arguments[0] in _SAVE_SCRIPT
            connection.unanswered.append(is_save)
            if is_save:
                code, save = Save.read(arguments[2 + int(arguments[1]) :])
                self.saves[code].setdefault(save.revision, save)

    def _on_replies(self, connection, data):
        if connection.subscribed or connection.silent:
            return
        replies = _messages(connection.replies, data)
        saved = sum(connection.unanswered.popleft() and reply == 1 for reply in replies)
        self.saves_answered += saved
        if saved and self._replies_to_lose:
            connection.silent = True
            if self._replies_to_lose.popleft():
                self._tally["Redis replies lost silently"] += saved
            else:
                self._tally["Redis replies lost with the connection"] += saved
                connection.cut()


def _messages(reader, data):
    reader.feed(data)
    while (message := reader.gets()) is not False:
        yield message


async def _pass_on(connection, reader, writer, inspect):
    try:
        while data := await reader.read(1 << 16):
            inspect(connection, data)
            if not connection.silent and not writer.is_closing():
                writer.write(data)
    except OSError:
        pass
    finally:
        connection.cut()
