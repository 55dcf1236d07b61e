"""What the score pad of an evening's table means to its group."""

from collections.abc import Collection, Sequence

import sqlalchemy as sql

from kartentisch.coach import pad
from kartentisch.core.checks import numbers, whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.layout import FIRST_DEALER
from kartentisch.server.groups.models import Group, GroupMatch, Member, SeatOutcome, TypedTotals
from kartentisch.server.groups.scoring import table_scores
from kartentisch.server.sheets import Sheet
from kartentisch.server.storage.schema import pads

MAX_DEALS = 48
MAX_TOTAL = 999_999


def pad_id(group_id: str, number: int) -> str:
    """Return the id of that match's pad. No player's own pad has a dash in its id."""
    return f"{group_id}-{number}"


def add_pad(change: GroupChange, match: GroupMatch) -> None:
    """Store an empty pad for the match."""
    group, transaction = change.group, change.transaction
    row = {"id": pad_id(group.id, match.number), "group_id": group.id, "number": match.number}
    sheet = without_names(sheet_of(group, match, [])).model_dump_json()
    transaction.add(pads, row | {"version": 1, "begun_at": transaction.now, "sheet": sheet})


def sheet_of(group: Group, match: GroupMatch, deals: Sequence[Json | None]) -> Sheet:
    """Return the pad with these deals. The group decides the rest, and the first player deals."""
    return Sheet(
        game=match.terms.game,
        players=[group.member(each).seat_name for each in match.members],
        first_dealer=FIRST_DEALER,
        rules=dict(match.terms.rules),
        deals=list(deals),
    )


def without_names(sheet: Sheet) -> Sheet:
    """Return the sheet as it is stored. Names are the members', and must go when they do."""
    return sheet.model_copy(update={"players": [""] * len(sheet.players)})


def may_write(group: Group, match: GroupMatch, member: Member) -> bool:
    """An organiser always may. Its players may until it is finished and another evening begins."""
    is_recent = group.evening is not None and group.evening.number == match.evening
    is_open = is_recent or not match.is_finished
    return member.is_organiser or (is_open and member in map(group.member, match.members))


def score(change: GroupChange, match: GroupMatch, sheet: Sheet) -> None:
    """Have the engine check and add up the pad. It has scores for as long as it ends the match.

    Of its rules, only the number of deals can be changed.
    """
    game, entries, people = load_game(match.terms.game), sheet.entries, len(match.members)
    whole_number(len(entries), "the number of entries", range(MAX_DEALS + 1))
    length = whole_number(sheet.rules.get("deals"), "deals", range(1, MAX_DEALS + 1))
    match.deals = match.terms.rules["deals"] = length
    totals = pad.add_up(game, match.terms.rules, people, entries)
    for entry in entries[totals.deals :]:  # A later correction can make these count.
        pad.add_up(game, {}, people, [entry])
    if match.totals:
        change.save_match(match)
    else:
        match.played = totals.deals
        _save_result(change, match, totals.penalties, totals.losers)


def set_totals(change: GroupChange, match: GroupMatch, totals: TypedTotals | None) -> None:
    """Let these totals count in place of the pad's deals, or with None the deals again."""
    if totals is None:
        match.losers = []
        own = sql.select(pads.c.sheet).filter_by(group_id=change.group.id, number=match.number)
        (stored,) = change.transaction.column(own)
        deals = Sheet.model_validate_json(stored).deals
        score(change, match, sheet_of(change.group, match, deals))
        return
    game, people = load_game(match.terms.game), len(match.members)
    # Nobody loses more chips than they had. Penalty points begin at 0, and have no such bound.
    most = pad.add_up(game, match.terms.rules, people, []).standing[0] or MAX_TOTAL
    penalties = numbers(totals.penalties, "penalties", range(most + 1))
    match.losers = sorted({*numbers(totals.losers, "losers", range(people))})
    if len(penalties) != people or not match.losers:
        raise BadInput("bad-totals", f"totals need {people} penalties, and at least one loser")
    _save_result(change, match, penalties, match.losers)


def _save_result(
    change: GroupChange, match: GroupMatch, penalties: Sequence[int], losers: Collection[int]
) -> None:
    outcomes = {
        member: SeatOutcome(seat in losers, penalties[seat])
        for seat, member in enumerate(match.members)
    }
    match.penalties, match.is_finished = list(penalties), bool(losers)
    change.save_match(match, table_scores(outcomes) if match.is_finished else [])
