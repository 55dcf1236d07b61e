"""What a finished match means for each seat. It is stored with the entry that ends the match."""

from kartentisch.core.game import Position
from kartentisch.server.tables.entries import Entry, MovePlayed, MovesUndone, SeatResult
from kartentisch.server.tables.policy import policy_of
from kartentisch.server.tables.table import Table

PEOPLE = ""  # A match was against people if any other seat had a person.


def seat_results(table: Table, end: Position) -> list[SeatResult]:
    """Return each seat's result, from the match's last position."""
    counts, results = policy_of(table).counts_for_statistics, []
    opening = table.require_match().deals[0].opening.standing
    for index, seat in enumerate(table.seats):
        others = [other for other in table.seats if other is not seat]
        against = PEOPLE if any(other.person for other in others) else others[0].bot
        results.append(
            SeatResult(
                seat=index,
                person=seat.person.id if seat.person else None,
                against=against if counts else None,
                won=index not in end.losers,
                standing=end.standing[index],
                last_penalty=end.penalties[index],
                total_penalty=abs(end.standing[index] - opening[index]),
                member=seat.member,
            )
        )
    return results


def results_after(table: Table, entry: Entry) -> list[SeatResult] | None:
    """Return the table's results once the entry is applied, or None if it leaves them alone."""
    if isinstance(entry, MovesUndone) and table.turn is None:
        return []
    return entry.results if isinstance(entry, MovePlayed) else None
