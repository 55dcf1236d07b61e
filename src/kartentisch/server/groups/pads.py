"""The score pad of an evening's table, which several phones may write, some without a network."""

import operator
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, TypeVar

from kartentisch.coach import pad
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.server.errors import Conflict, Forbidden, NotFound
from kartentisch.server.groups.scoring import table_scores
from kartentisch.server.storage.group_matches import SeatOutcome
from kartentisch.server.storage.group_models import Group, GroupMatch, Member
from kartentisch.server.storage.groups import GroupChange

T = TypeVar("T")
Side = Literal["sent", "stored"]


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


def merged(
    base: Sequence[Json], sent: Sequence[Json], stored: Sequence[Json], prefer: Side | None
) -> list[Json]:
    """Apply a phone's changes since `base` to the stored entries: a three-way merge, by deal.

    Where both have changed a deal, `prefer` says whose entry stays. Without it, that is refused.
    """

    def choose(own: T, other: T) -> T:
        if prefer is None:
            raise Conflict("pad-conflict", "somebody else has changed the same deal meanwhile")
        return own if prefer == "sent" else other

    def merge(old: T, own: T, other: T) -> T:
        return other if own in (old, other) else own if other == old else choose(own, other)

    if _may_have_moved(base, sent) or _may_have_moved(base, stored):
        return list(merge(base, sent, stored))
    return [merge(*versions) for versions in zip_longest(base, sent, stored)]


def _may_have_moved(base: Sequence[Json], changed: Sequence[Json]) -> bool:
    """After a deletion, the same place in two lists is no longer the same deal."""
    return len(changed) < len(base) or sum(map(operator.ne, base, changed)) > 1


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
        member: SeatOutcome(person in totals.losers, totals.penalties[person])
        for person, member in enumerate(match.members)
    }
    match.is_finished = bool(totals.losers)
    change.save_match(match, table_scores(outcomes) if match.is_finished else [])
