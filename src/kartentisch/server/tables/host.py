"""The role of a table's host, and how it passes from one person to another."""

from collections.abc import Collection, Mapping

from kartentisch.server.errors import ApiError, Forbidden
from kartentisch.server.tables.entries import HostChanged
from kartentisch.server.tables.table import Person, Table

GRACE_SECONDS = 60  # After waiting this long for somebody, others may act in their place.


def require_host(table: Table, person: Person) -> None:
    """Refuse everybody but the host."""
    if person is not table.host:
        raise Forbidden("not-the-host", "only the table's host can do that")


def hand_over(table: Table, person: Person, other_id: int) -> HostChanged:
    """Make another seated person the host. A role that is on loan stays a loan."""
    require_host(table, person)
    other = table.person_with_id(other_id)
    if other not in table.people:
        raise ApiError("no-such-person", "nobody with that id has a seat at this table")
    return HostChanged(seat=table.seat_of(other), lent=table.lasting_host not in (person, other))


def lend_or_return_role(
    table: Table, connected: Collection[Person], absences: Mapping[Person, float], now: float
) -> HostChanged | None:
    """Lend the role while the host is away, and return it when they are back.

    The new host must be `connected` to this process, so that two processes do not both choose.
    """
    playing = [seat.person for seat in table.seats if seat.person and not seat.bot]
    candidates = [person for person in playing if person in connected]
    if table.host is not table.lasting_host and table.lasting_host in candidates:
        return HostChanged(seat=table.seat_of(table.lasting_host))
    if table.host in playing and table.host and absences[table.host] < GRACE_SECONDS:
        return None
    # Skip people who have only just joined: the host may be in another app, sending the link.
    settled = [person for person in candidates if now - person.joined_at >= GRACE_SECONDS]
    return HostChanged(seat=table.seat_of(settled[0]), lent=True) if settled else None
