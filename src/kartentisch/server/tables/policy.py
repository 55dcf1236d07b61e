"""What a table allows. Every other module asks `policy_of`, and never counts people itself."""

from typing import NamedTuple

from kartentisch.server.tables.table import MatchPoint, Person, Table


class Policy(NamedTuple):
    """The terms on which a table is played."""

    hints: bool
    undo: bool
    reuses_decks: bool  # After an undo, later deals get the same cards again, not fresh ones.
    counts: bool  # The result belongs in a player's statistics.


def policy_of(table: Table) -> Policy:
    """Somebody who plays alone against bots is free to practise; among people, play is strict."""
    alone = len(table.people) == 1
    # Whoever undid a deal has seen its cards, so nobody who joins may be dealt them.
    next_players = sum(bool(seat.person or seat.successor) for seat in table.seats)
    return Policy(
        hints=table.hints or alone,
        undo=alone,
        reuses_decks=next_players == 1,
        counts=table.prepared_record is None,
    )


def undo_target(table: Table, person: Person | None) -> MatchPoint | None:
    """Return the point to which this person could go back, or None if there is none."""
    if person and person.decisions and not table.rematch and policy_of(table).undo:
        return person.decisions[-1]
    return None
