"""Who sits where. Each function checks a request against the table, and returns its entry."""

from collections.abc import Callable, Collection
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
from kartentisch.server.tokens import digest

MAX_LATECOMERS = 8

_Naming = TypeVar("_Naming", entries.PersonJoined, entries.PersonRenamed)


def visible_name(typed: str) -> str:
    """Clean a name up, and refuse one that would show as nothing."""
    name = player_name(typed)
    if not appearance(name):
        raise BadInput("bad-name", "a name cannot be empty")
    return name


def name_key(name: str) -> str:
    """Return what two names have in common if they may be the same person's."""
    return appearance(name).casefold()


def digests(token: str | None) -> list[str]:
    """Return what an entry stores of a new person's token. A device's person has none."""
    return [digest(token)] if token else []


def join(table: Table, name: str, token: str | None) -> entries.PersonJoined:
    """Give a newcomer the first free seat."""
    require(table, policy_of(table).newcomers)
    return in_free_seat(table, name, token)


def in_free_seat(table: Table, name: str, token: str | None) -> entries.PersonJoined:
    """Give the first free seat to somebody who is known to be welcome."""
    free = [index for index, seat in enumerate(table.seats) if seat.name is None]
    if not free:
        raise Conflict("table-full", "no seat is free")
    entry = entries.PersonJoined(seat=free[0], name=visible_name(name), tokens=digests(token))
    return _with_distinct_name(entry, table.names_except(None))


def come_late(table: Table, name: str, token: str | None) -> entries.PersonJoined:
    """Let a newcomer wait for a seat in a running match."""
    require(table, policy_of(table).newcomers)
    _require_running(table)
    if len(table.latecomers) >= MAX_LATECOMERS:
        message = f"{MAX_LATECOMERS} people are waiting already"
        raise TooMany("too-many-latecomers", message, limit=MAX_LATECOMERS)
    entry = entries.PersonJoined(seat=None, name=visible_name(name), tokens=digests(token))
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
    return entries.PersonRemoved(person=other.id, is_sent_away=other is not person)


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
    table: Table,
    person: Person,
    latecomer_id: int,
    seat: int,
    absence: Callable[[int], float],
    now: float,
) -> entries.LatecomerAdmitted:
    """Promise a latecomer the seat of a bot, or of a person whose `absence` has lasted a minute."""
    latecomer = table.person_with_id(latecomer_id)
    _require_host_unless_overdue(table, person, latecomer, now)
    _require_running(table)
    if latecomer not in table.unadmitted_latecomers:
        raise ApiError("no-such-person", "nobody with that id is waiting for a seat")
    wanted = table.seats[whole_number(seat, "the seat", range(len(table.seats)))]
    holder = wanted.person
    away = absence(holder.id) if holder and not wanted.bot else GRACE_SECONDS
    if wanted.promised_to or holder is person or not away or (holder and holder.is_locked):
        raise Conflict("seat-taken", "only a bot's or an absent player's seat can be given away")
    if away < GRACE_SECONDS:
        message = f"a seat can be given away once its player has been gone for {GRACE_SECONDS} s"
        raise Conflict("too-early", message, seconds=GRACE_SECONDS)
    return entries.LatecomerAdmitted(person=latecomer_id, seat=seat)


def auto_admit(table: Table) -> entries.LatecomerAdmitted | None:
    """Give a latecomer a bot's seat if no person is seated who could do that, or return None."""
    free = [index for index, seat in enumerate(table.seats) if not seat.promised_to]
    if table.turn is None or table.people or not (free and table.unadmitted_latecomers):
        return None
    return entries.LatecomerAdmitted(person=table.unadmitted_latecomers[0].id, seat=free[0])


def namesakes_seat(table: Table, latecomer: Person) -> int | None:
    """Return the seat of a person who has typed the same name, or None."""
    key = name_key(latecomer.typed_name)
    namesakes = (each for each in table.people if name_key(each.typed_name) == key)
    return table.seat_of(next(namesakes, None))


def _require_host_unless_overdue(
    table: Table, person: Person, other: Person | None, now: float
) -> None:
    """Any seated player may answer a latecomer whom the host has left waiting."""
    overdue = (
        other in table.unadmitted_latecomers and other and now - other.joined_at >= GRACE_SECONDS
    )
    if not (overdue and table.open_seat_of(person) is not None):
        require_host(table, person)


def _require_running(table: Table) -> None:
    if table.require_match().is_over:
        raise Conflict("already-over", "the match is over")
