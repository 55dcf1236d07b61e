"""What the reviews of a player's deals have found, and the puzzles that the player has met."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.server.storage.database import Database
from kartentisch.server.storage.players import lock_player
from kartentisch.server.storage.schema import (
    entries,
    of_last_entry,
    player_matches,
    puzzles,
    reviewed_deals,
    reviewed_matches,
    tables,
)


class ReviewedDeal(NamedTuple):
    """One of a player's deals. `schema.py` describes the columns."""

    table_id: str
    number: int
    game: str
    at: float
    cost: float
    themes: str
    aided: bool = False


class PuzzleRow(NamedTuple):
    """A puzzle in a player's schedule. `schema.py` describes the columns."""

    id: str
    game: str
    theme: str
    record: str | None
    due_at: float | None
    streak: int = 0
    tries: int = 0


class UnreviewedMatch(NamedTuple):
    """A match whose table has changed since its deals were last reviewed."""

    table_id: str
    person: int
    version: int


class PracticeStore:
    """Keeps each player's reviewed deals and puzzles. They outlast their tables."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_unreviewed(self, player: str) -> UnreviewedMatch | None:
        """Return the player's latest match that may hold a deal to review, or None."""
        own, version = player_matches.c, of_last_entry(entries.c.version)
        seen = (reviewed_matches.c.player == player) & (reviewed_matches.c.table_id == own.table_id)
        query = (
            sql.select(own.table_id, own.person, version)
            .select_from(player_matches.join(tables, tables.c.id == own.table_id))
            .outerjoin(reviewed_matches, seen)
            .where(own.player == player, own.person.is_not(None))
            .where(sql.func.coalesce(reviewed_matches.c.version, 0) < version)
        )
        rows = await self._database.query(query.order_by(own.at.desc()).limit(1))
        return next(map(UnreviewedMatch._make, rows), None)

    async def reviewed_numbers(self, player: str, table_id: str) -> set[int]:
        """Return the numbers of the match's deals that have been reviewed for the player."""
        own = reviewed_deals.c.player == player, reviewed_deals.c.table_id == table_id
        rows = await self._database.query(sql.select(reviewed_deals.c.number).where(*own))
        return {row.number for row in rows}

    async def mark_reviewed(self, player: str, table_id: str, version: int) -> None:
        """Note that the match has nothing more to review at this version of its table."""
        row = {"player": player, "table_id": table_id, "version": version}
        insert = self._database.insert(reviewed_matches).values(row)
        key = ["player", "table_id"]
        await self._write(player, insert.on_conflict_do_update(index_elements=key, set_=row))

    async def add_deal(self, player: str, deal: ReviewedDeal, found: Sequence[PuzzleRow]) -> None:
        """Store a deal with the puzzles that its mistakes make, unless they are there already."""
        rows = [(reviewed_deals, deal._asdict()), *((puzzles, each._asdict()) for each in found)]
        inserts = (self._database.insert(table).values(player=player, **row) for table, row in rows)
        await self._write(player, *(insert.on_conflict_do_nothing() for insert in inserts))

    async def latest_deals(self, player: str, game: str, count: int | None) -> list[ReviewedDeal]:
        """Return the player's last deals of the game, or with None all, the oldest first."""
        own = reviewed_deals.c
        query = (
            sql.select(*[own[name] for name in ReviewedDeal._fields])
            .where(own.player == player, own.game == game)
            .order_by(own.at.desc(), own.table_id, own.number.desc())
        )
        rows = await self._database.query(query.limit(count))
        return [ReviewedDeal._make(row) for row in reversed(rows)]

    async def puzzles_of(self, player: str, game: str) -> list[PuzzleRow]:
        """Return all puzzles of the game that are in the player's schedule, or are solved."""
        query = sql.select(*[puzzles.c[name] for name in PuzzleRow._fields])
        rows = await self._database.query(
            query.where(puzzles.c.player == player, puzzles.c.game == game).order_by(puzzles.c.id)
        )
        return [PuzzleRow._make(row) for row in rows]

    async def save_try(self, player: str, puzzle: PuzzleRow) -> None:
        """Store a puzzle after one more try. If another request has done so, this does nothing."""
        insert = self._database.insert(puzzles).values(player=player, **puzzle._asdict())
        upsert = insert.on_conflict_do_update(
            index_elements=["player", "id"],
            set_=puzzle._asdict(),
            where=puzzles.c.tries < puzzle.tries,
        )
        await self._write(player, upsert)

    async def _write(self, player: str, *statements: sql.Executable) -> None:
        """Run the statements, unless the player has been deleted meanwhile."""

        def work(connection: sql.Connection) -> None:
            if lock_player(connection, player):
                for statement in statements:
                    connection.execute(statement)

        await self._database.write(work)
