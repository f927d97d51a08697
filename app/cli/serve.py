"""`racenight serve`. The server is imported only when it runs, so other commands start quickly."""

import asyncio
import os
import signal
import socket
import sys
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.failure import fail

if TYPE_CHECKING:
    from app.settings import Settings


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets the local network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Several workers need Redis.")] = 1,
) -> None:
    """Run the server. Settings are environment variables that start with RACENIGHT_."""
    from app.web import server
    from app.web.addresses import network_origins

    settings = _read_settings()
    if workers > 1 and not settings.redis_url:
        fail("Several workers need Redis: set RACENIGHT_REDIS_URL.")
    _warn_of_unknown_settings(settings)
    asyncio.run(_check_store(settings))
    _allow_many_sockets()
    # After shutting down, uvicorn raises the signal again. Being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _listen(host, port) as listener, _data_dir_lock(settings), suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        origins = network_origins(host, port)
        _announce(settings, host, port, origins)
        if not server.run(settings, listener, workers, origins):
            fail("The server did not start.")


def _read_settings() -> "Settings":
    from pydantic import ValidationError

    from app.refusal import first_problem
    from app.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        name, _, problem = first_problem(error).partition(":")
        fail(f"RACENIGHT_{name.upper()}:{problem.replace(' Value error,', '')}")


def _warn_of_unknown_settings(settings: "Settings") -> None:
    """They are not refused, since compose and Kubernetes use this prefix too."""
    from app.settings import PREFIX

    known = [PREFIX + name.upper() for name in type(settings).model_fields]
    for name in sorted(os.environ):
        if name.upper().startswith(PREFIX) and name.upper() not in known:
            advice = "".join(f" Did you mean {n}?" for n in get_close_matches(name, known, 1, 0.85))
            typer.echo(f"{name} is not a setting of the server, and is ignored.{advice}", err=True)


def _data_dir_lock(settings: "Settings") -> AbstractContextManager[object]:
    """Lock SQLite's folder: two servers on one file would not hear of each other's visitors."""
    from app.store import Unavailable
    from app.store.sqlite import lock_folder

    try:
        return nullcontext() if settings.redis_url else closing(lock_folder(settings.data_dir))
    except Unavailable as error:
        fail(str(error))


async def _check_store(settings: "Settings") -> None:
    from app.live.worker import make_store
    from app.store import Unavailable

    try:
        store = make_store(settings)
        try:
            await store.check_rights()
        finally:
            await store.close()
    except Unavailable as error:
        fail(str(error))


def _allow_many_sockets() -> None:
    """Many systems start a process with room for only 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        advice = f"Choose another with {_how_to_set('port', port % 65535 + 1)}."
        fail(f"Cannot listen on {host}, port {port}: {error.strerror}. {advice}")


def _how_to_set(option: str, value: object) -> str:
    """`make run` takes variables, and no flags."""
    if os.environ.get("RUN_BY_MAKE"):
        return f"make run {option.upper()}={value}"
    return f"--{option} {value}"


def _announce(settings: "Settings", host: str, port: int, origins: list[str]) -> None:
    from app.web.addresses import in_container, is_loopback, origin_of

    here = origin_of("localhost" if host in ("0.0.0.0", "::") else host, port)
    typer.secho(f"Race Night is at {here}", bold=True)
    if is_loopback(host):
        advice = f"To let friends in, use {_how_to_set('host', '0.0.0.0')}."
        typer.echo(f"Only this machine can open it. {advice}")
    elif origins:
        typer.echo(f"It listens on the local network too: friends open {' or '.join(origins)}")
    elif in_container():
        typer.echo("This is a container: friends open its machine's address and published port.")
    else:
        typer.echo("It listens on the local network too, but this machine is not on one now.")
    typer.echo(f"Rooms are kept in {'Redis' if settings.redis_url else settings.data_dir}.")
