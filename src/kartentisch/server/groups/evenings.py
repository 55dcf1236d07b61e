"""An evening's rounds: who is drawn, and which matches that makes."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from kartentisch.games import load_game
from kartentisch.server.errors import Conflict, TooMany
from kartentisch.server.groups import draw, members, online, pads
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Evening, Group, GroupMatch, MatchKind, Terms
from kartentisch.server.storage.schema import rounds
from kartentisch.server.tables import duplicate

MAX_ROUNDS = 12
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


def begun_by_another() -> Conflict:
    """Return the refusal for the later of two organisers who begin the same evening."""
    return Conflict("evening-begun", "another organiser has begun this evening")


def set_attendance(change: GroupChange, member_id: int, is_playing: bool) -> None:
    """Say whether the member is drawn in the next round. If not, a bot stands in at once."""
    evening, member = running(change.group), members.with_id(change.group, member_id)
    member.is_playing = is_playing
    for match in [] if is_playing else change.matches(evening=evening.number, is_finished=False):
        online.let_bots_stand_in(change, match, [member.id])


def draw_tables(
    group: Group,
    evening: Evening,
    people: Sequence[int],
    earlier: Iterable[GroupMatch],
    rng: Random,
) -> list[draw.DrawnTable]:
    """Draw the next round for these members."""
    terms = evening.terms
    no_phone = {each for each in people if members.with_id(group, each).player is None}
    allowed = load_game(terms.game).seats
    sizes = draw.table_sizes(len(people), len(no_phone), evening.real_tables, terms.seats, allowed)
    met = [[group.member(each).id for each in match.members] for match in earlier]
    return draw.draw(people, no_phone, sizes, met, rng)


def require_room(group: Group, matches: int) -> None:
    """Refuse these new matches if the season is full."""
    if group.last_match - group.earlier_matches + matches > MAX_MATCHES_PER_SEASON:
        message = f"a season can have {MAX_MATCHES_PER_SEASON} matches; start a new one"
        raise TooMany("season-full", message, limit=MAX_MATCHES_PER_SEASON)


def begin_round(change: GroupChange, evening: Evening, tables: Sequence[draw.DrawnTable]) -> None:
    """Store the evening's next round. Duplicate play needs two online tables to compare."""
    group, are_online = change.group, sum(not table.is_real for table in tables)
    require_room(group, len(tables))
    group.evening, evening.round = evening, evening.round + 1
    evening.rounds = max(evening.rounds, evening.round)
    for member in group.members:
        member.is_playing = any(member.id in table.people for table in tables)
    change.save()  # The round's row refers to the evening's.
    drawn = {"group_id": group.id, "evening": evening.number, "number": evening.round}
    change.transaction.add(rounds, drawn | {"secret": duplicate.new_secret()})
    online_kind: MatchKind = "duplicate" if evening.is_duplicate and are_online > 1 else "online"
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
            table_number=number,
            members=table.people,
            deals=evening.deals,
        )
        change.save_match(match)
        (pads.add_pad if table.is_real else online.add_table)(change, match)


def _terms_for(evening: Evening, kind: MatchKind) -> Terms:
    terms = evening.terms
    if kind != "duplicate":
        return terms.model_copy(update={"rules": terms.rules | {"deals": evening.deals}})
    # So many searches at once would keep every table waiting.
    bots = "strong" if terms.bots == "expert" else terms.bots
    return terms.model_copy(update={"rules": duplicate.RULES, "bots": bots})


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
