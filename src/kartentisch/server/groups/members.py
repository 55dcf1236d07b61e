"""Who belongs to a group, and who may change it. Each function checks a request, and applies it."""

from kartentisch.match.players import appearance, distinct_name
from kartentisch.server.errors import Conflict, Forbidden, NoSuchGroup, NotFound, TooMany
from kartentisch.server.storage.group_models import Group, Member, MemberStatus, PersonalLink
from kartentisch.server.tables.seating import visible_name
from kartentisch.server.tables.tokens import digest, new_table_id

MAX_MEMBERS = 200
MAX_EVER = 1000  # Those who have gone stay in the list, for their results.
LINK_SECONDS = 7 * 24 * 3600


def current(group: Group) -> list[Member]:
    """Return the members who have neither left nor been removed."""
    return [each for each in group.members if each.status == "member"]


def _of_player(group: Group, player: str | None) -> Member | None:
    return next((each for each in group.members if player and each.player == player), None)


def member_of(group: Group, player: str) -> Member:
    """Return the player as a member. To anybody else, the group does not exist."""
    member = _of_player(group, player)
    if member is None or member.status != "member":
        raise NoSuchGroup
    return member


def require_organiser(member: Member) -> None:
    """Refuse everybody but the organisers."""
    if not member.is_organiser:
        raise Forbidden("not-an-organiser", "only an organiser of the group can do that")


def with_id(group: Group, member_id: int, *, former_too: bool = False) -> Member:
    """Return the member with this id."""
    for member in group.members if former_too else current(group):
        if member.id == member_id:
            return member
    raise NotFound("no-such-member", "the group has no such member")


def rename(group: Group, member: Member, name: str) -> None:
    """Give the member this name, with a number if another member has it or had it."""
    taken = [other.name for other in group.members if other is not member]
    member.name = distinct_name(visible_name(name), taken)


def add(group: Group, name: str, player: str | None = None, key: str | None = None) -> None:
    """Add a member, unless a request with this key has done so."""
    if key and any(each.key == key for each in group.members):
        return
    if len(group.members) >= MAX_EVER:
        message = f"a group can have {MAX_EVER} members in all its life"
        raise TooMany("too-many-members", message, limit=MAX_EVER)
    member = Member(id=len(group.members), name="", player=player, status="left", key=key)
    group.members.append(member)
    rename(group, member, name)
    _admit(group, member)


def _admit(group: Group, member: Member) -> None:
    if member.status != "member" and len(current(group)) >= MAX_MEMBERS:
        message = f"a group can have {MAX_MEMBERS} members"
        raise TooMany("too-many-members", message, limit=MAX_MEMBERS)
    member.status = "member"


def invited(group: Group, code: str, now: float) -> Member | None:
    """Return the member whose personal link has this code, or None for the group's invitation."""
    wanted = digest(code)
    for member in group.members:
        if member.link and member.link.digest == wanted and now < member.link.expires_at:
            return member
    if wanted != digest(group.invitation):
        raise NoSuchGroup
    return None


def join(group: Group, player: str, code: str, name: str, now: float) -> int | None:
    """Let a player in by a link, and return the member whose personal link it was, if any."""
    own = _of_player(group, player)
    is_in = own is not None and own.status == "member"
    try:
        linked = invited(group, code, now)
    except NoSuchGroup:
        if is_in:
            return None  # A personal link is used up, and this may be a repeat of that request.
        raise
    if linked:
        if own and own is not linked:
            if is_in:
                raise Conflict("already-a-member", "this player is another member of the group")
            own.player = None
        _admit(group, linked)
        linked.player, linked.link = player, None
        if not linked.name:
            rename(group, linked, name)
    elif own is None:
        _require_unused(group, name)
        add(group, name, player)
    elif own.status == "removed":
        raise Forbidden("removed", "an organiser has removed you; ask them for a personal link")
    else:
        _admit(group, own)
    return linked.id if linked else None


def _require_unused(group: Group, name: str) -> None:
    """Somebody who gives a member's name is most likely that member, on a new phone."""
    if appearance(visible_name(name)) in {appearance(each.name) for each in group.members}:
        raise Conflict("name-taken", "a member has this name; if that is you, ask for your link")


def new_link(member: Member, organiser: Member, now: float) -> str:
    """Return the code of a link by which any player becomes this member. It voids the last one."""
    code = new_table_id()
    member.link = PersonalLink(
        digest=digest(code), expires_at=now + LINK_SECONDS, organiser=organiser.id
    )
    return code


def set_role(group: Group, member: Member, is_organiser: bool) -> None:
    """Make a member an organiser, or not. There is always one."""
    if is_organiser and member.player is None:
        raise Conflict("no-phone", "somebody without a phone cannot be an organiser")
    member.is_organiser = is_organiser
    if not any(each.is_organiser for each in group.members):
        raise Conflict("last-organiser", "make somebody else an organiser first")
    for other in group.members:
        if other.link and not group.members[other.link.organiser].is_organiser:
            other.link = None


def remove(group: Group, member: Member, status: MemberStatus) -> None:
    """End somebody's membership. Their results stay, since the others' depend on them."""
    set_role(group, member, False)
    member.status, member.link = status, None
    if group.evening and member.id in group.evening.present:
        group.evening.present.remove(member.id)


def forget_player(group: Group, player: str) -> bool:
    """Erase a deleted player's name, and pass their role on. Say whether any player is left."""
    if member := _of_player(group, player):
        others = [each for each in current(group) if each.player and each is not member]
        if not others:
            return False
        if not any(each.is_organiser for each in others):
            others[0].is_organiser = True
        remove(group, member, "left")
        member.name, member.player = "", None
    return True
