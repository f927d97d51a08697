"""Changes that the server makes by itself: bots' moves, timeouts, and a stand-in for the host.

Several workers may try the same thing at once. Each function checks that it still applies,
and otherwise raises `StaleChange`, so that it takes effect once.
"""

from dataclasses import dataclass

from app.refusal import Refusal
from app.rooms import orders, timers
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.rooms.model import Room, Speed
from app.rooms.play import make_move, set_autopilot
from engines import Action
from engines.records.writing import Automatic

MISSES_BEFORE_AUTOPILOT = 2
PAUSE_FACTORS: dict[Speed, float] = {"relaxed": 2, "normal": 1, "fast": 0.4}


@dataclass(frozen=True, slots=True)
class Turn:
    """A move that the server will make at `due`, unless a person moves first."""

    due: int
    seat: int
    prompt: str
    level: str
    timed_out: bool
    ordered: Action | None = None
    """What the player's standing order plays. Without one, a bot of that `level` chooses."""


def pending_turns(room: Room, bot_delay: float) -> list[Turn]:
    """The moves of orders, bots and timers. Bots that were asked together pause together."""
    table = room.unpaused_table
    if table is None or table.fault or table.opens_at is not None:
        return []
    match, turns = table.match, []
    for seat in match.waiting:
        if table.orders and (action := orders.ordered_action(room, table, seat)):
            asked_at, prompt = table.asked_at[seat], room.prompt_id(seat)
            turns.append(Turn(asked_at, seat, prompt, "normal", timed_out=False, ordered=action))
            continue
        due, by_bot = table.deadlines[seat], room.bot_plays(seat)
        if by_bot:
            pause = bot_delay * PAUSE_FACTORS[room.speed] * match.game.pace(match.state, seat)
            due = table.asked_at[seat] + round(1000 * pause)
        if due is not None:
            level = room.seated(seat).bot or "normal"
            turns.append(Turn(due, seat, room.prompt_id(seat), level, timed_out=not by_bot))
    return turns


def seats_to_call(room: Room) -> list[int]:
    """The seats that wait for their player, since nothing is about to move for them."""
    table = room.unpaused_table
    if table is None or table.fault:
        return []
    return [
        seat
        for seat in table.match.waiting
        if not room.bot_plays(seat) and not orders.ordered_action(room, table, seat)
    ]


def play_turn(change: Change, turn: Turn, action: Action, bot_delay: float) -> None:
    if turn not in pending_turns(change.room, bot_delay):
        raise StaleChange
    table, member = change.running_table(), change.room.seated(turn.seat)
    abandoned = turn.timed_out or turn.seat in table.abandoned_turns
    automatic: Automatic = "order" if turn.ordered else "timer" if abandoned else "autopilot"
    try:
        make_move(change, turn.seat, action, None if member.bot else automatic)
    except Refusal:
        raise StaleChange from None
    if abandoned and table.match.game.turn_goes_on(table.match.state, turn.seat, action):
        table.abandoned_turns += (turn.seat,)
    if turn.timed_out:
        table.missed[turn.seat] += 1
        change.announce("timed_out", member)
        if table.missed[turn.seat] >= MISSES_BEFORE_AUTOPILOT:
            set_autopilot(change, member, on=True)


def restart_interrupted_timers(change: Change, serving_since: int) -> None:
    """Restart the timers that nobody could play under, and retry after a fault.

    Those are the timers that expired in an empty room, that began before an outage which ended at
    `serving_since`, or that lie in the future because the clock was set back. A slow room's
    timers do run while it is empty, and only `extend_lost_timers` makes up for an outage.
    """
    room, now = change.room, change.now
    table = room.unpaused_table
    if table is None:
        raise StaleChange
    may_have_stopped = table.fault or not room.slow

    def was_interrupted(due: int) -> bool:
        began = due - 1000 * room.timer
        return began > now or (may_have_stopped and (due <= now or began < serving_since))

    deadlines = ((seat, table.deadlines[seat]) for seat in table.match.waiting)
    interrupted = [seat for seat, due in deadlines if due and was_interrupted(due)]
    if not interrupted and not table.fault and max(table.asked_at) <= now:
        raise StaleChange
    timers.restart(change, interrupted)
    table.asked_at = [min(moment, now) for moment in table.asked_at]
    table.fault = False


def extend_lost_timers(change: Change, before: int) -> None:
    """Give more time to the seats of a slow room whose timers ran out in an outage.

    Not a whole timer, or a short outage could hold a game up for another week.
    """
    room, table = change.room, change.room.unpaused_table
    if table is None:
        raise StaleChange
    lost = [seat for seat in table.match.waiting if (table.deadlines[seat] or before) < before]
    if not lost:
        raise StaleChange
    for seat in lost:
        table.deadlines[seat] = change.now + 1000 * min(room.timer, timers.DAY_SECONDS)


def mark_fault(change: Change) -> None:
    if change.room.status != "playing":
        raise StaleChange
    change.running_table().fault = True


def appoint_stand_in(change: Change, instead_of: str, member_id: str | None) -> None:
    """Pass the role on from an absent host; with None, give it back to its owner."""
    room = change.room
    if room.host != instead_of or (member_id and (room.slow or member_id not in room.seats)):
        raise StaleChange
    room.stand_in = None if member_id == room.owner else member_id
    change.announce("host", room.members[room.host])
