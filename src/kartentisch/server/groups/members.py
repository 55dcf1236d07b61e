"""Who belongs to a group, and who may change it. Each function checks a request, and applies it."""

from collections.abc import Iterable

import sqlalchemy as sql

from kartentisch.match.players import distinct_name
from kartentisch.server import topics
from kartentisch.server.errors import Conflict, Forbidden, NoSuchGroup, NotFound, TooMany
from kartentisch.server.groups import queries
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Group, Member, MemberStatus
from kartentisch.server.live import seats
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import notify, tell_owner
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.seating import name_key, visible_name
from kartentisch.server.tokens import digest, new_id

MAX_MEMBERS = 200
MAX_WAITING = 20
MAX_EVER = 1000  # Those who have gone stay in the list, for their results.
MAX_GROUPS_PER_PLAYER = 20


def current(group: Group) -> list[Member]:
    """Return the members who have been let in, and have neither left nor been removed."""
    return [each for each in group.members if each.status == "member"]


def of_player(group: Group, player: str) -> Member | None:
    """Return the player's row, whatever its status, or None."""
    return next((each for each in group.members if each.player == player), None)


def require_organiser(member: Member) -> None:
    """Refuse everybody but the organisers."""
    if not member.is_organiser:
        raise Forbidden("not-an-organiser", "only an organiser of the group can do that")


def with_id(group: Group, member_id: int, *, former_too: bool = False) -> Member:
    """Return the member with this id."""
    for member in group.members if former_too else current(group):
        if member.id == member_id and member.same_as is None:
            return member
    raise NotFound("no-such-member", "the group has no such member")


def without_phone(group: Group, member_ids: Iterable[int]) -> set[int]:
    """Return those of these members who have no phone. All must be members still."""
    return {each for each in member_ids if with_id(group, each).player is None}


def rename(group: Group, member: Member, name: str) -> None:
    """Give the member this name, with a number if another member has it or had it."""
    taken = [other.name for other in group.members if other is not member]
    member.name = distinct_name(visible_name(name), taken)


def require_room_for(transaction: Transaction, player: str) -> None:
    """Refuse a player one group too many."""
    if len(queries.groups_of(transaction, player, "member", "waiting")) >= MAX_GROUPS_PER_PLAYER:
        message = f"a player can be in {MAX_GROUPS_PER_PLAYER} groups"
        raise TooMany("too-many-groups", message, limit=MAX_GROUPS_PER_PLAYER)


def add(group: Group, name: str, player: str | None = None, key: str | None = None) -> Member:
    """Add somebody to the list, who is still to be let in."""
    if len(group.members) >= MAX_EVER:
        message = f"a group can have {MAX_EVER} members in all its life"
        raise TooMany("too-many-members", message, limit=MAX_EVER)
    member = Member(id=len(group.members), name="", player=player, status="left", key=key)
    group.members.append(member)
    rename(group, member, name)
    return member


def admit(group: Group, member: Member, status: MemberStatus = "member") -> None:
    """Let somebody in, or have them wait for that."""
    limit = MAX_MEMBERS if status == "member" else MAX_WAITING
    if sum(each.status == status and each is not member for each in group.members) >= limit:
        message = f"a group can have {MAX_MEMBERS} members, and {MAX_WAITING} who are waiting"
        raise TooMany("too-many-members", message, limit=limit)
    if not member.name:
        raise NotFound("no-such-member", "that member has deleted their data")
    member.status = status
    keep_an_organiser(group)


def bring_in(group: Group, member: Member) -> None:
    """Let somebody in on an organiser's word. If an evening is under way, they take part."""
    if member.status != "member":
        admit(group, member)
        member.is_playing = bool(group.evening and not group.evening.is_over)


def require_invitation(group: Group, code: str) -> None:
    """Refuse any code but that of the group's invitation."""
    if digest(code) != digest(group.invitation):
        raise NoSuchGroup


def join(change: GroupChange, player: str, code: str, name: str) -> None:
    """Let a player in by the invitation. If the name is known, the organisers are asked."""
    group, transaction = change.group, change.transaction
    require_invitation(group, code)
    own = of_player(group, player)
    if own and own.status == "removed":
        raise Forbidden("removed", "an organiser has removed you, and only one can let you back in")
    if own and own.status != "left":
        return
    require_room_for(transaction, player)
    if own:
        admit(group, own)
        return
    key = name_key(visible_name(name))
    known = [each for each in group.members if name_key(each.name) == key]
    admit(group, add(group, name, player), "waiting" if group.is_guarded else "member")
    if known and known[0].status in ("member", "left"):
        claim = {"id": new_id(), "player": player, "group_id": group.id, "member": known[0].id}
        transaction.add(schema.claims, claim | {"at": transaction.now})
        tell_organisers(change)


def tell_organisers(change: GroupChange) -> None:
    """Have the organisers' pages look for questions, or with no organiser the owner's."""
    players = [each.player for each in change.group.members if each.is_organiser and each.player]
    if players:
        change.transaction.announce(*map(topics.player, players))
    else:
        tell_owner(change.transaction)


def set_role(group: Group, member: Member, is_organiser: bool) -> None:
    """Make a member an organiser, or not. The last one cannot step down."""
    if is_organiser and member.player is None:
        raise Conflict("no-phone", "somebody without a phone cannot be an organiser")
    member.is_organiser = is_organiser
    if not any(each.is_organiser for each in group.members):
        raise Conflict("last-organiser", "make somebody else an organiser first")


def keep_an_organiser(group: Group) -> None:
    """If there is no organiser, give the role to the longest-standing member with a phone."""
    with_phone = [each for each in current(group) if each.player]
    if with_phone and not any(each.is_organiser for each in with_phone):
        with_phone[0].is_organiser = True


def seats_in(group: Group, player: str) -> tuple[sql.ColumnElement[bool], ...]:
    """Return the conditions for the player's seats at the group's tables."""
    tables = sql.select(schema.group_tables.c.table_id).filter_by(group_id=group.id)
    return schema.seats.c.player == player, schema.seats.c.table_id.in_(tables)


def remove(change: GroupChange, member: Member, status: MemberStatus) -> None:
    """End somebody's membership, and let bots finish their matches. Their results stay."""
    group, transaction = change.group, change.transaction
    was_in = member.status in ("member", "waiting")
    member.status, member.is_organiser, member.is_playing = status, False, False
    group.is_guarded |= status == "removed"
    if member.player:
        left = seats.vacate(transaction, *seats_in(group, member.player), ~seats.IS_FINISHED)
        transaction.announce(*map(topics.awaited, left), here_only=True)
        own = {"group_id": group.id, "player": member.player}
        if transaction.execute(schema.claims.delete().filter_by(**own)):
            tell_organisers(change)
        if status == "removed" and was_in:
            notify(transaction, member.player, "removed-from-group", group.name)
