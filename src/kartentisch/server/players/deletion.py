"""Deletes a player, with all that is theirs alone, in one transaction."""

from collections import defaultdict

import sqlalchemy as sql

from kartentisch.server import topics
from kartentisch.server.groups.identity import forget_player
from kartentisch.server.live import seats
from kartentisch.server.storage import admin, schema
from kartentisch.server.storage.devices import tell_owner
from kartentisch.server.storage.transaction import Transaction


def delete_player(transaction: Transaction, player: str) -> None:
    """Delete the tables at which nobody else has sat, and leave the others.

    Foreign keys take the player's devices, links, puzzles, pads and daily deals along.
    """
    for table_id in _tables_alone(transaction, player):
        waiting = sql.select(schema.seats.c.player).filter_by(table_id=table_id)
        transaction.announce(
            topics.table(table_id), *map(topics.matches, transaction.column(waiting))
        )
        transaction.execute(schema.tables.delete().filter_by(id=table_id))
        admin.delete_remains(transaction.connection, table_id)
    forget_player(transaction, player)
    seats.vacate(transaction, schema.seats.c.player == player)

    shared = sql.select(schema.devices.c.key).filter_by(player=player, is_shared_key=True)
    transaction.add(schema.void_keys, *({"key": key} for key in transaction.column(shared)))
    finished = transaction.column(sql.select(schema.results.c.table_id).filter_by(player=player))
    transaction.execute(schema.results.update().filter_by(player=player).values(name=None))
    transaction.execute(schema.players.delete().filter_by(id=player))
    admin.delete_unused_results(transaction.connection, finished)
    transaction.announce(topics.access(player), topics.DAILY)
    tell_owner(transaction)


def _tables_alone(transaction: Transaction, player: str) -> list[str]:
    """Return the tables outside groups at which only the player and their guests have had seats."""
    bound = schema.seats.c
    in_group = sql.exists().where(schema.group_tables.c.table_id == bound.table_id)
    own: dict[str, set[int]] = defaultdict(set)
    for seat in transaction.rows(
        sql.select(bound.table_id, bound.person).filter_by(player=player).where(~in_group)
    ):
        own[seat.table_id].add(seat.person)
    return [
        table_id
        for table_id, people in own.items()
        if (seated := seats.ever_seated(transaction, table_id)) is not None and seated <= people
    ]
