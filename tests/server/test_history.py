"""A group's page: its games, tonight's cup and the all-time one, and head-to-head records."""

from app.rooms.cup import EVENING_GAP_MS
from app.rooms.history import history_view, summarise
from app.rooms.snapshot import dump_room
from tests.server.harness import finish
from tests.server.offline_room import OfflineRoom


def games_counted(cup):
    return {row["name"]: len(row["places"]) for row in cup}


def test_a_long_break_begins_a_new_evening_while_the_cup_goes_on():
    room = OfflineRoom()
    assert room.view["tonight"] is None
    for gap, tonight in ((0, 1), (EVENING_GAP_MS, 2), (EVENING_GAP_MS + 1, 1)):
        room.now += gap
        room.race()
        assert games_counted(room.view["tonight"]["cup"]) == {"Ann": tonight, "Ben": tonight}
    assert room.view["tonight"]["until"] == room.now + EVENING_GAP_MS
    room.do("join", by="Ben", name="Benny")
    assert games_counted(room.view["tonight"]["cup"]) == {"Ann": 1, "Benny": 1}
    assert games_counted(room.view["cup"]) == {"Ann": 3, "Benny": 3}


def test_the_cup_counts_games_and_wins_beyond_the_places_that_it_keeps(monkeypatch):
    monkeypatch.setattr("app.rooms.cup.PLACES_KEPT", 1)
    room = OfflineRoom()
    races = [room.race() for _ in range(3)]
    for row in room.view["cup"]:
        wins = sum(scores[row["name"]] == max(scores.values()) for scores in races)
        assert (len(row["places"]), row["games"], row["wins"]) == (1, 3, wins)


def test_head_to_head_knows_people_as_the_cup_does_and_leaves_out_bots():
    room, summaries = OfflineRoom(), []
    room.do("add_bot")

    def play(places):
        room.do("start")
        room.finish()
        summaries.append(summarise(room.room, room.now))
        for player in summaries[-1]["players"]:
            player["place"] = places.get(player["name"], 3)
        room.do("rematch")

    play({"Ann": 1, "Ben": 2})
    room.do("join", by="Ben", name="Benny")
    play({"Ann": 1, "Benny": 1})
    room.do("remove", member=room.id_of("Benny"))
    room.do("join", by="another token", name="BENNY")
    play({"Ann": 1, "BENNY": 2})
    room.room.replays = ("a", "b", "c")
    ann, ben = room.id_of("Ann"), room.id_of("BENNY")
    assert history_view(room.room, summaries)["head_to_head"] == [
        {"id": ann, "against": ben, "won": 2, "tied": 1, "lost": 0},
        {"id": ben, "against": ann, "won": 0, "tied": 1, "lost": 2},
    ]


async def test_the_history_lists_games_by_evening_and_is_no_part_of_the_room(
    open_harness, store_settings, clock
):
    harness = await open_harness(**store_settings)
    ann, ben = await harness.table()
    address = f"/api/rooms/{ann.code}/history"
    history = (await harness.http.get(address)).json()
    assert (history["evenings"], history["kept_days"]) == ([], 7)
    eve = await harness.watcher(ann.code, "Eve")
    await eve.do("predict", seat=1)
    await finish(ann, ben)
    places, first_ended = {each["seat"]: each["place"] for each in ann.view["results"]}, clock.now()

    clock.advance(7 * 24 * 3600)
    sizes = []
    for _ in range(2):
        await ann.do("rematch")
        sizes.append(len(dump_room(harness.worker.hubs[ann.code].cache.room)))
        await ann.do("start")
        await eve.do("predict", seat=0)
        await ann.act()
        await ann.do("end_game")

    history = (await harness.http.get(address)).json()
    (played,), stopped = history["evenings"]
    assert [game["replay"] for game in (played, *stopped)] == ann.room["replays"]
    assert (played["game"], played["ended"]) == ("black-friday", first_ended)
    assert [(each["name"], each["place"]) for each in played["players"]] == [
        ("Ann", places[0]),
        ("Ben", places[1]),
    ]
    assert [(each["name"], each["place"]) for each in played["predictions"]] == [("Eve", places[1])]
    assert [(game["stopped"], game["predictions"]) for game in stopped] == [(True, [])] * 2
    assert (history["cup"], history["kept_days"]) == (ann.room["cup"], 90)
    # The room grows by a replay's id and the receipts of five commands.
    assert sizes[1] - sizes[0] < 200


async def test_an_unknown_room_has_no_history(harness):
    answer = await harness.http.get("/api/rooms/AAAAAAAAA/history")
    assert (answer.status_code, answer.json()["code"]) == (404, "no_such_room")
