"""Filling a new room for a game that begins at a position."""

from collections.abc import Sequence

from app.rooms import seats
from app.rooms.change import Change
from app.rooms.hosting import begin_game
from engines import Match


def begin_against_bots(
    change: Change, match: Match, seat: int, name: str, level: str, colours: Sequence[str]
) -> None:
    """Put the actor in `seat` and bots in the others, and begin. `colours` may be empty."""
    room, person = change.room, seats.name_actor(change, name)
    for each in range(match.players):
        seats.take_seat(change, person if each == seat else seats.new_bot(room, level))
    room.colours = tuple(colours) or room.colours
    begin_game(change, match)
