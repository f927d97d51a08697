"""The route with which the home page asks after a device's rooms and replays."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.refusal import Refusal
from app.rooms.codes import hash_token, is_replay_id, read_code
from app.rooms.snapshot import load_room
from app.rooms.summary import room_summary
from app.store import Damaged, Store
from app.web.addresses import require_own_origin
from app.web.bodies import json_response, read_request
from app.web.state import CurrentState
from engines.game import Json

router = APIRouter(prefix="/api")

MAX_ROOMS, MAX_TOKENS, MAX_REPLAYS = 30, 10, 12

TokensByRoom = Annotated[
    dict[str, Annotated[list[str], Field(max_length=MAX_TOKENS)]], Field(max_length=MAX_ROOMS)
]
"""A device's tokens, by room code."""


class SummariesRequest(BaseModel):
    model_config = ConfigDict(strict=True)

    rooms: TokensByRoom = Field(default_factory=dict)
    replays: list[str] = Field([], max_length=MAX_REPLAYS)


@router.post("/summaries")
async def summaries(request: Request, state: CurrentState) -> Response:
    """It only reads, but is a POST so that no token is in an address."""
    require_own_origin(request)
    state.count_listing(request)
    wanted = await read_request(request, SummariesRequest)
    store, rooms = state.services.store, {}
    for code, tokens in wanted.rooms.items():
        # A room that cannot be read is left out: it is not gone, and may be mended.
        with suppress(Refusal, Damaged):
            rooms[code] = await _summary(store, code, tokens)
    replays = [one for one in wanted.replays if is_replay_id(one) and await store.load_replay(one)]
    return json_response({"now": state.services.clock.now(), "rooms": rooms, "replays": replays})


async def _summary(store: Store, code: str, tokens: list[str]) -> Json | None:
    """A stranger's token gets the same answer as a room that is gone, so codes cannot be tried."""
    stored = await store.load(code) if read_code(code) == code else None
    return stored and room_summary(load_room(stored.snapshot), {*map(hash_token, tokens)})
