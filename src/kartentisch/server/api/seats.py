"""The people at a table: joining, leaving, stand-ins, latecomers, the host, and reactions."""

from functools import partial

from fastapi import APIRouter

from kartentisch.server.api.changes import Ticket, add_person, change_table
from kartentisch.server.context import NO_BODY, Caller, KeyedRequest
from kartentisch.server.tables import host, seating
from kartentisch.server.tables.entries import Entry
from kartentisch.server.tables.messages import Reaction, ReactionName, State
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tokens import digest

router = APIRouter(prefix="/api/tables/{id}")


class NameRequest(KeyedRequest):
    """A person's name. One that is taken gets a number."""

    name: str


class JoinRequest(NameRequest):
    """A newcomer's name. On a device, a `guest` is somebody other than its player."""

    guest: bool = False


class PersonRequest(KeyedRequest):
    """A person's id."""

    person: int


class StandInRequest(KeyedRequest):
    """The seat that is on turn."""

    seat: int


class AdmissionRequest(KeyedRequest):
    """A latecomer's id, and the seat that they get at the next deal."""

    person: int
    seat: int


class ReactionRequest(KeyedRequest):
    """A ready-made reaction. There is no free chat."""

    reaction: ReactionName


@router.post("/seats", status_code=201)
async def take_seat(id: str, request: JoinRequest, caller: Caller) -> Ticket:
    """Take a free seat."""
    name, key = request.name, request.key and digest("seat", request.name, request.key)
    return await add_person(
        caller, id, key, lambda table, token: seating.join(table, name, token), request.guest
    )


@router.post("/latecomers", status_code=201)
async def come_late(id: str, request: JoinRequest, caller: Caller) -> Ticket:
    """Ask for a seat in a running match."""
    name, key = request.name, request.key and digest("latecomer", request.name, request.key)
    return await add_person(
        caller, id, key, lambda table, new: seating.come_late(table, name, new), request.guest
    )


@router.post("/name")
async def rename(id: str, request: NameRequest, caller: Caller) -> State:
    """Change your name."""
    decide = partial(seating.rename, name=request.name)
    return await change_table(caller, id, "name", request, decide)


@router.post("/host")
async def hand_over(id: str, request: PersonRequest, caller: Caller) -> State:
    """As the host, make another seated person the host."""
    decide = partial(host.hand_over, other_id=request.person)
    return await change_table(caller, id, "host", request, decide)


@router.post("/removals")
async def remove(id: str, request: PersonRequest, caller: Caller) -> State:
    """Leave the table, or as the host send somebody away."""
    decide = partial(seating.remove, other_id=request.person, now=caller.services.now())
    return await change_table(caller, id, "removal", request, decide)


@router.post("/stand-in")
async def let_bot_stand_in(id: str, request: StandInRequest, caller: Caller) -> State:
    """Let a bot play for somebody who has been on turn for a minute."""
    decide = partial(seating.let_bot_stand_in, seat=request.seat, now=caller.services.now())
    return await change_table(caller, id, "stand-in", request, decide)


@router.post("/return")
async def take_seat_back(id: str, caller: Caller, request: KeyedRequest = NO_BODY) -> State:
    """Take your seat back from the bot that stands in."""
    return await change_table(caller, id, "return", request, seating.take_seat_back)


@router.post("/admissions")
async def admit(id: str, request: AdmissionRequest, caller: Caller) -> State:
    """Promise a latecomer a seat from the next deal on. After a minute, any player may."""
    room = await caller.room(id)

    def decide(table: Table, person: Person) -> Entry:
        now = caller.services.now()
        absence = partial(room.presence.absence, now=now)
        return seating.admit(table, person, request.person, request.seat, absence, now)

    return await change_table(caller, id, "admission", request, decide)


@router.post("/reactions", status_code=204)
async def react(id: str, request: ReactionRequest, caller: Caller) -> None:
    """Show everyone a ready-made reaction."""
    room, credential = await caller.room_and_credential(id)
    seat = room.table.require_seat(room.table.authenticate(credential))
    if room.accept_reaction(seat, request.key):
        reaction = Reaction(type="reaction", seat=seat, reaction=request.reaction)
        room.broadcast(reaction)
        caller.services.peers.share_reaction(room, reaction)
