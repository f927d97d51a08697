"""The wire between the workers and Redis: it notes every save, and breaks when it is told to."""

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

    @classmethod
    def read(cls, arguments):
        base, version, revision, snapshot, _, entry, new_log, chat, *_ = arguments
        room = orjson.loads(snapshot)["room"]
        table = room["table"] or {"moves": [], "deadlines": []}
        step = orjson.loads(entry) if entry and new_log == b"0" else None
        seated = [room["members"][member] for member in room["seats"]]
        return room["code"], cls(
            base.decode(),
            revision.decode(),
            int(version),
            time.time_ns() // 1_000_000,
            step and {"seat": step["seat"], "action": step["action"]},
            orjson.loads(chat or b"[]"),
            table["moves"],
            table["deadlines"],
            [bool(member["bot"] or member["autopilot"]) for member in seated],
        )


class Link:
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


class Wire:
    def __init__(self, redis_port, tally: Counter):
        self._redis_port, self._tally = redis_port, tally
        self._links = set()
        self._doomed_replies = deque()
        self.saves = defaultdict(dict)
        """By room and revision, whether or not Redis took them."""
        self.saves_answered = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/0"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for link in self._links:
            link.cut()
        while self._links:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def subscriptions(self):
        return [link for link in self._links if link.subscribed and not link.silent]

    def lose_replies(self, count, silently):
        """Those to the next saves that succeed: with the connection, or without any sign."""
        self._doomed_replies.extend([silently] * count)

    async def _serve(self, from_worker, to_worker):
        try:
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._redis_port)
        except OSError:
            to_worker.transport.abort()
            return
        link = Link(to_worker, to_redis)
        self._links.add(link)
        try:
            await asyncio.gather(
                _pass_on(link, from_worker, to_redis, self._on_requests),
                _pass_on(link, from_redis, to_worker, self._on_replies),
            )
        finally:
            self._links.remove(link)

    def _on_requests(self, link, data):
        for name, *arguments in _messages(link.requests, data):
            link.subscribed |= name == b"SUBSCRIBE"
            is_save = name.startswith(b"EVAL") and arguments[0] in _SAVE_SCRIPT
            link.unanswered.append(is_save)
            if is_save:
                code, save = Save.read(arguments[2 + int(arguments[1]) :])
                self.saves[code].setdefault(save.revision, save)

    def _on_replies(self, link, data):
        if link.subscribed or link.silent:
            return
        replies = _messages(link.replies, data)
        saved = sum(link.unanswered.popleft() and reply == 1 for reply in replies)
        self.saves_answered += saved
        if saved and self._doomed_replies:
            link.silent = True
            if self._doomed_replies.popleft():
                self._tally["Redis replies lost silently"] += saved
            else:
                self._tally["Redis replies lost with the connection"] += saved
                link.cut()


def _messages(reader, data):
    reader.feed(data)
    while (message := reader.gets()) is not False:
        yield message


async def _pass_on(link, reader, writer, inspect):
    try:
        while data := await reader.read(1 << 16):
            inspect(link, data)
            if not link.silent and not writer.is_closing():
                writer.write(data)
    except OSError:
        pass
    finally:
        link.cut()
