"""Choosing the colour of one's piece."""

from app.refusal import Refusal
from app.rooms.change import Change
from app.rooms.command import Command
from engines import GAMES
from engines.colours import PIECE_COLOURS


class ChooseColour(Command):
    """Take a colour that is free, or swap with the bot that has it."""

    colour: str

    def run(self, change: Change) -> None:
        change.require_status("lobby")
        room, seat = change.room, change.actor_seat()
        game = GAMES[room.game]
        if not game.players_choose_colours:
            message = "In {title}, players do not choose their colour."
            raise Refusal("not_allowed", message, reason="no_colours", title=game.title)
        if self.colour not in PIECE_COLOURS:
            message = "There is no colour {colour!r}. Choose from {colours}."
            known = ", ".join(PIECE_COLOURS)
            raise Refusal("unknown_colour", message, colour=self.colour[:40], colours=known)
        colours = list(room.colours)
        if self.colour in colours:
            other = colours.index(self.colour)
            holder = room.seated(other)
            if other != seat and not holder.bot:
                message = "{name} has {colour}. Choose another colour."
                raise Refusal("colour_taken", message, name=holder.name, colour=self.colour)
            colours[other] = colours[seat]
        colours[seat] = self.colour
        room.colours = tuple(colours)
