"""Making a table, reading it, setting it up, and the rematch."""

import secrets
from functools import partial

from fastapi import APIRouter

from kartentisch.core.text import plain
from kartentisch.core.values import Json
from kartentisch.server.api.changes import Ticket, add_person, change_table
from kartentisch.server.api.common import (
    NO_BODY,
    KeyedRequest,
    OptionalToken,
    RequestContext,
    WithoutToken,
)
from kartentisch.server.errors import Forbidden
from kartentisch.server.tables import policy, setup
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import State
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tables.tokens import digest, new_table_id, new_token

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


@router.post("", status_code=201)
async def make_table(request: NewTableRequest, caller: WithoutToken) -> Ticket:
    """Make a table, and be its host."""
    services, token, table_id = caller.services, new_token(), new_table_id()
    check_passphrase(caller, request.passphrase or "")
    services.limits.tables.spend(caller.client)
    choices = {name: value for name, value in request if name not in ("key", "passphrase")}
    create = partial(setup.create, **choices, token=token, offered=services.settings.bots)
    entry = await caller.offload_by_body_size(create)
    if entry.record:
        await services.daily.require_not_todays(entry.record)
    entry.key = request.key and digest("table", entry.game, entry.name, request.key)
    if await services.hub.create(table_id, entry):
        return Ticket(id=table_id, seat=entry.seat, token=token)
    assert entry.key is not None
    first_table = await services.logs.table_made_with(entry.key)
    return await add_person(caller, first_table, entry.key, lambda *_: None)


def check_passphrase(caller: RequestContext, given: str) -> None:
    """Refuse a wrong passphrase. People type it, so letter case and extra spaces do not matter."""
    if wanted := caller.services.settings.passphrase:
        guesses = caller.services.limits.wrong_passphrases
        guesses.check(caller.client, bool(given))
        if not secrets.compare_digest(digest(plain(given)), digest(plain(wanted))):
            guesses.charge(caller.client, bool(given))
            raise Forbidden("wrong-passphrase", "making a table here needs the server's passphrase")


@router.get("/{id}")
async def read_table(id: str, caller: OptionalToken) -> State:
    """Get the table as the token's holder sees it, or as a spectator without a token."""
    room = await caller.room(id)
    person = policy.viewer(room.table, caller.token, caller.services.now())
    room.note_activity(person)
    return room.projection.state(person)


@router.post("/{id}/settings")
async def set_up(id: str, request: SettingsRequest, caller: OptionalToken) -> State:
    """As the host, change the seats, the house rules, the bots, or the help that players get."""
    changes = request.model_dump(exclude={"key"})
    decide = partial(setup.change_settings, **changes, offered=caller.services.settings.bots)
    return await change_table(caller, id, "settings", request, decide)


@router.post("/{id}/start")
async def start(id: str, caller: OptionalToken, request: StartRequest = _DEFAULT_BOTS) -> State:
    """As the host, fill the empty seats with bots and deal."""
    decide = partial(setup.start, bots=request.bots, offered=caller.services.settings.bots)
    return await change_table(caller, id, "start", request, decide)


@router.post("/{id}/rematch")
async def rematch(id: str, caller: OptionalToken, request: KeyedRequest = NO_BODY) -> State:
    """Open a new table for the same people, whose tokens hold there too."""

    def decide(table: Table, person: Person) -> Entry | None:
        if entry := setup.open_rematch(table, person):
            caller.services.limits.tables.spend(caller.client)
        return entry

    return await change_table(caller, id, "rematch", request, decide)
