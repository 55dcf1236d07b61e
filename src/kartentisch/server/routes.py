"""The HTTP routes of a table."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response

from kartentisch.core.text import plain
from kartentisch.core.values import Json
from kartentisch.server import limits, playing, seating, shown, wire
from kartentisch.server.answers import PROBLEMS, Caller, Client, TheCaller, TheHub, answer
from kartentisch.server.hub import Hub
from kartentisch.server.log import Line
from kartentisch.server.refusals import Forbidden
from kartentisch.server.table import Person, Table
from kartentisch.server.tokens import digest, new_table_id, new_token

router = APIRouter(prefix="/api/tables", responses=PROBLEMS)
_TICKET: dict[str, Any] = {"status_code": 201, "response_model": wire.Ticket}
_STATE: dict[str, Any] = {"response_model": wire.State}
_NOTHING_MORE, _USUAL_BOTS = wire.Wish(), wire.Start()


async def _act(
    caller: Caller,
    table_id: str,
    request: tuple[str, wire.Wish],
    decide: Callable[[Table, Person], Json | None],
) -> Response:
    """Change the table once for each key, and answer with the state that it left."""
    (hub, client, token), (name, wish) = caller, request
    key = wish.key and digest(name, token, wish.key)

    def once(table: Table) -> Json | None:
        if key in table.keys:
            return None
        person = table.known(token)
        room.note(person, hub.now())
        entry = decide(table, person)
        return entry | {"key": key} if entry and key else entry

    room = await hub.room(table_id)
    await hub.change(room, once)
    table = room.table
    if key and table.keys.get(key, table.version) < table.version:
        hub.limits.spend(client, limits.KILOBYTES, table.kilobytes)
        lines = (await hub.log.read(table_id))[: table.keys[key]]
        table = await asyncio.to_thread(Table.of, lines)
    return answer(shown.state(table, table.holder(token)))


async def _let_in(
    hub: Hub, table_id: str, key: str | None, decide: Callable[[Table, str], Json]
) -> Response:
    """Give somebody a token; for a repeated key, a fresh one for the same place."""
    token = new_token()

    def once(table: Table) -> Json:
        if key and key in table.keys:
            return seating.renew_token(table, key, token)
        return decide(table, token) | ({"key": key} if key else {})

    room = await hub.room(table_id)
    await hub.change(room, once)
    person = room.table.known(token)
    room.note(person, hub.now())
    return answer({"id": table_id, "seat": room.table.seat_of(person), "token": token}, 201)


@router.post("/{id}/moves", **_STATE)
async def move(id: str, wish: wire.Moving, caller: TheCaller) -> Response:
    """Make a move. The answer comes once it is stored."""

    def decide(table: Table, person: Person) -> Json:
        return playing.move(table, person, wish.move, wish.version)

    return await _act(caller, id, ("move", wish), decide)


@router.post("", **_TICKET)
async def make_table(wish: wire.NewTable, hub: TheHub, client: Client) -> Response:
    """Make a table, and be its host."""
    _check_passphrase(hub, client, wish.passphrase or "")
    hub.limits.spend(client, limits.TABLES)
    token, table_id = new_token(), new_table_id()
    # In a thread, since a long record takes a while to check.
    entry = await asyncio.to_thread(seating.create, wish, token, hub.settings.bots)
    key = wish.key and digest("table", entry["game"], entry["name"], wish.key)
    if await hub.log.append(Line(table_id, 1, hub.now(), entry | {"key": key})):
        return answer({"id": table_id, "seat": entry["seat"], "token": token}, 201)
    assert key is not None
    return await _let_in(hub, await hub.log.table_made_with(key), key, lambda *_: {})


def _check_passphrase(hub: Hub, client: str | None, given: str) -> None:
    """As people type it: letter case and extra spaces do not matter."""
    if wanted := hub.settings.passphrase:
        hub.limits.spend(client, limits.PASSPHRASES, bool(given))  # before a guess gets its answer
        if not secrets.compare_digest(digest(plain(given)), digest(plain(wanted))):
            raise Forbidden("wrong-passphrase", "making a table here needs the host's passphrase")
        hub.limits.spend(client, limits.PASSPHRASES, -1)


@router.get("/{id}", **_STATE)
async def read_table(id: str, caller: TheCaller) -> Response:
    """The table as the token's seat sees it; without one, as a spectator."""
    hub, _, token = caller
    room = await hub.room(id, caught_up=True)
    person = None if token is None else room.table.known(token)
    room.note(person, hub.now())
    return answer(shown.state(room.table, person))


@router.get("/{id}/record", response_model=Json)
async def read_record(id: str, caller: TheCaller) -> Response:
    """The record of the finished deals."""
    table = (await caller.hub.room(id, caught_up=True)).table
    table.seated(table.known(caller.token))
    caller.hub.limits.spend(caller.client, limits.KILOBYTES, table.kilobytes)
    return answer(shown.record(table))


@router.post("/{id}/seats", **_TICKET)
async def take_seat(id: str, wish: wire.Joining, hub: TheHub) -> Response:
    """Take a free seat."""
    key = wish.key and digest("seat", wish.name, wish.key)
    return await _let_in(hub, id, key, lambda table, token: seating.join(table, wish.name, token))


@router.post("/{id}/latecomers", **_TICKET)
async def come_late(id: str, wish: wire.Joining, hub: TheHub) -> Response:
    """Ask the host for a seat in a running match."""
    key = wish.key and digest("latecomer", wish.name, wish.key)
    return await _let_in(hub, id, key, lambda table, new: seating.come_late(table, wish.name, new))


@router.post("/{id}/settings", **_STATE)
async def set_up(id: str, wish: wire.Setting, caller: TheCaller) -> Response:
    """As the host, change seats, house rules or the bots' level."""

    def decide(table: Table, person: Person) -> Json:
        return seating.set_up(table, person, wish, caller.hub.settings.bots)

    return await _act(caller, id, ("settings", wish), decide)


@router.post("/{id}/start", **_STATE)
async def start(id: str, caller: TheCaller, wish: wire.Start = _USUAL_BOTS) -> Response:
    """As the host, fill the empty seats with bots and deal."""

    def decide(table: Table, person: Person) -> Json:
        return playing.start(table, person, wish.bots, caller.hub.settings.bots)

    return await _act(caller, id, ("start", wish), decide)


@router.post("/{id}/undo", **_STATE)
async def undo(id: str, wish: wire.AtVersion, caller: TheCaller) -> Response:
    """Alone against bots, go back to your last decision."""

    def decide(table: Table, person: Person) -> Json:
        return playing.undo(table, person, wish.version)

    return await _act(caller, id, ("undo", wish), decide)


@router.post("/{id}/removals", **_STATE)
async def remove(id: str, wish: wire.Removal, caller: TheCaller) -> Response:
    """Leave; or, as the host, send somebody away."""

    def decide(table: Table, person: Person) -> Json:
        return seating.remove(table, person, wish.person)

    return await _act(caller, id, ("removal", wish), decide)


@router.post("/{id}/stand-in", **_STATE)
async def let_bot_stand_in(id: str, wish: wire.StandIn, caller: TheCaller) -> Response:
    """Let a bot play for somebody who has been on turn for a minute."""

    def decide(table: Table, person: Person) -> Json:
        return seating.let_bot_stand_in(table, person, wish.seat, caller.hub.now())

    return await _act(caller, id, ("stand-in", wish), decide)


@router.post("/{id}/return", **_STATE)
async def take_seat_back(id: str, caller: TheCaller, wish: wire.Wish = _NOTHING_MORE) -> Response:
    """Take your seat back from the bot that stands in."""
    return await _act(caller, id, ("return", wish), seating.take_seat_back)


@router.post("/{id}/admissions", **_STATE)
async def admit(id: str, wish: wire.Admission, caller: TheCaller) -> Response:
    """As the host, promise a latecomer a seat from the next deal on."""
    room = await caller.hub.room(id)

    def decide(table: Table, person: Person) -> Json:
        return seating.admit(table, person, wish, room.present)

    return await _act(caller, id, ("admission", wish), decide)


@router.post("/{id}/rematch", **_STATE)
async def rematch(id: str, caller: TheCaller, wish: wire.Wish = _NOTHING_MORE) -> Response:
    """Open a new table for the same players, whose tokens hold there too."""

    def decide(table: Table, person: Person) -> Json | None:
        opens = playing.rematch(table, person)
        caller.hub.limits.spend(caller.client, limits.TABLES, not table.rematch)
        entry = {"kind": "rematch", "table": new_table_id(), "opens": opens}
        return None if table.rematch else entry

    return await _act(caller, id, ("rematch", wish), decide)


@router.post("/{id}/reactions", status_code=204)
async def react(id: str, wish: wire.Reacting, caller: TheCaller) -> None:
    """Show everyone a ready-made reaction."""
    hub, _, token = caller
    room = await hub.room(id, caught_up=True)
    seat = room.table.seated(room.table.known(token))
    if room.may_react(seat, wish.key, hub.now()):
        hub.react(room, {"type": "reaction", "seat": seat, "reaction": wish.reaction})
