import pytest

from engines.records import read_record
from tests.server.harness import caught_up, finish, names


async def test_the_host_can_give_the_role_away(harness):
    ann, ben = await harness.lobby()
    await ann.do("give_host", member=ben.id)
    assert ann.room["host"] == ann.room["owner"] == ben.id
    assert (await ann.refusal("start")).code == "not_host"
    await ben.do("start")


@pytest.mark.parametrize("patches", [False, True])
async def test_a_seat_handed_to_who_lost_it_shows_the_old_token_nothing_more(harness, patches):
    ann, ben = await harness.table(2, "dynamic-racing", patches=patches)
    ben_id, hand, log = ben.id, ben.view["me"], ben.events
    found = await harness.watcher(ann.code, "Ben again", patches=patches)
    await ann.do("hand_seat", member=ben_id, to=found.id, same_person=True)
    await found.until(lambda: found.events == log and found.id == ben_id)
    await ben.catch_up()
    assert (found.view["me"], names(found), found.room["watchers"]) == (hand, ["Ann", "Ben"], [])
    assert ben.id is ben.state["seat"] is ben.view["me"] is ben.prompt is None
    assert (await ben.refusal("withdraw")).code == "not_seated"
    assert (await harness.connect(ann.code, ben.token)).view["me"] is None
    await found.act()


async def test_a_latecomer_can_be_handed_a_bots_seat(open_harness):
    harness = await open_harness(bot_delay=5)
    (ann,) = await harness.table(1, bots=["easy"])
    late = await harness.watcher(ann.code, "Lou")
    await ann.do("hand_seat", member=ann.room["seats"][1]["id"], to=late.id)
    await late.act()
    assert late.room["seats"][1] == {
        "id": late.id,
        "name": "Lou",
        "bot": None,
        "autopilot": False,
        "colour": "blue",
    }


async def test_a_seat_cannot_go_to_somebody_who_has_one(harness):
    ann, ben = await harness.table()
    assert (await ann.refusal("hand_seat", member=ben.id, to=ann.id)).code == "not_allowed"


async def test_whoever_is_removed_stays_out_and_a_bot_plays_on(harness):
    ann, ben = await harness.table()
    await ann.do("remove", member=ben.id)
    await ben.until(lambda: ben.closed)
    again = await harness.connect(ann.code, ben.token)
    for gone in (ben, again):
        assert (gone.frames[-1]["code"], gone.socket.close_code) == ("removed", 4410)
    assert ann.room["seats"][1]["bot"] == "normal"
    await finish(ann)


async def test_leaving_a_game_gives_the_seat_to_a_bot(harness):
    ann, ben = await harness.table()
    await ben.do("leave")
    assert (ben.state["seat"], ben.room["watchers"]) == (None, [{"id": ben.id, "name": "Ben"}])
    await finish(ann)


async def test_a_stopped_game_has_a_replay_but_no_places(harness):
    ann, _ = await harness.table()
    await ann.act()
    await ann.do("end_game")
    assert (ann.room["status"], ann.room["stopped"], ann.room["cup"]) == ("finished", True, [])
    assert (ann.prompt, ann.state["sealed"]) == (None, False)
    record = (await harness.http.get(f"/api/replays/{ann.room['replays'][0]}")).json()
    assert (record["results"], len(record["steps"])) == (None, 1)


async def test_two_games_at_one_table(harness):
    ann, ben = await harness.table(bots=["easy"], patches=True)
    assert ann.room["replays"] == []
    assert (await ann.refusal("rematch")).code == "wrong_status"
    await finish(ann, ben)
    seats, first = ann.room["seats"], ann.view["results"]
    await ann.do("rematch")
    await ann.do("rematch")
    assert (ann.room["status"], ann.room["seats"], ann.view) == ("lobby", seats, None)
    assert (await harness.connect(ann.code)).events == []

    await ann.do("configure", game="dynamic-racing", options={"laps": 1})
    await ann.do("start")
    await ben.catch_up()
    await finish(ann, ben)
    for entry in ann.room["cup"]:
        seat = [seat["id"] for seat in seats].index(entry["id"])
        games = [
            [r["place"] for r in sorted(results, key=lambda r: r["seat"])]
            for results in (first, ann.view["results"])
        ]
        assert entry["places"] == [places[seat] for places in games]
        assert entry["points"] == 2 + sum(p > places[seat] for places in games for p in places)
    records = [
        (await harness.http.get(f"/api/replays/{id_}")).json() for id_ in ann.room["replays"]
    ]
    assert [record["game"] for record in records] == ["black-friday", "dynamic-racing"]
    assert records[0]["seed"] != records[1]["seed"]
    assert ann.code not in repr(records)


async def test_if_the_next_game_seats_fewer_the_host_picks_who_watches(harness):
    ann, ben, *_ = await harness.lobby(5, "top-race")
    await ann.do("configure", game="black-friday")
    assert (await ann.refusal("start")).code == "too_many_players"
    await ann.do("unseat", member=ben.id)
    await ann.do("start")
    await caught_up(ben)
    assert (names(ben), ben.state["seat"]) == (["Ann", "Cat", "Dan", "Eve"], None)


@pytest.mark.parametrize("removed", [False, True])
async def test_who_goes_after_a_game_keeps_their_result_and_frees_their_seat(harness, removed):
    ann, ben, _ = await harness.table(3)
    await ann.do("end_game")
    await (ann.do("remove", member=ben.id) if removed else ben.do("leave"))
    await ann.catch_up()
    assert names(ann) == ["Ann", "Ben", "Cat"]
    empty = ann.room["seats"][1]
    assert empty["bot"] is None
    assert (await ann.refusal("give_host", member=empty["id"])).code == "not_allowed"
    await ann.do("rematch")
    assert names(ann) == ["Ann", "Cat"]
    assert [watcher["name"] for watcher in ann.room["watchers"]] == ([] if removed else ["Ben"])


async def test_who_comes_between_games_is_told_to_wait_for_the_next(harness):
    ann, _ = await harness.table()
    await ann.do("end_game")
    refused = await (await harness.connect(ann.code)).refusal("join", name="Lou")
    assert (refused.code, "rematch" in refused.message) == ("wrong_status", True)


async def play_a_game(*players):
    await players[0].do("start")
    await caught_up(*players)
    await finish(*players)
    await players[0].do("rematch")


async def test_the_cup_has_one_row_for_a_name_and_follows_a_rename(harness):
    ann, ben = await harness.lobby()
    await ann.do("add_bot", level="easy")
    await play_a_game(ann, ben)
    await ann.do("unseat", member=ann.room["seats"][2]["id"])
    await ann.do("add_bot", level="easy")
    await ann.do("remove", member=ben.id)
    ben = await harness.connect(ann.code)
    await ben.do("join", name="BEN")
    await ann.do("join", name="Annie")
    assert {row["name"] for row in ann.room["cup"]} == {"Annie", "BEN", "Axle"}
    await play_a_game(ann, ben)
    rows = {(row["id"], row["name"], len(row["places"])) for row in ann.room["cup"]}
    assert rows == {(seat["id"], seat["name"], 2) for seat in ann.room["seats"]}


async def test_a_record_says_who_held_a_seat_until_when(harness):
    ann, ben = await harness.table()
    await ben.act()
    await ben.do("leave")
    await finish(ann)
    record = read_record((await harness.http.get(f"/api/replays/{ann.room['replay']}")).content)
    assert record["players"] == [
        {"name": "Ann", "bot": None, "colour": "red"},
        {
            "name": "Axle",
            "bot": "normal",
            "colour": "blue",
            "earlier": [{"name": "Ben", "bot": None, "moves": 1}],
        },
    ]
