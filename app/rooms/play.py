"""Moves. People, bots and timeouts all come through `make_move`."""

from dataclasses import replace
from typing import Any

from app.refusal import Refusal
from app.rooms import cup, opening, orders, rotation, series, timers
from app.rooms.change import Change, Move
from app.rooms.command import Command, MemberId
from app.rooms.model import Member, Table
from app.rooms.seats import seat_held_by
from engines import Action, IllegalAction
from engines.records.writing import Automatic

MOVES_WITH_WITHDRAWAL = 500
"""Several times what a seat makes in a game. Beyond it choices are final, which bounds the log."""


class Act(Command):
    prompt: str | int | None
    action: dict[str, Any]

    def run(self, change: Change) -> None:
        table = _unpaused_table(change)
        seat = change.actor_seat()
        if self.prompt != change.room.prompt_id(seat) and seat in table.match.waiting:
            raise Refusal("stale_prompt", "That move answers an earlier question, not this one.")
        make_move(change, seat, self.action)
        table.missed[seat] = 0
        set_autopilot(change, change.room.seated(seat), on=False)


class Withdraw(Command):
    prompt: str | None = None

    def run(self, change: Change) -> None:
        table = _unpaused_table(change)
        seat = change.actor_seat()
        if self.prompt not in (None, change.room.answered_prompt_id(seat)):
            raise Refusal(
                "cannot_withdraw", "It is too late to take that choice back.", reason="too_late"
            )
        if table.moves[seat] > MOVES_WITH_WITHDRAWAL:
            message = "You have taken back too many choices in this game."
            raise Refusal("cannot_withdraw", message, reason="too_many")
        try:
            events = table.match.withdraw(seat)
        except IllegalAction as error:
            raise Refusal.from_rules(error) from None
        change.move = Move(seat, None, events, secret=True)
        orders.overrule(change.room, table, seat)
        set_autopilot(change, change.room.seated(seat), on=False)


class Autopilot(Command):
    on: bool
    member: MemberId | None = None

    def run(self, change: Change) -> None:
        table, room = change.running_table(), change.room
        member = room.member(self.member) if self.member else room.seated(change.actor_seat())
        if member != change.actor:
            change.require_host()
        seat = seat_held_by(room, member)
        if member.bot:
            raise Refusal("not_allowed", "That seat is a bot's already.", reason="bot_seat")
        if member.autopilot:
            table.missed[seat] = 0
        set_autopilot(change, member, on=self.on)


def make_move(
    change: Change, seat: int, action: Action, automatic: Automatic | None = None
) -> None:
    table = change.running_table()
    match = table.match
    waited_for = match.waiting
    try:
        action, events = match.check_and_play(seat, action)
    except IllegalAction as error:
        raise Refusal.from_rules(error) from None
    change.move = Move(seat, action, events, secret=match.can_withdraw(seat), automatic=automatic)
    table.moves[seat] += 1
    table.fault = False
    opening.mark_ready(change, seat)
    if table.abandoned_turns:
        table.abandoned_turns = tuple(other for other in table.abandoned_turns if other != seat)
    if change.move.secret:
        # The seat keeps its deadline, so that sealing and withdrawing buys no time.
        return
    waiting = match.waiting
    newly_asked = [other for other in waiting if other == seat or other not in waited_for]
    for other in newly_asked:
        table.asked_at[other] = change.now
    timers.restart(change, newly_asked)
    if not waiting:
        change.room.status = "finished"
        cup.add_game(change.room, change.now)
        rotation.add_game(change.room)
        series.add_race(change.room, match)


def hint_seat(change: Change) -> int:
    """The actor's seat, if it may have a hint now."""
    table, seat = change.running_table(), change.actor_seat()
    if not change.room.hints:
        raise Refusal("hints_off", "The host has turned hints off.")
    if seat not in table.match.waiting:
        raise Refusal("not_your_turn", "There is nothing for you to decide just now.")
    return seat


def set_autopilot(change: Change, member: Member, *, on: bool) -> None:
    if member.autopilot != on:
        change.room.put(replace(member, autopilot=on))
        change.announce("autopilot_on" if on else "autopilot_off", member)


def _unpaused_table(change: Change) -> Table:
    table = change.running_table()
    if table.paused_at is not None:
        raise Refusal("paused", "The host has paused the game.")
    return table
