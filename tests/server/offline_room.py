"""A room for tests of its commands alone. Each person's token hash is their name."""

import engines
from app.rooms.change import Change
from app.rooms.commands import read_command
from app.rooms.hosting import new_room
from app.rooms.play import make_move
from app.rooms.snapshot import dump_room, load_room
from app.rooms.view import room_view
from tests.support.seeding import seed_deals


class OfflineRoom:
    """A room without sockets, which is saved and loaded after every command, as over a restart."""

    def __init__(self, game="black-friday", names=("Ann", "Ben")):
        seed_deals()
        self.now = 0
        self.room = new_room(game, {}, "Ann")
        for name in names:
            self.do("join", by=name, name=name)

    def do(self, kind, by="Ann", **fields):
        change = Change(self.room, self.now, by)
        read_command({"type": kind, **fields}).run(change)
        self.room = load_room(dump_room(change.room))

    def id_of(self, name):
        return next(member.id for member in self.room.members.values() if member.name == name)

    def finish(self):
        """Plays the race to its end, and returns the scores by name."""
        change, bot = Change(self.room, self.now), engines.Bot("easy", 1)
        match = change.room.table.match
        while not match.over:
            seat = match.waiting[0]
            make_move(change, seat, bot.choose(match.view(seat), match.legal_actions(seat)))
        self.room = load_room(dump_room(change.room))
        return {self.room.seated(result.seat).name: result.score for result in match.results}

    def race(self):
        """Plays a whole race, and goes back to the lobby."""
        self.do("start")
        scores = self.finish()
        self.do("rematch")
        return scores

    @property
    def view(self):
        return room_view(self.room)
