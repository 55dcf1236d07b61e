"""What lists show of a table. It follows from the log, and is cached by version."""

from collections import OrderedDict

from pydantic import BaseModel

from kartentisch.server.errors import DamagedTable, NoSuchTable
from kartentisch.server.live.hub import Hub
from kartentisch.server.settings import ClientAddress
from kartentisch.server.tables.table import Origin, Table

MAX_CACHED = 5000


class SeatSummary(BaseModel):
    """Who has a seat, and what it has paid so far."""

    name: str | None
    person: int | None
    member: int | None
    penalty: int


class Summary(BaseModel):
    """A table with none of its cards. `deal` is 0 before the start, and `at` its last move."""

    id: str
    origin: Origin
    game: str
    rules: dict[str, int]
    bots: str
    seats: list[SeatSummary]
    standing: list[int]
    deal: int
    played: int
    losers: list[int]
    at: float


def summary_of(table: Table) -> Summary:
    """Sum a table up."""
    match = table.match
    standing = match.position.standing if match else ()
    opening = match.deals[0].opening.standing if match else ()
    return Summary(
        id=table.id,
        origin=table.origin,
        game=table.game,
        rules=table.rules,
        bots=table.bots,
        seats=[
            SeatSummary(
                name=seat.name,
                person=seat.person.id if seat.person else None,
                member=seat.member,
                penalty=abs(standing[index] - opening[index]) if match else 0,
            )
            for index, seat in enumerate(table.seats)
        ],
        standing=list(standing),
        deal=match.deals[-1].opening.number if match else 0,
        played=len(match.finished_deals) if match else 0,
        losers=list(match.position.losers) if match and match.is_over else [],
        at=table.turn_since,
    )


class Summaries:
    """Keeps the summaries that were asked for last, so that a list replays each log only once."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._cached: OrderedDict[tuple[str, int], Summary] = OrderedDict()

    async def of(self, table_id: str, version: int, client: ClientAddress) -> Summary | None:
        """Return the table at that version or a later one, or None if it is gone or damaged."""
        key = table_id, version
        if (room := self._hub.rooms.get(table_id)) and room.table.version >= version:
            return summary_of(room.table)
        if not (summary := self._cached.pop(key, None)):
            try:
                summary = summary_of(await self._hub.read(table_id, client))
            except (NoSuchTable, DamagedTable):
                return None
        self._cached[key] = summary
        if len(self._cached) > MAX_CACHED:
            self._cached.popitem(last=False)
        return summary
