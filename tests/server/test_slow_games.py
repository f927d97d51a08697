"""A slow game of each title, from start to end, on real workers that are killed on the way."""

import asyncio
import gzip
import sys
from contextlib import ExitStack, asynccontextmanager
from itertools import count, cycle

import orjson
import pytest

import engines
from app.live.due_scheduler import CLAIM_MS
from app.live.worker import make_store
from app.rooms.automatic import pending_turns
from app.rooms.snapshot import load_room
from app.rooms.timers import DAY_SECONDS
from app.settings import Settings
from engines.records import verify_record
from tests.support.player import Player
from tests.support.processes import ServerProcess

pytestmark = pytest.mark.slow

ANN, BEN = 0, 1
VISITS_A_DAY = 5
DAYS_WITH_A_KILL = (1, 3)
ANN_S_ORDERS = {
    "top-race": {"type": "highest_bids", "limits": {"red": 30_000, "blue": 0}, "most_cars": 2},
    "dynamic-racing": {"type": "end_turns", "extra_spaces": "free", "discard": ["0"]},
    "black-friday": {
        "type": "preference",
        "colours": ["white", "green", "blue", "magenta", "yellow"],
        "sets_first": True,
    },
}


class Site:
    """Two workers on Redis, or one on SQLite, with the clock and the store that they share."""

    def __init__(self, folder, settings):
        self._clock_file, self.now = folder / "clock", 1_800_000_000_000
        self.advance(0)
        settings = {"data_dir": folder / "data", **settings}
        self.store = make_store(Settings(**settings))
        program = sys.executable, "-m", "tests.support.stepped_server"
        self.workers = [
            ServerProcess(folder / name, program=program, bot_processes=0, **settings)
            for name in ["one", "two"][: 1 + ("redis_url" in settings)]
        ]
        for worker in self.workers:
            worker.environment["CLOCK_FILE"] = str(self._clock_file)
        self.any_worker = cycle(tuple(self.workers)).__next__

    def advance(self, milliseconds):
        self.now += milliseconds
        (draft := self._clock_file.with_suffix(".new")).write_text(str(self.now))
        draft.replace(self._clock_file)

    async def kill_a_worker_on_the_next_day(self, code):
        """At a room's first save, so it dies among that day's jobs, perhaps holding a claim."""
        revision = await self.store.revision(code)
        self.advance(1000 * DAY_SECONDS)
        while await self.store.revision(code) == revision:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        self.workers.reverse()
        self.workers[0].kill()
        self.advance(CLAIM_MS)
        await asyncio.to_thread(self.workers[0].start)


class SlowGame:
    """Ann, Ben and a bot. A person is connected only while they make their moves."""

    def __init__(self, site, game):
        made = site.any_worker().create_room(game)
        self._site, self._bot = site, engines.Bot("normal", 1)
        self.game, self.code, self._tokens = game, made["code"], [made["token"], None]
        self.made_by_hand, self.timeouts = [0, 0], 0
        self._revision = self._room = None

    @asynccontextmanager
    async def _visit(self, seat):
        player = await Player.connect(self._site.any_worker().url, self.code, self._tokens[seat])
        self._tokens[seat] = player.token
        yield player
        await player.close()

    async def start(self):
        for seat, name in enumerate(["Ann", "Ben"]):
            async with self._visit(seat) as player:
                await player.do("join", name=name)
        async with self._visit(ANN) as ann:
            await ann.do("add_bot", level="easy")
            await ann.do("configure", slow=True, timer=DAY_SECONDS)
            await ann.do("start")
            await ann.do("set_order", order=ANN_S_ORDERS[self.game])

    async def settled(self):
        """The room, once the server has made every move that is due."""
        while True:
            if await self._site.store.revision(self.code) != self._revision:
                stored = await self._site.store.load(self.code, self._room and self._room.version)
                self._revision, self._room = stored.revision, load_room(stored.snapshot)
            if all(turn.due > self._site.now for turn in pending_turns(self._room, 0)):
                return self._room
            await asyncio.sleep(0.02)

    async def move(self, seat):
        """Make moves for as long as the game waits for this seat. Returns whether it did."""
        if not await self._waits_for(seat):
            return False
        async with self._visit(seat) as player:
            while await self._waits_for(seat):
                await player.until(lambda: player.state["revision"] == self._revision)
                await player.act(self._bot.choose(player.view, player.prompt["actions"]))
                self.made_by_hand[seat] += 1
        return True

    async def _waits_for(self, seat):
        return seat in (await self.settled()).table.match.waiting

    async def play_until_ben_forgets(self):
        """Returns whether the game now waits for him alone. If not, it is over."""
        visits = 0
        while (await self.settled()).status == "playing":
            if not await self.move(ANN):
                if visits == VISITS_A_DAY:
                    return True
                visits += await self.move(BEN)
        return False


@pytest.fixture
async def site(tmp_path, own_store):
    site = Site(tmp_path, own_store)
    with ExitStack() as running:
        for worker in site.workers:
            running.enter_context(worker)
        yield site
        await site.store.close()
    assert not [worker.output for worker in site.workers if "Traceback" in worker.output]


async def test_each_title_is_played_to_its_end_over_days_and_every_job_runs_once(site):
    games = [SlowGame(site, game) for game in engines.GAMES]
    async with asyncio.timeout(400):
        for game in games:
            await game.start()
        for day in count(1):
            waiting = [game for game in games if await game.play_until_ben_forgets()]
            if not waiting:
                break
            if day in DAYS_WITH_A_KILL:
                await site.kill_a_worker_on_the_next_day(waiting[0].code)
            else:
                site.advance(1000 * DAY_SECONDS)
            for game in waiting:
                assert (await game.settled()).table.missed == [0, 1, 0]
                game.timeouts += 1
    assert day > max(DAYS_WITH_A_KILL)
    assert await site.store.claim_due(now=0, until=0) is None
    for game in games:
        await check_the_outcome(site.store, game)


async def check_the_outcome(store, game):
    room, stored = await game.settled(), await store.load(game.code)
    record = orjson.loads(gzip.decompress(await store.load_replay(room.replays[0])))
    assert verify_record(record)
    movers = [step["seat"] for step in record["steps"]]
    assert room.table.moves == [movers.count(seat) for seat in range(3)]
    notices = [line for entry in stored.chat for line in orjson.loads(entry)]
    timed_out = [line["name"] for line in notices if line["notice"] == "timed_out"]
    assert timed_out == ["Ben"] * game.timeouts != []
    assert room.table.moves[ANN] > game.made_by_hand[ANN], "Her standing order never moved"
