"""The entries by which a group makes its online tables, and seats its members at them."""

from collections.abc import Collection

from kartentisch.match.match import Match
from kartentisch.server.errors import Conflict
from kartentisch.server.storage.group_models import Group, GroupMatch, Member
from kartentisch.server.tables import duplicate, entries, seating
from kartentisch.server.tables.entries import Entry, TableCreated
from kartentisch.server.tables.table import Person, Table
from kartentisch.server.tables.tokens import digest


def created(group: Group, match: GroupMatch) -> TableCreated:
    """Return the entry that makes an empty table for the match."""
    tie = entries.GroupTie(id=group.id, is_drawn=bool(match.evening))
    return TableCreated(**match.terms.model_dump(), group=tie)


def drawn_table(
    group: Group, match: GroupMatch, deal: int, away: Collection[int] = ()
) -> tuple[TableCreated, list[Entry]]:
    """Return the log of an evening's table, up to its start. Bots stand in for those `away`.

    The people have no tokens until they sit down.
    """
    terms, first = match.terms, created(group, match)
    if match.kind == "duplicate":
        record = duplicate.record_of(match.secret, terms.game, terms.seats, deal)
        first.duplicate = entries.Duplicate(
            cards=f"evening/{match.evening}-{match.round}/{deal}",
            seed=duplicate.bot_seed(match.secret, terms.game, deal),
            withheld_until=None,
        )
    else:
        record = Match(terms.game, terms.seats, terms.rules).record()
    seated = list(enumerate(match.members))
    bots = [None if seat < len(seated) else terms.bots for seat in range(terms.seats)]
    return first, [
        *(
            entries.PersonJoined(
                seat=seat, name=group.members[each].seat_name, tokens=[], member=each
            )
            for seat, each in seated
        ),
        entries.MatchStarted(bots=bots, record=record),
        *(entries.StandInChanged(seat=n, bot=terms.bots) for n, each in seated if each in away),
    ]


def sit_down(member: Member, token: str, table: Table) -> Entry | None:
    """Give the member their seat, or a free one. This token voids any from a lost key."""
    seat = table.seat_of_member(member.id)
    if seat is None:
        entry = seating.in_free_seat(table, member.name, token)
        entry.member = member.id
        return entry
    if not (person := table.seats[seat].person):
        raise Conflict("seat-gone", "a bot has taken your seat for the rest of this match")
    if person is table.person_with_token(token):
        return None
    return entries.TokenAdded(person=person.id, tokens=[digest(token)], replaces=True)


def stand_in(member: int, table: Table) -> Entry | None:
    """Let a bot play for the member, if the table is waiting for them now or will be later."""
    seat = table.seat_of_member(member)
    if seat is None or table.turn is None or table.seats[seat].bot:
        return None
    return entries.StandInChanged(seat=seat, bot=table.bots)


def send_away(member: int, table: Table) -> Entry | None:
    """Take their seat from somebody who is no longer a member."""
    person = _person_of(member, table)
    return entries.PersonRemoved(person=person.id) if person else None


def void_tokens(member: int, table: Table) -> Entry | None:
    """Shut a member's lost phone out. Their seat waits for the new one."""
    person = _person_of(member, table)
    return entries.TokenAdded(person=person.id, tokens=[], replaces=True) if person else None


def _person_of(member: int, table: Table) -> Person | None:
    return next((seat.person for seat in table.seats if seat.member == member), None)


def release(table: Table) -> Entry | None:
    """Let a duplicate table's cards be seen."""
    return None if table.is_released else entries.CardsReleased()
