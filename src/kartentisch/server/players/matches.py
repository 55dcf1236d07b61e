"""A player's list of matches, and the seats that a browser of release 0.1 brings along."""

from contextlib import suppress
from functools import partial

import sqlalchemy as sql
from pydantic import BaseModel

from kartentisch.server import topics
from kartentisch.server.context import RequestContext
from kartentisch.server.errors import Conflict, DamagedTable, NoSuchTable
from kartentisch.server.live import seats
from kartentisch.server.live.summaries import Summary
from kartentisch.server.practice import outbox
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import Device, authenticate
from kartentisch.server.storage.schema import entries as log
from kartentisch.server.storage.schema import of_last_entry, results, tables
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.entries import Entry, TokenAdded
from kartentisch.server.tables.results import seat_results
from kartentisch.server.tables.table import Credential, Table

_BOUND = schema.seats
# These tables are listed where they belong: with the daily deal, or on their group's page.
_IS_DUPLICATE = sql.exists().where(schema.daily_deals.c.table_id == _BOUND.c.table_id) | (
    sql.select(schema.group_tables.c.deal)
    .join(schema.group_matches)
    .where(schema.group_tables.c.table_id == _BOUND.c.table_id)
    .where(schema.group_matches.c.kind == "duplicate")
    .exists()
)


class ListedMatch(Summary):
    """A match of the player's. `seat` is theirs, unless they wait for one or only have guests."""

    seat: int | None


class MatchList(BaseModel):
    """The latest matches, the newest first."""

    matches: list[ListedMatch]
    has_more: bool


async def list_matches(caller: RequestContext, finished: bool, count: int) -> MatchList:
    """Return the running or the finished matches that open on the caller's device."""

    def read(transaction: Transaction, device: Device) -> list[tuple[str, int | None, int, float]]:
        own = sql.func.min(sql.case((_BOUND.c.guest_of.is_(None), _BOUND.c.person)))
        # A log goes on after its match, as when a seat changes hands.
        ended_at = sql.select(sql.func.max(results.c.at)).where(results.c.table_id == tables.c.id)
        at = (ended_at.scalar_subquery() if finished else of_last_entry(log.c.at)).label("at")
        query = (
            sql.select(tables.c.id, own, of_last_entry(log.c.version), at)
            .join_from(_BOUND, tables)
            .where(_BOUND.c.player == device.player, ~_BOUND.c.is_gone, ~_BOUND.c.is_hidden)
            .where(_BOUND.c.guest_of.is_(None) | (_BOUND.c.guest_of == device.id), ~_IS_DUPLICATE)
            .where(seats.IS_FINISHED if finished else ~seats.IS_FINISHED)
            .group_by(tables.c.id)
        )
        return list(transaction.rows(query.order_by(at.desc()).limit(count + 1)))

    rows, listed = await caller.read(read), []
    for table_id, person, version, at in rows[:count]:
        if summary := await caller.services.summaries.of(table_id, version, caller.client):
            people = [each.person for each in summary.seats]
            seat = people.index(person) if person and person in people else None
            listed.append(ListedMatch.model_validate(dict(summary) | {"at": at, "seat": seat}))
    return MatchList(matches=listed, has_more=len(rows) > count)


def hide(transaction: Transaction, player: str, table_id: str) -> None:
    """Take a match off the player's list. They keep their seat and their result."""
    own = _BOUND.update().filter_by(player=player, table_id=table_id)
    transaction.execute(own.values(is_hidden=True))
    transaction.announce(topics.matches(player))


async def trade_tokens(caller: RequestContext, table_id: str, tokens: list[str]) -> None:
    """Bind the people who hold these tokens to the caller, and void the tokens."""
    with suppress(NoSuchTable, DamagedTable):
        room = await caller.room(table_id)
        people = {room.table.find(Credential(token=token)) for token in tokens} - {None}
        for token in tokens:
            with suppress(Conflict):
                bind = partial(_bind_holder, caller.key, len(people) > 1)
                await caller.services.hub.change(room, partial(_void, token), bind)


def _void(token: str, table: Table) -> Entry | None:
    person = table.find(Credential(token=token))
    return TokenAdded(person=person.id, tokens=[], replaces=True) if person else None


def _bind_holder(
    key: str | None, is_shared: bool, transaction: Transaction, table: Table, entry: Entry
) -> None:
    """On a shared device nobody knows which person is the player, so all become its guests."""
    assert isinstance(entry, TokenAdded)
    device, place = authenticate(transaction, key), {"table_id": table.id, "person": entry.person}
    if bound := transaction.first(_BOUND.select().filter_by(**place)):
        if bound.player != device.player:
            raise Conflict("seat-taken", "this seat is another player's")
        return
    is_shared |= any(not seat.is_gone for seat in seats.seats_on(transaction, device, table.id))
    seats.bind(transaction, table.id, entry.person, device.player, device.id if is_shared else None)
    if table.match and table.match.is_over:
        # A match that ended before results were stored has none yet.
        outcomes = seat_results(table, table.match.position)
        seats.store_results(transaction, table, table.turn_since, outcomes)
    if not is_shared:
        transaction.execute(results.update().filter_by(**place).values(player=device.player))
        outbox.note(transaction, table)
