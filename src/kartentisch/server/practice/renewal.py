"""Making again what another version of the judge has found, once its player looks at it.

A recent deal whose table is still there is reviewed again. Any other puzzle of the player's own is
kept if a mistake can still be made in it.
"""

import json
from collections.abc import Iterable, Sequence
from functools import partial

import sqlalchemy as sql

from kartentisch.coach.puzzles import Puzzle, allows_a_mistake
from kartentisch.coach.review import engine_name
from kartentisch.server import topics
from kartentisch.server.practice import queries
from kartentisch.server.practice.progress import RECENT_DEALS
from kartentisch.server.practice.queries import PuzzleRow
from kartentisch.server.services import Services
from kartentisch.server.storage.schema import outbox, puzzles, tables
from kartentisch.server.storage.transaction import Transaction


def ask_for(services: Services, player: str, game: str) -> None:
    """Have the outbox's worker look through the player's deals and puzzles when it is idle."""
    services.renewals.add((player, game))
    services.database.changes.publish(topics.OUTBOX)


class Renewal:
    """Does one step at a time for the players who have asked."""

    def __init__(self, services: Services) -> None:
        self._services, self._database = services, services.database
        # Each player's tables are noted once, since a deal that no longer counts stays stale.
        self._noted: set[tuple[str, str]] = set()

    async def step(self) -> bool:
        """Put tables into the outbox, or judge one puzzle. Say if anybody had asked."""
        if not self._services.renewals:
            return False
        player, game = asked = self._services.renewals.pop()
        if asked not in self._noted:
            if stale := await self._database.read(partial(_stale_tables, player, game)):
                await self._database.change(partial(_note, player, stale))
            self._noted.add(asked)
        elif row := await self._database.read(partial(_stale_puzzle, player, game)):
            puzzle = Puzzle(json.loads(row.record or ""), row.theme)
            holds = await self._services.hints.run(game, None, partial(allows_a_mistake, puzzle))
            await self._database.change(partial(replace_puzzles, player, [row.id], [row] * holds))
        else:
            return True
        self._services.renewals.add(asked)
        return True


def _stale_tables(player: str, game: str, transaction: Transaction) -> set[str]:
    deals = queries.latest_deals(transaction, player, game, RECENT_DEALS)
    stale = {each.table_id for each in deals if each.engine != engine_name(game)}
    return {*transaction.column(sql.select(tables.c.id).where(tables.c.id.in_(stale)))}


def _note(player: str, stale: Iterable[str], transaction: Transaction) -> None:
    row = {"at": transaction.now, "is_urgent": False, "served": 0}
    kept = transaction.column(sql.select(tables.c.id).where(tables.c.id.in_(stale)))
    transaction.add(outbox, *(row | {"table_id": each} for each in kept))
    transaction.announce(topics.matches(player))


def _stale_puzzle(player: str, game: str, transaction: Transaction) -> PuzzleRow | None:
    stale = (each for each in queries.puzzles_of(transaction, player, game) if each.is_stale)
    return min(stale, key=lambda each: each.due_at or 0, default=None)


def replace_puzzles(
    player: str, judged: Sequence[str], found: Sequence[PuzzleRow], transaction: Transaction
) -> None:
    """Of the puzzles with these ids, keep those that were found again, with their schedule."""
    for row in found:
        same = puzzles.update().filter_by(player=player, id=row.id)
        transaction.execute(same.values(theme=row.theme, engine=engine_name(row.game)))
    dropped = {*judged} - {row.id for row in found}
    unsolved = puzzles.c.due_at.is_not(None), puzzles.c.record.is_not(None)
    transaction.execute(
        puzzles.delete().filter_by(player=player).where(puzzles.c.id.in_(dropped), *unsolved)
    )
