"""The HTTP API."""

import asyncio
import secrets
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, SecretStr, ValidationError
from starlette.requests import ClientDisconnect

from app.live.parsing import MAX_FRAME_BYTES, read_object
from app.refusal import Refusal, first_problem
from app.web.addresses import client_address, is_loopback, public_url, require_own_origin
from app.web.assets import CACHE_IMMUTABLE, GzippedBody
from app.web.games import describe_games, track_drawing
from app.web.state import CurrentState
from engines import NewerFormat, codec
from engines.records import MAX_RECORD_BYTES, UnreadableRecord, read_record

router = APIRouter(prefix="/api")

_BODY_SECONDS = 30


class NewRoom(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    options: dict[str, Any] | None = None
    password: str = ""


def json_response(data: object, status: int = 200) -> Response:
    return Response(orjson.dumps(data), status, {"cache-control": "no-store"}, "application/json")


def is_secret(given: str, secret: SecretStr) -> bool:
    return secrets.compare_digest(given.encode(), secret.get_secret_value().encode())


@router.post("/rooms")
async def create_room(request: Request, state: CurrentState) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    body = read_object(await _read_body(request, MAX_FRAME_BYTES), "bad_request")
    try:
        wanted = NewRoom.model_validate(body)
    except ValidationError as error:
        raise Refusal("bad_request", "Bad request. {detail}", detail=first_problem(error)) from None
    password = state.settings.room_password
    if password and not is_secret(wanted.password, password):
        raise Refusal("wrong_password", "Creating a room here takes the server's password.")
    code, token = await state.rooms.create(wanted.game, wanted.options or {})
    url = public_url(request, f"/r/{code}")
    return json_response({"code": code, "url": url, "token": token}, 201)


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


@router.post("/records")
async def check_record(request: Request, state: CurrentState) -> Response:
    require_own_origin(request)
    state.count_creation(request)
    with state.checking_record():
        body = await _read_body(request, MAX_RECORD_BYTES)
        checked = await asyncio.to_thread(_checked_record, body)
    return checked.response(request, "no-store")


@router.get("/network")
async def network(request: Request, state: CurrentState) -> Response:
    local = is_loopback(client_address(request))
    return json_response({"origins": state.network_origins if local else []})


def _checked_record(body: bytes) -> GzippedBody:
    try:
        return GzippedBody.of(codec.encode(read_record(body)).encode(), "application/json")
    except (UnreadableRecord, NewerFormat) as error:
        detail = str(error).encode(errors="replace").decode()
        reason = error.reason if isinstance(error, UnreadableRecord) else "newer_format"
        raise Refusal("bad_record", "{detail}", reason=reason, detail=detail) from None


async def _read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    message = "That is too large: the limit is {limit:,} bytes."
                    raise Refusal("too_large", message, limit=limit)
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_request", "The request's body did not arrive in full.") from None
    return bytes(body)
