"""What the reviews of a player's deals have found, and the puzzles that the player has met.

Both outlast their tables.
"""

from typing import NamedTuple

import sqlalchemy as sql

from kartentisch.coach.review import engine_name
from kartentisch.server.storage.schema import puzzles, reviewed_deals
from kartentisch.server.storage.transaction import Transaction


class ReviewedDeal(NamedTuple):
    """One of a player's deals. `schema.py` describes the columns."""

    table_id: str
    number: int
    game: str
    at: float
    cost: float
    themes: str
    aided: bool = False
    imported: bool = False
    engine: str | None = None


class PuzzleRow(NamedTuple):
    """A puzzle in a player's schedule. `schema.py` describes the columns."""

    id: str
    game: str
    theme: str
    record: str | None
    due_at: float | None
    streak: int = 0
    tries: int = 0
    imported: bool = False
    engine: str | None = None

    @property
    def is_stale(self) -> bool:
        """Whether this is an unsolved puzzle of the player's own, from another judge."""
        is_open = self.record is not None and self.due_at is not None
        return is_open and self.engine != engine_name(self.game)


def latest_deals(
    transaction: Transaction, player: str, game: str, count: int | None
) -> list[ReviewedDeal]:
    """Return the player's last deals of the game, or with None all, the oldest first."""
    own = reviewed_deals.c
    query = (
        sql.select(*[own[name] for name in ReviewedDeal._fields])
        .where(own.player == player, own.game == game)
        .order_by(own.at.desc(), own.table_id, own.number.desc())
    )
    return [ReviewedDeal._make(row) for row in reversed(transaction.rows(query.limit(count)))]


def puzzles_of(transaction: Transaction, player: str, game: str) -> list[PuzzleRow]:
    """Return all puzzles of the game that are in the player's schedule, or are solved."""
    query = sql.select(*[puzzles.c[name] for name in PuzzleRow._fields])
    own = query.filter_by(player=player, game=game).order_by(puzzles.c.id)
    return [PuzzleRow._make(row) for row in transaction.rows(own)]


def save_try(transaction: Transaction, player: str, puzzle: PuzzleRow) -> None:
    """Store a puzzle after one more try. If another request has done so, this does nothing."""
    own = puzzles.c.player == player, puzzles.c.id == puzzle.id
    if not transaction.count(*own, puzzles.c.tries >= puzzle.tries):
        transaction.save(puzzles, puzzle._asdict() | {"player": player})
