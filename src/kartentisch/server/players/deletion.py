"""Deletes a player, with all that is theirs alone, in one transaction."""

from collections import defaultdict

import sqlalchemy as sql
from pydantic import ValidationError

from kartentisch.server import topics
from kartentisch.server.groups.identity import forget_player
from kartentisch.server.live import seats
from kartentisch.server.players.merging import tell_owner
from kartentisch.server.storage import admin, schema
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import entries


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
    transaction.execute(schema.players.delete().filter_by(id=player))
    admin.delete_unused_results(transaction.connection, finished)
    transaction.announce(topics.access(player), topics.DAILY)
    tell_owner(transaction)


def _tables_alone(transaction: Transaction, player: str) -> set[str]:
    """Return the tables that only the player and their guests have had seats at. Asking is none."""
    bound, log = schema.seats, schema.entries
    own: dict[str, set[int]] = defaultdict(set)
    for seat in transaction.rows(bound.select().filter_by(player=player)):
        own[seat.table_id].add(seat.person)
    # An entry's JSON begins with its kind.
    seating = sql.or_(
        *(log.c.entry.like(f'{{"kind":"{k}"%') for k in ("create", "join", "admission"))
    )
    tables = sql.select(bound.c.table_id).filter_by(player=player)
    return own.keys() - {
        row.table_id
        for row in transaction.rows(log.select().where(log.c.table_id.in_(tables), seating))
        if _seats_another(row.entry, row.version, own[row.table_id])
    }


def _seats_another(text: str, version: int, own: set[int]) -> bool:
    try:
        entry = entries.parse_entry(text)
    except ValidationError:
        return True  # A damaged entry may be anybody's.
    match entry:
        case entries.TableCreated():
            return bool(entry.group or (entry.name and version not in own))
        case entries.PersonJoined():
            return entry.seat is not None and version not in own
        case entries.LatecomerAdmitted():
            return entry.person not in own
    return False
