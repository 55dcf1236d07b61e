"""The score pad of an evening's table, which several phones may write, some without a network."""

from collections.abc import Sequence
from itertools import zip_longest

from kartentisch.coach import pad
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.server.errors import Conflict, Forbidden, NotFound
from kartentisch.server.groups.scoring import table_scores
from kartentisch.server.storage.group_matches import Outcome
from kartentisch.server.storage.group_models import Group, GroupMatch, Member
from kartentisch.server.storage.groups import GroupChange


def require_pad(match: GroupMatch) -> GroupMatch:
    """Return the match if it is played with real cards."""
    if match.kind != "pad":
        raise NotFound("no-such-match", "that match has no score pad")
    return match


def may_write(group: Group, match: GroupMatch, member: Member) -> bool:
    """An organiser always may. Its players may until it is finished and another evening begins."""
    is_recent = group.evening is not None and group.evening.number == match.evening
    is_open = is_recent or not match.is_finished
    return member.is_organiser or (is_open and member.id in match.members)


def writable(change: GroupChange, number: int, member: Member) -> GroupMatch:
    """Return the pad's match, or refuse the member."""
    match = require_pad(change.match(number))
    if not may_write(change.group, match, member):
        raise Forbidden("not-your-pad", "only an organiser can change this pad")
    return match


def merged(base: Sequence[Json], sent: Sequence[Json], stored: Sequence[Json]) -> list[Json]:
    """Apply a phone's changes since `base` to the stored entries: a three-way merge, by deal."""
    kept: list[Json | None] = []
    for old, own, other in zip_longest(base, sent, stored):
        entry = other if own == old else own
        leaves_gap = entry is not None and None in kept
        if leaves_gap or (own != old and other not in (old, own)):
            message = f"somebody else has changed deal {len(kept) + 1} meanwhile"
            raise Conflict("pad-conflict", message, deal=len(kept) + 1)
        kept.append(entry)
    return [entry for entry in kept if entry is not None]


def totals_of(match: GroupMatch) -> pad.Totals:
    """Have the engine add up the pad."""
    terms = match.terms
    return pad.add_up(load_game(terms.game), terms.rules, len(match.members), match.entries)


def save(change: GroupChange, match: GroupMatch) -> None:
    """Check and store the pad. It has scores for as long as its entries end the match."""
    game, totals = load_game(match.terms.game), totals_of(match)
    for entry in match.entries[totals.deals :]:  # A later correction can make these count.
        pad.add_up(game, {}, len(match.members), [entry])
    outcomes = {
        member: Outcome(person in totals.losers, totals.penalties[person])
        for person, member in enumerate(match.members)
    }
    match.is_finished = bool(totals.losers)
    change.save_match(match, table_scores(outcomes) if match.is_finished else [])
