"""The work that is counted: moves through a room's hub, and the decisions of `normal` bots."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from unittest.mock import patch

import orjson

import engines
from app.clock import Clock
from app.live.bots import BotPool
from app.live.client import Client
from app.live.creation import RoomCreator
from app.live.hub import Hub
from app.live.services import Services, StoreHealth
from app.live.session import SocketSession
from app.settings import Settings
from app.store import Listener, Store, Stored, Write
from app.web import protocol
from engines import Action, Match
from engines.game import Json

PLAYERS, SPECTATORS = 4, 2
OptionsInTurn = Sequence[Mapping[str, object]]
"""Options that take turns, by seed. If there are none, the game's presets do."""


class Workload(NamedTuple):
    run: Callable[[], object]
    size: int
    """How many moves or decisions one run makes."""


class MemoryStore(Store):
    """One room, with no I/O, so that the count repeats."""

    def __init__(self) -> None:
        self._log: list[bytes] = []

    async def save(self, code: str, expected: str | None, write: Write) -> bool:
        self._latest = write
        self._log += filter(None, [write.log_entry])
        return True

    async def load(self, code: str, since: int | None = None) -> Stored:
        return Stored(self._latest.revision, self._latest.snapshot, [], [])

    async def revision(self, code: str) -> str:
        return self._latest.revision

    async def whole_log(self, code: str) -> list[bytes]:
        return self._log

    async def count_rooms(self) -> int:
        return 0

    async def lease(self, code: str, present: bytes | None, seconds: float) -> list[bytes]:
        return []

    async def load_replays(self, replay_ids: Sequence[str]) -> list[bytes | None]:
        return [None] * len(replay_ids)

    async def replay_seconds_left(self, replay_id: str) -> float:
        return 0

    def listen(self, listener: Listener) -> None: ...
    async def close(self) -> None: ...
    async def check(self) -> None: ...
    async def claim_due(self, now: int, until: int) -> None: ...
    async def keep_secret(self, name: str, value: bytes) -> bytes:
        return value

    async def set_due(self, code: str, expected: str | None, due: int | None) -> None: ...
    async def save_replay(self, replay_id: str, record: bytes, keep_seconds: float) -> None: ...
    async def extend_replays(self, replay_ids: Sequence[str], keep_seconds: float) -> None: ...
    async def delete_replays(self, replay_ids: Sequence[str]) -> None: ...
    async def load_replay(self, replay_id: str) -> None: ...


def server_moves(
    game: str, seeds: Iterable[int], options: OptionsInTurn = (), level: str = "random"
) -> Workload:
    """Whole games, from a player's frame to every viewer's. The moves are chosen beforehand."""
    scripts = {seed: list(_moves(_new_match(game, seed, options), level)) for seed in seeds}

    async def play() -> None:
        for seed, script in scripts.items():
            await _play_in_a_room(_new_match(game, seed, options), script)

    return Workload(lambda: asyncio.run(play()), sum(map(len, scripts.values())))


def bot_decisions(game: str, seeds: Iterable[int]) -> Workload:
    """The decisions of whole games between `normal` bots."""
    questions = []
    for seed in seeds:
        match, bot = _new_match(game, seed), engines.Bot("normal", seed)
        while not match.over:
            seat = match.waiting[0]
            questions.append((match.view(seat), match.legal_actions(seat)))
            match.play(seat, bot.choose(*questions[-1]))
    bot = engines.Bot("normal", 0)
    return Workload(lambda: [bot.choose(*question) for question in questions], len(questions))


def _new_match(game: str, seed: int, options: OptionsInTurn = ()) -> Match:
    options = options or [preset.options for preset in engines.GAMES[game].presets.values()]
    return engines.new_match(game, PLAYERS, seed, options[seed % len(options)])


def _moves(match: Match, level: str) -> Iterator[tuple[int, Action]]:
    rng, bot = engines.Rng.seeded(match.seed), engines.Bot(level, match.seed)
    while not match.over:
        actions = match.legal_actions(seat := match.waiting[0])
        action = rng.choice(actions) if level == "random" else bot.choose(match.view(seat), actions)
        match.play(seat, action)
        yield seat, action


async def _play_in_a_room(match: Match, script: list[tuple[int, Action]]) -> None:
    store, settings = MemoryStore(), Settings(commands_per_second=0)
    health = StoreHealth(store, clock := Clock(), print)
    services = Services(settings, store, clock, BotPool(0), health, "bench")
    code, token = await RoomCreator(services).create(match.game.id, {})
    hub = Hub(code, services)
    sessions = [
        SocketSession(
            Client(lambda text: bool(protocol.text_frame(text))), hub, services, lambda: None
        )
        for _ in range(PLAYERS + SPECTATORS)
    ]

    async def send(seat: int, frame: Json) -> None:
        command_id = f"command-{hub.cache.room.version}" if hub.cache.loaded else None
        await sessions[seat].handle_frame(orjson.dumps({"id": command_id, **frame}).decode())

    for seat in range(len(sessions)):
        await send(seat, {"type": "hello", "token": None if seat else token, "patches": True})
    for seat in range(PLAYERS):
        await send(seat, {"type": "join", "name": f"Player {seat + 1}"})
    with patch("app.rooms.hosting.new_match", return_value=match):
        await send(0, {"type": "start"})
    for seat, action in script:
        await send(
            seat, {"type": "act", "prompt": hub.cache.room.prompt_id(seat), "action": action}
        )
    assert hub.cache.room.status == "finished"
    await hub.close()
