"""The reviews that finished deals have made due, and the one worker that drains them.

The move that ends a deal notes its table in the outbox, so a crash loses no review. A daily
deal's is made at once, for the ranking, and any other while the server is idle.
"""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sql

from kartentisch.coach.puzzles import filed_under, puzzle_before
from kartentisch.coach.rating import deal_cost
from kartentisch.coach.review import Review, engine_name
from kartentisch.server import topics
from kartentisch.server.errors import ApiError, DamagedTable, NoSuchTable
from kartentisch.server.live.seats import IS_OWN
from kartentisch.server.practice.queries import PuzzleRow, ReviewedDeal
from kartentisch.server.practice.renewal import Renewal, replace_puzzles
from kartentisch.server.services import Services
from kartentisch.server.storage.schema import daily_deals, outbox, puzzles, reviewed_deals, seats
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.entries import Entry, MovePlayed
from kartentisch.server.tables.policy import policy_of
from kartentisch.server.tables.table import Table

MAX_PUZZLES_PER_DEAL = 2
SECONDS_BETWEEN_LOOKS = 1
SECONDS_AFTER_FAILURE = 10
logger = logging.getLogger(__name__)


def follow(transaction: Transaction, table: Table, entry: Entry) -> None:
    """Note the table if this entry ends one of its deals."""
    if isinstance(entry, MovePlayed):
        note(transaction, table)


def note(transaction: Transaction, table: Table) -> None:
    """Have the table's finished deals reviewed for its players, if they say anything of skill."""
    is_daily = table.origin == "daily"
    if _is_dealt_fairly(table) and transaction.count(seats.c.table_id == table.id, IS_OWN):
        row = {"table_id": table.id, "at": transaction.now, "is_urgent": is_daily, "served": 0}
        transaction.save(outbox, row)
        transaction.announce(topics.OUTBOX, here_only=True)
    if is_daily:
        transaction.announce(topics.DAILY)


def _is_dealt_fairly(table: Table) -> bool:
    return table.origin == "daily" or policy_of(table).counts_for_statistics


def is_pending(transaction: Transaction, player: str) -> bool:
    """Say whether some of the player's deals may still wait for their reviews."""
    own = seats.c.table_id == outbox.c.table_id, seats.c.player == player, IS_OWN
    return bool(transaction.count(*own))


class Outbox:
    """Reviews one deal at a time, and takes the tables in turn."""

    def __init__(self, services: Services) -> None:
        self._services, self._database = services, services.database
        self._failed: set[str] = set()  # These tables wait for the next start.
        self._renewal = Renewal(services)

    async def run(self) -> None:
        """Work until cancelled. With nothing to do, this makes no query."""
        noted = asyncio.Event()
        with self._database.changes.listening(topics.OUTBOX, noted.set):
            while True:
                noted.clear()
                is_idle, failed = self._services.is_idle(), False
                try:
                    if await self.step(only_urgent=not is_idle):
                        continue
                except ApiError:
                    failed = True  # The database is down.
                if failed:
                    await asyncio.sleep(SECONDS_AFTER_FAILURE)
                elif is_idle:
                    await noted.wait()
                else:
                    while not (noted.is_set() or self._services.is_idle()):
                        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def step(self, only_urgent: bool = False) -> bool:
        """Review a deal, or take a table with none left out of the outbox. Say if there was any."""
        query = outbox.select().where(outbox.c.table_id.not_in(self._failed))
        query = query.filter_by(is_urgent=True) if only_urgent else query
        order = outbox.c.is_urgent.desc(), outbox.c.served, outbox.c.at.desc()
        if not (jobs := await self._database.query(query.order_by(*order).limit(1))):
            return not only_urgent and await self._renewal.step()
        try:
            if not await self._review_next(jobs[0].table_id):
                await self._database.change(partial(_finish, jobs[0]))
        except ApiError:
            raise
        except Exception:
            logger.exception("A table's reviews have failed, and wait for the next start")
            self._failed.add(jobs[0].table_id)
        return True

    async def _review_next(self, table_id: str) -> bool:
        with suppress(NoSuchTable, DamagedTable):
            table = await self._services.hub.read(table_id, None)
            for person, done in (await self._database.read(partial(_reviewed, table))).items():
                if left := _own_deals(table, person) - done:
                    await self._review(table, person, min(left))
                    return True
        return False

    async def _review(self, table: Table, person_id: int, number: int) -> None:
        match, at, person = table.require_match(), table.turn_since, table.person_with_id(person_id)
        deal, seat = match.deals[number - 1], table.seat_of(person)
        assert person is not None
        assert seat is not None
        aided = number in person.aided_deals
        job = await self._services.reviews.find_or_start(deal, seat, None, lambda: None, retry=True)
        while not (job.review or job.failed):
            await job.wait_for_change()
        if not job.review:
            self._failed.add(table.id)
            return
        costs = _mistakes_by_cost(job.review)
        found = [
            puzzle_before(match.header, deal, move, theme)
            for move, theme, _ in costs[:MAX_PUZZLES_PER_DEAL]
        ]
        themes = json.dumps([(theme, cost) for _, theme, cost in costs])
        cost = deal_cost(table.game, job.review.decisions)
        engine = job.review.engine
        reviewed = ReviewedDeal(
            table.id, number, table.game, at, cost, themes, aided, False, engine
        )
        judged = [puzzle_before(match.header, deal, v.number, "").id for v in job.review.decisions]
        rows = [PuzzleRow(p.id, table.game, p.theme, json.dumps(p.record), at) for p in found]
        await self._database.change(partial(_store, person_id, reviewed, judged, rows))


def _reviewed(table: Table, transaction: Transaction) -> dict[int, set[int]]:
    """Return each player's person at the table, with the deals that this judge has reviewed."""
    done = sql.select(reviewed_deals.c.number)
    done = done.filter_by(table_id=table.id, engine=engine_name(table.game))
    return {
        seat.person: {*transaction.column(done.filter_by(player=seat.player))}
        for seat in transaction.rows(seats.select().filter_by(table_id=table.id).where(IS_OWN))
    }


def _store(
    person: int,
    deal: ReviewedDeal,
    judged: list[str],
    found: list[PuzzleRow],
    transaction: Transaction,
) -> None:
    """The seat's player is looked up only now, since they may have been merged or deleted."""
    own = sql.select(seats.c.player).filter_by(table_id=deal.table_id, person=person)
    for player in transaction.column(own):
        transaction.add(reviewed_deals, deal._asdict() | {"player": player})
        # A deal that another judge has reviewed keeps its place in the player's history.
        same = reviewed_deals.update().filter_by(player=player, table_id=deal.table_id)
        renewed = {"cost": deal.cost, "themes": deal.themes, "engine": deal.engine}
        transaction.execute(same.filter_by(number=deal.number).values(renewed))
        transaction.add(puzzles, *(each._asdict() | {"player": player} for each in found))
        replace_puzzles(player, judged, found, transaction)
        transaction.announce(topics.matches(player))
    # A day's ranking stays as it was.
    daily = daily_deals.update().filter_by(table_id=deal.table_id, cost=None)
    if transaction.execute(daily.values(cost=deal.cost)):
        transaction.announce(topics.DAILY)
    served = outbox.update().filter_by(table_id=deal.table_id)
    transaction.execute(served.values(served=outbox.c.served + 1))


def _finish(job: Any, transaction: Transaction) -> None:
    """A deal that has ended meanwhile has changed the row's time, and keeps it there."""
    transaction.execute(outbox.delete().filter_by(table_id=job.table_id, at=job.at))
    players = transaction.column(sql.select(seats.c.player).filter_by(table_id=job.table_id))
    transaction.announce(*map(topics.matches, players))


def _own_deals(table: Table, person_id: int) -> set[int]:
    """Return the finished deals that say something about the person's skill.

    That rules out cards that somebody has chosen, and deals in which a bot moved for the person.
    """
    person = table.person_with_id(person_id)
    seat = table.seat_of(person)
    if not (person and table.match and _is_dealt_fairly(table)) or seat is None:
        return set()
    numbers = {*table.deals_played_in(seat)} & {point.deal for point in person.undo_targets}
    return numbers - person.deals_with_stand_in


def _mistakes_by_cost(review: Review) -> list[tuple[int, str, float]]:
    """Return each mistake's move number, theme and cost, the costliest first."""
    made = [each for each in review.decisions if each.mistake]
    mistakes = [(each.number, filed_under(each), each.regret / each.stake) for each in made]
    return sorted(mistakes, key=lambda each: -each[2])
