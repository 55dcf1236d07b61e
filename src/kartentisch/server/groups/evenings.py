"""An evening's rounds: who is drawn, and which matches that makes."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from kartentisch.games import load_game
from kartentisch.server.errors import Conflict, TooMany
from kartentisch.server.groups import draw, members
from kartentisch.server.storage.group_models import Evening, Group, GroupMatch, MatchKind, Terms
from kartentisch.server.storage.groups import GroupChange
from kartentisch.server.tables import duplicate

MAX_ROUNDS = 12
MAX_DEALS = 48
MAX_TABLES = 20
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


def set_attendance(group: Group, member_id: int, is_present: bool) -> None:
    """Say whether the member is drawn in the next round."""
    evening, member = running(group), members.with_id(group, member_id)
    present = {*evening.present} - {member.id}
    evening.present = sorted(present | {member.id} if is_present else present)


def draw_tables(
    group: Group, evening: Evening, earlier: Iterable[GroupMatch], rng: Random
) -> list[draw.DrawnTable]:
    """Draw the next round for those who are present."""
    people, terms = evening.present, evening.terms
    no_phone = {each for each in people if members.with_id(group, each).player is None}
    allowed = load_game(terms.game).seats
    sizes = draw.table_sizes(len(people), len(no_phone), evening.real_tables, terms.seats, allowed)
    return draw.draw(people, no_phone, sizes, [match.members for match in earlier], rng)


def require_room(change: GroupChange, matches: int) -> None:
    """Refuse these new matches if the season is full."""
    if change.count_matches() + matches > MAX_MATCHES_PER_SEASON:
        message = f"a season can have {MAX_MATCHES_PER_SEASON} matches; start a new one"
        raise TooMany("season-full", message, limit=MAX_MATCHES_PER_SEASON)


def begin_round(
    change: GroupChange,
    evening: Evening,
    tables: Sequence[draw.DrawnTable],
    add_table: Callable[[GroupChange, GroupMatch], None],
) -> None:
    """Store the evening's next round. Duplicate play needs two online tables to compare."""
    require_room(change, len(tables))
    group, online = change.group, sum(not table.is_real for table in tables)
    group.evening, evening.round = evening, evening.round + 1
    evening.rounds = max(evening.rounds, evening.round)
    online_kind: MatchKind = "duplicate" if evening.is_duplicate and online > 1 else "online"
    secret = duplicate.new_secret()
    for number, table in enumerate(tables, 1):
        kind: MatchKind = "pad" if table.is_real else online_kind
        match = GroupMatch(
            number=group.last_match + 1,
            season=group.season,
            day=evening.day,
            evening=evening.number,
            round=evening.round,
            kind=kind,
            terms=_terms_for(evening, kind),
            table=number,
            members=table.people,
            deals=evening.deals,
            secret=secret if kind == "duplicate" else "",
        )
        change.save_match(match)
        if not table.is_real:
            add_table(change, match)


def _terms_for(evening: Evening, kind: MatchKind) -> Terms:
    terms = evening.terms
    if kind != "duplicate":
        return terms.model_copy(update={"rules": terms.rules | {"deals": evening.deals}})
    # So many searches at once would keep every table waiting.
    bots = "strong" if terms.bots == "expert" else terms.bots
    return terms.model_copy(update={"rules": duplicate.RULES, "bots": bots})


def abandon(change: GroupChange, numbers: Iterable[int]) -> None:
    """Leave these matches to the bots, and strike them."""
    for number in numbers:
        if not (match := change.match(number)).is_finished:
            match.is_abandoned = match.is_struck = True
            change.save_match(match)
