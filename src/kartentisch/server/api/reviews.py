"""Reviews of finished deals, either polled or as a stream of their progress."""

import asyncio
from collections.abc import AsyncIterable
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

from kartentisch.coach.review import Review
from kartentisch.match.deal import Deal
from kartentisch.match.match import load_state
from kartentisch.server.api.records import (
    DealChoice,
    RecordedDealRequest,
    choose_deal,
    table_of_player,
)
from kartentisch.server.context import PRIVATE, Caller, RequestContext, WithoutToken
from kartentisch.server.errors import AnalysisFailed
from kartentisch.server.tables.game_types import schema_for
from kartentisch.server.workers.reviews import ReviewJob

REVIEW_COST_IN_HINTS = 8  # A new review counts against a client's allowance as so many hints.
SECONDS_BETWEEN_LINES = 10  # A longer silence could make a proxy hang up.

router = APIRouter(prefix="/api")


class ReviewProgress(BaseModel):
    """How far a review has come. It is `preparing` while the search is still being compiled."""

    progress: float
    review: Annotated[Review, schema_for(Review)] | None
    preparing: bool
    failed: bool


def _progress(job: ReviewJob) -> ReviewProgress:
    return ReviewProgress.model_validate(job, from_attributes=True)


async def _job(caller: RequestContext, deal: Deal, seat: int, *, for_page: bool) -> ReviewJob:
    services = caller.services
    charge = partial(services.limits.analyses.spend, caller.client, REVIEW_COST_IN_HINTS)
    return await services.reviews.find_or_start(deal, seat, caller.client, charge, retry=for_page)


async def _recorded_deal(caller: RequestContext, request: RecordedDealRequest) -> Deal:
    finished = await caller.offload_by_body_size(lambda: load_state(request.record).finished_deals)
    return choose_deal(finished, request.deal, request.seat)


@router.post("/reviews")
async def review(request: RecordedDealRequest, caller: WithoutToken) -> ReviewProgress:
    """Begin a review, or see how far it is. Ask again until `review` is there."""
    job = await _job(caller, await _recorded_deal(caller, request), request.seat, for_page=False)
    if job.failed:
        raise AnalysisFailed
    return _progress(job)


# These are dependencies, so that a refusal is sent before the stream has begun.
async def _record_job(request: RecordedDealRequest, caller: WithoutToken) -> ReviewJob:
    return await _job(caller, await _recorded_deal(caller, request), request.seat, for_page=True)


async def _table_job(id: str, request: DealChoice, caller: Caller) -> ReviewJob:
    finished = (await table_of_player(caller, id)).require_match().finished_deals
    deal = choose_deal(finished, request.deal, request.seat)
    return await _job(caller, deal, request.seat, for_page=True)


async def _unbuffered(response: Response) -> None:
    response.headers["x-accel-buffering"] = "no"  # Otherwise nginx holds the lines back.


@router.post("/reviews/stream", tags=PRIVATE, dependencies=[Depends(_unbuffered)])
async def stream_record_review(
    job: Annotated[ReviewJob, Depends(_record_job)],
) -> AsyncIterable[ReviewProgress]:
    """Review a deal of a record, with a line for each step until it is done or has failed."""
    async for line in _follow(job):
        yield line


@router.post("/tables/{id}/reviews/stream", tags=PRIVATE, dependencies=[Depends(_unbuffered)])
async def stream_table_review(
    job: Annotated[ReviewJob, Depends(_table_job)],
) -> AsyncIterable[ReviewProgress]:
    """Review a deal of the table, with a line for each step until it is done or has failed."""
    async for line in _follow(job):
        yield line


async def _follow(job: ReviewJob) -> AsyncIterable[ReviewProgress]:
    while True:
        yield (sent := _progress(job))
        if sent.review or sent.failed:
            return
        if _progress(job) == sent:
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_BETWEEN_LINES):
                    await job.wait_for_change()
