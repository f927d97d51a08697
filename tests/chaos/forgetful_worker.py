"""A worker that forgets the commands of a game under way, to show that a run would notice."""

from app.rooms import receipts
from tests.chaos.worker import serve

_remember = receipts.remember


def remember_only_the_set_up(room, member, command):
    if room.table is None or not any(room.table.moves):
        _remember(room, member, command)


if __name__ == "__main__":
    receipts.remember = remember_only_the_set_up
    serve()
