"""A finished game's awards, in the room and for its replay."""

import pytest

import engines
from app.live.replays import final_statistics
from app.rooms.change import Move
from tests.server.harness import finish
from tests.support.records import edited, recorded, signed


@pytest.mark.parametrize("game", engines.GAMES)
async def test_the_room_its_replay_and_an_upload_have_the_same_awards(harness, game):
    (ann,) = await harness.table(1, game, bots=["easy", "easy"])
    assert ann.room["awards"] == []
    await finish(ann)
    awards, replay = ann.room["awards"], f"/api/replays/{ann.room['replay']}"
    assert len(awards) >= 2
    assert (await harness.http.get(f"{replay}/awards")).json() == awards
    record = (await harness.http.get(replay)).content
    assert (await harness.http.post("/api/records/awards", content=record)).json() == awards
    await ann.do("rematch")
    assert ann.room["awards"] == []


async def test_a_stopped_game_has_no_awards(harness):
    ann, _ = await harness.table(2, "top-race")
    await ann.act(ann.prompt["actions"][-1])
    await ann.do("end_game")
    assert ann.room["awards"] == []
    assert (await harness.http.get(f"/api/replays/{ann.room['replay']}/awards")).json() == []


async def test_a_record_whose_events_cannot_be_counted_is_refused(harness):
    record = edited(recorded("black-friday", 2), ["start", "events"], [{"type": "take", "n": 1}])
    refusal = await harness.http.post("/api/records/awards", json=signed(record))
    assert (refusal.status_code, refusal.json()["code"]) == (422, "bad_record")
    assert refusal.json()["args"]["damage"] == "altered"


@pytest.mark.parametrize("entry", [b"{", b"{}"])
def test_a_damaged_log_does_not_keep_a_game_from_ending(entry):
    match = engines.new_match("black-friday", 2, seed=1)
    assert final_statistics(match, [entry], Move(0, None, [], secret=False)) == {}
