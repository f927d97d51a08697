"""The routes with which a browser subscribes to the turns of its players."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.refusal import Refusal
from app.rooms.codes import hash_token, read_code
from app.rooms.model import Subscription
from app.rooms.notifications import subscribe
from app.store import Damaged
from app.web.addresses import require_own_origin
from app.web.bodies import json_response, read_request
from app.web.languages import choose_language
from app.web.own_rooms import TokensByRoom
from app.web.push.endpoints import is_known_endpoint
from app.web.state import AppState, CurrentState

router = APIRouter(prefix="/api/push")


class BrowserKeys(BaseModel):
    """An uncompressed point of 65 bytes, and a secret of 16, in URL-safe base64."""

    p256dh: str = Field(pattern=r"^B[A-Za-z0-9_-]{86}=?$")
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")


class BrowserSubscription(BaseModel):
    endpoint: str = Field(max_length=1024)
    keys: BrowserKeys


class SubscribeRequest(BaseModel):
    model_config = ConfigDict(strict=True)

    subscription: BrowserSubscription
    rooms: TokensByRoom


@router.post("/key")
async def public_key(request: Request, state: CurrentState) -> Response:
    """A POST, since the first one makes the keys."""
    _admit(request, state)
    client = await state.push.client()
    return json_response({"key": await client.public_key()})


@router.post("/subscriptions")
async def add_subscription(request: Request, state: CurrentState) -> Response:
    """The answer is the same for any room and token, so that neither can be tried here."""
    _admit(request, state)
    wanted = await read_request(request, SubscribeRequest)
    endpoint, keys = wanted.subscription.endpoint, wanted.subscription.keys
    if not is_known_endpoint(endpoint, state.settings.push_services):
        message = "The endpoint is not at a push service that this server knows."
        raise Refusal("unknown_push_service", message)
    browser = (endpoint, keys.p256dh, keys.auth, choose_language(request))
    for code, tokens in wanted.rooms.items():
        if read_code(code) == code:
            subscriptions = [Subscription(hash_token(token), *browser) for token in tokens]
            await _subscribe(state, code, subscriptions)
    return json_response({})


def _admit(request: Request, state: AppState) -> None:
    require_own_origin(request)
    state.count_listing(request)
    if not state.settings.push:
        raise Refusal("push_off", "Whoever runs this server has turned Web Push off.")


async def _subscribe(state: AppState, code: str, subscriptions: list[Subscription]) -> None:
    """A room that is gone or cannot be read must not keep the others from being served."""
    try:
        with suppress(Damaged):
            await state.worker.change_room(code, partial(subscribe, subscriptions=subscriptions))
    except Refusal as refusal:
        if refusal.code == "busy":
            raise
