"""The bounded queue in which a worker's reviews wait, and are computed once each."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from hashlib import sha256

import orjson

from app import metrics
from app.live.services import Services
from app.live.stored_reviews import load_review, review_id, save_review
from app.processes import run_in_process
from app.refusal import Refusal
from app.reviews import work
from app.store import Unavailable
from engines.game import Json

UPLOADS_REMEMBERED = 32
_POLL_SECONDS = 0.2
_REPEAT_SECONDS = 5
_RENEW_SECONDS = 1
_LEASE_SECONDS = 10


@dataclass(frozen=True)
class ReviewRequest:
    """One seat of one gzipped record. An upload has no replay id."""

    record: bytes
    seat: int
    replay_id: str | None = None

    @cached_property
    def key(self) -> str:
        return review_id(self.replay_id or sha256(self.record).hexdigest(), self.seat)


@dataclass(slots=True)
class _Job:
    task: asyncio.Task[bytes] = field(init=False)
    followers: int = 0
    progress: float | None = None
    """None while it waits for its turn."""


class ReviewQueue:
    """Those who ask for the same review follow one job. A job that has begun runs to its end."""

    def __init__(self, services: Services) -> None:
        self._store, self._settings = services.store, services.settings
        self._process_slots = asyncio.Semaphore(self._settings.review_processes)
        self._jobs: dict[str, _Job] = {}
        self._following: Counter[str] = Counter()
        self._uploads: OrderedDict[str, bytes] = OrderedDict()

    async def follow(self, request: ReviewRequest, address: str) -> AsyncGenerator[Json]:
        """The lines that the protocol describes, ending with the review, or an exception."""
        key = request.key
        review = await self._load(request)
        if review is None:
            job = self._admit(request, address)
            job.followers += 1
            self._following[address] += 1
            try:
                last_status, sent_at = None, 0.0
                while not job.task.done():
                    status = self._status(job)
                    if status != last_status or time.monotonic() > sent_at + _REPEAT_SECONDS:
                        last_status, sent_at = status, time.monotonic()
                        yield status
                    await asyncio.wait([job.task], timeout=_POLL_SECONDS)
                review = job.task.result()
            finally:
                self._following -= Counter([address])
                job.followers -= 1
                if not job.followers and job.progress is None and not job.task.done():
                    del self._jobs[key]
                    job.task.cancel()
        yield {"type": "review", "review": orjson.Fragment(review)}

    async def close(self) -> None:
        tasks = [job.task for job in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _admit(self, request: ReviewRequest, address: str) -> _Job:
        if self._following[address] >= self._settings.reviews_per_address:
            message = "Too many reviews are under way for your address. Wait for one to end."
            raise Refusal("rate_limited", message, reason="reviews")
        key = request.key
        if key not in self._jobs:
            if len(self._jobs) >= self._settings.review_queue:
                message = "The server has as many reviews waiting as it can take. Try again soon."
                raise Refusal("busy", message, reason="reviews")
            job = self._jobs[key] = _Job()
            job.task = asyncio.create_task(self._produce(request, job))
            job.task.add_done_callback(lambda _: self._forget(key, job))
            metrics.REVIEWS_QUEUED.inc()
        return self._jobs[key]

    def _forget(self, key: str, job: _Job) -> None:
        metrics.REVIEWS_QUEUED.dec()
        if self._jobs.get(key) is job:
            del self._jobs[key]
        if not job.task.cancelled():
            # Its followers report a failure. Without any, asyncio would log it as overlooked.
            job.task.exception()

    def _status(self, job: _Job) -> Json:
        ahead = next((index for index, each in enumerate(self._jobs.values()) if each is job), 0)
        if job.progress is None and ahead:
            return {"type": "waiting", "ahead": ahead}
        return {"type": "progress", "progress": round(job.progress or 0, 2)}

    async def _produce(self, request: ReviewRequest, job: _Job) -> bytes:
        async with self._lease(request, job):
            if (review := await self._load(request)) is None:
                async with self._process_slots:
                    review = await self._compute(request, job)
                await self._save(request, review)
            return review

    async def _compute(self, request: ReviewRequest, job: _Job) -> bytes:
        job.progress, settings = 0.0, self._settings
        review = partial(work.review, request.record, request.seat)
        try:
            with metrics.REVIEW_SECONDS.time():
                async with asyncio.timeout(settings.review_seconds):
                    report = partial(setattr, job, "progress")
                    return await run_in_process(review, report, settings.review_niceness)
        except TimeoutError:
            message = "The review took too long, since the server is busy. Try again later."
            raise Refusal("busy", message, reason="review_time") from None

    @asynccontextmanager
    async def _lease(self, request: ReviewRequest, job: _Job) -> AsyncIterator[None]:
        """Wait while another worker has this review, and show its progress; then claim it.

        The claim is a lease like that on a room, so it lapses if its worker is killed.
        """
        if request.replay_id is None:
            yield
            return
        while others := await self._claim(request, job):
            await self._store.lease(request.key, None, _LEASE_SECONDS)
            job.progress = next(filter(None, map(orjson.loads, others)), job.progress)
            await asyncio.sleep(_RENEW_SECONDS)
        renewing = asyncio.create_task(self._renew_claim(request, job))
        try:
            yield
        finally:
            renewing.cancel()
            with suppress(Unavailable):
                await self._store.lease(request.key, None, _LEASE_SECONDS)

    async def _claim(self, request: ReviewRequest, job: _Job) -> list[bytes]:
        return await self._store.lease(request.key, orjson.dumps(job.progress), _LEASE_SECONDS)

    async def _renew_claim(self, request: ReviewRequest, job: _Job) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(Unavailable):
                await self._claim(request, job)

    async def _load(self, request: ReviewRequest) -> bytes | None:
        if request.replay_id is None:
            return self._uploads.get(request.key)
        return await load_review(self._store, request.replay_id, request.seat)

    async def _save(self, request: ReviewRequest, review: bytes) -> None:
        """An upload is never stored, so its review stays only in memory."""
        if request.replay_id is None:
            self._uploads[request.key] = review
            if len(self._uploads) > UPLOADS_REMEMBERED:
                self._uploads.popitem(last=False)
            return
        with suppress(Unavailable):
            await save_review(self._store, request.replay_id, request.seat, review)
