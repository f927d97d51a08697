"""Watchers' cheers. They are never saved and never take the room's lock, so no move waits."""

from asyncio import Task, create_task, sleep
from collections.abc import Callable
from contextlib import suppress

from orjson import dumps
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from app.live.rate_limits import PEOPLE_KEPT, BucketPerKey
from app.live.services import Services
from app.refusal import Refusal
from app.rooms.change import Change
from app.store import Unavailable

PER_SECOND, BURST = 1, 5
GATHER_SECONDS = 0.4
NAMES_SHOWN = 3
_FRAMES_PER_SECOND = 1000


class Cheer(BaseModel):
    """The `cheer` command: for one seat, or without one, for everybody."""

    model_config = ConfigDict(strict=True, frozen=True)

    seat: int | None = None

    def check(self, change: Change) -> None:
        room = change.room
        change.require_status("playing", "finished")
        if room.seat_of(change.actor) is not None:
            raise Refusal("not_allowed", "Only watchers cheer.", reason="player_cheers")
        change.refuse_if_locked_out()
        change.refuse_if_muted()
        if self.seat is not None and not 0 <= self.seat < len(room.seats):
            message = "Bad 'cheer' command. Seats go from 0 to {last}."
            raise Refusal("bad_command", message, last=len(room.seats) - 1)


class Tally(BaseModel):
    """Cheers for one seat, with the first few names of those who sent them."""

    seat: int | None
    count: int
    names: list[str]


_TALLIES = TypeAdapter(list[Tally])


class Cheers:
    """Gathers one room's cheers, and sends what a short time has brought as one frame."""

    def __init__(
        self,
        code: str,
        services: Services,
        broadcast: Callable[[bytes], None],
        audience: Callable[[], int],
    ) -> None:
        self._code, self._store = code, services.store
        self._broadcast, self._audience = broadcast, audience
        rate = PER_SECOND if services.settings.commands_per_second else 0
        self._limits = BucketPerKey(rate, BURST, PEOPLE_KEPT)
        self._to_show: dict[int | None, Tally] = {}
        self._to_share: dict[int | None, Tally] = {}
        """Those that were sent to this worker, which the others have yet to hear of."""
        self._sending: Task[None] | None = None

    def add(self, cheer: Cheer, change: Change) -> None:
        """`change` only says who cheers in which room. It is never saved."""
        cheer.check(change)
        if not self._limits[change.token_hash or ""].take():
            raise Refusal("rate_limited", "That is too many cheers. Slow down.", reason="cheers")
        name = change.actor and change.actor.name
        tally = Tally(seat=cheer.seat, count=1, names=[name] if name else [])
        _merge(self._to_share, tally)
        self._show_soon(tally)

    def add_from_other_worker(self, message: str) -> None:
        with suppress(ValidationError):
            for tally in _TALLIES.validate_json(message):
                self._show_soon(tally)

    def cancel(self) -> None:
        if self._sending is not None:
            self._sending.cancel()

    def _show_soon(self, tally: Tally) -> None:
        _merge(self._to_show, tally)
        if self._sending is None or self._sending.done():
            self._sending = create_task(self._send_all())

    async def _send_all(self) -> None:
        while self._to_show:
            await sleep(max(GATHER_SECONDS, self._audience() / _FRAMES_PER_SECOND))
            shown, shared = self._to_show, self._to_share
            self._to_show, self._to_share = {}, {}
            cheers = [tally.model_dump() for tally in shown.values()]
            self._broadcast(dumps({"type": "cheers", "cheers": cheers}))
            if shared:
                with suppress(Unavailable):
                    await self._store.send_message(
                        self._code, _TALLIES.dump_json([*shared.values()])
                    )


def _merge(tallies: dict[int | None, Tally], more: Tally) -> None:
    if known := tallies.get(more.seat):
        names = list(dict.fromkeys([*known.names, *more.names]))[:NAMES_SHOWN]
        more = Tally(seat=more.seat, count=known.count + more.count, names=names)
    tallies[more.seat] = more
