"""Taking turns at the table, when there are more people than seats.

People form a queue, and whoever has played a game goes to its back. So all play equally often,
give or take one game, whatever the size of the table.
"""

from typing import Annotated

from pydantic import Field

from app.refusal import Refusal
from app.rooms import seats
from app.rooms.change import UNSEATED_MEMBERS, Change
from app.rooms.command import Command, MemberId
from app.rooms.model import Room
from engines import GAMES


class SeatPlayers(Command):
    """Make exactly these people the players. Bots keep the seats that are left."""

    members: Annotated[list[MemberId], Field(max_length=UNSEATED_MEMBERS)]

    def run(self, change: Change) -> None:
        change.require_host()
        change.require_status("lobby")
        room, game = change.room, GAMES[change.room.game]
        chosen = [room.member(member_id) for member_id in dict.fromkeys(self.members)]
        if not set(self.members) <= set(queue(room)):
            message = "Only people who have a name and want to play can be seated."
            raise Refusal("not_allowed", message, reason="only_watching")
        if len(chosen) > game.max_players:
            raise seats.table_full(room)
        seated = room.seated_members()
        bots = [member for member in seated if member.bot]
        staying = [*chosen, *bots][: game.max_players]
        for member in seated:
            if member not in staying:
                seats.vacate_seat(room, member)
                change.announce("unseated", member)
        for member in chosen:
            if member not in seated:
                seats.take_seat(change, member)


def queue(room: Room) -> list[str]:
    """The people who want to play, with the best claim to a seat first.

    Those who have yet to play lead, and among them those who are seated already.
    """
    willing = [
        member.id
        for member in room.members.values()
        if member.name and not member.bot and member.id not in room.only_watching
    ]
    turn = {member_id: index for index, member_id in enumerate(room.last_played)}
    return sorted(willing, key=lambda each: (turn.get(each, -1), each not in room.seats))


def add_game(room: Room) -> None:
    """Send the players of a finished game to the back of the queue, in the order that they had."""
    players = [member_id for member_id in queue(room) if member_id in room.seats]
    room.last_played = (*(each for each in room.last_played if each not in players), *players)
