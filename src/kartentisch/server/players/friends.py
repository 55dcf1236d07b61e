"""A player's score against each person with whom they have finished a match."""

from typing import Any

from pydantic import BaseModel

from kartentisch.server.storage.schema import results
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.results import PEOPLE
from kartentisch.server.tables.seating import name_key


class Friend(BaseModel):
    """In so many of the matches that both have `played`, the reader finished `ahead` or `behind`.

    The `name` is the one at their last table, so it tells nothing that the reader has not seen.
    """

    name: str
    played: int
    ahead: int
    behind: int


def friends(transaction: Transaction, player: str, table_id: str | None = None) -> list[Friend]:
    """Return the player's friends, the latest first, or only those of one finished match.

    A match in which either of the two had help does not count. Somebody who is no player, such as
    a guest on a shared device, is known by their name.
    """
    own, other = results.alias(), results
    query = (
        other.select()
        .add_columns(*(own.c[name].label(f"own_{name}") for name in ("won", "total_penalty")))
        .add_columns((own.c.aided | other.c.aided).label("is_aided"))
        .join(own, (own.c.table_id == other.c.table_id) & (own.c.seat != other.c.seat))
        .where(own.c.player == player, own.c.against == PEOPLE)
        .where(other.c.player.is_not(None) | other.c.name.is_not(None))
        .order_by(other.c.at.desc(), other.c.seat)
    )
    found: dict[tuple[bool, str], Friend] = {}
    wanted = set()
    for row in transaction.rows(query):
        key = bool(row.player), row.player or name_key(row.name)
        # A result without a name, as when its table is gone, counts once there is a later one.
        if row.name:
            found.setdefault(key, Friend(name=row.name, played=0, ahead=0, behind=0))
        if table_id in (None, row.table_id):
            wanted.add(key)
        if (friend := found.get(key)) and not row.is_aided:
            lead = _lead(row)
            friend.played += 1
            friend.ahead += lead > 0
            friend.behind += lead < 0
    return [friend for key, friend in found.items() if key in wanted and friend.played]


def _lead(row: Any) -> int:
    """The match's losers come last, and otherwise whoever has paid less is ahead."""
    return int(row.own_won - row.won or (row.total_penalty or 0) - (row.own_total_penalty or 0))
