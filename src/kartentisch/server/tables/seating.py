"""Who sits where. Each function checks a request against the table, and returns its entry."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.match.players import (
    appearance,
    distinct_name,
    player_name,
)
from kartentisch.server.errors import ApiError, Conflict, TooMany
from kartentisch.server.tables import entries
from kartentisch.server.tables.host import GRACE_SECONDS, require_host
from kartentisch.server.tables.policy import policy_of, require
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tables.tokens import digest

MAX_LATECOMERS = 8

_Naming = TypeVar("_Naming", entries.PersonJoined, entries.PersonRenamed)


def visible_name(typed: str) -> str:
    """Clean a name up, and refuse one that would show as nothing."""
    name = player_name(typed)
    if not appearance(name):
        raise BadInput("bad-name", "a name cannot be empty")
    return name


def join(table: Table, name: str, token: str) -> entries.PersonJoined:
    """Give a newcomer the first free seat."""
    require(table, policy_of(table).newcomers)
    return in_free_seat(table, name, token)


def in_free_seat(table: Table, name: str, token: str) -> entries.PersonJoined:
    """Give the first free seat to somebody who is known to be welcome."""
    free = [index for index, seat in enumerate(table.seats) if seat.name is None]
    if not free:
        raise Conflict("table-full", "no seat is free")
    entry = entries.PersonJoined(seat=free[0], name=visible_name(name), tokens=[digest(token)])
    return _with_distinct_name(entry, table.names_except(None))


def come_late(table: Table, name: str, token: str) -> entries.PersonJoined:
    """Let a newcomer wait for a seat in a running match."""
    require(table, policy_of(table).newcomers)
    _require_running(table)
    if len(table.latecomers) >= MAX_LATECOMERS:
        message = f"{MAX_LATECOMERS} people are waiting already"
        raise TooMany("too-many-latecomers", message, limit=MAX_LATECOMERS)
    entry = entries.PersonJoined(seat=None, name=visible_name(name), tokens=[digest(token)])
    return _with_distinct_name(entry, table.names_except(None))


def rename(table: Table, person: Person, name: str) -> entries.PersonRenamed:
    """Change somebody's own name."""
    entry = entries.PersonRenamed(person=person.id, name=visible_name(name))
    return _with_distinct_name(entry, table.names_except(person))


def _with_distinct_name(entry: _Naming, taken: Collection[str]) -> _Naming:
    if (name := distinct_name(entry.name, taken)) != entry.name:
        entry.name, entry.typed_name = name, entry.name
    return entry


def add_token(table: Table, key: str, token: str) -> entries.TokenAdded:
    """Answer a repeated join with a new token. Of the original, only a digest is stored."""
    person = table.person_with_id(table.versions_by_key[key])
    if person is None:
        raise Conflict("seat-gone", "the seat that this key took has been given up since")
    return entries.TokenAdded(person=person.id, tokens=[digest(token)])


def remove(table: Table, person: Person, other_id: int, now: float) -> entries.PersonRemoved:
    """Let somebody leave, or send another person away."""
    require(table, policy_of(table).leaving)
    other = table.person_with_id(other_id)
    if other is not person:
        _require_host_unless_overdue(table, person, other, now)
    if other is None:
        raise ApiError("no-such-person", "nobody at this table has that id")
    return entries.PersonRemoved(person=other.id)


def let_bot_stand_in(table: Table, person: Person, seat: int, now: float) -> entries.StandInChanged:
    """Let a bot play for somebody who has been on turn for too long."""
    require(table, policy_of(table).stand_ins)
    table.require_seat(person)
    _require_running(table)
    if seat != table.turn or table.seats[seat].bot:
        raise Conflict("not-waiting", "the table is not waiting for a person in that seat")
    if now - table.turn_since < GRACE_SECONDS:
        message = f"a bot can stand in after {GRACE_SECONDS} seconds on turn"
        raise Conflict("too-early", message, seconds=GRACE_SECONDS)
    return entries.StandInChanged(seat=seat, bot=table.bots)


def take_seat_back(table: Table, person: Person) -> entries.StandInChanged:
    """Give somebody their seat back from the bot that stands in."""
    seat = table.require_seat(person)
    if not table.seats[seat].bot:
        raise Conflict("no-stand-in", "no bot is standing in for you")
    return entries.StandInChanged(seat=seat, bot=None)


def admit(
    table: Table, person: Person, latecomer_id: int, seat: int, present: Collection[int], now: float
) -> entries.LatecomerAdmitted:
    """Promise a latecomer the seat of a bot, or of somebody who is not among the `present`."""
    latecomer = table.person_with_id(latecomer_id)
    _require_host_unless_overdue(table, person, latecomer, now)
    _require_running(table)
    if latecomer not in table.unadmitted_latecomers:
        raise ApiError("no-such-person", "nobody with that id is waiting for a seat")
    wanted = table.seats[whole_number(seat, "the seat", range(len(table.seats)))]
    if wanted.promised_to or wanted.person is person or (seat in present and not wanted.bot):
        raise Conflict("seat-taken", "only a bot's or an absent player's seat can be given away")
    return entries.LatecomerAdmitted(person=latecomer_id, seat=seat)


def auto_admit(table: Table, absences: Mapping[Person, float]) -> entries.LatecomerAdmitted | None:
    """Admit a latecomer automatically if nobody is there to do it, or return None.

    That happens if no person is seated, or if the only one is absent and has the latecomer's name.
    The second case lets somebody who has lost their token return.
    """
    people = table.people
    if (
        table.turn is None
        or len(people) > 1
        or any(absences[each] < GRACE_SECONDS for each in people)
    ):
        return None
    for latecomer in table.unadmitted_latecomers:
        for index, seat in enumerate(table.seats):
            is_own = seat.person and _same_name(seat.person, latecomer)
            if not seat.promised_to and (is_own or not people):
                return entries.LatecomerAdmitted(person=latecomer.id, seat=index)
    return None


def _same_name(one: Person, other: Person) -> bool:
    return appearance(one.typed_name) == appearance(other.typed_name)


def _require_host_unless_overdue(
    table: Table, person: Person, other: Person | None, now: float
) -> None:
    """Any seated player may answer a latecomer whom the host has left waiting."""
    overdue = (
        other in table.unadmitted_latecomers and other and now - other.joined_at >= GRACE_SECONDS
    )
    if not (overdue and person in table.people):
        require_host(table, person)


def _require_running(table: Table) -> None:
    if table.require_match().is_over:
        raise Conflict("already-over", "the match is over")
