"""The ASGI application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.exceptions import HTTPException

from app.clock import Clock
from app.live.worker import Worker
from app.settings import Settings
from app.web import api, health, installation, lessons, own_rooms, pages, reviews
from app.web.assets import build_id
from app.web.forwarded import ForwardedHeaders
from app.web.middleware import ErrorResponses, SecurityHeaders, error_response
from app.web.push import routes as push
from app.web.sockets import room_socket
from app.web.state import AppState


def create_app(
    settings: Settings, clock: Clock | None = None, network_origins: Sequence[str] = ()
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        worker = Worker(settings, clock or Clock(), build_id())
        app.state.shared = AppState(worker, list(network_origins))
        try:
            await worker.start()
            yield
        finally:
            await app.state.shared.reviews.close()
            await app.state.shared.push.stop()
            await worker.stop()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        # Starlette's redirects are absolute, and would lose a proxy's sub-path.
        redirect_slashes=False,
        exception_handlers={HTTPException: error_response},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(ErrorResponses)
    app.add_middleware(SecurityHeaders)
    app.add_middleware(ForwardedHeaders, trusted_proxies=settings.trusted_proxies)
    app.router.add_websocket_route("/ws/{code}", room_socket)
    for module in (installation, pages, lessons, api, own_rooms, push, reviews, health):
        app.include_router(module.router)
    return app
