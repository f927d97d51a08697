"""An asynchronous socket client for tests, which keeps its state and every frame."""

import asyncio
import json
import secrets
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

import engines
from engines.patches import apply_patch

TIMEOUT_SECONDS = 60


class Refused(Exception):
    def __init__(self, frame):
        super().__init__(f"{frame['code']}: {frame['message']}")
        self.frame, self.code, self.message = frame, frame["code"], frame["message"]


class Player:
    """`state` is the latest state, patches applied; `frames` is everything that was received."""

    def __init__(self, socket):
        self.socket = socket
        self.frames, self.events, self.chat = [], [], []
        self.state = self.token = self.presence = None
        self.closed = False
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, url, code, token=None, patches=False, hello=True, **options):
        address = f"{url.replace('http', 'ws', 1)}/ws/{code}"
        player = cls(await connect(address, proxy=None, max_size=None, **options))
        if hello:
            with suppress(ConnectionClosed):
                await player.send({"type": "hello", "token": token, "patches": patches})
            await player.until(lambda: player.presence or player.closed)
        return player

    async def close(self):
        await self.socket.close()
        await self._reading

    room = property(lambda self: self.state["room"])
    view = property(lambda self: self.state["view"])
    prompt = property(lambda self: self.state["prompt"])
    id = property(lambda self: self.state["you"])

    def received(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    async def until(self, condition):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not (result := condition()):
                assert not self.closed, f"The socket closed after {self.frames[-1:]}"
                self._changed.clear()
                await self._changed.wait()
        return result

    async def send(self, frame):
        await self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    async def answer_to(self, frame):
        """Send anything, and get the next ack or error."""
        seen = len(self.frames)
        await self.send(frame)
        wanted = frame.get("id") if isinstance(frame, dict) else None

        def answer():
            answers = (f for f in self.frames[seen:] if f["type"] in ("ack", "error"))
            return next((f for f in answers if wanted is None or f["id"] == wanted), None)

        return await self.until(answer)

    async def do(self, kind, **fields):
        """The command's ack; raises `Refused` on an error."""
        answer = await self.answer_to({"id": secrets.token_hex(4), "type": kind, **fields})
        if answer["type"] == "error":
            raise Refused(answer)
        return answer

    async def refusal(self, kind, **fields):
        """The error of a command that must fail."""
        try:
            answer = await self.do(kind, **fields)
        except Refused as refused:
            return refused
        raise AssertionError(f"{kind} was accepted: {answer}")

    async def act(self, action=None):
        await self.until(lambda: self.prompt)
        action = action or self.prompt["actions"][0]
        return await self.do("act", prompt=self.prompt["id"], action=action)

    async def catch_up(self):
        """Returns once all that the server had sent before has been read."""
        beats = len(self.received("heartbeat"))
        await self.send({"type": "ping"})
        await self.until(lambda: len(self.received("heartbeat")) > beats)

    async def play_to_the_end(self, level="normal"):
        bot = engines.Bot(level, seed=1)
        await self.until(lambda: self.room["status"] != "lobby")
        while (
            await self.until(lambda: self.prompt or self.room["status"] == "finished") is not True
        ):
            version = self.state["version"]
            try:
                await self.act(bot.choose(self.view, self.prompt["actions"]))
            except Refused:
                # In an open auction, another player's move can get in first.
                if self.state["version"] == version:
                    raise

    async def _read(self):
        try:
            with suppress(ConnectionClosed):
                async for text in self.socket:
                    self.frames.append(json.loads(text))
                    self._take(json.loads(text))
                    self._changed.set()
        finally:
            self.closed = True
            self._changed.set()

    def _take(self, frame):
        match frame["type"]:
            case "welcome":
                self.token = frame["token"]
            case "presence":
                self.presence = frame
            case "state":
                self.state = frame
                if "log" in frame:
                    self.events, self.chat = list(frame["log"]), []
            case "patch":
                assert frame["base"] == self.state["revision"]
                apply_patch(self.state, frame.get("ops", []))
                apply_patch(self.state["view"], frame.get("view", []))
                self.state |= {"version": frame["version"], "revision": frame["revision"]}
        self.events += frame.get("events", [])
        self.chat += frame.get("chat", [])
