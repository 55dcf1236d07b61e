"""Reviews players' finished deals, one at a time, while the server has nothing else to work out."""

import asyncio
import json
import logging
from collections.abc import Callable

from kartentisch.coach.puzzles import puzzle_before
from kartentisch.coach.review import Review
from kartentisch.coach.skill import deal_cost
from kartentisch.server.errors import ApiError, DamagedTable, NoSuchTable
from kartentisch.server.live.hub import Hub
from kartentisch.server.storage.practice import PracticeStore, PuzzleRow, ReviewedDeal
from kartentisch.server.tables.policy import policy_of
from kartentisch.server.tables.table import Table
from kartentisch.server.workers.reviews import Reviews

MAX_PUZZLES_PER_DEAL = 2
MAX_PLAYERS_WAITING = 10_000
SECONDS_BETWEEN_LOOKS = 1
logger = logging.getLogger(__name__)


class IdleReviews:
    """Serves players round-robin. After a restart, a player's deals wait for their next visit."""

    def __init__(
        self, store: PracticeStore, hub: Hub, reviews: Reviews, is_idle: Callable[[], bool]
    ) -> None:
        self._store, self._hub, self._reviews, self._is_idle = store, hub, reviews, is_idle
        self._waiting: dict[str, None] = {}  # The keys are in the order of service.
        self._failed: set[tuple[str, int]] = set()  # These deals must not hold up the others.
        self._task: asyncio.Task[None] | None = None

    def request(self, player: str) -> None:
        """Have all of the player's deals reviewed that are not yet."""
        if len(self._waiting) < MAX_PLAYERS_WAITING:
            self._waiting[player] = None
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._waiting:
            while not self._is_idle():
                await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            del self._waiting[player := next(iter(self._waiting))]
            try:
                if await self.review_next(player):
                    self._waiting[player] = None
            except ApiError:
                continue  # The database is down. The player's next visit tries again.
            except Exception:
                logger.exception("A review for a player's progress failed")

    async def review_next(self, player: str) -> bool:
        """Review a deal of the player's, or mark a match as done. Say whether there was any."""
        if not (match := await self._store.next_unreviewed(player)):
            return False
        done = await self._store.reviewed_numbers(player, match.table_id)
        try:
            table = await self._hub.read(match.table_id, None)
        except (NoSuchTable, DamagedTable):
            version = match.version
        else:
            version, (seat, numbers) = table.version, _own_deals(table, match.person)
            if left := [n for n in numbers - done if (table.id, n) not in self._failed]:
                await self._review(player, table, seat, min(left))
                return True
        await self._store.mark_reviewed(player, match.table_id, version)
        return True

    async def _review(self, player: str, table: Table, seat: int, number: int) -> None:
        match, at = table.require_match(), table.turn_since
        deal, person = match.deals[number - 1], table.seats[seat].person
        job = await self._reviews.find_or_start(deal, seat, None, lambda: None, retry=True)
        while not (job.review or job.failed):
            await job.wait_for_change()
        if job.review:
            costs = _mistakes_by_cost(job.review)
            found = [
                puzzle_before(match.header, deal, move, theme)
                for move, theme, _ in costs[:MAX_PUZZLES_PER_DEAL]
            ]
            themes = json.dumps([(theme, cost) for _, theme, cost in costs])
            cost = deal_cost(table.game, job.review.decisions)
            aided = bool(person and number in person.aided_deals)
            await self._store.add_deal(
                player,
                ReviewedDeal(table.id, number, table.game, at, cost, themes, aided),
                [PuzzleRow(p.id, table.game, p.theme, json.dumps(p.record), at) for p in found],
            )
        else:
            self._failed.add((table.id, number))

    def close(self) -> None:
        """Stop reviewing."""
        if self._task:
            self._task.cancel()


def _own_deals(table: Table, person_id: int) -> tuple[int, set[int]]:
    """Return the person's seat, and the finished deals that say something about their skill.

    That rules out cards that somebody has chosen, and deals in which a bot moved for the person.
    """
    person = table.person_with_id(person_id)
    seat = table.seat_of(person)
    dealt_fairly = table.duplicate or policy_of(table).counts_for_statistics
    if not (person and table.match and dealt_fairly) or seat is None:
        return 0, set()
    numbers = {*table.deals_played_in(seat)} & {point.deal for point in person.undo_targets}
    return seat, numbers - person.deals_with_stand_in


def _mistakes_by_cost(review: Review) -> list[tuple[int, str, float]]:
    """Return each mistake's move number, theme and cost, the costliest first."""
    mistakes = [(v.number, v.theme, v.regret / v.stake) for v in review.decisions if v.theme]
    return sorted(mistakes, key=lambda each: -each[2])
