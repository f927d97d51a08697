"""Checking uploaded records, within bounds of time and memory."""

import asyncio
import gzip
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial

from starlette.requests import Request

from app.processes import Progress, run_in_process
from app.refusal import Refusal
from app.web.bodies import bad_request, body_chunks
from engines import NewerFormat, codec
from engines.game import Json
from engines.records import (
    MAX_RECORD_BYTES,
    NotInRecord,
    UnreadableRecord,
    read_record,
    record_awards,
)

SMALL_RECORD_BYTES = 1 << 20
"""Several times the record of a long game."""
LARGE_RECORDS_AT_ONCE = 2

Answer = Callable[[Json], object]
"""A function of a record. It may be sent to another process, so it has to be a module's own."""


def plain_record(record: Json) -> Json:
    return record


def awards_of(record: Json) -> list[Json]:
    return [asdict(award) for award in record_awards(record)]


class RecordChecker:
    """A small record never waits for an upload. A large one is checked in a process of its own.

    Parsing takes many times a record's size, and would stall every room if it were done here.
    """

    def __init__(self) -> None:
        self._large_records = 0
        self._small_lock, self._large_lock = asyncio.Lock(), asyncio.Lock()

    async def check(self, request: Request, answer: Answer) -> bytes:
        """What `answer` makes of the uploaded record, as gzipped JSON."""
        body, chunks = bytearray(), body_chunks(request, MAX_RECORD_BYTES)
        with refusing_bad_records():
            async for chunk in chunks:
                body += chunk
                if len(body) > SMALL_RECORD_BYTES:
                    return await self._check_large(body, chunks, answer)
            async with self._small_lock:
                return await asyncio.to_thread(_read_and_answer, body, answer)

    async def _check_large(
        self, body: bytearray, rest: AsyncIterator[bytes], answer: Answer
    ) -> bytes:
        if self._large_records >= LARGE_RECORDS_AT_ONCE:
            message = "The server is busy opening other large records. Try again."
            raise Refusal("busy", message, reason="records")
        self._large_records += 1
        try:
            async for chunk in rest:
                body += chunk
            async with self._large_lock:
                return await run_in_process(partial(_read_and_answer, body, answer))
        finally:
            self._large_records -= 1


@contextmanager
def refusing_bad_records() -> Iterator[None]:
    """Turn the errors of reading a record, or of asking for what it lacks, into refusals."""
    try:
        yield
    except UnreadableRecord as error:
        raise _bad_record(error, error.reason, error.damage) from None
    except NewerFormat as error:
        raise _bad_record(error, "newer_format", None) from None
    except NotInRecord as error:
        raise bad_request(str(error)) from None


def _bad_record(error: ValueError, reason: str, damage: str | None) -> Refusal:
    detail = str(error).encode(errors="replace").decode()
    return Refusal("bad_record", "{detail}", reason=reason, damage=damage, detail=detail)


def _read_and_answer(body: bytearray, answer: Answer, _: Progress | None = None) -> bytes:
    """Without a time stamp, so that the same record always gives the same bytes."""
    return gzip.compress(codec.encode(answer(read_record(bytes(body)))).encode(), 6, mtime=0)
