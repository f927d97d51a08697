import pytest

import engines
from tests.engines.lessons.learners import as_suggested

GAMES = [game.id for game in engines.GAMES.values() if game.lesson]
ROUTE = "/api/games/black-friday/lesson"


@pytest.mark.parametrize("game", GAMES)
async def test_a_lesson_is_played_from_its_answers_alone_and_stores_nothing(harness, game):
    answers, progress = [], []
    for stop in as_suggested(game):
        response = await harness.http.post(f"/api/games/{game}/lesson", json={"answers": answers})
        position = response.json()
        step, prompt = position["step"], position["prompt"]
        assert (step["id"], position["view"]) == (stop.step.id, stop.match.view(0))
        assert step["suggestion"] in (prompt["actions"] if prompt else [None])
        answers.append(step["suggestion"])
        progress.append(position["progress"])
    assert progress == sorted(set(progress))
    assert (progress[0], progress[-1]) == (0, 1)
    assert await harness.store.count_rooms() == 0


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({}, "bad_request", "answers"),
        ({"answers": ["next"]}, "bad_request", "answers.0"),
        ({"answers": [None] * 151}, "bad_request", "150"),
        ({"answers": [{"type": "play", "card": 1}]}, "illegal_action", "null"),
        ({"answers": [None, {"type": "play", "card": 9}]}, "illegal_action", "card"),
    ],
)
async def test_bad_answers_are_refused_with_their_cause(harness, body, code, cause):
    response = await harness.http.post(ROUTE, json=body)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert cause in response.json()["message"]


async def test_an_unknown_lesson_is_not_found_and_the_known_ones_are_named(harness):
    response = await harness.http.post("/api/games/chess/lesson", json={"answers": []})
    assert response.status_code == 404
    assert "top-race" in response.json()["message"]
    assert (await harness.http.get("/learn/chess")).status_code == 404


async def test_answers_are_limited_for_each_address(open_harness):
    harness = await open_harness(commands_per_second=0.001)
    first, second = [await harness.http.post(ROUTE, json={"answers": []}) for _ in range(2)]
    assert (first.status_code, second.json()["code"]) == (200, "rate_limited")


async def test_only_a_rooms_code_reaches_the_page_from_its_address(harness):
    code = (await harness.create())["code"]
    assert f'"code": "{code}"' in (await harness.http.get(f"/learn/top-race?room={code}")).text
    assert '"code": null' in (await harness.http.get("/learn/top-race?room=../x")).text
