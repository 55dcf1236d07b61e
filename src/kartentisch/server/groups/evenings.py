"""An evening: who takes part, its end, and what its next draw must remember."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import groupby

from kartentisch.server.errors import Conflict, TooMany
from kartentisch.server.groups import members, online, queries
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.layout import DrawnTable, Format
from kartentisch.server.groups.memory import Memory
from kartentisch.server.groups.models import Evening, Group, GroupMatch, Terms
from kartentisch.server.storage.transaction import Transaction

MAX_ROUNDS = 12
MAX_REAL_TABLES = 20
MAX_MATCHES_PER_SEASON = 10_000


def running(group: Group, number: int | None = None) -> Evening:
    """Return the evening that is under way, which must be this one if a number is given."""
    evening = group.evening
    if evening is None or evening.is_over or number not in (None, evening.number):
        raise Conflict("no-evening", "that evening is not under way")
    return evening


def require_none_running(group: Group) -> None:
    """Refuse what must wait until the evening is over."""
    if group.evening and not group.evening.is_over:
        raise Conflict("evening-running", "an evening is under way; end it first")


def resume(change: GroupChange, number: int) -> None:
    """Take back the evening's end, unless another evening or another season has begun since."""
    evening = change.group.evening
    if not (
        evening
        and evening.number == number
        and change.matches(evening=number, season=change.group.season)
    ):
        raise Conflict("evening-past", "another evening or another season has begun since")
    evening.is_over = False


def set_attendance(change: GroupChange, member_id: int, is_playing: bool) -> None:
    """Say whether the member is drawn in the next round. If not, a bot stands in at once."""
    evening, member = running(change.group), members.with_id(change.group, member_id)
    member.is_playing = is_playing
    for match in [] if is_playing else change.matches(evening=evening.number, is_finished=False):
        online.let_bots_stand_in(change, match, [member.id])


def memories(transaction: Transaction, group: Group) -> tuple[Memory, Memory]:
    """Return the memories of the running evening, and of the season's earlier ones."""
    tonight, season = Memory(), Memory()
    running_number = group.evening and not group.evening.is_over and group.evening.number
    format_of = cache(lambda terms, deals: Format.of(Terms.model_validate_json(terms), deals))
    rows = queries.season_seats(transaction, group.id, group.season)
    for (evening, _), in_round in groupby(rows, lambda row: (row.evening, row.round)):
        tables = []
        for _, seats in groupby(in_round, lambda row: row.number):
            first, *_ = at_table = [*seats]
            people = [group.member(each.member).id for each in at_table]
            table = DrawnTable(people=people, is_real=first.kind == "pad")
            tables.append((table, format_of(first.terms, first.deals)))
        (tonight if evening == running_number else season).add_round(tables)
    return tonight, season


def require_room(group: Group, matches: int) -> None:
    """Refuse these new matches if the season is full."""
    if group.last_match - group.earlier_matches + matches > MAX_MATCHES_PER_SEASON:
        message = f"a season can have {MAX_MATCHES_PER_SEASON} matches; start a new one"
        raise TooMany("season-full", message, limit=MAX_MATCHES_PER_SEASON)


def unfinished(matches: Iterable[GroupMatch]) -> list[GroupMatch]:
    """Return the online matches that people are still playing."""
    return [
        match
        for match in matches
        if match.kind != "pad" and not (match.is_abandoned or match.is_played_out)
    ]


def end_round(change: GroupChange, abandon: bool, damaged: Collection[str]) -> None:
    """Leave the matches that are still being played to the bots, and strike them, or refuse."""
    if not (evening := change.group.evening):
        return
    latest = {"evening": evening.number, "round": evening.round}
    playing = unfinished(change.matches(**latest))
    if playing and not abandon:
        raise Conflict("round-running", "some tables are still playing", tables=len(playing))
    for match in playing:
        match.is_abandoned = match.is_struck = True
        change.save_match(match)
        online.let_bots_stand_in(change, match, match.members)
    online.give_up(change, damaged)
    online.advance(change, change.matches(**latest))
