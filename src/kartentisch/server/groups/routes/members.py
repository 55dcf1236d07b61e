"""A group's invitation and its members."""

from pydantic import BaseModel

from kartentisch.server.context import NO_BODY, Caller, KeyedRequest, Secret
from kartentisch.server.errors import Conflict
from kartentisch.server.groups import members, queries
from kartentisch.server.groups.change import GroupChange, changing
from kartentisch.server.groups.models import Member
from kartentisch.server.groups.routes.common import Number, ToGroup, group_router
from kartentisch.server.storage.devices import Device
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tokens import digest, new_id

router = group_router()


class InvitationRequest(KeyedRequest):
    """The code from the group's invitation."""

    code: Secret


class NewMember(KeyedRequest):
    """A name. One that another member has, or had, gets a number."""

    name: str


class GroupJoining(InvitationRequest, NewMember):
    """The invitation's code, and the name to join under."""


class MemberChange(KeyedRequest):
    """What changes about a member. What is left out stays as it is."""

    name: str | None = None
    is_organiser: bool | None = None


class Invitation(BaseModel):
    """The group to which an invitation leads."""

    group: str
    game: str


@router.post("/invitation")
async def read_invitation(id: str, request: InvitationRequest, caller: Caller) -> Invitation:
    """See where a link leads, before joining by it."""
    group = await caller.services.database.read(
        lambda transaction: queries.read_group(transaction, id)
    )
    members.require_invitation(group, request.code)
    return Invitation(group=group.name, game=group.terms.game)


@router.post("/join", status_code=204)
async def join_group(id: str, request: GroupJoining, caller: Caller) -> None:
    """Become a member, or, once the group has removed somebody, wait to be let in."""

    def join(transaction: Transaction, device: Device) -> None:
        with changing(transaction, id) as change:
            members.join(change, device.player, request.code, request.name)

    await caller.change(join)


@router.post("/invitation/renewal", status_code=204)
async def renew_invitation(visit: ToGroup, request: KeyedRequest = NO_BODY) -> None:
    """Make a new invitation. The old one lets nobody in then."""

    def work(change: GroupChange) -> None:
        change.group.invitation = new_id()

    await visit.as_organiser(work)


@router.post("/members", status_code=204)
async def enter_member(request: NewMember, visit: ToGroup) -> None:
    """Enter somebody who has no phone."""
    key = request.key and digest("member", request.name, request.key)

    def work(change: GroupChange) -> None:
        if not (key and any(each.key == key for each in change.group.members)):
            members.bring_in(change.group, members.add(change.group, request.name, key=key))

    await visit.as_organiser(work)


@router.post("/members/{number}", status_code=204)
async def change_member(number: Number, request: MemberChange, visit: ToGroup) -> None:
    """Rename a member, or give or take the organiser's role."""

    def work(change: GroupChange) -> None:
        member = members.with_id(change.group, number)
        if request.name is not None:
            members.rename(change.group, member, request.name)
        if request.is_organiser is not None:
            members.set_role(change.group, member, request.is_organiser)

    await visit.as_organiser(work)


@router.post("/members/{number}/admission", status_code=204)
async def admit_member(number: Number, visit: ToGroup, request: KeyedRequest = NO_BODY) -> None:
    """Let in somebody who is waiting, or has been removed."""

    def work(change: GroupChange) -> None:
        member = members.with_id(change.group, number, former_too=True)
        if member.status == "left" and member.player:
            raise Conflict("has-left", "somebody who has left comes back by the invitation")
        members.bring_in(change.group, member)

    await visit.as_organiser(work)


@router.post("/members/{number}/removal", status_code=204)
async def remove_member(number: Number, visit: ToGroup, request: KeyedRequest = NO_BODY) -> None:
    """Leave the group, or as an organiser remove somebody or turn them away."""

    def work(change: GroupChange, own: Member) -> None:
        if own.id != number:
            members.require_organiser(own)
        member = members.with_id(change.group, number, former_too=True)
        members.set_role(change.group, member, False)
        members.remove(change, member, "left" if member is own else "removed")

    await visit.as_member(work)
