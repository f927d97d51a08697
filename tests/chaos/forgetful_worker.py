"""A worker that forgets the commands of a game under way, to show that a run would notice."""

from app.cli import main
from app.rooms import receipts
from tests.support.seeding import seed_deals

_remember = receipts.remember


def remember_only_the_set_up(room, member, command):
    if room.table is None or not any(room.table.moves):
        _remember(room, member, command)


if __name__ == "__main__":
    receipts.remember = remember_only_the_set_up
    seed_deals()
    main()
