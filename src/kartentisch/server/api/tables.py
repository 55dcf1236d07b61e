"""Making a table, reading it, setting it up, and the rematch."""

from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.core.values import Json
from kartentisch.server.api.changes import Ticket, add_person, change_table
from kartentisch.server.context import (
    NO_BODY,
    PRIVATE,
    Caller,
    KeyedRequest,
)
from kartentisch.server.daily.service import require_not_in_play
from kartentisch.server.live import seats
from kartentisch.server.storage.devices import authenticate
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import policy, setup
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import State
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tokens import digest, new_id, new_token

HOST = 1  # A person's id is the version of the entry that brings them.

router = APIRouter(prefix="/api/tables")


class NewTableRequest(KeyedRequest):
    """A new table. `name` and `seat` are the host's own."""

    game: str
    seats: int
    name: str
    rules: dict[str, int] | None = None
    bots: str | None = None
    record: Json | None = None
    seat: int = 0
    passphrase: str | None = None


class SettingsRequest(KeyedRequest):
    """New settings. Those that are left out stay as they are."""

    seats: int | None = None
    rules: dict[str, int] | None = None
    bots: str | None = None
    hints: bool | None = None
    hide_points: bool | None = None


class StartRequest(KeyedRequest):
    """The bots for the empty seats: one name for all, or one for each seat."""

    bots: str | list[str | None] | None = None


_DEFAULT_BOTS = StartRequest()


class DevicePeople(BaseModel):
    """The `people` who play at a table on this device, its own player first.

    It `is_shared` once a guest has played there, and then covers the hands between turns.
    """

    people: list[int]
    is_shared: bool


@router.post("", status_code=201)
async def make_table(request: NewTableRequest, caller: Caller) -> Ticket:
    """Make a table, and be its host."""
    services, table_id = caller.services, new_id()
    token = None if caller.key else new_token()
    caller.check_passphrase(request.passphrase)
    services.limits.tables.spend(caller.client)
    choices = {name: value for name, value in request if name not in ("key", "passphrase")}
    create = partial(setup.create, **choices, token=token, offered=services.settings.bots)
    entry = await caller.offload_by_body_size(create)
    entry.key = request.key and digest(caller.key or "table", entry.game, entry.name, request.key)

    def store(transaction: Transaction) -> bool:
        if entry.record:
            require_not_in_play(transaction, entry.record)
        stored = seats.create_table(transaction, table_id, entry)
        if stored and caller.key:
            seats.bind(transaction, table_id, HOST, authenticate(transaction, caller.key).player)
        return stored

    if not await caller.change_for_anyone(store):
        assert entry.key is not None
        table_id = await services.logs.table_made_with(entry.key)
        if token:
            return await add_person(caller, table_id, entry.key, lambda *_: None)
    return Ticket(id=table_id, seat=entry.seat, person=HOST, token=token or "")


@router.get("/{id}")
async def read_table(id: str, caller: Caller) -> State:
    """Get the table as the token's holder sees it, or as a spectator without a token."""
    room, credential = await caller.room_and_credential(id)
    person = policy.viewer(room.table, credential, caller.services.now())
    room.note_activity(person)
    return room.projection.state(person)


@router.get("/{id}/people", tags=PRIVATE)
async def read_people(id: str, caller: Caller) -> DevicePeople:
    """Get who plays here on this device."""
    await caller.services.hub.room(id, caller.client)
    bound = await caller.read(lambda transaction, device: seats.seats_on(transaction, device, id))
    people = [seat.person for seat in bound if not seat.is_gone]
    return DevicePeople(people=people, is_shared=any(seat.guest_of for seat in bound))


@router.post("/{id}/settings")
async def set_up(id: str, request: SettingsRequest, caller: Caller) -> State:
    """As the host, change the seats, the house rules, the bots, or the help that players get."""
    changes = request.model_dump(exclude={"key"})
    decide = partial(setup.change_settings, **changes, offered=caller.services.settings.bots)
    return await change_table(caller, id, "settings", request, decide)


@router.post("/{id}/start")
async def start(id: str, caller: Caller, request: StartRequest = _DEFAULT_BOTS) -> State:
    """As the host, fill the empty seats with bots and deal."""
    decide = partial(setup.start, bots=request.bots, offered=caller.services.settings.bots)
    return await change_table(caller, id, "start", request, decide)


@router.post("/{id}/rematch")
async def rematch(id: str, caller: Caller, request: KeyedRequest = NO_BODY) -> State:
    """Open a new table for the same people, whose tokens hold there too."""

    def decide(table: Table, person: Person) -> Entry | None:
        if entry := setup.open_rematch(table, person):
            caller.services.limits.tables.spend(caller.client)
        return entry

    return await change_table(caller, id, "rematch", request, decide)
