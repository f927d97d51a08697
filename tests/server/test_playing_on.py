"""A new room that begins at a moment of a recorded game."""

import pytest

import engines
from app.reviews import positions
from engines.records import read_record, verify_record
from engines.records.replaying import match_before
from engines.review import review_record
from tests.server.harness import finish
from tests.support.records import edited, recorded, signed

WANTED = {"step": 1, "seat": 1, "name": "Ann"}


@pytest.fixture(scope="module")
def record():
    return recorded("black-friday", 2)


async def from_file(harness, record, **wanted):
    return await harness.http.post(
        "/api/records/rooms", json={**WANTED, **wanted, "record": record}
    )


async def enter(harness, response):
    assert response.status_code == 201, response.text
    return await harness.connect(response.json()["code"], response.json()["token"])


async def record_of(harness, player):
    return read_record((await harness.http.get(f"/api/replays/{player.room['replay']}")).content)


@pytest.mark.parametrize("game", engines.GAMES)
async def test_a_game_is_played_on_to_its_end_and_can_be_verified_and_reviewed(harness, game):
    first = recorded(game, 3)
    step = len(first["steps"]) - 12
    seat = first["steps"][step - 1]["seat"]
    ann = await enter(harness, await from_file(harness, first, step=step, seat=seat, level="easy"))
    view, then = ann.received("state")[0]["view"], match_before(first, step).view(seat)
    assert {**view, "waiting": None} == {**then, "waiting": None}
    assert [each["bot"] for each in ann.room["seats"]] == [
        None if each == seat else "easy" for each in range(3)
    ]
    assert all(event.get("audience", [seat]).count(seat) for event in ann.events)

    await finish(ann)
    second = await record_of(harness, ann)
    assert verify_record(second)
    assert second["seed"] != first["seed"]
    numbers = [
        event["n"] for part in (second["start"], *second["steps"]) for event in part["events"]
    ]
    assert numbers == sorted(set(numbers))
    assert review_record(second, seat, effort=0.05).chances[-1].step == len(second["steps"])

    await ann.do("rematch")
    await ann.do("start")
    assert ann.room["status"] == "playing"


async def test_a_game_that_was_played_on_is_played_on_from_its_replay_but_not_from_a_file(
    open_harness, store_settings, record
):
    harness = await open_harness(**store_settings)
    ann = await enter(harness, await from_file(harness, record))
    await ann.act()
    await ann.do("end_game")
    path = f"/api/replays/{ann.room['replay']}/rooms"
    again = await enter(harness, await harness.http.post(path, json=WANTED))
    assert again.code != ann.code
    assert again.room["seats"][1]["name"] == "Ann"
    assert again.prompt

    refused = await from_file(harness, await record_of(harness, ann))
    assert (refused.status_code, refused.json()["args"]["reason"]) == (422, "position")


@pytest.mark.parametrize(
    ("wanted", "code", "cause"),
    [
        ({"step": 9999}, "bad_request", "There is no step 9999"),
        ({"step": "1"}, "bad_request", "step"),
        ({"seat": 2}, "bad_request", "There is no seat 2"),
        ({"level": "random"}, "bad_request", "level"),
        ({"name": " "}, "bad_name", "name"),
    ],
)
async def test_a_bad_request_gets_its_cause(harness, record, wanted, code, cause):
    refusal = (await from_file(harness, record, **wanted)).json()
    assert refusal["code"] == code
    assert cause in refusal["message"]
    assert await harness.store.count_rooms() == 0


async def test_a_record_that_does_not_verify_makes_no_room(harness, record):
    forged = signed(edited(record, ["seed"], "2"))
    assert (await from_file(harness, forged)).json()["args"]["reason"] == "diverges"
    assert await harness.store.count_rooms() == 0


async def test_playing_on_takes_the_password_and_has_limits(open_harness, record, monkeypatch):
    harness = await open_harness(room_password="sesame", rooms_per_minute=2)
    monkeypatch.setattr(positions, "POSITIONS_AT_ONCE", 0)
    answers = [await from_file(harness, record, password=each) for each in ("", "sesame", "sesame")]
    assert [each.json()["code"] for each in answers] == ["wrong_password", "busy", "rate_limited"]


async def test_a_record_says_which_moves_were_made_for_a_person(harness, clock):
    (ann,) = await harness.table(1, bots=["easy"], timer=30)
    await ann.until(lambda: ann.view["waiting"] == [0])
    prompt = ann.prompt["id"]
    clock.advance(30)
    await ann.until(lambda: ann.prompt and ann.prompt["id"] != prompt)
    await ann.act()
    await ann.do("autopilot", on=True)
    await ann.until(lambda: ann.room["status"] == "finished")
    steps = (await record_of(harness, ann))["steps"]
    made_by = [[each.get("automatic") for each in steps if each["seat"] == seat] for seat in (0, 1)]
    assert made_by[0][:2] == ["timer", None]
    assert set(made_by[0][2:]) == {"autopilot"}
    assert set(made_by[1]) == {None}
