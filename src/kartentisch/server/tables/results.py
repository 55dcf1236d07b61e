"""What a finished match means for each seat. It is stored with the entry that ends the match."""

from kartentisch.core.game import Position
from kartentisch.server.tables.entries import Entry, MovePlayed, MovesUndone, SeatResult
from kartentisch.server.tables.policy import policy_of
from kartentisch.server.tables.table import Seat, Table

PEOPLE = ""  # A match was against people if any other seat has had a person.


def seat_results(table: Table, end: Position, ends_by_fallback: bool = False) -> list[SeatResult]:
    """Return each seat's result, from the match's last position."""
    counts = policy_of(table).counts_for_statistics and not ends_by_fallback
    opening = table.require_match().deals[0].opening
    return [
        SeatResult(
            seat=index,
            person=seat.person.id if seat.person else None,
            against=_opponents(table, seat) if counts else None,
            won=index not in end.losers,
            standing=end.standing[index],
            last_penalty=end.penalties[index],
            total_penalty=abs(end.standing[index] - opening.standing[index]),
            member=seat.member,
            aided=_was_aided(seat, opening.number),
        )
        for index, seat in enumerate(table.seats)
    ]


def _opponents(table: Table, seat: Seat) -> str | None:
    """Return the level of the other seats' bots, `PEOPLE`, or None for bots of several levels."""
    others = [other for other in table.seats if other is not seat]
    if any(other.person or other.had_person for other in others):
        return PEOPLE
    return others[0].bot if len({other.bot for other in others}) == 1 else None


def _was_aided(seat: Seat, first_deal: int) -> bool:
    """If a bot stands in now, it may be making the match's last move."""
    if not seat.person:
        return False
    others_moved = seat.bot or seat.person.deals_with_stand_in or seat.first_deal > first_deal
    return bool(others_moved or seat.person.aided_deals)


def results_after(table: Table, entry: Entry) -> list[SeatResult] | None:
    """Return the table's results once the entry is applied, or None if it leaves them alone."""
    if isinstance(entry, MovesUndone) and table.turn is None:
        return []
    return entry.results if isinstance(entry, MovePlayed) else None
