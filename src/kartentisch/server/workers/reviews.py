"""Computes and stores reviews. Each decision is one job, taken round-robin across clients."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from kartentisch.coach import review
from kartentisch.coach.rating import deal_cost
from kartentisch.coach.review import Decision, Review
from kartentisch.core.serialization import as_json
from kartentisch.match.deal import Deal
from kartentisch.server.errors import TooMany, Unavailable
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.reviews import ReviewStore
from kartentisch.server.workers.compiler import Compiler
from kartentisch.server.workers.cpu_pool import CpuPool
from kartentisch.server.workers.fair_queue import FairQueue
from kartentisch.server.workers.machine import Machine
from kartentisch.server.workers.stored_reviews import restore, review_id

MAX_WAITING = 256
RESULT_TTL_SECONDS = 60
logger = logging.getLogger(__name__)


class JobId(NamedTuple):
    """Equal deals share a stored review, but each job reports its own deal's number."""

    review: str
    deal: int


@dataclass(eq=False)
class ReviewJob:
    """How far one review has come. It has ended once it has a `review` or has `failed`."""

    progress: float = 0
    preparing: bool = False  # The search is still being compiled.
    failed: bool = False
    review: Review | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def wait_for_change(self) -> None:
        """Return when the job has come further."""
        await self._changed.wait()

    def announce(self) -> None:
        """Wake all who wait for a change."""
        self._changed.set()
        self._changed = asyncio.Event()


class Reviews:
    """The queue of reviews. Asking for the same deal and seat again costs nothing."""

    def __init__(
        self, store: ReviewStore, compiler: Compiler, cpu_pool: CpuPool, machine: Machine
    ) -> None:
        self._store = store
        self._compiler = compiler
        self._cpu_pool = cpu_pool
        self._queue = FairQueue(machine.searcher("reviews"))
        self._jobs: dict[JobId, ReviewJob] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_idle(self) -> bool:
        """Whether no review is being worked out."""
        return not self._tasks

    async def find_or_start(
        self,
        deal: Deal,
        seat: int,
        client: ClientAddress,
        charge: Callable[[], None],
        *,
        retry: bool,
    ) -> ReviewJob:
        """Return the job for this review. Before a new one starts, `charge` may refuse it.

        With `retry`, a job that has just failed starts again. Without it, the failure is reported
        once and then forgotten.
        """
        job_id = JobId(review_id(deal, seat), deal.opening.number)
        if (job := self._jobs.get(job_id)) and job.failed:
            del self._jobs[job_id]
        if job and not (job.failed and retry):
            return job
        decisions = await self._cpu_pool.run(
            client, lambda: list(review.decisions(deal, seat)), short=True
        )
        if (text := await self._store.find(job_id.review)) and (stored := restore(text, decisions)):
            return ReviewJob(progress=1, review=stored)
        if job_id not in self._jobs:
            if len(self._tasks) >= MAX_WAITING:
                raise TooMany("too-many-reviews", "too many reviews are waiting; try again later")
            charge()
            ready = self._compiler.is_ready("expert", deal.game.name)
            self._jobs[job_id] = ReviewJob(preparing=not ready)
            task = asyncio.create_task(self._run(job_id, deal.game.name, decisions, client))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self._jobs[job_id]

    async def _run(
        self,
        job_id: JobId,
        game: str,
        decisions: Sequence[Decision],
        client: ClientAddress,
    ) -> None:
        job = self._jobs[job_id]
        try:
            await self._compiler.wait_for("expert", game)
            job.preparing = False
            finished = await self._evaluate(job, game, decisions, client)
        except Exception:
            logger.exception("A review failed")
            job.failed, job.preparing = True, False
        else:
            job.progress, job.review = 1, finished
            with suppress(Unavailable):
                await self._store.save(job_id.review, time.time(), json.dumps(as_json(finished)))
        job.announce()
        # A client that polls must still find the outcome if it is not in the database.
        asyncio.get_running_loop().call_later(RESULT_TTL_SECONDS, self._forget, job_id, job)

    async def _evaluate(
        self,
        job: ReviewJob,
        game: str,
        decisions: Sequence[Decision],
        client: ClientAddress,
    ) -> Review:
        pending = [
            self._queue.submit(client, partial(review.evaluate_decision, each))
            for each in decisions
        ]
        chance = self._queue.submit(client, partial(review.chance_as_dealt, decisions))
        try:
            verdicts = []
            for verdict in pending:
                job.announce()
                verdicts.append(await verdict)
                job.progress = len(verdicts) / (len(pending) + 1)
            job.announce()
            engine, cost = review.engine_name(game), deal_cost(game, verdicts)
            return Review(tuple(verdicts), engine, cost, await chance)
        finally:
            chance.cancel()
            for verdict in pending:
                verdict.cancel()

    def _forget(self, job_id: JobId, job: ReviewJob) -> None:
        if self._jobs.get(job_id) is job:
            del self._jobs[job_id]

    def close(self) -> None:
        """Drop the reviews that are not finished."""
        for task in self._tasks:
            task.cancel()
        self._queue.close()
