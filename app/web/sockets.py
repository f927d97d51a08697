"""The WebSocket endpoint: accepts a socket, reads its frames, and closes it."""

import asyncio
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.live.client import Client
from app.live.gc_tuning import GC_TUNER
from app.live.session import SocketSession
from app.refusal import Refusal
from app.web.addresses import require_own_origin
from app.web.protocol import SEND_AT_ONCE
from app.web.state import AppState, app_state

_CLOSE_SECONDS = 2


async def room_socket(socket: WebSocket) -> None:
    state = await app_state(socket)
    # Accept before anything is refused: a socket closed earlier never learns why.
    await socket.accept()
    GC_TUNER.socket_opened()
    # Another ASGI server has no direct write, and every frame goes through the backlog.
    client = Client(socket.scope.get("state", {}).get(SEND_AT_ONCE, lambda _: False))
    writer = asyncio.create_task(_write(socket, client))
    try:
        # In a task of its own, so that waking for a frame doesn't pass through every middleware.
        await asyncio.create_task(_serve(socket, client, state))
    except Exception as error:
        client.reject(state.services.handle_error(error))
    finally:
        client.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(writer, _CLOSE_SECONDS)
        GC_TUNER.socket_closed()


async def _serve(socket: WebSocket, client: Client, state: AppState) -> None:
    require_own_origin(socket)
    with state.count_socket(socket):
        code = await state.find_code(socket, socket.path_params["code"])
        async with state.worker.hub(code) as hub:
            try:
                count_game = partial(state.count_game, socket)
                session = SocketSession(client, hub, state.services, count_game)
                await _read(socket, client, session, state)
            finally:
                hub.release(client)


async def _read(socket: WebSocket, client: Client, session: SocketSession, state: AppState) -> None:
    def too_late() -> None:
        client.reject(Refusal("hello_timeout", "No hello came in time."))

    hello_timer = asyncio.get_running_loop().call_later(state.settings.hello_seconds, too_late)
    try:
        while message := await client.unless_closed(socket.receive):
            if message["type"] != "websocket.receive":
                return
            await session.handle_frame(message.get("text"))
            if session.admitted:
                hello_timer.cancel()
    finally:
        hello_timer.cancel()


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.write(socket.send)
    client.close()
