"""What a host's tools ask: alive, ready, and the metrics."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from app.refusal import Refusal
from app.store import Unavailable
from app.web.api import is_secret
from app.web.bodies import json_response
from app.web.state import CurrentState

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def alive() -> Response:
    return json_response({"status": "ok"})


@router.api_route("/readyz", methods=["GET", "HEAD"])
async def ready(state: CurrentState) -> Response:
    try:
        await state.services.store.check()
    except Unavailable as error:
        return json_response(state.services.handle_error(error).as_json(), 503)
    return json_response({"status": "ok"})


@router.get("/metrics")
async def metrics(request: Request, state: CurrentState) -> Response:
    token = state.settings.metrics_token
    given = request.headers.get("authorization", "").removeprefix("Bearer ")
    if not token or not is_secret(given, token):
        raise Refusal("not_found", "There is no such page.")
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
