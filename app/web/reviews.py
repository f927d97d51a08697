"""The routes that review a finished game, and that play on from one of its moments."""

import asyncio
import gzip
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field
from starlette.types import Receive, Scope, Send

from app import metrics
from app.live.parsing import read_object
from app.live.stored_reviews import MOST_SEATS
from app.reviews.queue import ReviewRequest
from app.rooms.text import clean_name
from app.web.addresses import client_address, require_own_origin
from app.web.api import require_password, room_response
from app.web.bodies import read_body, read_request, validated
from app.web.languages import choose_language
from app.web.state import AppState, CurrentState
from app.web.uploads import SMALL_RECORD_BYTES, plain_record, refusing_bad_records
from engines.game import Json

router = APIRouter(prefix="/api")

Seat = Annotated[int, Field(ge=0, lt=MOST_SEATS)]


class ReviewQuery(BaseModel):
    seat: Seat


class PlayOn(BaseModel):
    model_config = ConfigDict(strict=True)

    step: int
    seat: Seat
    name: str
    level: Literal["easy", "normal", "hard"] = "normal"
    password: str = ""


class PlayOnUpload(PlayOn):
    record: dict[str, Any]


@router.post("/replays/{replay_id}/review")
async def review_replay(request: Request, replay_id: str, state: CurrentState) -> Response:
    require_own_origin(request)
    seat = validated(ReviewQuery, dict(request.query_params)).seat
    return await _review(
        request, state, ReviewRequest(await state.find_replay(replay_id), seat, replay_id)
    )


@router.post("/records/review")
async def review_upload(request: Request, state: CurrentState) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    seat = validated(ReviewQuery, dict(request.query_params)).seat
    record = await state.records.check(request, plain_record)
    return await _review(request, state, ReviewRequest(record, seat))


@router.post("/replays/{replay_id}/rooms")
async def play_on_from_replay(request: Request, replay_id: str, state: CurrentState) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    wanted = await read_request(request, PlayOn)
    require_password(state, wanted.password)
    return await _play_on(request, state, wanted, await state.find_replay(replay_id))


@router.post("/records/rooms")
async def play_on_from_upload(request: Request, state: CurrentState) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    body = await read_body(request, SMALL_RECORD_BYTES)
    wanted = validated(PlayOnUpload, await asyncio.to_thread(read_object, body, "bad_request"))
    require_password(state, wanted.password)
    record = await asyncio.to_thread(lambda: gzip.compress(orjson.dumps(wanted.record), 1))
    return await _play_on(request, state, wanted, record)


async def _play_on(request: Request, state: AppState, wanted: PlayOn, record: bytes) -> Response:
    name, uploaded = clean_name(wanted.name), isinstance(wanted, PlayOnUpload)
    state.count_storage(request)
    state.count_game(request)
    with refusing_bad_records():
        match, start, colours = await state.positions.prepare(
            record, wanted.step, wanted.seat, uploaded=uploaded
        )
    code, token = await state.rooms.create_at(
        match, start, wanted.seat, name, wanted.level, colours, choose_language(request)
    )
    return room_response(request, code, token)


async def _review(request: Request, state: AppState, wanted: ReviewRequest) -> Response:
    """The queue's limits are met before the first line, and so get a status of their own."""
    lines = state.reviews.follow(wanted, client_address(request))
    return _LineStream(state, await anext(lines), lines)


class _LineStream(StreamingResponse):
    """One JSON object a line. The lines are closed as soon as the client has gone."""

    def __init__(self, state: AppState, first: Json, rest: AsyncGenerator[Json]) -> None:
        self._state, self._rest = state, rest
        # The second header keeps nginx from holding lines back.
        headers = {"cache-control": "no-store", "x-accel-buffering": "no"}
        super().__init__(self._encoded(first), 200, headers, "application/x-ndjson")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._rest):
            await super().__call__(scope, receive, send)

    async def _encoded(self, first: Json) -> AsyncIterator[bytes]:
        yield orjson.dumps(first) + b"\n"
        try:
            with refusing_bad_records():
                async for line in self._rest:
                    yield orjson.dumps(line) + b"\n"
        except Exception as error:
            refusal = self._state.services.handle_error(error)
            metrics.REFUSALS.labels(refusal.code).inc()
            yield orjson.dumps({"type": "error", **refusal.as_json()}) + b"\n"
