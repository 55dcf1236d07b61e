"""The one way in which a group changes: within a transaction, and announced to its pages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sql
from pydantic import BaseModel

from kartentisch.server import topics
from kartentisch.server.groups import queries
from kartentisch.server.groups.models import Group, GroupMatch, Score
from kartentisch.server.storage import admin, schema
from kartentisch.server.storage.transaction import Transaction


class GroupChange:
    """A group within a transaction. `changing` stores what has been done to `group`."""

    def __init__(self, transaction: Transaction, group: Group, stored: Group | None) -> None:
        self.transaction, self.group = transaction, group
        self._stored, self._is_deleted = stored, False

    def matches(self, **values: object) -> list[GroupMatch]:
        """Return the group's newest matches whose columns have these values."""
        return queries.find_matches(
            self.transaction, self.group.id, queries.MAX_MATCHES_READ, **values
        )

    def match(self, number: int) -> GroupMatch:
        """Return the group's match with this number."""
        return queries.find_match(self.transaction, self.group.id, number)

    def save_match(self, match: GroupMatch, scores: Sequence[Score] | None = None) -> None:
        """Store a new or changed match. Any `scores` replace its own, so it counts only once."""
        transaction, own = self.transaction, {"group_id": self.group.id, "number": match.number}
        drawn_in = {"evening": match.evening or None, "round": match.round or None}
        self._save(schema.group_matches, match, **drawn_in)
        for seat, member in enumerate(match.members):
            penalty = match.penalties[seat] if match.penalties else 0
            result = {"penalty": penalty, "has_lost": seat in match.losers}
            transaction.save(schema.group_seats, own | {"seat": seat, "member": member} | result)
        if scores is not None:
            transaction.execute(schema.group_scores.delete().filter_by(**own))
            counted = (each._replace(member=self.group.member(each.member).id) for each in scores)
            transaction.add(schema.group_scores, *(each._asdict() | own for each in counted))
        self.group.last_match = max(self.group.last_match, match.number)

    def delete_match(self, match: GroupMatch) -> None:
        """Delete a match with its pad or its online tables. Its number is never used again."""
        transaction, own = self.transaction, {"group_id": self.group.id, "number": match.number}
        transaction.execute(schema.group_matches.delete().filter_by(**own))
        for table in match.tables:
            players = sql.select(schema.seats.c.player).filter_by(table_id=table.id)
            for player in transaction.column(players):
                transaction.announce(topics.player(player), topics.matches(player))
            transaction.announce(topics.table(table.id))
            transaction.execute(schema.tables.delete().filter_by(id=table.id))
            admin.delete_remains(transaction.connection, table.id)

    def _save(self, table: sql.Table, model: BaseModel, **others: object) -> None:
        row = model.model_dump(include={*table.c.keys()}) | others
        if terms := getattr(model, "terms", None):
            row["terms"] = terms.model_dump_json()
        self.transaction.save(
            table, row | ({"group_id": self.group.id} if "group_id" in table.c else {})
        )

    def save(self) -> None:
        """Store the group, its evening and its changed members, and tell who must know."""
        group, stored = self.group, self._stored
        if self._is_deleted:
            return
        group.version += 1
        self._save(schema.groups, group)
        if group.evening and not (stored and stored.evening == group.evening):
            self._save(schema.evenings, group.evening)
        listing_changed = not stored or _listing(stored) != _listing(group)
        before = dict(enumerate(stored.members)) if stored else {}
        for member in group.members:
            old = before.get(member.id)
            if member != old:
                self._save(schema.members, member)
            if member.player and (listing_changed or member != old):
                self.transaction.announce(topics.player(member.player))
            if old and old.player and (old.player, old.status) != (member.player, member.status):
                self.transaction.announce(topics.player(old.player), topics.access(old.player))
        self.transaction.announce(topics.group(group.id))
        self._stored = _snapshot(group)

    def delete(self) -> None:
        """Delete the group with its seasons. Its tables stay, as they are their players' too."""
        transaction, group_id = self.transaction, self.group.id
        played = sql.select(schema.group_tables.c.table_id).filter_by(group_id=group_id)
        table_ids = transaction.column(played)
        # The matches go first, or deleting each member would look through all their scores.
        transaction.execute(schema.group_matches.delete().filter_by(group_id=group_id))
        transaction.execute(schema.groups.delete().filter_by(id=group_id))
        admin.delete_unused_results(transaction.connection, table_ids)
        for player in {each.player for each in self.group.members if each.player}:
            transaction.announce(topics.player(player), topics.access(player))
        self._is_deleted = True


def _snapshot(group: Group) -> Group:
    """Return a copy to compare with later. It is far quicker than a deep one."""
    evening = group.evening and group.evening.model_copy()
    members = [each.model_copy() for each in group.members]
    return group.model_copy(update={"members": members, "evening": evening})


def _listing(group: Group) -> tuple[object, ...]:
    """Return what a member's home page shows of the group."""
    return group.name, group.terms.game, bool(group.evening and not group.evening.is_over)


@contextmanager
def changing(transaction: Transaction, group_id: str) -> Iterator[GroupChange]:
    """Read the group, and store what the block does to it."""
    group = queries.read_group(transaction, group_id)
    change = GroupChange(transaction, group, _snapshot(group))
    yield change
    change.save()
