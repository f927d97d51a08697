"""What the home page is told of a device's rooms."""

import pytest

from app.rooms.codes import new_code, new_token
from app.web import own_rooms
from tests.server.harness import caught_up, eventually


async def ask(harness, **body):
    response = await harness.http.post("/api/summaries", json=body)
    assert response.status_code == 200, response.text
    return response.json()


async def summary(harness, *players):
    code = players[0].code
    return (await ask(harness, rooms={code: [player.token for player in players]}))["rooms"][code]


async def test_it_is_a_devices_move_while_any_of_its_people_is_waited_for(harness, clock):
    ann, ben = await harness.table(slow=True, timer=3600)
    await ann.act()
    assert await summary(harness, ann) == {
        "game": "black-friday",
        "status": "playing",
        "slow": True,
        "paused": False,
        "is_group": False,
        "seats": [{"name": "Ann", "bot": None}, {"name": "Ben", "bot": None}],
        "waiting": [1],
        "your_move": False,
        "deadline": None,
        "replay": None,
    }
    both = await summary(harness, ann, ben)
    assert (both["your_move"], both["deadline"]) == (True, clock.now() + 3600_000)
    await ann.do("pause")
    assert not (await summary(harness, ben))["your_move"]


async def test_a_stranger_cannot_tell_a_room_from_one_that_is_gone(harness):
    ann, _ = await harness.table()
    rooms = {ann.code: [new_token()], new_code(): [ann.token], "{*}": [ann.token]}
    assert (await ask(harness, rooms=rooms))["rooms"] == dict.fromkeys(rooms)


async def test_asking_is_no_presence_and_does_not_keep_a_room_alive(harness):
    ann, ben = await harness.table()
    await ben.close()
    await ann.until(lambda: ann.presence["online"] == [ann.id])
    frames, revision = len(ann.received("presence")), await harness.store.revision(ann.code)
    assert (await summary(harness, ben))["your_move"]
    await caught_up(ann)
    assert len(ann.received("presence")) == frames
    await ann.close()
    await eventually(lambda: not harness.worker.hubs)
    assert await summary(harness, ben)
    assert not harness.worker.hubs
    # Only a save starts a room's lifetime again.
    assert await harness.store.revision(ann.code) == revision


async def test_only_the_replays_that_exist_are_named(harness):
    ann, _ = await harness.table()
    await ann.act()
    await ann.do("end_game")
    replay = (await summary(harness, ann))["replay"]
    assert replay == ann.room["replay"]
    assert (await ask(harness, replays=["0" * 20, replay, "../x"]))["replays"] == [replay]


async def test_a_room_that_cannot_be_read_is_not_said_to_be_gone(harness):
    room = await harness.create()
    damage = "UPDATE rooms SET snapshot = x'00'"
    await harness.store._run(lambda db: db.execute(damage))
    assert (await ask(harness, rooms={room["code"]: [room["token"]]}))["rooms"] == {}


@pytest.mark.parametrize(
    "body",
    [
        {"rooms": {new_code(): [] for _ in range(own_rooms.MAX_ROOMS + 1)}},
        {"rooms": {"A": ["token"] * (own_rooms.MAX_TOKENS + 1)}},
        {"rooms": {"A": "token"}},
        {"replays": ["0"] * (own_rooms.MAX_REPLAYS + 1)},
    ],
)
async def test_too_much_or_the_wrong_shape_is_refused_by_name(harness, body):
    refusal = (await harness.http.post("/api/summaries", json=body)).json()
    assert refusal["code"] == "bad_request"
    assert next(iter(body)) in refusal["message"]


async def test_an_address_may_ask_only_so_often(open_harness):
    harness = await open_harness(rooms_per_minute=0.5)
    answers = [await harness.http.post("/api/summaries", json={}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
