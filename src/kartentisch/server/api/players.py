"""The player whose key is the request's bearer token."""

from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kartentisch.server.api.common import NO_BODY, PRIVATE, KeyedRequest, OptionalToken
from kartentisch.server.players.messages import ListedMatch, MatchChange, PlayedMatch, TableId
from kartentisch.server.tables.seating import visible_name

MAX_CHANGES = 10

router = APIRouter(prefix="/api/player", tags=PRIVATE)


class PlayerChanges(KeyedRequest):
    """What has changed in a browser. A repeat changes nothing more."""

    name: str | None = None
    matches: list[MatchChange] = Field(default=[], max_length=MAX_CHANGES)


class PlayerId(BaseModel):
    """A browser that gets another id for its key knows that the server has lost the player."""

    id: str


class Wins(BaseModel):
    """A player's matches of one game against one level, or against people if that is empty.

    `aided` matches are in neither `won` nor `played`.
    """

    game: str
    against: str
    won: int
    played: int
    aided: int


class Profile(PlayerId):
    """A player's name, which may be empty, their latest matches, and their statistics."""

    name: str
    matches: list[ListedMatch]
    wins: list[Wins]


@router.post("")
async def update_player(request: PlayerChanges, caller: OptionalToken) -> PlayerId:
    """Store a browser's changes. A key that is new makes a player."""
    players, limits = caller.services.players, caller.services.limits
    name = None if request.name is None else visible_name(request.name)
    limits.match_changes.spend(caller.client, len(request.matches))
    player = await players.find_or_add(caller.token, partial(limits.players.spend, caller.client))
    await players.apply(player, request.matches, caller.client)
    caller.services.review_when_idle(player.id)
    if name:
        await players.store.rename(player.id, name)
    return PlayerId(id=player.id)


@router.get("")
async def read_player(caller: OptionalToken) -> Profile:
    """Get what another device needs to go on as this player."""
    players = caller.services.players
    player = await players.authenticate(caller.token)
    wins = [Wins(**tally._asdict()) for tally in await players.store.tallies(player.id)]
    matches = await players.listed_matches(player)
    return Profile(id=player.id, name=player.name, matches=matches, wins=wins)


@router.get("/matches")
async def export_matches(caller: OptionalToken, after: TableId | None = None) -> list[PlayedMatch]:
    """Get a few matches in full. Ask again after the last one's id, until none is left."""
    players = caller.services.players
    player = await players.authenticate(caller.token)
    return await players.played_matches(player, after or "", caller.client)


@router.post("/deletion", status_code=204)
async def delete_player(caller: OptionalToken, request: KeyedRequest = NO_BODY) -> None:
    """Delete the player for good, with the tables at which nobody else has sat."""
    players = caller.services.players
    player = await players.authenticate(caller.token)
    await caller.services.groups.forget_player(player.id)
    await players.delete(player)
