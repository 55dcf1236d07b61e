"""How a route changes a table, so that a repeated request takes effect only once."""

from collections.abc import Callable

from pydantic import BaseModel

from kartentisch.server.api.common import KeyedRequest, RequestContext
from kartentisch.server.live.room import Room
from kartentisch.server.tables import seating
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import State
from kartentisch.server.tables.projection import Projection
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tables.tokens import digest, new_token


class Ticket(BaseModel):
    """A place at a table, and the token that proves it. `seat` is null for a latecomer."""

    id: str
    seat: int | None
    token: str


async def change_table(
    caller: RequestContext,
    table_id: str,
    action: str,
    request: KeyedRequest,
    decide: Callable[[Table, Person], Entry | None],
) -> State:
    """Store the entry that `decide` returns for the caller, and return the state that it left.

    Never rename an `action`, because it is hashed into the stored idempotency keys.
    """
    key = request.key and digest(action, caller.token, request.key)
    room = await caller.services.hub.room(table_id, caller.client)

    def decide_once(table: Table) -> Entry | None:
        if key in table.versions_by_key:
            return None
        person = table.authenticate(caller.token)
        room.note_activity(person)
        return _with_key(decide(table, person), key)

    await _change(caller, room, decide_once)
    table = room.table
    version = table.versions_by_key.get(key or "", table.version)
    if version == table.version:
        return room.projection.state(table.person_with_token(caller.token))
    earlier = await caller.services.loader.load(table_id, caller.client, up_to=version)
    return Projection(earlier).state(earlier.person_with_token(caller.token))


async def add_person(
    caller: RequestContext,
    table_id: str,
    key: str | None,
    decide: Callable[[Table, str], Entry | None],
) -> Ticket:
    """Give somebody a new token. A repeated key gets another token for the same person."""
    token = new_token()

    def decide_once(table: Table) -> Entry | None:
        if key and key in table.versions_by_key:
            return seating.add_token(table, key, token)
        return _with_key(decide(table, token), key)

    room = await caller.services.hub.room(table_id, caller.client)
    await _change(caller, room, decide_once)
    person = room.table.authenticate(token)
    room.note_activity(person)
    return Ticket(id=table_id, seat=room.table.seat_of(person), token=token)


async def _change(
    caller: RequestContext, room: Room, decide: Callable[[Table], Entry | None]
) -> None:
    """Make the change, and charge the client for the updates sent since the last charge.

    These include the updates for the bots' moves, which no request causes directly.
    """
    limit = caller.services.limits.update_bytes

    def decide_within_limit(table: Table) -> Entry | None:
        if entry := decide(table):
            limit.check(caller.client)
        return entry

    room.client = caller.client
    await caller.services.hub.change(room, decide_within_limit)
    limit.charge(caller.client, room.unbilled_bytes)
    room.unbilled_bytes = 0


def _with_key(entry: Entry | None, key: str | None) -> Entry | None:
    if entry and key:
        entry.key = key
    return entry
