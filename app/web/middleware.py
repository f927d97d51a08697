"""Middleware for HTTP responses: security headers, and error responses."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import metrics
from app.refusal import Refusal
from app.web.bodies import json_response
from app.web.links import seat_fragment, tidy_link
from app.web.rendering import page, root_of
from app.web.state import app_state

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A room's link admits whoever has it.
    (b"referrer-policy", b"same-origin"),
]
_STATUSES = {
    "wrong_password": 401,
    "foreign_origin": 403,
    "push_off": 403,
    "not_found": 404,
    "no_such_room": 404,
    "no_such_replay": 404,
    "wrong_method": 405,
    "room_damaged": 409,
    "newer_format": 409,
    "too_large": 413,
    "rate_limited": 429,
    "daily_limit": 429,
    "server_error": 500,
    "busy": 503,
    "server_full": 503,
    "store_unavailable": 503,
}


class SecurityHeaders:
    """Adds the Content-Security-Policy and its companions to every HTTP response."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


class ErrorResponses:
    """Turns any exception in an HTTP route into an error response."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            response = await error_response(Request(scope), error)
            await response(scope, receive, send)


async def error_response(request: Request, error: Exception) -> Response:
    """JSON for a program, and a page for a person."""
    state = await app_state(request)
    if isinstance(error, HTTPException):
        error = _unrouted(request, error.status_code)
    refusal = state.services.handle_error(error)
    if redirect := _redirect_to_tidy_link(request, refusal):
        return redirect
    metrics.REFUSALS.labels(refusal.code).inc()
    status = _STATUSES.get(refusal.code, 422)
    if request.scope["path"].startswith(("/api/", "/static/")):
        response = json_response(refusal.as_json(), status)
    else:
        response = page(request, state, "error.html", status, code=refusal.code)
    if status in (429, 503):
        response.headers["retry-after"] = "60" if status == 429 else "5"
    return response


def _redirect_to_tidy_link(request: Request, refusal: Refusal) -> Response | None:
    """Lead on from a page that was not found only because of what was done to its link."""
    path = request.scope["path"]
    if refusal.code not in ("not_found", "no_such_replay") or request.method not in ("GET", "HEAD"):
        return None
    page_path = tidy_link(path)
    if page_path is None or page_path == path[1:]:
        return None
    query = request.scope["query_string"].decode("latin-1")
    target = root_of(request) + page_path + (query and f"?{query}") + seat_fragment(path)
    return RedirectResponse(target, 303)


def _unrouted(request: Request, status: int) -> Refusal:
    if status == 405:
        return Refusal(
            "wrong_method", "This address does not take {method}.", method=request.method
        )
    return Refusal("not_found", "There is no such page.")
