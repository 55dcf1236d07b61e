"""What a table allows. Other modules ask `policy_of`, and do not decide that themselves."""

from typing import NamedTuple

from kartentisch.server.tables.table import MatchCursor, Person, Table


class Policy(NamedTuple):
    """What a table allows."""

    hints: bool
    undo: bool
    reuses_decks: bool  # After an undo, later deals get the same cards again, not fresh ones.
    counts_for_statistics: bool


def policy_of(table: Table) -> Policy:
    """Return what the table allows. Somebody who plays alone against bots gets undo and hints."""
    alone = len(table.people) == 1
    # Whoever undid a deal has seen its cards, so reuse decks only if nobody else will play.
    next_players = sum(bool(seat.person or seat.promised_to) for seat in table.seats)
    return Policy(
        hints=table.hints or alone,
        undo=alone,
        reuses_decks=next_players == 1,
        counts_for_statistics=table.prepared_record is None,
    )


def undo_target(table: Table, person: Person | None) -> MatchCursor | None:
    """Return the point to which this person could go back, or None if there is none."""
    if person and person.undo_targets and not table.rematch and policy_of(table).undo:
        return person.undo_targets[-1]
    return None
