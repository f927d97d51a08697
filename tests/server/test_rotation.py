"""Taking turns at the table, when there are more people than seats."""

from collections import Counter

import pytest

from app.refusal import Refusal
from tests.server.offline_room import OfflineRoom

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo")


def party(people):
    room = OfflineRoom(names=NAMES[:4])
    for name in NAMES[4:people]:
        room.do("watch", by=name, name=name)
    return room


def queue(room):
    return [room.room.members[each].name for each in room.view["rotation"]]


def seated(room):
    return [seat["name"] for seat in room.view["seats"]]


@pytest.mark.parametrize("people", [5, 7, 10])
def test_everybody_plays_equally_often(people):
    room, games = party(people), Counter(dict.fromkeys(NAMES[:people], 0))
    for _ in range(5):
        room.do("seat_players", members=room.view["rotation"][:4])
        games.update(room.race().keys())
        assert max(games.values()) - min(games.values()) <= 1


def test_accepting_a_proposal_does_not_change_it_and_neither_does_a_stopped_game():
    room = party(6)
    room.race()
    assert queue(room) == ["Eve", "Fay", "Ann", "Ben", "Cat", "Dan"]
    room.do("seat_players", members=room.view["rotation"][:4])
    for kind in ("start", "end_game", "rematch"):
        room.do(kind)
    assert queue(room) == ["Eve", "Fay", "Ann", "Ben", "Cat", "Dan"]
    assert seated(room) == ["Ann", "Ben", "Eve", "Fay"]


def test_whoever_only_watches_or_gave_up_a_seat_is_not_seated_until_they_ask():
    room = party(6)
    room.do("watch", by="Eve", name="Eve", only=True)
    room.do("watch", by="Eve", name="Evie")
    room.do("leave", by="Ben")
    room.do("unseat", member=room.id_of("Cat"))
    assert queue(room) == ["Ann", "Dan", "Cat", "Fay"]
    with pytest.raises(Refusal, match="want to play"):
        room.do("seat_players", members=[room.id_of("Evie")])
    room.do("watch", by="Eve", name="Evie", only=False)
    room.do("request_seat", by="Ben")
    assert len(queue(room)) == 6


def test_bots_make_way_only_as_far_as_people_need_their_seats():
    room = OfflineRoom()
    for _ in range(2):
        room.do("add_bot")
    room.do("watch", by="Cat", name="Cat")
    room.do("seat_players", members=room.view["rotation"])
    assert seated(room) == ["Ann", "Ben", "Axle", "Cat"]


def test_only_the_host_seats_players_and_no_more_than_fit():
    room = party(5)
    for by, count, code in (("Ben", 4, "not_host"), ("Ann", 5, "table_full")):
        with pytest.raises(Refusal) as refused:
            room.do("seat_players", by=by, members=room.view["rotation"][:count])
        assert refused.value.code == code
