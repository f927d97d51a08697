"""Keeping a table going: bots' turns, timers that run out, and a host who has wandered off."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from app.clock import Alarm
from app.live.presence import Presence
from app.live.saved_room import SavedRoom
from app.live.services import Services
from app.refusal import Refusal
from app.rooms import automatic
from app.rooms.automatic import Turn
from app.rooms.change import Overtaken
from app.store import Damaged, Unavailable

log = logging.getLogger(__name__)

HOST_ABSENCE_MS = 60_000

Job = Callable[[], Awaitable[None]]


class Duty(NamedTuple):
    due: int
    job: Job


class Caretaker:
    """Does one duty at a time. Every worker with a socket in the room has one."""

    def __init__(
        self, saved: SavedRoom, presence: Presence, services: Services, spawn: Callable[[Job], None]
    ) -> None:
        self._saved, self._presence, self._services, self._spawn = saved, presence, services, spawn
        self._alarm: Alarm | None = None
        self._on_duty = False
        self._busy = False
        self._waking = False
        self._absent_since: dict[str, int] = {}

    def begin(self) -> None:
        if not self._on_duty:
            self._on_duty = self._waking = True
            self.review()

    def stop(self) -> None:
        self._on_duty = False
        self.review()

    def review(self) -> None:
        """Set the alarm for whatever is due next."""
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if not self._on_duty or self._busy:
            return
        if self._waking:
            self._set_about(self._wake)
            return
        turns = automatic.pending_turns(self._saved.room, self._services.settings.bot_delay)
        duties = [Duty(turn.due, partial(self._play, turn)) for turn in turns]
        if host_duty := self._host_duty():
            duties.append(host_duty)
        if duties:
            due, job = min(duties, key=lambda duty: duty.due)
            self._alarm = self._services.clock.call_at(due, partial(self._set_about, job))

    def _set_about(self, job: Job) -> None:
        self._busy = True
        self._spawn(partial(self._do, job))

    async def _do(self, job: Job) -> None:
        try:
            with suppress(Overtaken):
                await job()
        except Exception as error:
            # Going straight on would only repeat the failure, so rest until the next `begin`.
            self._on_duty &= isinstance(error, Refusal) and error.code == "busy"
            raise
        finally:
            self._busy = False
            self.review()

    async def _wake(self) -> None:
        """The first duty, so that nobody loses a move to a time when they couldn't play."""
        with suppress(Overtaken):
            await self._saved.commit(automatic.wake)
        self._waking = False

    async def _play(self, turn: Turn) -> None:
        room, services = self._saved.room, self._services
        delay = services.settings.bot_delay
        if room.table is None or turn not in automatic.pending_turns(room, delay):
            return
        try:
            action = await services.bots.choose(room.table.match, turn.seat, turn.level)
            await self._saved.commit(
                lambda change: automatic.play_turn(change, turn, action, delay)
            )
        except (Unavailable, Damaged, Refusal):
            raise
        except Exception as error:
            if isinstance(error, Overtaken) and self._saved.room is not room:
                raise
            log.exception("A game cannot go on", extra={"room": room.code, "game": room.game})
            await self._saved.commit(automatic.note_fault)

    def _host_duty(self) -> Duty | None:
        room = self._saved.room
        if not room.stand_in and self._presence.has(room.members[room.owner]):
            self._absent_since.clear()
            return None
        online, now = self._presence.online(self._saved.picture), self._services.clock.now()
        self._absent_since = {
            member_id: self._absent_since.get(member_id, now)
            for member_id in (room.owner, room.host)
            if member_id not in online
        }
        if room.stand_in and room.owner in online:
            return Duty(now, partial(self._appoint, room.host, None))
        if room.host in online:
            return None
        for member_id in room.seats:
            if member_id in online:
                due = self._absent_since[room.host] + HOST_ABSENCE_MS
                return Duty(due, partial(self._appoint, room.host, member_id))
        return None

    async def _appoint(self, instead_of: str, member_id: str | None) -> None:
        await self._saved.commit(
            lambda change: automatic.appoint_stand_in(change, instead_of, member_id)
        )
