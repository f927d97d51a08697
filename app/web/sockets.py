"""The life of one WebSocket."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.live.client import Client
from app.live.collector import COLLECTOR
from app.live.conversation import Conversation
from app.refusal import Refusal
from app.web.addresses import require_own_origin
from app.web.protocol import SEND_AT_ONCE
from app.web.site import Site, site_of

_GOODBYE_SECONDS = 2


async def room_socket(socket: WebSocket) -> None:
    site = await site_of(socket)
    # Accept before anything is refused: a socket closed earlier never learns why.
    await socket.accept()
    COLLECTOR.socket_opened()
    client = Client(socket.scope["state"][SEND_AT_ONCE])
    writer = asyncio.create_task(_write(socket, client))
    try:
        # In a task of its own, so that waking for a frame doesn't pass through every middleware.
        await asyncio.create_task(_serve(socket, client, site))
    except Exception as error:
        client.turn_away(site.services.explain(error))
    finally:
        client.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(writer, _GOODBYE_SECONDS)
        COLLECTOR.socket_closed()


async def _serve(socket: WebSocket, client: Client, site: Site) -> None:
    require_own_origin(socket)
    with site.count_socket(socket):
        code = await site.find_code(socket, socket.path_params["code"])
        async with site.worker.hub(code) as hub:
            try:
                await _read(socket, client, Conversation(client, hub, site.services), site)
            finally:
                hub.release(client)


async def _read(socket: WebSocket, client: Client, conversation: Conversation, site: Site) -> None:
    def too_late() -> None:
        client.turn_away(Refusal("hello_timeout", "No hello came in time."))

    hello_timer = asyncio.get_running_loop().call_later(site.settings.hello_seconds, too_late)
    try:
        while message := await client.unless_closed(socket.receive):
            if message["type"] != "websocket.receive":
                return
            await conversation.hear(message.get("text"))
            if conversation.greeted:
                hello_timer.cancel()
    finally:
        hello_timer.cancel()


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.write(socket.send)
    client.close()
