"""How a route changes a table, so that a repeated request takes effect only once."""

from collections.abc import Callable
from functools import partial

from pydantic import BaseModel

from kartentisch.server.context import KeyedRequest, RequestContext
from kartentisch.server.errors import Conflict, Forbidden
from kartentisch.server.live import seats
from kartentisch.server.live.hub import Follower
from kartentisch.server.live.room import Room
from kartentisch.server.storage.devices import Device, authenticate
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import seating
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import State
from kartentisch.server.tables.projection import Projection
from kartentisch.server.tables.table import Credential, Person, Table
from kartentisch.server.tokens import digest, new_token


class Ticket(BaseModel):
    """A place at a table, and the token that proves it. `seat` is null for a latecomer.

    A device gets an empty token, since the place is bound to its player.
    """

    id: str
    seat: int | None
    person: int
    token: str


def ticket_for(table: Table, credential: Credential) -> Ticket:
    """Return the place that the credential has just got."""
    person = table.authenticate(credential)
    seat = table.open_seat_of(person)
    return Ticket(id=table.id, seat=seat, person=person.id, token=credential.token or "")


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
    key = request.key and digest(action, caller.key or caller.token, request.key)
    credential = await caller.credential(table_id)
    room = await caller.services.hub.room(table_id, caller.client)

    def decide_once(table: Table) -> Entry | None:
        if key in table.versions_by_key:
            return None
        person = table.authenticate(credential)
        room.note_activity(person)
        return _with_key(decide(table, person), key)

    await _change(caller, room, decide_once)
    table = room.table
    version = table.versions_by_key.get(key or "", table.version)
    person = table.find(credential)
    # An earlier state would show a locked seat's running hand.
    if version == table.version or (person and person.is_locked):
        return room.projection.state(person)
    earlier = await caller.services.loader.load(table_id, caller.client, up_to=version)
    return Projection(earlier).state(earlier.find(credential))


async def add_person(
    caller: RequestContext,
    table_id: str,
    key: str | None,
    decide: Callable[[Table, str | None], Entry | None],
    is_guest: bool = False,
) -> Ticket:
    """Give a program a new token, or bind a new person to the device's player.

    A repeated key gets the same person, and so does a player who is at the table already.
    """
    room = await caller.services.hub.room(table_id, caller.client)
    if caller.key:
        credential = await _add_for_device(caller, room, key, decide, is_guest)
    else:
        credential = Credential(token=(token := new_token()))

        def decide_once(table: Table) -> Entry | None:
            if key and key in table.versions_by_key:
                return seating.add_token(table, key, token)
            return _with_key(decide(table, token), key)

        await _change(caller, room, decide_once)
    room.note_activity(room.table.find(credential))
    return ticket_for(room.table, credential)


async def _add_for_device(
    caller: RequestContext,
    room: Room,
    key: str | None,
    decide: Callable[[Table, None], Entry | None],
    is_guest: bool,
) -> Credential:
    # With the device's key in it, no program can repeat the request and get a token.
    key, table_id = digest(caller.key, key or new_token()), room.table.id

    def own_person(transaction: Transaction, device: Device) -> int | None:
        return seats.own_person(transaction, device.player, table_id)

    def decide_once(table: Table) -> Entry | None:
        return None if key in table.versions_by_key else _with_key(decide(table, None), key)

    try:
        await _change(caller, room, decide_once, partial(_bind, caller.key, is_guest))
        return Credential(person=room.table.versions_by_key[key])
    except (Conflict, Forbidden):
        if is_guest or (person := await caller.read(own_person)) is None:
            raise
        await caller.services.hub.refresh(room)
        return Credential(person=person)


def _bind(
    key: str | None, is_guest: bool, transaction: Transaction, table: Table, _: Entry
) -> None:
    device = authenticate(transaction, key)
    if not is_guest and seats.own_person(transaction, device.player, table.id):
        raise Conflict("already-seated", "this player is at the table already")
    seats.bind(
        transaction, table.id, table.version + 1, device.player, device.id if is_guest else None
    )


async def _change(
    caller: RequestContext,
    room: Room,
    decide: Callable[[Table], Entry | None],
    also: Follower | None = None,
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
    await caller.services.hub.change(room, decide_within_limit, also)
    limit.charge(caller.client, room.unbilled_bytes)
    room.unbilled_bytes = 0


def _with_key(entry: Entry | None, key: str | None) -> Entry | None:
    if entry and key:
        entry.key = key
    return entry
