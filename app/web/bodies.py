"""Reading a request's body, within bounds of time and size, and answering with JSON."""

import asyncio
from collections.abc import AsyncIterator
from typing import TypeVar

import orjson
from fastapi import Request, Response
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from app.live.parsing import MAX_FRAME_BYTES, read_object
from app.refusal import Refusal, first_problem

BODY_SECONDS = 30
SILENCE_SECONDS = 5

Model = TypeVar("Model", bound=BaseModel)


async def body_chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    """A request's body, unless it is too large, too slow, or stalls."""
    loop, chunks, size = asyncio.get_running_loop(), request.stream(), 0
    deadline = loop.time() + BODY_SECONDS
    while True:
        try:
            async with asyncio.timeout_at(min(deadline, loop.time() + SILENCE_SECONDS)):
                chunk = await anext(chunks, None)
        except (TimeoutError, ClientDisconnect):
            raise Refusal("bad_request", "The request's body did not arrive in full.") from None
        if chunk is None:
            return
        if (size := size + len(chunk)) > limit:
            raise Refusal(
                "too_large", "That is too large: the limit is {limit:,} bytes.", limit=limit
            )
        yield chunk


async def read_body(request: Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in body_chunks(request, limit)])


async def read_request(request: Request, model: type[Model]) -> Model:
    return validated(model, read_object(await read_body(request, MAX_FRAME_BYTES), "bad_request"))


def validated(model: type[Model], fields: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise bad_request(first_problem(error)) from None


def bad_request(detail: str) -> Refusal:
    return Refusal("bad_request", "Bad request. {detail}", detail=detail)


def json_response(data: object, status: int = 200) -> Response:
    return Response(orjson.dumps(data), status, {"cache-control": "no-store"}, "application/json")
