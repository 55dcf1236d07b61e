"""Founding a group, reading it, setting it up and deleting it."""

import sqlalchemy as sql
from fastapi import APIRouter, Request
from pydantic import BaseModel

from kartentisch.core.game import all_rules
from kartentisch.core.levels import LEVELS
from kartentisch.games import load_game
from kartentisch.match.header import rule_overrides
from kartentisch.match.players import player_names
from kartentisch.server.context import NO_BODY, PRIVATE, Caller, KeyedRequest
from kartentisch.server.groups import members
from kartentisch.server.groups.change import GroupChange
from kartentisch.server.groups.models import Group, Member, Terms
from kartentisch.server.groups.pages import GroupPage, PageCache
from kartentisch.server.groups.routes.common import ToGroup
from kartentisch.server.storage.devices import Device
from kartentisch.server.storage.schema import groups
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.seating import visible_name
from kartentisch.server.tables.setup import offered_bot
from kartentisch.server.tokens import digest, new_id

router = APIRouter(prefix="/api/groups", tags=PRIVATE)


class GroupSettings(KeyedRequest):
    """A group's name, and its usual game."""

    name: str
    game: str
    seats: int
    rules: dict[str, int]
    bots: str

    def terms(self) -> Terms:
        """Check the game. Only the built-in bots play the same at every duplicate table."""
        game = load_game(self.game)
        return Terms(
            game=game.name,
            seats=len(player_names(game, self.seats)),
            rules=dict(all_rules(game, rule_overrides(game, self.rules))),
            bots=offered_bot(self.bots, LEVELS),
        )


class NewGroup(GroupSettings):
    """A new group, and the name of its first organiser."""

    own_name: str
    passphrase: str | None = None


class GroupId(BaseModel):
    """The group that has been founded."""

    id: str


@router.post("", status_code=201)
async def found_group(request: NewGroup, caller: Caller) -> GroupId:
    """Found a group, and be its organiser."""
    caller.check_passphrase(request.passphrase)
    group = Group(
        id=digest("group", caller.key, request.key or new_id())[:24],
        name=visible_name(request.name),
        terms=request.terms(),
        invitation=new_id(),
        members=[],
    )

    def found(transaction: Transaction, device: Device) -> None:
        if not transaction.count(groups.c.id == group.id):
            members.require_room_for(transaction, device.player)
            members.admit(group, members.add(group, request.own_name, device.player))
            GroupChange(transaction, group, None).save()

    caller.services.limits.groups.spend(caller.client)
    await caller.change(found)
    return GroupId(id=group.id)


@router.get("/{id}")
async def read_group(visit: ToGroup, request: Request) -> GroupPage:
    """Get the members, the tables and the evening's standings."""

    def read(transaction: Transaction, member: Member) -> tuple[int, int]:
        (version,) = transaction.column(sql.select(groups.c.version).filter_by(id=visit.group_id))
        return member.id, version

    you, version = await visit.read(read)
    pages: PageCache = request.app.state.group_pages
    return (await pages.page(visit.group_id, version)).model_copy(update={"you": you})


@router.post("/{id}/settings", status_code=204)
async def set_up_group(request: GroupSettings, visit: ToGroup) -> None:
    """Change the name and the usual game. An evening keeps the game that it began with."""

    def work(change: GroupChange) -> None:
        change.group.name, change.group.terms = visible_name(request.name), request.terms()

    await visit.as_organiser(work)


@router.post("/{id}/deletion", status_code=204)
async def delete_group(visit: ToGroup, request: KeyedRequest = NO_BODY) -> None:
    """Delete the group for good, with its members and its seasons."""
    await visit.as_organiser(GroupChange.delete)
