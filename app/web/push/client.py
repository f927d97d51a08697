"""Encrypts a message, signs the request and posts it to a push service.

Importing this takes a while, so it is done on a thread, when it is first needed.
"""

import asyncio
import logging

import httpx
from webpush import WebPush
from webpush.types import WebPushMessage, WebPushSubscription
from webpush.vapid import VAPID

from app.rooms.model import Subscription
from app.settings import Settings
from app.store import Store

TIMEOUT_SECONDS = 10
_KEYS_NAME = "push-keys"
_BETWEEN_KEYS = b"\0"

# At the level INFO it would log every endpoint.
logging.getLogger("httpx").setLevel(logging.WARNING)


class PushClient:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._contact = store, settings.push_contact
        self._http = httpx.AsyncClient(follow_redirects=False, trust_env=False, timeout=None)
        private, public, _ = VAPID.generate_keys()
        self._keys = private + _BETWEEN_KEYS + public

    async def public_key(self) -> str:
        """What a browser subscribes with."""
        return VAPID.get_application_server_key(VAPID(*await self._shared_keys()).public_key)

    async def post(self, subscription: Subscription, message: bytes, ttl: int) -> int | None:
        """The service's status, or None without an answer. Unusable keys raise a `ValueError`."""
        private, public = await self._shared_keys()
        # One for each message, since it keeps a message's options for the next.
        library = WebPush(private, public, self._contact, ttl)
        request = await asyncio.to_thread(_encrypt, library, subscription, message)
        # At a lower urgency, a sleeping phone gets it only when it next wakes.
        headers = {name: str(value) for name, value in request.headers.items()}
        headers |= {"urgency": "high", "content-type": "application/octet-stream"}
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._http.stream(
                    "POST", subscription.endpoint, content=request.encrypted, headers=headers
                ) as response,
            ):
                return response.status_code
        except (httpx.HTTPError, TimeoutError):
            return None

    async def close(self) -> None:
        await self._http.aclose()

    async def _shared_keys(self) -> tuple[bytes, bytes]:
        """The store is asked each time, so that workers agree even after it has been restored."""
        self._keys = await self._store.keep_secret(_KEYS_NAME, self._keys)
        private, _, public = self._keys.partition(_BETWEEN_KEYS)
        return private, public


def _encrypt(library: WebPush, subscription: Subscription, message: bytes) -> WebPushMessage:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    receiver = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
    return library.get(message, receiver)
