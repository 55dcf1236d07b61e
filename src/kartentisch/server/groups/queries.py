"""Reads groups and their matches. `change.py` writes them."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sql

from kartentisch.server.errors import NoSuchGroup, NotFound
from kartentisch.server.groups.models import (
    Evening,
    Group,
    GroupMatch,
    MatchTable,
    Member,
    Score,
    ScoreSum,
    SeatOutcome,
    Terms,
)
from kartentisch.server.storage.schema import (
    entries,
    evenings,
    group_scores,
    group_seats,
    group_tables,
    groups,
    members,
    of_last_entry,
    results,
    rounds,
    tables,
)
from kartentisch.server.storage.schema import group_matches as matches
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tokens import ID

MAX_MATCHES_READ = 360  # This is the most that an evening can have.
_EVENING = sql.func.coalesce(matches.c.evening, 0).label("evening")
_SCORED = matches.join(group_scores)


def _fields(row: Any, **others: object) -> dict[str, object]:
    return {**row._mapping, "terms": Terms.model_validate_json(row.terms), **others}


def read_group(transaction: Transaction, group_id: str) -> Group:
    """Return the group, whoever asks."""
    row = ID.fullmatch(group_id) and transaction.first(groups.select().filter_by(id=group_id))
    if not row:
        raise NoSuchGroup
    people = transaction.rows(members.select().filter_by(group_id=group_id).order_by(members.c.id))
    group = Group.model_validate(_fields(row, members=[each._mapping for each in people]))
    latest = evenings.select().filter_by(group_id=group_id).order_by(evenings.c.number.desc())
    if evening := transaction.first(latest.limit(1)):
        drawn = transaction.count(rounds.c.group_id == group_id, rounds.c.evening == evening.number)
        group.evening = Evening.model_validate(_fields(evening, round=drawn))
    return group


def membership(transaction: Transaction, group_id: str, player: str) -> Member:
    """Return the player as a member. To anybody else, the group does not exist."""
    own = members.select().filter_by(group_id=group_id, player=player, status="member")
    if row := ID.fullmatch(group_id) and transaction.first(own):
        return Member.model_validate(row._mapping)
    raise NoSuchGroup


def groups_of(transaction: Transaction, player: str, *statuses: str) -> list[str]:
    """Return the ids of the groups in which the player has one of these statuses, or any."""
    own = sql.select(members.c.group_id).filter_by(player=player)
    return transaction.column(own.where(members.c.status.in_(statuses)) if statuses else own)


def _having(group_id: str, values: dict[str, object]) -> list[sql.ColumnElement[bool]]:
    """An evening of 0 is stored as null."""
    stored = values | ({"evening": None} if values.get("evening") == 0 else {})
    return [matches.c[name] == value for name, value in (stored | {"group_id": group_id}).items()]


def find_match(transaction: Transaction, group_id: str, number: int) -> GroupMatch:
    """Return the match with this number."""
    for match in find_matches(transaction, group_id, number=number):
        return match
    raise NotFound("no-such-match", "the group has no such match")


def find_matches(
    transaction: Transaction, group_id: str, count: int = MAX_MATCHES_READ, **values: object
) -> list[GroupMatch]:
    """Return the newest matches whose columns have these values, in the order of their numbers."""
    newest = matches.select().where(*_having(group_id, values)).order_by(matches.c.number.desc())
    found = {
        row.number: GroupMatch.model_validate(
            _fields(row, evening=row.evening or 0, round=row.round or 0)
        )
        for row in reversed(transaction.rows(newest.limit(count)))
    }
    if not found:
        return []

    def parts(query: sql.Select[Any], table: sql.Table, *order: Any) -> Sequence[Any]:
        own = table.c.group_id == group_id, table.c.number.in_(found)
        return transaction.rows(query.where(*own).order_by(*order))

    for row in parts(group_seats.select(), group_seats, group_seats.c.seat):
        found[row.number].members.append(row.member)
        found[row.number].penalties.append(row.penalty)
        found[row.number].losers += [row.seat] * row.has_lost
    best_first = group_scores.c.score.desc(), group_scores.c.member
    for row in parts(group_scores.select(), group_scores, *best_first):
        found[row.number].scores.append(Score(row.member, row.penalty, row.score))
    for row in parts(_TABLES, group_tables, group_tables.c.deal):
        _add_table_row(found[row.number].tables, row)
    return list(found.values())


_TABLES = (
    sql.select(
        group_tables,
        of_last_entry(entries.c.version).label("version"),
        *results.c["seat", "member", "won", "total_penalty"],
    )
    .outerjoin(tables, tables.c.id == group_tables.c.table_id)
    .outerjoin(results, results.c.table_id == group_tables.c.table_id)
)


def _add_table_row(deals: list[MatchTable], row: Any) -> None:
    if len(deals) < row.deal:
        version = None if row.is_lost else row.version
        deals.append(MatchTable(id=row.table_id, version=version, is_released=row.is_released))
    if row.seat is not None:
        deals[-1].outcomes[row.seat] = SeatOutcome(not row.won, row.total_penalty)
    if row.member is not None:
        deals[-1].members[row.seat] = row.member


def season_scores(transaction: Transaction, group_id: str, season: int) -> Sequence[Any]:
    """Return every score with the columns of its match, the oldest match first."""
    own, round_ = group_scores.c, sql.func.coalesce(matches.c.round, 0).label("round")
    return transaction.rows(
        sql.select(*own["number", "member", "penalty", "score"], _EVENING, round_)
        .add_columns(matches.c.day, matches.c.is_struck)
        .select_from(_SCORED)
        .where(*_having(group_id, {"season": season}))
        .order_by(own.number, own.score.desc(), own.member)
    )


def season_sums(transaction: Transaction, group_id: str, season: int) -> list[ScoreSum]:
    """Add up the season's scores of the matches that are not struck."""
    member, score = group_scores.c["member", "score"]
    query = (
        sql.select(matches.c.day, _EVENING, member, sql.func.sum(score), sql.func.count())
        .select_from(_SCORED)
        .where(*_having(group_id, {"season": season, "is_struck": False}))
        .group_by(matches.c.day, matches.c.evening, member)
    )
    return [*map(ScoreSum._make, transaction.rows(query))]


def season_evenings(transaction: Transaction, group_id: str, season: int) -> list[tuple[str, int]]:
    """Return each day and evening that has a result or a pad, the earliest first."""
    is_listed = (matches.c.kind == "pad") | sql.exists().where(
        group_scores.c.group_id == matches.c.group_id, group_scores.c.number == matches.c.number
    )
    query = sql.select(matches.c.day, _EVENING).where(
        is_listed, *_having(group_id, {"season": season})
    )
    in_order = query.group_by(*matches.c["day", "evening"]).order_by(sql.func.min(matches.c.number))
    return [(row.day, row.evening) for row in transaction.rows(in_order)]


def season_seats(transaction: Transaction, group_id: str, season: int) -> Sequence[Any]:
    """Return each seat of the season's evenings with the columns of its match, in their order."""
    return transaction.rows(
        sql.select(*matches.c["number", "evening", "round", "kind", "terms", "deals"])
        .add_columns(group_seats.c.member)
        .select_from(matches.join(group_seats))
        .where(matches.c.evening.is_not(None), *_having(group_id, {"season": season}))
        .order_by(matches.c.number, group_seats.c.seat)
    )
