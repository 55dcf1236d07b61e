"""Which player each person at a table is. A binding changes in the transaction of its entry."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import sqlalchemy as sql
from pydantic import ValidationError

from kartentisch.server import topics
from kartentisch.server.storage.devices import Device, notify
from kartentisch.server.storage.logs import LogAppend, LogRow, insert_rows
from kartentisch.server.storage.schema import entries as log
from kartentisch.server.storage.schema import results, seats
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import entries
from kartentisch.server.tables.entries import BaseEntry, Entry, SeatResult, TableCreated
from kartentisch.server.tables.results import results_after
from kartentisch.server.tables.table import Table

IS_FINISHED = sql.exists().where(results.c.table_id == seats.c.table_id)
IS_OWN = seats.c.guest_of.is_(None) & ~seats.c.is_gone  # The person is the player, and no guest.
# Moves that share a commit lock their logs in this order too, so that neither can deadlock.
_IN_ORDER = seats.select().order_by(seats.c.table_id)
_ON_DEVICE = (
    seats.select()
    .filter_by(table_id=sql.bindparam("table"), player=sql.bindparam("player"))
    .where(seats.c.guest_of.is_(None) | (seats.c.guest_of == sql.bindparam("device")))
    .order_by(seats.c.guest_of.is_not(None), seats.c.person)
)


def seats_on(transaction: Transaction, device: Device, table_id: str) -> Sequence[Any]:
    """Return all who have ever played at the table on this device, its own player first."""
    return transaction.rows(_ON_DEVICE, table=table_id, player=device.player, device=device.id)


def own_person(transaction: Transaction, player: str, table_id: str) -> int | None:
    """Return the player's id at the table, or None."""
    own = sql.select(seats.c.person).filter_by(table_id=table_id, player=player).where(IS_OWN)
    return next(iter(transaction.column(own)), None)


def ever_seated(transaction: Transaction, table_id: str) -> set[int] | None:
    """Return who has had a seat or was promised one, or None if the log is damaged."""
    people = set()
    try:
        for version, entry in entries_of_kind(transaction, table_id, "create", "join", "admission"):
            if isinstance(entry, entries.LatecomerAdmitted):
                people.add(entry.person)
            elif isinstance(entry, TableCreated | entries.PersonJoined) and entry.seat is not None:
                people.add(version)
    except ValidationError:
        return None
    return people


def _is_of(*kinds: str) -> sql.ColumnElement[bool]:
    """An entry's JSON begins with its kind."""
    return sql.or_(*(log.c.entry.like(f'{{"kind":"{kind}"%') for kind in kinds))


def entries_of_kind(
    transaction: Transaction, table_id: str, *kinds: str
) -> Iterator[tuple[int, Entry]]:
    """Yield the table's entries of these kinds, with their versions."""
    for row in transaction.rows(log.select().filter_by(table_id=table_id).where(_is_of(*kinds))):
        yield row.version, entries.parse_entry(row.entry)


def count_moves(transaction: Transaction, table_id: str) -> int:
    """Count the moves in the table's log."""
    return transaction.count(log.c.table_id == table_id, _is_of("move"))


def bind(
    transaction: Transaction, table_id: str, person: int, player: str, guest_of: str | None = None
) -> None:
    """Give a person's place to a player, or to a guest on one of the player's devices."""
    row = {"table_id": table_id, "person": person, "player": player, "guest_of": guest_of}
    transaction.add(seats, row)
    transaction.announce(topics.player(player), topics.matches(player))


def create_table(
    transaction: Transaction, table_id: str, first: TableCreated, *more: BaseEntry
) -> bool:
    """Store a new table's log. Return False if its id or its request's key exists."""
    numbered = enumerate([first, *more], 1)
    rows = [LogRow(version, transaction.now, each.to_text()) for version, each in numbered]
    return insert_rows(transaction.connection, LogAppend(table_id, rows, first.game, first.key))


def append_unchecked(transaction: Transaction, table_id: str, entry: Entry) -> None:
    """Append an entry that fits any state of its table, unless that is gone."""
    last = sql.select(sql.func.max(log.c.version)).where(log.c.table_id == table_id)
    tried = None
    # A plain move takes no lock, and so may have taken the version meanwhile.
    while (version := transaction.column(last)[0]) not in (None, tried):
        row, tried = LogRow(version + 1, transaction.now, entry.to_text()), version
        if insert_rows(transaction.connection, LogAppend(table_id, [row])):
            break
    transaction.announce(topics.table(table_id))
    _announce_match(transaction, table_id)


def vacate(transaction: Transaction, *conditions: sql.ColumnElement[bool]) -> list[str]:
    """Take the people in these seats away, and return their tables."""
    leaving = transaction.rows(_IN_ORDER.where(~seats.c.is_gone, *conditions))
    for seat in leaving:
        append_unchecked(transaction, seat.table_id, entries.PersonRemoved(person=seat.person))
        _unbind(transaction, seat.table_id, [seat.person])
    return [seat.table_id for seat in leaving]


def lock(transaction: Transaction, *conditions: sql.ColumnElement[bool]) -> None:
    """Keep the running hands of these seats shut until their next deals."""
    for seat in transaction.rows(_IN_ORDER.where(IS_OWN, ~IS_FINISHED, *conditions)):
        append_unchecked(transaction, seat.table_id, entries.SeatLocked(person=seat.person))


def store_results(
    transaction: Transaction, table: Table, at: float, outcomes: Iterable[SeatResult]
) -> None:
    """Store a finished match's results, each for the player who is bound to its person."""
    bound = transaction.rows(seats.select().filter_by(table_id=table.id).where(IS_OWN))
    players = {seat.person: seat.player for seat in bound}
    match = {"table_id": table.id, "game": table.game, "at": at}
    names: dict[int | None, str] = {person.id: person.typed_name for person in table.people}
    rows = (
        each._asdict()
        | match
        | {"player": players.get(each.person), "name": names.get(each.person)}
        for each in outcomes
    )
    transaction.add(results, *rows)


def follow(transaction: Transaction, table: Table, entry: Entry) -> None:
    """Keep the bindings and the results in step with the entry that comes next in this table."""
    _announce_match(transaction, table.id)
    if (outcomes := results_after(table, entry)) is not None:
        transaction.execute(results.delete().filter_by(table_id=table.id))
        store_results(transaction, table, transaction.now, outcomes)
    if isinstance(entry, entries.PersonRemoved):
        had_seat = table.seat_of(table.person_with_id(entry.person)) is not None
        told_of = table.game if entry.is_sent_away and had_seat else None
        _unbind(transaction, table.id, [entry.person], told_of)
    elif isinstance(entry, entries.MovePlayed) and entry.cards:
        replaced = [seat.person.id for seat in table.seats if seat.promised_to and seat.person]
        _unbind(transaction, table.id, replaced, table.game)
    elif isinstance(entry, entries.RematchOpened):
        first, *more = entry.first_entries
        assert isinstance(first, TableCreated)
        create_table(transaction, entry.table, first, *more)
        for seat in transaction.rows(seats.select().filter_by(table_id=table.id, is_gone=False)):
            if person := entry.new_ids.get(seat.person):
                bind(transaction, entry.table, person, seat.player, seat.guest_of)


def _unbind(
    transaction: Transaction, table_id: str, people: Sequence[int], told_of: str | None = None
) -> None:
    """The row stays, since a device on which a guest has played keeps covering its hands."""
    if not people:
        return
    leaving = seats.c.table_id == table_id, seats.c.person.in_(people)
    transaction.execute(seats.update().where(*leaving).values(is_gone=True))
    for seat in transaction.rows(seats.select().where(*leaving)):
        transaction.announce(topics.player(seat.player))
        if told_of and not seat.guest_of:
            notify(transaction, seat.player, "removed-from-table", told_of)


def _announce_match(transaction: Transaction, table_id: str) -> None:
    bound = sql.select(seats.c.player).filter_by(table_id=table_id, is_gone=False)
    transaction.announce(*map(topics.matches, transaction.column(bound)))
