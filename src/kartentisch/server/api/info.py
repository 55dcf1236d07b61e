"""What this server offers, and whether it is healthy."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from kartentisch.core.game import Game
from kartentisch.core.levels import DEFAULT_LEVEL
from kartentisch.games import GAMES, load_game
from kartentisch.match.players import (
    MAX_NAME_LENGTH,
)
from kartentisch.server.context import WithoutToken
from kartentisch.server.http.addresses import is_local
from kartentisch.server.http.limits import client_of
from kartentisch.server.settings import Settings
from kartentisch.server.storage.schema import tables
from kartentisch.server.tables.host import GRACE_SECONDS

router = APIRouter()


class RuleInfo(BaseModel):
    """The values that a house rule can have."""

    default: int
    least: int
    most: int


class GameInfo(BaseModel):
    """What a table of this game can be set to."""

    seats: list[int]
    rules: dict[str, RuleInfo]


class Info(BaseModel):
    """The server. `build` changes with the client, and the addresses are for invitations."""

    build: str
    is_alone: bool  # It runs inside this browser, so no other device can reach it.
    games: dict[str, GameInfo]
    bots: list[str]
    default_bot: str
    public_url: str | None
    lan_url: str | None
    tunnel: Literal["open", "closed"] | None  # While it is closed, there is no `public_url`.
    # Only the server's own computer gets these. They start it again so that friends can reach it.
    share_command: str | None
    lan_command: str | None
    imprint_url: str | None
    privacy_url: str | None
    longest_name: int
    patience: int  # After this many seconds, others may act for an absent player.


@router.get("/api/info")
async def info(caller: WithoutToken, request: Request) -> Info:
    """Get the games, their house rules, the bots and the server's addresses."""
    is_here = client_of(request.scope, public=False) is None and is_local(
        request.url.hostname or ""
    )
    return describe(caller.services.settings, caller.services.page_build, is_here)


def describe(settings: Settings, build: str, is_here: bool = False) -> Info:
    """Return what a back end with these settings offers. `is_here` is for its own computer."""
    is_cut_off = settings.tunnel_is_open and not settings.tunnel_is_open()
    return Info(
        build=build,
        is_alone=settings.is_alone,
        games={name: _game_info(load_game(name)) for name in GAMES},
        bots=list(settings.bots),
        default_bot=DEFAULT_LEVEL,
        public_url=None if is_cut_off else settings.public_url,
        lan_url=settings.lan_url,
        tunnel="closed" if is_cut_off else "open" if settings.tunnel_is_open else None,
        share_command=settings.share_command if is_here else None,
        lan_command=settings.lan_command if is_here else None,
        imprint_url=settings.imprint_url,
        privacy_url=settings.privacy_url,
        longest_name=MAX_NAME_LENGTH,
        patience=GRACE_SECONDS,
    )


def _game_info(game: Game) -> GameInfo:
    rules = {
        name: RuleInfo(default=rule.default, least=rule.allowed[0], most=rule.allowed[-1])
        for name, rule in game.house_rules.items()
    }
    return GameInfo(seats=list(game.seats), rules=rules)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(caller: WithoutToken) -> dict[str, str]:
    """Answer 200 if the database answers."""
    await caller.services.database.query(tables.select().limit(1))
    return {"status": "ok"}
