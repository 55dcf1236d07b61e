"""Reads a group's matches, their tables and their scores. `groups.py` writes them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import sqlalchemy as sql

from kartentisch.server.errors import NotFound
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.group_models import GroupMatch, Score
from kartentisch.server.storage.groups import match_from
from kartentisch.server.storage.schema import group_matches as matches
from kartentisch.server.storage.schema import group_scores, group_tables, results, tables


class SeatOutcome(NamedTuple):
    """How a match ended for one seat. The lower of two outcomes is the better one."""

    lost: bool
    penalty: int


@dataclass
class MatchTable:
    """The table of a match, or of one deal of a duplicate match. `outcomes` are by seat."""

    id: str
    exists: bool
    is_released: bool
    outcomes: dict[int, SeatOutcome] = field(default_factory=dict)
    members: dict[int, int] = field(default_factory=dict)

    @property
    def is_done(self) -> bool:
        """Whether it is finished, or has been deleted and so never will be."""
        return bool(self.outcomes) or not self.exists


class ScoreSum(NamedTuple):
    """A member's scores on one evening, or, if that is 0, in the other matches of a day."""

    day: str
    evening: int
    member: int
    total: float
    matches: int


def _joined(table: sql.Table) -> sql.Join:
    same = (table.c.group_id == matches.c.group_id) & (table.c.number == matches.c.number)
    return matches.join(table, same)


def _having(group_id: str, values: dict[str, object]) -> list[sql.ColumnElement[bool]]:
    return [matches.c[name] == value for name, value in (values | {"group_id": group_id}).items()]


def _scores(group_id: str, values: dict[str, object]) -> sql.Executable:
    own = group_scores.c["number", "member", "penalty", "score"]
    return (
        sql.select(*own, *matches.c["day", "evening", "round", "is_struck"])
        .select_from(_joined(group_scores))
        .where(*_having(group_id, values))
        .order_by(own.number, own.score.desc(), own.member)
    )


def _sums(group_id: str, values: dict[str, object]) -> sql.Executable:
    keys = matches.c.day, matches.c.evening, group_scores.c.member
    return (
        sql.select(*keys, sql.func.sum(group_scores.c.score), sql.func.count())
        .select_from(_joined(group_scores))
        .where(*_having(group_id, values | {"is_struck": False}))
        .group_by(*keys)
    )


class GroupMatchStore:
    """A query takes the values that the matches' columns must have.

    Those for a whole season run in the caller's own thread, so that a fair queue can hold them.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, group_id: str, number: int) -> GroupMatch:
        """Return the match with this number."""
        for match in await self.newest(group_id, 1, number=number):
            return match
        raise NotFound("no-such-match", "the group has no such match")

    async def newest(self, group_id: str, count: int, **values: object) -> list[GroupMatch]:
        """Return the newest matches, in the order in which they began."""
        query = matches.select().where(*_having(group_id, values))
        rows = await self._database.query(query.order_by(matches.c.number.desc()).limit(count))
        return [match_from(row) for row in reversed(rows)]

    async def unfinished_drawn(self, group_id: str) -> list[GroupMatch]:
        """Return the unfinished matches of all evenings."""
        unfinished = matches.select().where(*_having(group_id, {"is_finished": False}))
        query = unfinished.where(matches.c.evening > 0).order_by(matches.c.number)
        return [match_from(row) for row in await self._database.query(query)]

    async def tables(self, group_id: str, **values: object) -> dict[int, list[MatchTable]]:
        """Return each online match's tables, in the order of its deals."""
        own, table_id = group_tables.c, group_tables.c.table_id
        outcome = results.c["seat", "member", "won", "total_penalty"]
        query = (
            sql.select(own.number, own.deal, table_id, own.is_released, tables.c.id, *outcome)
            .select_from(_joined(group_tables))
            .outerjoin(tables, tables.c.id == table_id)
            .outerjoin(results, results.c.table_id == table_id)
            .where(*_having(group_id, values))
        )
        found: dict[int, list[MatchTable]] = defaultdict(list)
        for row in await self._database.query(query.order_by(own.number, own.deal)):
            if len(deals := found[row.number]) < row.deal:
                deals.append(MatchTable(row.table_id, row.id is not None, row.is_released))
            if row.seat is not None:
                deals[-1].outcomes[row.seat] = SeatOutcome(not row.won, row.total_penalty)
            if row.member is not None:
                deals[-1].members[row.seat] = row.member
        return dict(found)

    async def scores(self, group_id: str, **values: object) -> dict[int, list[Score]]:
        """Return each finished match's scores, the best first."""
        found: dict[int, list[Score]] = defaultdict(list)
        for row in await self._database.query(_scores(group_id, values)):
            found[row.number].append(Score(row.member, row.penalty, row.score))
        return dict(found)

    async def sums(self, group_id: str, **values: object) -> list[ScoreSum]:
        """Add up the scores of the matches that are not struck."""
        return [*map(ScoreSum._make, await self._database.query(_sums(group_id, values)))]

    def season_scores_blocking(self, group_id: str, season: int) -> Sequence[Any]:
        """Return every score with the columns of its match, the oldest match first."""
        return self._database.query_blocking(_scores(group_id, {"season": season}))

    def season_sums_blocking(self, group_id: str, season: int) -> list[ScoreSum]:
        """Add up the season's scores of the matches that are not struck."""
        rows = self._database.query_blocking(_sums(group_id, {"season": season}))
        return [*map(ScoreSum._make, rows)]

    def evenings_blocking(self, group_id: str, season: int) -> list[tuple[str, int]]:
        """Return each day and evening that has a result, struck or not, the earliest first."""
        scored = sql.exists().where(
            group_scores.c.group_id == matches.c.group_id, group_scores.c.number == matches.c.number
        )
        keys = matches.c.day, matches.c.evening
        query = sql.select(*keys).where(*_having(group_id, {"season": season}), scored)
        in_order = query.group_by(*keys).order_by(sql.func.min(matches.c.number))
        return [(row.day, row.evening) for row in self._database.query_blocking(in_order)]
