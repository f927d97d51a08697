"""The HTTP API."""

import asyncio
import gzip
import secrets
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, SecretStr

from app.live.summaries import load_history
from app.refusal import Refusal
from app.web.addresses import client_address, is_loopback, public_url, require_own_origin
from app.web.assets import CACHE_IMMUTABLE, GzippedBody
from app.web.bodies import json_response, read_request
from app.web.games import describe_games, track_drawing
from app.web.languages import choose_language
from app.web.state import AppState, CurrentState
from app.web.uploads import Answer, awards_of, plain_record, refusing_bad_records

router = APIRouter(prefix="/api")


class NewRoom(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    options: dict[str, Any] | None = None
    password: str = ""


def is_secret(given: str, secret: SecretStr) -> bool:
    return secrets.compare_digest(given.encode(), secret.get_secret_value().encode())


def require_password(state: AppState, given: str) -> None:
    password = state.settings.room_password
    if password and not is_secret(given, password):
        raise Refusal("wrong_password", "Creating a room here takes the server's password.")


def room_response(request: Request, code: str, token: str) -> Response:
    url = public_url(request, f"/r/{code}")
    return json_response({"code": code, "url": url, "token": token}, 201)


@router.post("/rooms")
async def create_room(request: Request, state: CurrentState) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    wanted = await read_request(request, NewRoom)
    require_password(state, wanted.password)
    state.count_storage(request)
    code, token = await state.rooms.create(
        wanted.game, wanted.options or {}, choose_language(request)
    )
    return room_response(request, code, token)


@router.get("/rooms/{code}/history")
async def history(request: Request, code: str, state: CurrentState) -> Response:
    room = await state.find_room(request, code)
    return json_response(await load_history(state.services, room))


@router.get("/games")
async def games() -> Response:
    return json_response(describe_games())


@router.get("/games/{game}/tracks/{track}")
async def track(request: Request, game: str, track: str, state: CurrentState) -> Response:
    current = request.query_params.get("v") == state.services.build
    return track_drawing(game, track).response(request, CACHE_IMMUTABLE if current else "no-cache")


@router.get("/replays/{replay_id}")
async def replay(request: Request, replay_id: str, state: CurrentState) -> Response:
    record = GzippedBody(await state.find_replay(replay_id), "application/json")
    return record.response(request, "private, max-age=3600")


@router.get("/replays/{replay_id}/awards")
async def replay_awards(replay_id: str, state: CurrentState) -> Response:
    packed = await state.find_replay(replay_id)
    with refusing_bad_records():
        # In a thread, like an upload, so that no move waits for the whole count.
        awards = await asyncio.to_thread(lambda: awards_of(orjson.loads(gzip.decompress(packed))))
    return json_response(awards)


@router.post("/records")
async def check_record(request: Request, state: CurrentState) -> Response:
    return await _answer_upload(request, state, plain_record)


@router.post("/records/awards")
async def record_awards(request: Request, state: CurrentState) -> Response:
    return await _answer_upload(request, state, awards_of)


async def _answer_upload(request: Request, state: AppState, answer: Answer) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    checked = GzippedBody(await state.records.check(request, answer), "application/json")
    return checked.response(request, "no-store")


@router.get("/network")
async def network(request: Request, state: CurrentState) -> Response:
    local = is_loopback(client_address(request))
    return json_response({"origins": state.network_origins if local else []})
