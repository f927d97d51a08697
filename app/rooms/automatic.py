"""What the server does by itself: bots' moves, timeouts, and standing in for the host.

Several workers may try the same thing at once. Each function checks that it is still called for,
and otherwise raises `Overtaken`, so that it takes effect once.
"""

from dataclasses import dataclass

from app.refusal import Refusal
from app.rooms import timers
from app.rooms.change import Change, Overtaken
from app.rooms.model import Room
from app.rooms.play import make_move, set_autopilot
from engines import Action

MISSES_BEFORE_AUTOPILOT = 2


@dataclass(frozen=True, slots=True)
class Turn:
    """A move that the server will make at `due`, unless a person moves first."""

    due: int
    seat: int
    prompt: str
    level: str
    timed_out: bool


def pending_turns(room: Room, bot_delay: float) -> list[Turn]:
    table = room.table
    if table is None or room.status != "playing" or table.paused_at is not None or table.fault:
        return []
    match, turns = table.match, []
    for seat in match.waiting:
        member = room.seated(seat)
        due = table.deadlines[seat]
        if member.automatic:
            due = table.moved_at + round(1000 * bot_delay * match.game.pace(match.state, seat))
        if due is not None:
            level = member.bot or "normal"
            turns.append(Turn(due, seat, room.prompt_id(seat), level, not member.automatic))
    return turns


def play_turn(change: Change, turn: Turn, action: Action, bot_delay: float) -> None:
    if turn not in pending_turns(change.room, bot_delay):
        raise Overtaken
    table, member = change.running_table(), change.room.seated(turn.seat)
    try:
        make_move(change, turn.seat, action)
    except Refusal:
        raise Overtaken from None
    if turn.timed_out:
        table.missed[turn.seat] += 1
        change.announce("timed_out", member)
        if table.missed[turn.seat] >= MISSES_BEFORE_AUTOPILOT:
            set_autopilot(change, member, on=True)


def wake(change: Change) -> None:
    """Somebody is back at a table that was left alone: timers that ran out start again."""
    table = change.room.table
    if table is None or change.room.status != "playing" or table.paused_at is not None:
        raise Overtaken
    late = [s for s in table.match.waiting if (due := table.deadlines[s]) and due <= change.now]
    if not late and not table.fault:
        raise Overtaken
    timers.restart(change, late)
    table.fault = None


def note_fault(change: Change) -> None:
    if change.room.status != "playing":
        raise Overtaken
    change.running_table().fault = (
        "The game cannot go on, because of an error in the server. It has been kept as it is."
    )


def appoint_stand_in(change: Change, instead_of: str, member_id: str | None) -> None:
    """Pass the role on from an absent host; with None, give it back to its owner."""
    room = change.room
    if room.host != instead_of or (member_id is not None and member_id not in room.seats):
        raise Overtaken
    room.stand_in = None if member_id == room.owner else member_id
    change.announce("host", room.members[room.host])
