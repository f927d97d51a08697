"""Running the application on uvicorn."""

from dataclasses import dataclass
from socket import socket
from typing import Any

from fastapi import FastAPI
from uvicorn import Config, Server
from uvicorn.supervisors import Multiprocess

from app.live.gc_tuning import GC_TUNER
from app.live.parsing import MAX_FRAME_BYTES
from app.logs import log_config
from app.settings import Settings
from app.web.application import create_app
from app.web.protocol import HttpProtocol, SocketProtocol

KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy keeps an idle connection, or it might reuse one just as we close it."""
_SHUTDOWN_SECONDS = 5


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    return {
        "http": HttpProtocol,
        "ws": SocketProtocol,
        "timeout_keep_alive": KEEP_ALIVE_SECONDS,
        "ws_max_size": MAX_FRAME_BYTES,
        # Deflate would double the memory that a socket takes, for frames that are small already.
        "ws_per_message_deflate": False,
        "timeout_graceful_shutdown": _SHUTDOWN_SECONDS,
        "proxy_headers": False,
        "lifespan": "on",
        "access_log": False,
        "server_header": False,
    }


@dataclass(frozen=True)
class _AppFactory:
    """Builds the application inside each worker process."""

    settings: Settings
    network_origins: list[str]

    def __call__(self) -> FastAPI:
        app = create_app(self.settings, network_origins=self.network_origins)
        if self.settings.tune_collector:
            GC_TUNER.enable()
        return app


def run(settings: Settings, listener: socket, workers: int, network_origins: list[str]) -> bool:
    """Serve on a bound socket until told to stop. False if the server never started."""
    config = Config(
        _AppFactory(settings, network_origins),
        factory=True,
        workers=workers,
        log_config=log_config(settings.log_level),
        log_level="warning",
        **uvicorn_options(settings),
    )
    if workers > 1:
        Multiprocess(config, sockets=[listener]).run()
        return True
    server = Server(config)
    server.run([listener])
    return server.started
