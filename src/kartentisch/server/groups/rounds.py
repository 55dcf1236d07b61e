"""Stores a round's seating, changes the tables that have not begun, and takes a draw back."""

from collections.abc import Collection, Sequence

from pydantic import BaseModel

from kartentisch.server.errors import ApiError, Conflict
from kartentisch.server.groups import evenings, layout, members, online, pads, queries
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.layout import DrawnTable, Format
from kartentisch.server.groups.models import Evening, Group, GroupMatch, MatchKind, Terms
from kartentisch.server.storage import schema
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import duplicate

_UNUSED = DrawnTable(people=[], is_real=False)


class Seating(BaseModel):
    """The latest round's tables, the numbers of those that are `fixed`, and its matches."""

    tables: list[DrawnTable]
    fixed: list[int]
    matches: list[int]


def _latest(transaction: Transaction, group: Group, evening: Evening) -> list[GroupMatch]:
    return queries.find_matches(transaction, group.id, evening=evening.number, round=evening.round)


def tables_of(group: Group, matches: Sequence[GroupMatch]) -> list[DrawnTable]:
    """Return the seating of one round's matches."""
    tables = [_UNUSED] * max((match.table_number for match in matches), default=0)
    for match in matches:
        people = [group.member(each).id for each in match.members]
        tables[match.table_number - 1] = DrawnTable(people=people, is_real=match.kind == "pad")
    return tables


def are_same(one: Sequence[DrawnTable], other: Sequence[DrawnTable]) -> bool:
    """Whether two seatings have the same people in the same places."""
    return _by_number(one) == _by_number(other)


def _by_number(tables: Sequence[DrawnTable]) -> dict[int, DrawnTable]:
    return {number: table for number, table in enumerate(tables, 1) if table.people}


def _fixed(transaction: Transaction, matches: Sequence[GroupMatch]) -> list[GroupMatch]:
    """Return the matches that have begun, and all that play the same cards as one of those."""
    begun = [
        match
        for match in matches
        if match.is_finished or match.played or online.has_begun(transaction, match)
    ]
    are_cards_out = any(match.kind == "duplicate" for match in begun)
    return [m for m in matches if m in begun or (are_cards_out and m.kind == "duplicate")]


def seating(transaction: Transaction, group: Group, evening: Evening) -> Seating:
    """Return how the evening's latest round is seated."""
    matches = _latest(transaction, group, evening)
    return Seating(
        tables=tables_of(group, matches),
        fixed=[match.table_number for match in _fixed(transaction, matches)],
        matches=[match.number for match in matches],
    )


def begin(change: GroupChange, evening: Evening, tables: Sequence[DrawnTable]) -> None:
    """Store the evening's next round."""
    layout.require_attendance(len(layout.people_of(tables)))
    change.group.evening, evening.round = evening, evening.round + 1
    change.save()  # The round's row refers to the evening's.
    _add_matches(change, evening, _by_number(tables), [])


def _require_unchanged(matches: Sequence[GroupMatch], seen: Collection[int]) -> None:
    if {match.number for match in matches} != {*seen}:
        raise Conflict("seats-changed", "another organiser has changed the seats meanwhile")


def _require_not_begun(
    change: GroupChange, matches: Sequence[GroupMatch], going: Sequence[GroupMatch]
) -> None:
    for match in _fixed(change.transaction, matches):
        if match in going:
            message = f"table {match.table_number} has begun"
            raise Conflict("table-begun", message, table=match.table_number)


def reseat(
    change: GroupChange, evening: Evening, seen: Collection[int], tables: Sequence[DrawnTable]
) -> None:
    """Give the latest round this seating. A table that changes becomes a new match."""
    matches = _latest(change.transaction, change.group, evening)
    old, new = _by_number(tables_of(change.group, matches)), _by_number(tables)
    if old == new:
        return
    _require_unchanged(matches, seen)
    layout.require_attendance(len(layout.people_of(tables)))
    changed = {number for number in old | new if old.get(number) != new.get(number)}
    _require_not_begun(change, matches, [m for m in matches if m.table_number in changed])
    is_online_changed = any(
        not each[number].is_real for each in (old, new) for number in changed & each.keys()
    )
    are_online = [match for match in matches if match.kind != "pad"]
    if evening.is_duplicate and is_online_changed and not _fixed(change.transaction, are_online):
        # People may have seen their hands, so all online tables get other cards.
        changed |= {match.table_number for match in are_online}
    for match in matches:
        if match.table_number in changed:
            change.delete_match(match)
    kept = [match for match in matches if match.table_number not in changed]
    _add_matches(change, evening, {n: table for n, table in new.items() if n in changed}, kept)


def take_back(change: GroupChange, seen: Collection[int]) -> None:
    """Delete the latest round if no table has begun. With its first round, an evening goes."""
    transaction, group = change.transaction, change.group
    its_matches = schema.group_matches.c.group_id == group.id
    if not transaction.count(its_matches, schema.group_matches.c.number.in_(seen)):
        return
    evening = evenings.running(group)
    matches = _latest(transaction, group, evening)
    _require_unchanged(matches, seen)
    _require_not_begun(change, matches, matches)
    for match in matches:
        change.delete_match(match)
    own = {"group_id": group.id, "evening": evening.number, "number": evening.round}
    transaction.execute(schema.rounds.delete().filter_by(**own))
    evening.round -= 1
    if not evening.round:
        gone = schema.evenings.delete().filter_by(group_id=group.id, number=evening.number)
        transaction.execute(gone)
        group.evening = None


def _add_matches(
    change: GroupChange, evening: Evening, tables: dict[int, DrawnTable], kept: Sequence[GroupMatch]
) -> None:
    """Add these tables to the latest round. Duplicate play needs two new online ones to compare."""
    group = change.group
    _require_playable(group, evening, tables, kept)
    evenings.require_room(group, len(tables))
    is_first_online = all(match.kind == "pad" for match in kept)
    if is_first_online:
        row = {"group_id": group.id, "evening": evening.number, "number": evening.round}
        secret = duplicate.secret_with_dealer(
            evening.terms.game, evening.terms.seats, layout.FIRST_DEALER
        )
        change.transaction.save(schema.rounds, row | {"secret": secret})
    are_online = sum(not table.is_real for table in tables.values())
    is_duplicate = evening.is_duplicate and is_first_online and are_online > 1
    gone = [member.id for member in group.members if not member.is_playing]
    for number, table in tables.items():
        kind: MatchKind = "pad" if table.is_real else "duplicate" if is_duplicate else "online"
        match = GroupMatch(
            number=group.last_match + 1,
            season=group.season,
            day=evening.day,
            evening=evening.number,
            round=evening.round,
            kind=kind,
            terms=_terms_for(evening, kind),
            table_number=number,
            members=table.people,
            deals=evening.deals,
        )
        change.save_match(match)
        if table.is_real:
            pads.add_pad(change, match)
        else:
            online.add_table(change, match, gone)


def _require_playable(
    group: Group, evening: Evening, tables: dict[int, DrawnTable], kept: Sequence[GroupMatch]
) -> None:
    people = layout.people_of([*tables.values()])
    without_phone = members.without_phone(group, people)
    if len({*people} - {*layout.people_of(tables_of(group, kept))}) < len(people):
        raise ApiError("seated-twice", "nobody can have two seats in one round")
    for number, table in tables.items():
        layout.require_playable(
            number, table, without_phone, Format.of(evening.terms, evening.deals)
        )


def _terms_for(evening: Evening, kind: MatchKind) -> Terms:
    terms = evening.terms
    if kind != "duplicate":
        return terms.model_copy(update={"rules": terms.rules | {"deals": evening.deals}})
    # So many searches at once would keep every table waiting.
    bots = "strong" if terms.bots == "expert" else terms.bots
    return terms.model_copy(update={"rules": duplicate.RULES, "bots": bots})
