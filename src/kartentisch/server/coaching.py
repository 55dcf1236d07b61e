"""Hints and reviews on the server: in threads of their own, so that no table waits for them."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sql

from kartentisch.coach import hints, review
from kartentisch.core.values import Json, View, as_json
from kartentisch.match.deal import Deal
from kartentisch.server.database import reviews
from kartentisch.server.limits import ANALYSES, Limits
from kartentisch.server.log import Log
from kartentisch.server.refusals import TooMany
from kartentisch.server.thinking import Thinkers
from kartentisch.server.tokens import digest

T = TypeVar("T")
HINTS_A_REVIEW = 8
MOST_HINTS_WAITING = 32
MOST_REVIEWS_WAITING = 64
MOST_WAITING_A_CLIENT = 12  # hints; its allowance covers less than half of the reviews
logger = logging.getLogger(__name__)


class Coaching:
    """A review is kept under a digest of its deal and seat, so asking again costs nothing."""

    def __init__(self, log: Log, thinkers: Thinkers, limits: Limits) -> None:
        self._limits = limits
        self._log = log
        self._thinkers = thinkers
        self._hinting = ThreadPoolExecutor(1, "hints")
        self._reviewing = ThreadPoolExecutor(1, "reviews")
        self._one_review = asyncio.Lock()
        self._hints_waiting: list[str | None] = []  # their clients
        self._progress: dict[str, float] = {}
        self.running: dict[str, asyncio.Task[None]] = {}

    async def hint(self, view: View, client: str | None) -> object:
        """For the seat on turn."""
        own = self._hints_waiting.count(client) if client else 0
        if len(self._hints_waiting) >= MOST_HINTS_WAITING or own >= MOST_WAITING_A_CLIENT:
            raise TooMany("too-many-hints", "too many hints are waiting; try again in a moment")
        self._limits.spend(client, ANALYSES)
        self._hints_waiting.append(client)
        try:
            await self._thinkers.ready("expert", view.game)
            return as_json(await _in(self._hinting, hints.hint, view))
        finally:
            self._hints_waiting.remove(client)

    async def review(self, deal: Deal, seat: int, client: str | None) -> Json:
        """The review if it is done; else its progress, having begun it if need be."""
        opening, moves = deal.opening, [str(move) for move in deal.moves]
        # The search plays for these rules alone, so the others do not change a review.
        rules = {name: opening.rules[name] for name in opening.rules.keys() & {"limit", "chips"}}
        start = opening.leader, opening.standing, rules, opening.cards.hex()
        key = digest(deal.game.name, start, moves, seat)
        if key not in self.running:
            kept = await self._log.query(sql.select(reviews.c.review).where(reviews.c.id == key))
            if kept:
                return {"progress": 1, "review": json.loads(kept[0][0])}
        if key not in self.running:
            if len(self.running) >= MOST_REVIEWS_WAITING:
                raise TooMany("too-many-reviews", "too many reviews are waiting; try again later")
            self._limits.spend(client, ANALYSES, HINTS_A_REVIEW)
            self.running[key] = asyncio.create_task(self._work_out(key, deal, seat))
        return {"progress": self._progress.get(key, 0), "review": None}

    async def _work_out(self, key: str, deal: Deal, seat: int) -> None:
        try:
            await self._thinkers.ready("expert", deal.game.name)
            made, verdicts = list(review.decisions(deal, seat)), []
            async with self._one_review:
                for decision in made:
                    verdicts.append(await _in(self._reviewing, review.judge, decision))
                    self._progress[key] = len(verdicts) / (len(made) + 1)
                expert = await _in(self._reviewing, review.experts_penalty, deal, seat)
            text = json.dumps({"decisions": as_json(tuple(verdicts)), "experts_penalty": expert})
            await self._log.keep(reviews, id=key, at=time.time(), review=text)
        except Exception:
            logger.exception("A review failed")
        finally:
            self._progress.pop(key, None)
            del self.running[key]

    def close(self) -> None:
        """Drop all work."""
        for task in self.running.values():
            task.cancel()
        for threads in (self._hinting, self._reviewing):
            threads.shutdown(wait=False, cancel_futures=True)


async def _in(threads: ThreadPoolExecutor, work: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
