"""The guided games' pages, and the route that plays them. Nothing is stored."""

import asyncio
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.live.projection import encode_prompt
from app.refusal import Refusal
from app.rooms.codes import read_code
from app.web.addresses import require_own_origin
from app.web.assets import GzippedBody
from app.web.bodies import read_request
from app.web.games import describe_game
from app.web.rendering import page
from app.web.state import CurrentState
from engines import GAMES, IllegalAction
from engines.lessons.run import LessonRun
from engines.lessons.script import LEARNER, Lesson

router = APIRouter()

MOST_ANSWERS = 150


class Answers(BaseModel):
    model_config = ConfigDict(strict=True)

    answers: list[dict[str, Any] | None] = Field(max_length=MOST_ANSWERS)


@router.api_route("/learn", methods=["GET", "HEAD"])
async def lessons(request: Request, state: CurrentState) -> Response:
    return page(request, state, "lessons.html")


@router.api_route("/learn/{game}", methods=["GET", "HEAD"])
async def lesson(request: Request, game: str, state: CurrentState, room: str = "") -> Response:
    track = _find_lesson(game).options.get("track")
    described = describe_game(game)
    return page(request, state, "lesson.html", game=described, track=track, code=read_code(room))


@router.post("/api/games/{game}/lesson")
async def play_lesson(request: Request, game: str, state: CurrentState) -> Response:
    require_own_origin(request)
    found = _find_lesson(game)
    state.count_lesson_answer(request)
    answers = (await read_request(request, Answers)).answers
    # In a thread, so that no room's move waits for a whole race to be played.
    position = await asyncio.to_thread(_position_after, game, found, answers)
    return position.response(request, "no-store")


def _find_lesson(game: str) -> Lesson:
    found = GAMES[game].lesson if game in GAMES else None
    if found is None:
        games = ", ".join(each.id for each in GAMES.values() if each.lesson)
        raise Refusal("not_found", "There is no such guided game. There are: {games}.", games=games)
    return found


def _position_after(game: str, lesson: Lesson, answers: list[dict[str, Any] | None]) -> GzippedBody:
    run = LessonRun(game, lesson)
    try:
        for answer in answers:
            run.answer(answer)
    except IllegalAction as error:
        raise Refusal.from_rules(error) from None
    match, prompt = run.match, None
    if run.step.kind == "decision":
        prompt = orjson.Fragment(encode_prompt(str(len(answers)), match.game, match.state, LEARNER))
    position = {
        "skipped_to": run.skipped_to,
        "moves": [move._asdict() for move in run.moves],
        "view": match.view(LEARNER),
        "prompt": prompt,
        "step": run.step,
        "progress": 1 if run.step.kind == "end" else min(len(answers) / (lesson.steps + 1), 0.95),
    }
    return GzippedBody.of(orjson.dumps(position), "application/json")
