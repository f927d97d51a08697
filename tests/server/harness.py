"""The real application on real uvicorn, inside the test's own event loop, with a manual clock."""

import asyncio
import socket
from contextlib import nullcontext
from dataclasses import dataclass

import httpx
import uvicorn

from app.clock import Clock
from app.rooms.snapshot import load_room
from app.settings import Settings
from app.web.application import create_app
from app.web.server import uvicorn_options
from tests.support.player import Player
from tests.support.processes import UNLIMITED
from tests.support.seeding import seed_deals

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")


@dataclass(eq=False)
class Timer:
    moment: int
    callback: object
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True

    def ring(self):
        if not self.cancelled:
            self.cancelled = True
            self.callback()


class ManualClock(Clock):
    def __init__(self):
        self.time = 1_800_000_000_000
        self._timers = []

    @property
    def timers(self):
        return [timer for timer in self._timers if not timer.cancelled]

    def set(self, now):
        """The store's time is ignored."""

    def now(self):
        return self.time

    def call_at(self, moment, callback):
        timer = Timer(moment, callback)
        self._timers = [*self.timers, timer]
        self.advance(0)
        return timer

    def advance(self, seconds):
        self.time += round(seconds * 1000)
        for timer in self.timers:
            if timer.moment <= self.time:
                asyncio.get_running_loop().call_soon(timer.ring)


async def eventually(condition):
    async with asyncio.timeout(60):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result


class AppHarness:
    def __init__(self, clock, **settings):
        seed_deals()
        self.clock = clock
        self.settings = Settings(**{"bot_delay": 0, "bot_processes": 0, **UNLIMITED, **settings})
        self.app = create_app(self.settings, clock, ["http://192.0.2.7:8000"])
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.AsyncClient(base_url=self.url, trust_env=False, verify=False, timeout=60)
        self._players = []

    async def start(self):
        config = uvicorn.Config(self.app, log_config=None, **uvicorn_options(self.settings))
        self._server = uvicorn.Server(config)
        self._server.capture_signals = nullcontext
        self._serving = asyncio.create_task(self._server.serve([self._listener]))
        await eventually(lambda: self._server.started)
        self.worker = self.app.state.shared.worker
        self.store = self.worker.services.store
        return self

    async def stop(self):
        """It may be called again."""
        await asyncio.gather(*(player.close() for player in self._players), self.http.aclose())
        self._server.should_exit = True
        await self._serving

    async def create(self, game="black-friday", **options):
        response = await self.http.post("/api/rooms", json={"game": game, "options": options})
        assert response.status_code == 201, response.text
        return response.json()

    async def connect(self, code, token=None, **options):
        self._players.append(player := await Player.connect(self.url, code, token, **options))
        player.code = code
        return player

    async def watcher(self, code, name, **options):
        """A spectator who has given a name."""
        player = await self.connect(code, **options)
        await player.do("watch", name=name)
        return player

    async def stored_room(self, code):
        return load_room((await self.store.load(code)).snapshot)

    async def lobby(self, people=2, game="black-friday", options=None, patches=False):
        """People in their seats; the first is the host."""
        room = await self.create(game, **(options or {}))
        players = []
        for name in NAMES[:people]:
            token = None if players else room["token"]
            players.append(await self.connect(room["code"], token, patches=patches))
            await players[-1].do("join", name=name)
        await caught_up(*players)
        return players

    async def table(self, people=2, game="black-friday", bots=(), patches=False, **configure):
        """A game that has just started."""
        host, *_ = players = await self.lobby(people, game, patches=patches)
        for level in bots:
            await host.do("add_bot", level=level)
        await host.do("configure", **configure)
        await host.do("start")
        await caught_up(*players)
        return players


async def caught_up(*players):
    for player in players:
        await player.catch_up()


async def finish(*players):
    await asyncio.gather(*(player.play_to_the_end() for player in players))


def names(player):
    return [seat["name"] for seat in player.room["seats"]]


def notices(player):
    return [line["notice"] for line in player.chat if "notice" in line]
