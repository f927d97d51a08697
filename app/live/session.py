"""Handling one socket's frames: hello first, then commands, one at a time."""

from collections.abc import Callable
from dataclasses import asdict
from zlib import crc32

from orjson import dumps
from pydantic import BaseModel, ConfigDict, ValidationError

from app.live.cheers import Cheer
from app.live.client import Client
from app.live.hub import Hub
from app.live.parsing import read_object
from app.live.rate_limits import TokenBucket
from app.live.services import Services
from app.refusal import Refusal, first_problem
from app.rooms import codes, receipts
from app.rooms.change import Change
from app.rooms.chat import HELP, Chat
from app.rooms.command import Command
from app.rooms.commands import read_command, read_fields, refuse_if_stale
from app.rooms.play import hint_seat
from engines.game import Json
from engines.hints import Hint

PROTOCOL = 1
MAX_ID_LENGTH = 64
_BURST_SECONDS = 2


class Hello(BaseModel):
    model_config = ConfigDict(strict=True)

    token: str | None = None
    patches: bool | None = None
    display: bool | None = None
    hidden: bool | None = None


class Visibility(BaseModel):
    model_config = ConfigDict(strict=True)

    hidden: bool


class SocketSession:
    __slots__ = ("_bucket", "_client", "_count_game", "_hub", "_services", "admitted")

    def __init__(
        self, client: Client, hub: Hub, services: Services, count_game: Callable[[], None]
    ) -> None:
        """`count_game` is called when this socket starts a game, and may raise a `Refusal`."""
        self._count_game = count_game
        self._client, self._hub, self._services = client, hub, services
        rate = services.settings.commands_per_second
        self._bucket = TokenBucket(rate, rate * _BURST_SECONDS)
        self.admitted = False

    async def handle_frame(self, text: str | None) -> None:
        """Answer one frame, whatever is in it. A binary frame has no text."""
        command_id = None
        allowed = self._bucket.take()
        try:
            if text is None:
                raise Refusal("bad_frame", "That frame is binary. Send JSON as text.")
            frame = read_object(text, "bad_frame")
            command_id = _command_id(frame)
            if not allowed:
                raise Refusal(
                    "rate_limited",
                    "That is too many commands at once. Slow down.",
                    reason="commands",
                )
            await self._dispatch(frame, command_id)
        except Exception as error:
            self._client.refuse(self._hub.handle_error(error), command_id)

    async def _dispatch(self, frame: Json, command_id: str | int | None) -> None:
        kind = frame.get("type")
        if not isinstance(kind, str):
            raise Refusal("bad_command", "Every frame needs a 'type', a string.")
        if not self.admitted:
            await self._handle_hello(frame)
        elif kind == "ping":
            self._client.send(self._hub.heartbeat_frame())
        elif kind == "visibility":
            self._client.hidden = read_fields(Visibility, frame).hidden
            self._hub.visibility_changed()
        elif kind == "hello":
            raise Refusal("bad_command", "You have already said hello on this socket.")
        elif command_id is None:
            raise Refusal(
                "bad_command",
                "A command needs an 'id', a string of up to {limit} characters.",
                limit=MAX_ID_LENGTH,
            )
        else:
            answer = await self._answer(kind, frame)
            version = self._hub.cache.room.version
            self._client.send(dumps({"type": "ack", "id": command_id, "version": version} | answer))

    async def _handle_hello(self, frame: Json) -> None:
        if frame["type"] != "hello":
            raise Refusal("hello_first", 'Begin with {{"type": "hello"}}.')
        try:
            hello = Hello.model_validate(frame)
        except ValidationError as error:
            raise Refusal(
                "bad_command", "Bad hello. {detail}", detail=first_problem(error)
            ) from None
        # An unknown token is kept: it may be from a welcome here, before its holder did anything.
        token = hello.token if hello.token and codes.is_token(hello.token) else codes.new_token()
        client, services = self._client, self._services
        client.token_hash, client.patches = codes.hash_token(token), bool(hello.patches)
        client.display, client.hidden = bool(hello.display), bool(hello.hidden)
        welcome = {"type": "welcome", "token": token, "protocol": PROTOCOL, "build": services.build}
        try:
            await self._hub.admit(client, dumps({**welcome, "now": services.clock.now()}))
            self.admitted = not client.closed
        except Exception as error:
            client.reject(self._hub.handle_error(error))

    async def _answer(self, kind: str, frame: Json) -> Json:
        if kind == "sync":
            await self._hub.send_full_state(self._client)
            return {}
        if kind == "hint":
            return asdict(await self._hint(frame))
        if kind == "cheer":
            self._cheer(frame)
            return {}
        command = read_command(frame)
        if isinstance(command, Chat) and command.asks_for_help:
            return {"text": HELP}
        return {"version": await self._commit(command, frame)}

    async def _commit(self, command: Command, frame: Json) -> int:
        client, fingerprint = self._client, receipts.Fingerprint.of(frame)

        def run_once(change: Change) -> None:
            room, games_started = change.room, change.room.games_started
            receipts.refuse_repeat(room, client.token_hash, fingerprint)
            refuse_if_stale(room, frame)
            command.run(change)
            if room.games_started != games_started:
                self._count_game()
            if actor := change.actor:
                receipts.remember(room, actor, fingerprint)

        try:
            return await self._hub.commit(run_once, client, chat=isinstance(command, Chat))
        except receipts.AlreadyApplied as repeat:
            return repeat.version

    def _cheer(self, frame: Json) -> None:
        room, cheer = self._hub.cache.room, read_fields(Cheer, frame)
        refuse_if_stale(room, frame)
        change = Change(room, self._services.clock.now(), self._client.token_hash)
        self._hub.cheers.add(cheer, change)

    async def _hint(self, frame: Json) -> Hint:
        cache = self._hub.cache
        # A spectator is refused without the lock that moves need.
        if cache.projection.viewer(self._client.token_hash).seat is not None:
            await cache.refresh()
        refuse_if_stale(cache.room, frame)
        change = Change(cache.room, self._services.clock.now(), self._client.token_hash)
        seat = hint_seat(change)
        # Asking twice gives the same advice.
        seed = crc32(change.room.prompt_id(seat).encode())
        return await self._services.bots.hint(change.running_table().match, seat, seed)


def _command_id(frame: Json) -> str | int | None:
    found = frame.get("id")
    if type(found) is int or (isinstance(found, str) and 0 < len(found) <= MAX_ID_LENGTH):
        return found
    return None
