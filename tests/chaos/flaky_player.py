"""A player with a bad connection, who does what the protocol asks of a client and no more."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import engines
from engines.patches import apply_patch

CLIENT_FAULTS = ("clients dropped", "answers to clients lost", "commands repeated after their ack")
_RETRY_SECONDS = 0.3
_CHAT_CHANCE = _WITHDRAW_CHANCE = 0.05
_TIME_OUT_WITHIN_MOVES = 15


@dataclass
class ClientLog:
    """What one person sent, was told and saw."""

    seat: int | None = None
    commands: dict = field(default_factory=dict)
    acks: list = field(default_factory=list)
    """`(command id, version)`, as often as one came."""
    revisions: set = field(default_factory=set)
    absences: list = field(default_factory=list)
    """When everybody left a slow room, and when they came back."""
    view: dict | None = None
    errors: list = field(default_factory=list)


class FlakyPlayer:
    def __init__(self, plan, name, code, workers, tally, token=None):
        self.name, self.client_log = name, ClientLog()
        self.state = None
        self._random, self._fault_chance = plan.random(name), plan.client_fault_chance
        self._addresses = sorted(f"ws://127.0.0.1:{worker.port}/ws/{code}" for worker in workers)
        self._tally, self._token = tally, token
        self._patches = self._random.random() < 0.8
        self._socket = None
        self._answers = {}
        self._changed = asyncio.Event()
        self._away = False

    async def stay_connected(self):
        """To either worker, as a load balancer without sticky sessions would have it."""
        while True:
            await self.until(lambda: not self._away)
            address = self._random.choice(self._addresses)
            with suppress(OSError, WebSocketException):
                socket = await connect(
                    address, proxy=None, max_size=None, ping_interval=None, open_timeout=None
                )
                try:
                    await self._listen(socket)
                finally:
                    socket.transport.abort()
                    self._drop()
            await asyncio.sleep(self._random.uniform(0, _RETRY_SECONDS))

    def go_away(self):
        self._away = True
        self._drop()

    def come_back(self):
        self._away = False
        self._changed.set()

    async def play(self, hold_back):
        await self.until(lambda: self.state and self.state["view"])
        bot = engines.Bot("easy", self._random.getrandbits(32))
        time_out_at = self._random.randrange(_TIME_OUT_WITHIN_MOVES)
        moves = 0
        while await self.until(lambda: self.state["prompt"] or self._over()) is not True:
            await hold_back(moves)
            if moves == time_out_at and self.state["room"]["timer"]:
                await self._let_the_timer_run_out()
            await self._take_turn(bot)
            moves += 1
        self.client_log.seat, self.client_log.view = self.state["seat"], self.state["view"]

    async def do(self, kind, **fields):
        """Send a command until it is acknowledged or refused for good. True if acknowledged."""
        command = {"id": secrets.token_hex(6), "type": kind, **fields}
        self.client_log.commands[command["id"]] = command
        roll = int(self._random.random() / self._fault_chance)
        fault = CLIENT_FAULTS[roll] if roll < len(CLIENT_FAULTS) else None
        if fault == "clients dropped":
            await self._send(command)
            await asyncio.sleep(self._random.uniform(0, 0.01))
            self._drop()
        elif fault == "answers to clients lost":
            await self._ask(command)
        elif fault:
            if (await self._ask(command))["type"] != "ack":
                return False
            self._drop()
        if fault:
            self._tally[fault] += 1
        return (await self._ask(command))["type"] == "ack"

    async def until(self, condition):
        while not (result := condition()):
            self._changed.clear()
            await self._changed.wait()
        return result

    def _over(self):
        return self.state["room"]["status"] == "finished"

    async def _let_the_timer_run_out(self):
        if prompt := self.state["prompt"]:
            asked = prompt["id"]
            await self.until(lambda: (self.state["prompt"] or {}).get("id") != asked)

    async def _take_turn(self, bot):
        state = self.state
        if state["room"]["seats"][state["seat"]]["autopilot"]:
            await self.do("autopilot", on=False)
        elif prompt := state["prompt"]:
            action = bot.choose(state["view"], prompt["actions"])
            await self.do("act", prompt=prompt["id"], action=action)
        if self.state["sealed"] and self._random.random() < _WITHDRAW_CHANCE:
            await self.do("withdraw", prompt=self.state["answered"])
        # A move is also guarded by its prompt. Only its id keeps a chat line from showing twice.
        if self._random.random() < _CHAT_CHANCE:
            await self.do("chat", text=secrets.token_hex(6))

    async def _ask(self, command):
        while True:
            self._answers.pop(command["id"], None)
            socket = await self._send(command)
            await self.until(lambda s=socket: command["id"] in self._answers or self._socket != s)
            answer = self._answers.pop(command["id"], {"retry": True})
            if not answer.get("retry"):
                return answer
            self._tally["commands resent for want of an answer or a store"] += 1
            await asyncio.sleep(self._random.uniform(0, 2 * _RETRY_SECONDS))

    async def _send(self, command):
        socket = await self.until(lambda: self._socket)
        with suppress(WebSocketException):
            await socket.send(orjson.dumps(command), text=True)
        return socket

    def _drop(self):
        if self._socket:
            self._socket.transport.abort()
        self._socket = None
        self._changed.set()

    async def _listen(self, socket):
        hello = {"type": "hello", "token": self._token, "patches": self._patches}
        await socket.send(orjson.dumps(hello), text=True)
        admitted = False
        async for text in socket:
            if self._away or (admitted and self._socket is not socket):
                return
            frame = orjson.loads(text)
            self._take(frame)
            if frame["type"] == "state":
                self._socket, admitted = socket, True
            self._changed.set()

    def _take(self, frame):
        client_log = self.client_log
        match frame["type"]:
            case "welcome":
                self._token = frame["token"]
            case "state":
                self.state = frame
            case "patch" if frame["base"] == self.state["revision"]:
                apply_patch(self.state, frame.get("ops", []))
                apply_patch(self.state["view"], frame.get("view", []))
                self.state["revision"] = frame["revision"]
            case "patch":
                client_log.errors.append(f"a patch did not fit at {frame['revision']}")
                self._drop()
            case "ack":
                client_log.acks.append((frame["id"], frame["version"]))
                self._answers[frame["id"]] = frame
            case "error":
                if frame["code"] in ("server_error", "room_damaged", "no_such_room", "id_reused"):
                    client_log.errors.append(f"the server said {frame['code']}")
                self._answers[frame["id"]] = frame
            case "status" if frame["store"] == "retrying":
                self._tally["notices that the store was being retried"] += 1
        if "revision" in frame:
            client_log.revisions.add(frame["revision"])
