"""What happens in a group when a member turns out to be another, or their player goes."""

import sqlalchemy as sql

from kartentisch.server import topics
from kartentisch.server.errors import Conflict
from kartentisch.server.groups import members, queries
from kartentisch.server.groups.change import GroupChange, changing
from kartentisch.server.groups.models import Member
from kartentisch.server.live import seats
from kartentisch.server.storage import schema
from kartentisch.server.storage.transaction import Transaction

_STRONGEST_FIRST = ("removed", "member", "waiting", "left")


def vouch(change: GroupChange, newcomer: Member, known: Member) -> None:
    """Give a membership to the newcomer's player, and take it from the player who had it."""
    group, transaction = change.group, change.transaction
    assert newcomer.player is not None
    if known.player:
        tables = (
            sql.select(schema.seats.c.table_id).where(
                *members.seats_in(group, player), seats.IS_OWN, ~seats.IS_FINISHED
            )
            for player in (newcomer.player, known.player)
        )
        if transaction.column(sql.intersect(*tables)):
            raise Conflict("both-playing", "both sit at one table; ask again after its match")
        seats.lock(transaction, *members.seats_in(group, known.player))
        _rebind(change, known.player, newcomer.player)
    known.player = newcomer.player
    _fold(change, newcomer, known)
    members.admit(group, known)


def _rebind(change: GroupChange, old: str, new: str) -> None:
    own = schema.seats.alias()
    has_seat = sql.select(own.c.table_id).filter_by(player=new)
    theirs = *members.seats_in(change.group, old), schema.seats.c.table_id.not_in(has_seat)
    change.transaction.execute(schema.seats.update().where(*theirs).values(player=new))
    change.transaction.announce(topics.matches(old), topics.matches(new))


def _fold(change: GroupChange, second: Member, first: Member) -> None:
    """Give the first member the second's results. Where both played, the first's count."""
    _require_other_cards(change, first, second)
    scores, own = schema.group_scores, {"group_id": change.group.id}
    played = sql.select(scores.alias().c.number).filter_by(**own, member=first.id)
    theirs = {**own, "member": second.id}
    change.transaction.execute(
        scores.delete().filter_by(**theirs).where(scores.c.number.in_(played))
    )
    change.transaction.execute(scores.update().filter_by(**theirs).values(member=first.id))
    first.is_organiser |= second.is_organiser
    first.is_playing |= second.is_playing
    change.group.members[second.id] = Member(id=second.id, name="", status="left", same_as=first.id)


def _require_other_cards(change: GroupChange, *both: Member) -> None:
    """One person must not get two hands of a duplicate round that is still being played."""
    running, member = change.matches(is_finished=False, kind="duplicate"), change.group.member
    first, second = (
        {(match.evening, match.round) for match in running if each in map(member, match.members)}
        for each in both
    )
    if first & second:
        raise Conflict("both-playing", "both play in one duplicate round; try again after it")


def merge_players(transaction: Transaction, kept: str, other: str) -> None:
    """Give one player the other's memberships. Where both have one, "removed" wins."""
    for group_id in queries.groups_of(transaction, other):
        with changing(transaction, group_id) as change:
            both = [each for each in change.group.members if each.player in (kept, other)]
            first, *seconds = both
            status = min((each.status for each in both), key=_STRONGEST_FIRST.index)
            for second in seconds:
                _fold(change, second, first)
            first.player, first.status = kept, status
            if status == "removed":
                members.remove(change, first, status)
            members.keep_an_organiser(change.group)


def forget_player(transaction: Transaction, player: str) -> None:
    """Erase a deleted player's name, and pass their role on. A group with no name left goes too."""
    for group_id in queries.groups_of(transaction, player):
        with changing(transaction, group_id) as change:
            group = change.group
            for member in (each for each in group.members if each.player == player):
                members.remove(change, member, "left")
                member.name, member.player = "", None
            members.keep_an_organiser(group)
            if not any(each.name for each in group.members):
                change.delete()
