"""Finished deals, from a table or from a file: their record, their results and their replay."""

from collections.abc import Sequence
from functools import partial

from fastapi import APIRouter, Request
from pydantic import BaseModel

from kartentisch.core.checks import whole_number
from kartentisch.core.values import Json
from kartentisch.match import files
from kartentisch.match.deal import Deal, Playback
from kartentisch.match.header import MatchHeader
from kartentisch.match.match import load_state
from kartentisch.match.record import write_record
from kartentisch.match.state import record_of_deal
from kartentisch.server.context import (
    PRIVATE,
    Caller,
    KeyedRequest,
    RequestContext,
    WithoutToken,
)
from kartentisch.server.errors import ApiError
from kartentisch.server.tables import policy, projection
from kartentisch.server.tables.game_types import AnyView, EventWithView, with_view
from kartentisch.server.tables.history import for_display
from kartentisch.server.tables.table import Table

router = APIRouter(prefix="/api")


class DealChoice(KeyedRequest):
    """A finished deal, counted from 1, as that seat played it."""

    deal: int
    seat: int


class RecordedDealRequest(DealChoice):
    """A record, and one of its finished deals as that seat played it."""

    record: Json


class MatchSummary(BaseModel):
    """Who played, and each seat's penalty in each finished deal.

    Deals that are `withheld` can be reviewed, but neither shared nor played again.
    """

    withheld: bool = False
    game: str
    players: list[str]
    bots: list[str | None]
    penalties: list[list[int]]


class Upload(MatchSummary):
    """A file's summary, and its finished deals as Kartentisch writes them."""

    record: Json


class Frame(BaseModel):
    """A deal after one more move: what the seat saw happen, its view, and everyone's cards."""

    events: list[EventWithView]
    view: AnyView
    hands: list[list[str]]


class Replay(BaseModel):
    """One deal. `record` holds it alone, and the first frame comes before any of its `moves`."""

    record: Json
    moves: list[str]
    frames: list[Frame]


async def table_of_player(caller: RequestContext, table_id: str) -> Table:
    """Return the table. Its finished deals are open only to those who have a seat."""
    room, credential = await caller.room_and_credential(table_id)
    table = room.table
    table.require_seat(table.authenticate(credential))
    if table.origin == "group":  # Unlike in a daily deal, the other tables are within earshot.
        policy.require_released(table, caller.services.now())
    return table


def choose_deal(finished: Sequence[Deal], deal: int, seat: int) -> Deal:
    """Check the numbers of a deal and a seat, and return the deal."""
    if not finished:
        raise ApiError("no-finished-deal", "the record has no finished deal")
    chosen = finished[whole_number(deal, "the deal", range(1, len(finished) + 1)) - 1]
    whole_number(seat, "the seat", range(len(chosen.opening.standing)))
    return chosen


@router.get("/tables/{id}/record")
async def read_record(id: str, caller: Caller) -> Json:
    """Get the record of the finished deals."""
    table = await table_of_player(caller, id)
    policy.require_released(table, caller.services.now())
    return await caller.offload_by_match_length(table, projection.deferred_record(table))


@router.get("/tables/{id}/deals", tags=PRIVATE)
async def list_deals(id: str, caller: Caller) -> MatchSummary:
    """Get the results of the finished deals."""
    table = await table_of_player(caller, id)
    players, bots = table.names, list(projection.record_header(table).bots or ())
    work = partial(_penalties, table.require_match().finished_deals)
    penalties = await caller.offload_by_match_length(table, work)
    withheld = policy.is_withheld(table, caller.services.now())
    return MatchSummary(
        game=table.game, players=players, bots=bots, penalties=penalties, withheld=withheld
    )


@router.get("/tables/{id}/deals/{deal}", tags=PRIVATE)
async def replay_table_deal(id: str, deal: int, seat: int, caller: Caller) -> Replay:
    """Get one of the table's finished deals, move by move."""
    table = await table_of_player(caller, id)
    chosen = choose_deal(table.require_match().finished_deals, deal, seat)
    work = partial(_replay, chosen, projection.record_header(table), seat)
    return await caller.services.cpu_pool.run(caller.client, work, short=True)


@router.post("/records", tags=PRIVATE)
async def read_file(request: Request, caller: WithoutToken) -> Upload:
    """Check a record's file, which is sent as it is. Nothing is stored."""
    return await caller.offload_by_body_size(partial(summarize_file, await request.body()))


@router.post("/replays", tags=PRIVATE)
async def replay_recorded_deal(request: RecordedDealRequest, caller: WithoutToken) -> Replay:
    """Get one of a record's finished deals, move by move."""

    def replay() -> Replay:
        match = load_state(request.record)
        deal = choose_deal(match.finished_deals, request.deal, request.seat)
        return _replay(deal, match.header, request.seat)

    return await caller.offload_by_body_size(replay)


def _penalties(deals: Sequence[Deal]) -> list[list[int]]:
    return [list(deal.replayed().penalties) for deal in deals]


def summarize_file(data: bytes) -> Upload:
    """Check a record's bytes, and return its finished deals."""
    match = load_state(files.read_bytes(data))
    header, deals = match.header, match.finished_deals
    return Upload(
        game=header.game,
        players=list(header.players),
        bots=list(header.bots or [None] * len(header.players)),
        penalties=_penalties(deals),
        record=write_record(header, [(deal.opening.cards, deal.moves) for deal in deals]),
    )


def _replay(deal: Deal, header: MatchHeader, seat: int) -> Replay:
    game, opening, frames = deal.game.name, deal.opening, []
    playback = Playback(deal.game, opening)
    for count in range(len(deal.moves) + 1):
        playback.catch_up(deal.moves[:count])
        events = [with_view(game, each, None) for each in playback.events_after(count - 1, seat)]
        hands = [list(playback.view(each).hand) for each in range(len(header.players))]
        frames.append(Frame(events=events, view=for_display(playback.view(seat)), hands=hands))
    record = record_of_deal(header, deal)
    return Replay(record=record, moves=[str(move) for move in deal.moves], frames=frames)
