"""Founding a group, reading it, setting it up and deleting it."""

from contextlib import suppress

from fastapi import APIRouter
from pydantic import BaseModel

from kartentisch.core.game import all_rules
from kartentisch.core.levels import LEVELS
from kartentisch.games import load_game
from kartentisch.match.header import rule_overrides
from kartentisch.match.players import player_names
from kartentisch.server.api.common import NO_BODY, PRIVATE, KeyedRequest, OptionalToken
from kartentisch.server.api.groups.common import ByMember, ByOrganiser, require_room_for
from kartentisch.server.api.tables import check_passphrase
from kartentisch.server.errors import DamagedGroup, NoSuchGroup
from kartentisch.server.groups import members
from kartentisch.server.groups.pages import GroupPage, group_page
from kartentisch.server.storage.group_models import Group, Terms
from kartentisch.server.storage.groups import GroupChange
from kartentisch.server.tables.seating import visible_name
from kartentisch.server.tables.setup import offered_bot
from kartentisch.server.tables.tokens import digest, new_table_id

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


class ListedGroup(BaseModel):
    """A group of the player's, with the name that they have there."""

    id: str
    name: str
    game: str
    own_name: str
    has_evening: bool


def _listed(group: Group, player: str) -> ListedGroup:
    return ListedGroup(
        id=group.id,
        name=group.name,
        game=group.terms.game,
        own_name=members.member_of(group, player).name,
        has_evening=group.evening is not None and not group.evening.is_over,
    )


@router.get("")
async def list_groups(caller: OptionalToken) -> list[ListedGroup]:
    """Get the player's groups, the last visited first."""
    player, store = (
        await caller.services.players.authenticate(caller.token),
        caller.services.groups.store,
    )
    found = []
    for group_id in await store.ids_of(player.id):
        with suppress(NoSuchGroup, DamagedGroup):  # One group must not hide the others.
            found.append(_listed(await store.read(group_id), player.id))
    return found


@router.post("", status_code=201)
async def found_group(request: NewGroup, caller: OptionalToken) -> ListedGroup:
    """Found a group, and be its organiser."""
    services = caller.services
    player = await services.players.authenticate(caller.token)
    check_passphrase(caller, request.passphrase or "")
    group = Group(
        id=digest("group", player.key, request.key or new_table_id())[:24],
        name=visible_name(request.name),
        terms=request.terms(),
        invitation=new_table_id(),
        members=[],
    )
    members.add(group, request.own_name, player.id)
    group.members[0].is_organiser = True
    await require_room_for(caller, player.id, group.id)
    services.limits.groups.spend(caller.client)
    await services.groups.store.add(group)
    return _listed(group, player.id)


@router.get("/{id}")
async def read_group(visit: ByMember, caller: OptionalToken) -> GroupPage:
    """Get who is here, the tables and the evening's standings. Ask again every few seconds."""
    return await group_page(caller.services.groups, visit, caller.services.now())


@router.post("/{id}/settings", status_code=204)
async def set_up_group(request: GroupSettings, visit: ByOrganiser, caller: OptionalToken) -> None:
    """Change the name and the usual game. An evening keeps the game that it began with."""

    def work(change: GroupChange) -> None:
        change.group.name, change.group.terms = visible_name(request.name), request.terms()

    await caller.services.groups.as_organiser(visit, work)


@router.post("/{id}/deletion", status_code=204)
async def delete_group(
    visit: ByOrganiser, caller: OptionalToken, request: KeyedRequest = NO_BODY
) -> None:
    """Delete the group for good, with its members and its seasons."""

    def work(change: GroupChange) -> None:
        change.deletes_group = True

    await caller.services.groups.as_organiser(visit, work)
