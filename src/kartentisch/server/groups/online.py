"""A group's online tables. All that follows from a match's end is stored with its last move."""

from collections.abc import Collection, Iterable, Sequence

import sqlalchemy as sql

from kartentisch.core.values import Json
from kartentisch.match.match import Match
from kartentisch.server import topics
from kartentisch.server.groups import scoring
from kartentisch.server.groups.change import GroupChange, changing
from kartentisch.server.groups.layout import FIRST_DEALER
from kartentisch.server.groups.models import Group, GroupMatch
from kartentisch.server.groups.queries import find_match
from kartentisch.server.live import seats
from kartentisch.server.storage.schema import group_matches, group_tables, groups, rounds
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables import duplicate, entries
from kartentisch.server.tables.entries import Entry, MovePlayed, TableCreated
from kartentisch.server.tables.table import Table
from kartentisch.server.tokens import new_id

FIRST_PERSON = 2  # A person's id is the version of the entry that brings them.


def add_table(change: GroupChange, match: GroupMatch, away: Collection[int | None] = ()) -> None:
    """Make the match's next table. An evening's is seated and dealt, with bots for those `away`."""
    group, transaction, table_id = change.group, change.transaction, new_id()
    tie = entries.GroupTie(id=group.id, is_drawn=bool(match.evening))
    first, deal = TableCreated(**match.terms.model_dump(), group=tie), len(match.tables) + 1
    if match.kind == "duplicate":
        own = {"group_id": group.id, "evening": match.evening, "number": match.round}
        (secret,) = transaction.column(sql.select(rounds.c.secret).filter_by(**own))
        record = duplicate.record_of(secret, first.game, first.seats, deal)
        first.duplicate = entries.Duplicate(
            cards=f"evening/{match.evening}-{match.round}/{deal}",
            seed=duplicate.bot_seed(secret, first.game, deal),
            withheld_until=None,
        )
    else:
        record = Match(first.game, first.seats, first.rules).record() | {
            "first_dealer": FIRST_DEALER
        }
    more = _seated_and_dealt(group, match, record, away) if match.evening else []
    seats.create_table(transaction, table_id, first, *more)
    for person, member in enumerate(map(group.member, match.members), FIRST_PERSON):
        if member.player and member.status == "member":
            seats.bind(transaction, table_id, person, member.player)
    row = {"group_id": group.id, "number": match.number, "deal": deal, "table_id": table_id}
    transaction.add(group_tables, row)
    transaction.announce(topics.awaited(table_id), here_only=True)


def _seated_and_dealt(
    group: Group, match: GroupMatch, record: Json, away: Collection[int | None]
) -> list[Entry]:
    terms, seated = match.terms, list(enumerate(match.members))
    bots = [None if seat < len(seated) else terms.bots for seat in range(terms.seats)]
    return [
        *(
            entries.PersonJoined(
                seat=seat, name=group.member(each).seat_name, tokens=[], member=each
            )
            for seat, each in seated
        ),
        entries.MatchStarted(bots=bots, record=record),
        *(entries.StandInChanged(seat=n, bot=terms.bots) for n, each in seated if each in away),
    ]


def has_begun(transaction: Transaction, match: GroupMatch) -> bool:
    """Whether the online match has a move for each seat. Bots alone can make the first few."""
    if len(match.tables) != 1:
        return bool(match.tables)
    return seats.count_moves(transaction, match.tables[0].id) >= match.terms.seats


def let_bots_stand_in(change: GroupChange, match: GroupMatch, people: Collection[int]) -> None:
    """Let bots play for these members, if a table of the drawn match is waiting for them."""
    leaving = {change.group.member(each).id for each in people}
    for table in (each for each in match.tables if not each.is_done):
        for seat, member in enumerate(match.members):
            if change.group.member(member).id in leaving:
                stand_in = entries.StandInChanged(seat=seat, bot=match.terms.bots)
                seats.append_unchecked(change.transaction, table.id, stand_in)
                change.transaction.announce(topics.awaited(table.id), here_only=True)


def give_up(change: GroupChange, table_ids: Collection[str]) -> None:
    """Treat these damaged tables as deleted ones, or they would hold up their rounds."""
    lost = group_tables.update().where(group_tables.c.table_id.in_(table_ids))
    change.transaction.execute(lost.values(is_lost=True))


def follow(transaction: Transaction, table: Table, entry: Entry) -> None:
    """Have the group's page show this entry, and take the steps that follow if it ends a match."""
    if not table.group:
        return
    if not (isinstance(entry, MovePlayed) and entry.results):
        own = groups.update().filter_by(id=table.group.id)
        transaction.execute(own.values(version=groups.c.version + 1))
        transaction.announce(topics.group(table.group.id))
    elif row := transaction.first(group_tables.select().filter_by(table_id=table.id)):
        # A bot that stands in at the end of a duplicate deal goes on doing so.
        replaced = {seat.member for seat in table.seats if seat.bot and not seat.bot_is_for_lock}
        with changing(transaction, row.group_id) as change:
            advance(change, _rivals(change, change.match(row.number)), replaced)


def _rivals(change: GroupChange, match: GroupMatch) -> list[GroupMatch]:
    """Return the match with those that play the same cards."""
    if match.kind != "duplicate":
        return [match]
    return change.matches(evening=match.evening, round=match.round, kind="duplicate")


def advance(
    change: GroupChange, matches: Iterable[GroupMatch], replaced: Collection[int | None] = ()
) -> None:
    """Take every step that is due in these matches, which are of one round."""
    unfinished = [match for match in matches if not match.is_finished]
    for match in unfinished:
        if match.kind == "online" and match.is_played_out:
            (table,) = match.tables
            outcomes = {member: table.outcomes[seat] for seat, member in table.members.items()}
            match.is_finished = True
            change.save_match(match, scoring.table_scores(outcomes))
    if rivals := [match for match in unfinished if match.kind == "duplicate"]:
        _advance_duplicates(change, rivals, replaced)


def _advance_duplicates(
    change: GroupChange, matches: Sequence[GroupMatch], replaced: Collection[int | None]
) -> None:
    group = change.group
    for match in matches:
        if match.tables[-1].is_done and not match.is_played_out:
            gone = [each for each in match.members if not group.member(each).is_playing]
            away = match.members if match.is_abandoned else [*gone, *replaced]
            add_table(change, match, away)
    for same_cards in zip(*(match.tables for match in matches), strict=False):
        if all(each.is_done for each in same_cards) and not same_cards[0].is_released:
            for table in same_cards:
                seats.append_unchecked(change.transaction, table.id, entries.CardsReleased())
                released = group_tables.update().filter_by(table_id=table.id)
                change.transaction.execute(released.values(is_released=True))
    if all(match.is_played_out for match in matches):
        for match in matches:
            others = [other.tables for other in matches if other is not match]
            match.is_finished = True
            change.save_match(match, scoring.duplicate_scores(match.members, match.tables, others))


def resume(transaction: Transaction) -> None:
    """At a start, wake the tables that evenings wait for, and pass over those that are deleted."""
    online = sql.select(group_matches.c.group_id, group_matches.c.number).where(
        ~group_matches.c.is_finished, group_matches.c.kind != "pad"
    )
    for group_id, number in transaction.rows(online):
        match = find_match(transaction, group_id, number)
        if not match.is_finished and match.tables and match.tables[-1].is_done:
            with changing(transaction, group_id) as change:
                advance(change, _rivals(change, match))
        elif match.evening and match.tables:
            transaction.announce(topics.awaited(match.tables[-1].id), here_only=True)
