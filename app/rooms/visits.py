"""How far each person has followed a slow room, so that any of their devices can tell the rest."""

from pydantic import NonNegativeInt

from app.refusal import Refusal
from app.rooms.change import Change
from app.rooms.command import Command
from app.rooms.model import Room, Seen


class MarkSeen(Command):
    """A mark never goes back, since a device that has slept may send an old one."""

    event: NonNegativeInt
    chat: NonNegativeInt
    ended: bool = False

    def run(self, change: Change) -> None:
        room, member = change.room, change.actor
        if member is None:
            raise Refusal("no_such_member", "Join, or take a name, before you mark what you saw.")
        latest, nothing = _latest_mark(room), Seen(room.games_started, 0, 0, ended=False)
        before = room.seen.get(member.id, nothing)
        in_this_game = before if before.game == latest.game else nothing
        mark = Seen(
            latest.game,
            max(in_this_game.event, min(self.event, latest.event)),
            max(before.chat, min(self.chat, latest.chat)),
            ended=in_this_game.ended or (self.ended and latest.ended),
        )
        room.seen = {**room.seen, member.id: mark}


def reset_marks(room: Room) -> None:
    """When a room becomes slow, nobody has missed anything yet. When it turns live, marks go."""
    people = [member.id for member in room.members.values() if member.token_hash]
    room.seen = dict.fromkeys(people, _latest_mark(room)) if room.slow else {}


def _latest_mark(room: Room) -> Seen:
    events = room.table.match.snapshot().event_count if room.table else 0
    return Seen(room.games_started, events, room.chat_count, ended=room.status != "playing")
