"""Checking uploaded records, within bounds of time and memory."""

import asyncio
import gzip
import multiprocessing
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict

from starlette.requests import Request

from app.refusal import Refusal
from app.web.bodies import body_chunks
from engines import NewerFormat, codec
from engines.game import Json
from engines.records import MAX_RECORD_BYTES, UnreadableRecord, read_record, record_awards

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
        self._small_turn, self._large_turn = asyncio.Lock(), asyncio.Lock()

    async def check(self, request: Request, answer: Answer) -> bytes:
        """What `answer` makes of the uploaded record, as gzipped JSON."""
        body, chunks = bytearray(), body_chunks(request, MAX_RECORD_BYTES)
        async for chunk in chunks:
            body += chunk
            if len(body) > SMALL_RECORD_BYTES:
                return await self._check_large(body, chunks, answer)
        async with self._small_turn:
            return await _check_in_thread(_read_and_answer, body, answer)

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
            async with self._large_turn:
                return await _check_in_thread(_in_another_process, body, answer)
        finally:
            self._large_records -= 1


async def _check_in_thread(
    check: Callable[[bytearray, Answer], bytes], body: bytearray, answer: Answer
) -> bytes:
    try:
        return await asyncio.to_thread(check, body, answer)
    except (UnreadableRecord, NewerFormat) as error:
        raise bad_record(error) from None


def bad_record(error: UnreadableRecord | NewerFormat) -> Refusal:
    detail = str(error).encode(errors="replace").decode()
    reason, damage = (
        (error.reason, error.damage)
        if isinstance(error, UnreadableRecord)
        else ("newer_format", None)
    )
    return Refusal("bad_record", "{detail}", reason=reason, damage=damage, detail=detail)


def _in_another_process(body: bytearray, answer: Answer) -> bytes:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_read_and_answer, body, answer).result()


def _read_and_answer(body: bytearray, answer: Answer) -> bytes:
    """Without a time stamp, so that the same record always gives the same bytes."""
    return gzip.compress(codec.encode(answer(read_record(bytes(body)))).encode(), 6, mtime=0)
