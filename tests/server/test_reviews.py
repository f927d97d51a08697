"""Reviews over HTTP. The games are stopped early, since a whole one takes seconds to review."""

import asyncio
import json
import os
import time
from functools import partial

import httpx
import pytest

from app.live import cached_room
from app.live.stored_reviews import review_id
from app.processes import run_in_process
from app.reviews import queue
from app.rooms.timers import DAY_SECONDS
from tests.server.harness import caught_up, eventually
from tests.support.records import edited, signed

VISITOR = {"x-forwarded-for": "203.0.113.9"}


async def stop_after_a_move(ann):
    """The id of the replay."""
    await ann.act()
    await ann.do("end_game")
    return ann.room["replay"]


async def new_replay(harness):
    ann, _ = await harness.table()
    return await stop_after_a_move(ann)


async def lines_of(response):
    assert response.status_code == 200, await response.aread()
    return [json.loads(line) async for line in response.aiter_lines()]


async def review(harness, replay, seat=0):
    return await lines_of(await harness.http.post(f"/api/replays/{replay}/review?seat={seat}"))


async def upload(harness, record, seat=0):
    return await harness.http.post(f"/api/records/review?seat={seat}", json=record)


class Follower:
    """A request for a review, whose lines are read as they come."""

    def __init__(self, harness, replay, seat=0, headers=None):
        self.lines = []
        path = f"/api/replays/{replay}/review?seat={seat}"
        self.task = asyncio.create_task(
            self._read(harness.http.stream("POST", path, headers=headers))
        )

    async def _read(self, request):
        async with request as response:
            async for line in response.aiter_lines():
                self.lines.append(json.loads(line))

    async def until(self, **line):
        await eventually(lambda: line in self.lines)
        return self


class HeldWork:
    """In place of the review's process: it gets half way, and ends once it is released."""

    def __init__(self):
        self.seats, self.released = [], asyncio.Event()

    async def __call__(self, work, on_progress, niceness):
        self.seats.append(seat := work.args[1])
        on_progress(0.5)
        await self.released.wait()
        return json.dumps({"seat": seat}).encode()


@pytest.fixture
def held(monkeypatch):
    monkeypatch.setattr(queue, "run_in_process", work := HeldWork())
    return work


async def test_a_replay_is_reviewed_once_and_its_file_gets_the_same_review(
    open_harness, store_settings
):
    harness = await open_harness(**store_settings)
    replay = await new_replay(harness)
    *statuses, last = await review(harness, replay)
    assert {status["type"] for status in statuses} == {"progress"}
    assert (last["review"]["seat"], last["review"]["decisions"]) == (0, 1)
    assert [point["step"] for point in last["review"]["chances"]] == [0, 1]

    assert await review(await open_harness(**store_settings), replay) == [last]
    record = (await harness.http.get(f"/api/replays/{replay}")).json()
    assert (await lines_of(await upload(harness, record)))[-1] == last
    assert await lines_of(await upload(harness, record)) == [last]


async def test_a_running_game_has_nothing_to_review_or_to_play_on_from(harness):
    ann, _ = await harness.table()
    await ann.act()
    assert (ann.room["replay"], ann.room["replays"]) == (None, [])
    for route in ("review?seat=0", "rooms"):
        wanted = {"step": 1, "seat": 0, "name": "Ann"}
        answer = await harness.http.post(f"/api/replays/{ann.code}/{route}", json=wanted)
        assert (answer.status_code, answer.json()["code"]) == (404, "no_such_replay")


async def test_a_bad_record_or_seat_gets_its_cause(harness):
    replay = await new_replay(harness)
    record = (await harness.http.get(f"/api/replays/{replay}")).json()
    forged = edited(record, ["steps", 0, "action", "card"], 9)

    damaged = await upload(harness, forged)
    assert (damaged.status_code, damaged.json()["args"]["damage"]) == (422, "altered")
    error = (await lines_of(await upload(harness, signed(forged))))[-1]
    assert (error["type"], error["code"]) == ("error", "bad_record")
    assert error["args"]["reason"] == "diverges"
    assert "at step 1: seat 0 may not play" in error["message"]

    assert "seats run from 0 to 1" in (await review(harness, replay, seat=2))[-1]["message"]
    for query in ("", "?seat=", "?seat=-1", "?seat=99", "?seat=Ann"):
        answer = await harness.http.post(f"/api/replays/{replay}/review{query}")
        assert (answer.status_code, answer.json()["code"]) == (422, "bad_request")
        assert "seat" in answer.json()["message"]


async def test_reviews_take_turns_in_a_bounded_queue_while_games_go_on(open_harness, held):
    harness = await open_harness(review_queue=2, reviews_per_address=2)
    replay = await new_replay(harness)
    first = await Follower(harness, replay).until(type="progress", progress=0.5)
    second = await Follower(harness, replay, seat=1).until(type="waiting", ahead=1)
    sharing = await Follower(harness, replay, headers=VISITOR).until(type="progress", progress=0.5)

    other = await new_replay(harness)
    for headers, status, code in ((None, 429, "rate_limited"), (VISITOR, 503, "busy")):
        answer = await harness.http.post(f"/api/replays/{other}/review?seat=0", headers=headers)
        refusal = answer.status_code, answer.json()["code"], answer.json()["args"]["reason"]
        assert refusal == (status, code, "reviews")

    held.released.set()
    followers = first, second, sharing
    await asyncio.gather(*(each.task for each in followers))
    assert [each.lines[-1]["review"]["seat"] for each in followers] == [0, 1, 0]
    assert held.seats == [0, 1]


async def test_when_its_reader_leaves_a_waiting_review_is_dropped_and_a_running_one_kept(
    harness, held
):
    replay, jobs = await new_replay(harness), harness.app.state.shared.reviews._jobs
    running = await Follower(harness, replay).until(type="progress", progress=0.5)
    waiting = await Follower(harness, replay, seat=1).until(type="waiting", ahead=1)
    running.task.cancel()
    waiting.task.cancel()
    await eventually(lambda: [job.followers for job in jobs.values()] == [0])
    held.released.set()
    await eventually(lambda: not jobs)
    assert await review(harness, replay) == [{"type": "review", "review": {"seat": 0}}]
    assert held.seats == [0]


async def test_two_workers_compute_a_review_once(open_harness, redis_process, held, monkeypatch):
    monkeypatch.setattr(queue, "_RENEW_SECONDS", 0.02)
    workers = [await open_harness(redis_url=redis_process.url) for _ in range(2)]
    replay = await new_replay(workers[0])
    followers = [await Follower(w, replay).until(type="progress", progress=0.5) for w in workers]
    held.released.set()
    await asyncio.gather(*(each.task for each in followers))
    assert [each.lines[-1]["type"] for each in followers] == ["review", "review"]
    assert held.seats == [0]


async def test_a_review_that_runs_out_of_time_is_refused_and_can_be_asked_for_again(harness, held):
    replay = await new_replay(harness)
    harness.settings.review_seconds = 0.01
    error = (await review(harness, replay))[-1]
    assert (error["code"], error["args"]["reason"]) == ("busy", "review_time")
    held.released.set()
    assert (await review(harness, replay))[-1]["type"] == "review"


async def test_a_server_that_stops_does_not_wait_for_a_review(harness, held):
    follower = await Follower(harness, await new_replay(harness)).until(
        type="progress", progress=0.5
    )
    harness._server.should_exit = True
    with pytest.raises(httpx.RemoteProtocolError):
        await follower.task
    # Had it waited until it lost patience, it would have logged an error.
    await harness.stop()


async def test_a_review_lasts_as_long_as_its_replay(
    open_harness, store_settings, clock, held, monkeypatch
):
    monkeypatch.setattr(cached_room, "REPLAYS_KEPT", 1)
    held.released.set()
    harness = await open_harness(**store_settings)
    store, (ann, ben) = harness.store, await harness.table()
    await asyncio.gather(ann.play_to_the_end(), ben.play_to_the_end())
    replay = ann.room["replay"]

    async def days_left():
        return round(await store.replay_seconds_left(review_id(replay, 1)) / DAY_SECONDS)

    await store.save_replay(replay, await store.load_replay(replay), 5 * DAY_SECONDS)
    await review(harness, replay, seat=1)
    assert await days_left() == 5
    clock.advance(2 * DAY_SECONDS)
    await ann.do("rematch")
    assert await days_left() == 91

    await ann.do("start")
    await caught_up(ann)
    await stop_after_a_move(ann)
    assert await days_left() == 0


async def test_a_store_that_is_nearly_full_keeps_no_review(harness, held, monkeypatch):
    async def nearly_full():
        return True

    replay = await new_replay(harness)
    monkeypatch.setattr(harness.store, "nearly_full", nearly_full)
    held.released.set()
    assert (await review(harness, replay))[-1]["type"] == "review"
    assert await harness.store.load_replay(review_id(replay, 0)) is None


def report_and_hang(report, progress):
    progress(report())
    time.sleep(600)


def pid_and_niceness():
    return os.getpid(), os.nice(0)


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def test_the_work_gives_way_to_games_and_ends_when_it_is_cancelled():
    reports = []
    work = partial(report_and_hang, pid_and_niceness)
    task = asyncio.create_task(run_in_process(work, reports.append, niceness=1))
    ((pid, niceness),) = await eventually(lambda: reports)
    assert niceness == min(19, os.nice(0) + 1)
    task.cancel()
    await eventually(lambda: not is_running(pid))
