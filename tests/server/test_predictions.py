"""Watchers predict the winner, in secret, for cup points."""

from itertools import pairwise

import pytest

import engines
from app.refusal import Refusal
from engines import Result
from tests.server.harness import caught_up, finish
from tests.server.offline_room import OfflineRoom


@pytest.fixture
def room():
    """Ann, Ben and Cat play; Eve and Fay watch."""
    room = OfflineRoom(names=("Ann", "Ben", "Cat"))
    for name in ("Eve", "Fay"):
        room.do("watch", by=name, name=name)
    room.do("start")
    return room


def reason_refused(room, by, seat=0):
    with pytest.raises(Refusal) as refused:
        room.do("predict", by=by, seat=seat)
    assert refused.value.code == "cannot_predict"
    return refused.value.values["reason"]


def points(room):
    return {row["name"]: row["points"] for row in room.view["cup"]}


def outcomes(room):
    return {
        each["name"]: (each["seat"], each["place"], each["points"])
        for each in room.view["predictions"]["made"]
    }


@pytest.mark.parametrize(
    ("places", "eve", "fay"),
    [((1, 2, 3), (0, 1, 3), (2, 3, 1)), ((1, 3, 1), (0, 1, 2), (2, 1, 2))],
    ids=["one winner", "a shared win"],
)
def test_a_watcher_scores_what_their_last_pick_scores(room, monkeypatch, places, eve, fay):
    results = [Result(seat, place, 0) for seat, place in enumerate(places)]
    monkeypatch.setattr(type(engines.GAMES["black-friday"]), "results", lambda *_: results)
    for name, seat in (("Eve", 1), ("Eve", 0), ("Fay", 2)):
        room.do("predict", by=name, seat=seat)
    room.finish()
    assert outcomes(room) == {"Eve": eve, "Fay": fay}
    assert (points(room)["Eve"], points(room)["Fay"]) == (points(room)["Ann"], points(room)["Cat"])
    (row,) = (row for row in room.view["tonight"]["cup"] if row["name"] == "Eve")
    assert (row["points"], row["places"], row["predictions"]) == (eve[2], [], 1)
    room.do("rematch")
    room.do("start")
    assert room.view["predictions"] == {"open": True, "barred": [], "made": []}


def test_only_a_named_watcher_predicts_and_only_a_seat_that_exists(room):
    room.do("chat", by="Nameless", text="hello")
    assert reason_refused(room, "Stranger") == reason_refused(room, "Nameless") == "no_name"
    assert reason_refused(room, "Ann") == "player"
    assert reason_refused(room, "Eve", -1) == reason_refused(room, "Eve", 3) == "no_seat"


def test_a_player_cannot_leave_to_predict(room):
    room.do("leave", by="Ben")
    assert reason_refused(room, "Ben") == "player"
    assert room.view["predictions"]["barred"] == [room.id_of("Ben")]
    room.do("watch", by="Ben's phone", name="Phone")
    room.do("request_seat", by="Ben's phone", same_as=room.id_of("Ben"))
    room.do("approve_request", request=room.room.seat_requests[0].id)
    assert reason_refused(room, "Ben's phone") == "player"


def test_a_watcher_who_takes_a_seat_scores_only_as_a_player(room):
    room.do("predict", by="Eve", seat=0)
    room.do("hand_seat", member=room.id_of("Ben"), to=room.id_of("Eve"))
    room.finish()
    (row,) = (row for row in room.view["cup"] if row["name"] == "Eve")
    assert (len(row["places"]), row["predictions"], outcomes(room)) == (1, 0, {})


def test_a_prediction_follows_its_watcher_to_a_new_device_and_a_new_name(room):
    room.do("predict", by="Eve", seat=1)
    room.do("watch", by="Eve's phone", name="Phone")
    room.do("predict", by="Eve's phone", seat=2)
    room.do("request_seat", by="Eve's phone", same_as=room.id_of("Eve"))
    room.do("approve_request", request=room.room.seat_requests[0].id)
    room.do("watch", by="Eve's phone", name="Evie")
    room.finish()
    assert {name: seat for name, (seat, *_) in outcomes(room).items()} == {"Evie": 1}
    assert points(room).keys() == {"Ann", "Ben", "Cat", "Evie"}


def test_somebody_who_is_removed_scores_nothing(room):
    room.do("predict", by="Eve", seat=1)
    room.do("remove", member=room.id_of("Eve"))
    room.finish()
    assert "Eve" not in points(room)


def test_a_stopped_game_scores_and_reveals_no_prediction(room):
    room.do("predict", by="Eve", seat=1)
    room.do("end_game")
    assert (room.view["predictions"], room.view["cup"]) == (None, [])


def test_predictions_close_when_the_game_says_so(room):
    match = room.room.table.match
    while match.view(None)["lap"] == 1:
        assert room.view["predictions"]["open"]
        match.play(match.waiting[0], match.legal_actions(match.waiting[0])[0])
    assert not room.view["predictions"]["open"]
    assert reason_refused(room, "Eve") == "too_late"


@pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)
def test_every_way_to_play_takes_predictions_only_at_first(game):
    assert game.prediction_summary
    for seed, preset in enumerate(game.presets.values()):
        match, bot = engines.new_match(game.id, 3, seed, preset.options), engines.Bot("easy", seed)
        taken = []
        while not match.over:
            taken.append(game.takes_predictions(match.state))
            seat = match.waiting[0]
            match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
        assert all(before >= after for before, after in pairwise(taken))
        assert 0.1 < sum(taken) / len(taken) < 0.6


async def test_nobody_else_is_sent_a_pick_before_the_results(harness):
    ann, ben = await harness.table(patches=True)
    eve, fay = [await harness.connect(ann.code, patches=True) for _ in range(2)]
    await eve.do("watch", name="Eve")
    await fay.do("watch", name="Fay")
    await eve.do("predict", seat=0)
    await caught_up(ann, fay)
    assert [each.state["prediction"] for each in (eve, ann, fay)] == [0, None, None]
    assert ann.room["predictions"]["made"] == [{"id": eve.id, "name": "Eve"}]

    seen = {other: len(other.frames) for other in (ann, fay)}
    await eve.do("predict", seat=1)
    await caught_up(ann, fay)
    for other, count in seen.items():
        (patch,) = (frame for frame in other.frames[count:] if frame["type"] == "patch")
        assert patch.keys() == {"type", "version", "revision", "base"}
    assert (await harness.connect(ann.code, eve.token)).state["prediction"] == 1

    await finish(ann, ben)
    assert ann.room["predictions"]["made"][0]["seat"] == 1
