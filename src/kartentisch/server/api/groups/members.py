"""A group's invitation and its members."""

from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from kartentisch.server.api.common import NO_BODY, KeyedRequest, OptionalToken, WithoutToken
from kartentisch.server.api.groups.common import (
    ByMember,
    ByOrganiser,
    Number,
    group_router,
    require_room_for,
    stored_group,
)
from kartentisch.server.api.seats import NameRequest
from kartentisch.server.groups import logs, members
from kartentisch.server.storage.group_models import Member
from kartentisch.server.storage.groups import GroupChange
from kartentisch.server.tables.tokens import digest, new_table_id

router = group_router()


class InvitationRequest(KeyedRequest):
    """The code from the group's invitation, or from a member's personal link."""

    code: Annotated[str, Field(max_length=64)]


class JoinRequest(InvitationRequest):
    """A code, and the name to join under. A personal link brings its own."""

    name: str


class MemberChange(KeyedRequest):
    """What changes about a member. What is left out stays as it is."""

    name: str | None = None
    is_organiser: bool | None = None


class Invitation(BaseModel):
    """Where a link leads. A personal one names its `member`."""

    group: str
    game: str
    member: str | None


class LinkCode(BaseModel):
    """The code for a personal link. It works once, within a week."""

    code: str


@router.post("/invitation")
async def read_invitation(id: str, request: InvitationRequest, caller: WithoutToken) -> Invitation:
    """See where a link leads, before joining by it."""
    group = await stored_group(caller, id)
    member = members.invited(group, request.code, caller.services.now())
    name = member.name if member else None
    return Invitation(group=group.name, game=group.terms.game, member=name)


@router.post("/join", status_code=204)
async def join_group(id: str, request: JoinRequest, caller: OptionalToken) -> None:
    """Become a member."""
    services = caller.services
    player = await services.players.authenticate(caller.token)
    await require_room_for(caller, player.id, (await stored_group(caller, id)).id)
    code, name, now = request.code, request.name, services.now()
    linked = await services.groups.store.change(
        id, lambda change: members.join(change.group, player.id, code, name, now)
    )
    if linked is not None:
        await services.groups.online.change_running(id, partial(logs.void_tokens, linked))


@router.post("/invitation/renewal", status_code=204)
async def renew_invitation(
    visit: ByOrganiser, caller: OptionalToken, request: KeyedRequest = NO_BODY
) -> None:
    """Make a new invitation. No earlier link, not even a personal one, lets anybody in then."""

    def work(change: GroupChange) -> None:
        change.group.invitation = new_table_id()
        for member in change.group.members:
            member.link = None

    await caller.services.groups.as_organiser(visit, work)


@router.post("/members", status_code=204)
async def enter_member(request: NameRequest, visit: ByOrganiser, caller: OptionalToken) -> None:
    """Enter somebody who has no phone."""
    key = request.key and digest("member", request.name, request.key)
    await caller.services.groups.as_organiser(
        visit, lambda change: members.add(change.group, request.name, key=key)
    )


@router.post("/members/{number}", status_code=204)
async def change_member(
    number: Number, request: MemberChange, visit: ByOrganiser, caller: OptionalToken
) -> None:
    """Rename a member, or give or take the organiser's role."""

    def work(change: GroupChange) -> None:
        member = members.with_id(change.group, number)
        if request.name is not None:
            members.rename(change.group, member, request.name)
        if request.is_organiser is not None:
            members.set_role(change.group, member, request.is_organiser)

    await caller.services.groups.as_organiser(visit, work)


@router.post("/members/{number}/link")
async def make_personal_link(
    number: Number, visit: ByOrganiser, caller: OptionalToken, request: KeyedRequest = NO_BODY
) -> LinkCode:
    """Get a link to a member's results, for a new phone, a first one, or a way back in."""

    def work(change: GroupChange) -> str:
        member = members.with_id(change.group, number, former_too=True)
        return members.new_link(member, visit.member, caller.services.now())

    return LinkCode(code=await caller.services.groups.as_organiser(visit, work))


@router.post("/members/{number}/removal", status_code=204)
async def remove_member(
    number: Number, visit: ByMember, caller: OptionalToken, request: KeyedRequest = NO_BODY
) -> None:
    """Leave the group, or as an organiser remove somebody. Bots finish their matches."""
    groups = caller.services.groups

    def work(change: GroupChange, own: Member) -> None:
        if own.id != number:
            members.require_organiser(own)
        member = members.with_id(change.group, number, former_too=True)
        members.remove(change.group, member, "left" if member is own else "removed")

    await groups.as_member(visit, work)
    await groups.online.change_running(visit.group.id, partial(logs.send_away, number))
