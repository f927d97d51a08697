"""Creating a room, and the host's commands for its settings and games."""

from dataclasses import replace
from typing import Any

from app.refusal import Refusal
from app.rooms import opening, series, timers, visits
from app.rooms.change import Change
from app.rooms.codes import new_code, new_member_id
from app.rooms.command import Command, MemberId
from app.rooms.model import Member, Room, Speed, Table
from app.rooms.options import checked_options, extend_seat_orders, fit_seat_orders
from app.rooms.seats import clear_departed
from engines import GAMES, Match, new_match
from engines.game import Json


def new_room(game: str, options: Json, host_token_hash: str, language: str = "en") -> Room:
    host = Member(new_member_id(), host_token_hash)
    checked = checked_options(game, options)
    return Room(new_code(), game, checked, host.id, {host.id: host}, language=language)


class Configure(Command):
    game: str | int | None = None
    """The game to choose. As a number it is the `game` of any command, and chooses nothing."""
    options: dict[str, Any] | None = None
    series: int | None = None
    slow: bool | None = None
    """No timer suits both ways to play, so a change turns it off, unless `timer` is given too."""
    timer: int | None = None
    speed: Speed | None = None
    hints: bool | None = None
    locked: bool | None = None

    def run(self, change: Change) -> None:
        change.require_host()
        room = change.room
        if isinstance(self.game, str) or self.options is not None:
            change.require_status("lobby")
            game = self.game if isinstance(self.game, str) else room.game
            kept = room.options if game == room.game else {}
            if game != room.game:
                series.restart(room)
            room.game, room.options = game, checked_options(game, {**kept, **(self.options or {})})
            extend_seat_orders(room)
        if self.series is not None:
            change.require_status("lobby")
            series.set_length(room, self.series)
        if self.slow is not None and self.slow != room.slow:
            room.slow = self.slow
            visits.reset_marks(room)
            timers.set_length(change, self.timer or 0)
        elif self.timer is not None and self.timer != room.timer:
            timers.set_length(change, self.timer)
        if self.speed is not None:
            room.speed = self.speed
        if self.hints is not None:
            room.hints = self.hints
        if self.locked is not None:
            room.locked = self.locked


class GiveHost(Command):
    member: MemberId

    def run(self, change: Change) -> None:
        change.require_host()
        room = change.room
        recipient = room.member(self.member)
        if recipient.token_hash is None:
            message = "Neither a bot nor somebody who has left can be the host."
            raise Refusal("not_allowed", message, reason="cannot_be_host")
        if change.actor == room.members[room.owner]:
            room.owner = recipient.id
        # A stand-in can name another stand-in, but not another owner.
        room.stand_in = None if recipient.id == room.owner else recipient.id
        change.announce("host", recipient)


class Start(Command):
    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("lobby")
        room = change.room
        game, players = GAMES[room.game], len(room.seats)
        if players < game.min_players:
            raise Refusal(
                "too_few_players",
                "{title} needs at least {count} players. Invite one or add a bot.",
                title=game.title,
                count=game.min_players,
            )
        if players > game.max_players:
            raise Refusal(
                "too_many_players",
                "{title} seats {count}. Choose who watches this game.",
                title=game.title,
                count=game.max_players,
            )
        fit_seat_orders(room)
        carried = series.carried_by_seat(room)
        begin_game(change, new_match(room.game, players, options=room.options, carried=carried))


def begin_game(change: Change, match: Match) -> None:
    room, players = change.room, match.players
    room.table = Table(
        match,
        moves=[0] * players,
        missed=[0] * players,
        deadlines=[None] * players,
        asked_at=[change.now] * players,
    )
    room.status = "playing"
    room.games_started += 1
    timers.restart(change, match.waiting)
    opening.begin(change)


class Pause(Command):
    def run(self, change: Change) -> None:
        change.require_host()
        table = change.running_table()
        if table.paused_at is None:
            table.paused_at = change.now
            change.announce("paused", change.actor)


class Resume(Command):
    def run(self, change: Change) -> None:
        change.require_host()
        table = change.running_table()
        if table.paused_at is not None:
            timers.postpone(change, change.now - table.paused_at)
            table.paused_at = None
            change.announce("resumed", change.actor)


class EndGame(Command):
    def run(self, change: Change) -> None:
        change.require_host()
        table = change.running_table()
        table.stopped, table.paused_at, table.fault = True, None, False
        change.room.status = "finished"
        change.announce("stopped", change.actor)


class Rematch(Command):
    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("finished", "lobby")
        room = change.room
        series.prepare_next_race(room)
        room.status, room.table = "lobby", None
        clear_departed(room)
        for member in room.seated_members():
            room.put(replace(member, autopilot=False))
