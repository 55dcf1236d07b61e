"""What the score pad of an evening's table means to its group."""

from collections.abc import Sequence

from kartentisch.coach import pad
from kartentisch.core.checks import whole_number
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Group, GroupMatch, Member, SeatOutcome
from kartentisch.server.groups.scoring import table_scores
from kartentisch.server.sheets import Sheet
from kartentisch.server.storage.schema import pads

MAX_DEALS = 48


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
        first_dealer=0,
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
    outcomes = {
        member: SeatOutcome(person in totals.losers, totals.penalties[person])
        for person, member in enumerate(match.members)
    }
    match.played, match.penalties = totals.deals, list(totals.penalties)
    match.is_finished = bool(totals.losers)
    change.save_match(match, table_scores(outcomes) if match.is_finished else [])
