"""Scores a pad for a page of the first release, which does not add up by itself."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from kartentisch.coach import pad
from kartentisch.core.checks import whole_number
from kartentisch.core.game import all_rules
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match.header import rule_overrides
from kartentisch.match.players import (
    player_names,
)
from kartentisch.server.api.common import PRIVATE, KeyedRequest, WithoutToken
from kartentisch.server.tables.game_types import EventWithView, with_view

MAX_DEALS = 250

router = APIRouter(prefix="/api")


class PadRequest(KeyedRequest):
    """A match that is played with real cards, with each deal's result as the players enter it.

    `accepted` has the indexes of the deals that the browser had stored already.
    """

    game: str
    seats: int
    rules: dict[str, int] | None = None
    first_dealer: int
    deals: Annotated[list[Json], Field(max_length=MAX_DEALS)]
    accepted: list[int] = Field(default_factory=list, max_length=MAX_DEALS)


class PadScore(BaseModel):
    """The scored match. `deals` stops at the one that ends it, and `leader` leads the next."""

    opening: list[int]
    deals: list[EventWithView]
    leader: int
    losers: list[int]
    deals_scored: list[int]
    ended_by: str | None


@router.post("/pads", tags=PRIVATE)
async def score_pad(request: PadRequest, caller: WithoutToken) -> PadScore:
    """Score a match that is played with real cards. Nothing is stored."""
    return await caller.offload_by_body_size(partial(_score, request))


def _score(request: PadRequest) -> PadScore:
    game = load_game(request.game)
    seats = len(player_names(game, request.seats))
    rules = all_rules(game, rule_overrides(game, request.rules))
    dealer = whole_number(request.first_dealer, "first_dealer", range(seats))
    scored = pad.score(game, rules, seats, dealer, request.deals, request.accepted)
    return PadScore(
        opening=list(scored.initial_standing),
        deals=[with_view(game.name, event, None) for event in scored.deals],
        leader=scored.leader,
        losers=list(scored.losers),
        deals_scored=list(scored.deals_scored),
        ended_by=scored.ended_by,
    )
