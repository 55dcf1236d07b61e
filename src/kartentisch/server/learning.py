"""The routes for getting better: hints, replays, reviews, lessons and the score pad."""

import asyncio
import json
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response

from kartentisch.coach import pad
from kartentisch.coach.lessons import Lesson, lessons
from kartentisch.coach.review import finished_deals
from kartentisch.core.checks import whole_number
from kartentisch.core.values import Json, Move, as_json
from kartentisch.games import game_name, load_game
from kartentisch.match import files
from kartentisch.match.deal import Deal, Playback
from kartentisch.match.header import MatchHeader, all_rules, named_rules
from kartentisch.match.match import Match, load_state
from kartentisch.match.players import (
    player_names,
)
from kartentisch.match.record import write_record
from kartentisch.server import learning_wire as wire
from kartentisch.server import shown
from kartentisch.server.answers import PROBLEMS, Client, TheCaller, TheHub, answer
from kartentisch.server.hosted import HostedMatch
from kartentisch.server.limits import KILOBYTES
from kartentisch.server.refusals import Forbidden, Refusal
from kartentisch.server.writing import glimpse, written

KILOBYTES_A_REPLAY = 16  # it is as much work as checking so long a record

router = APIRouter(prefix="/api", responses=PROBLEMS)
_PRIVATE: dict[str, Any] = {"tags": ["private"]}  # for the page alone, and free to change with it


@router.get("/tables/{id}/hint", response_model=wire.Hint)
async def hint(id: str, caller: TheCaller) -> Response:
    """What `expert` would do in your place."""
    hub, client, token = caller
    table = (await hub.room(id, caught_up=True)).table
    view = table.started().view(table.seated(table.known(token)))
    if not table.hints_allowed:
        raise Forbidden("no-hints", "with other people at the table, the host must allow hints")
    if not view.legal_moves:
        raise Refusal("not-your-turn", "it is not your turn")
    return answer(await hub.coaching.hint(view, client))


@router.post("/records", response_model=wire.Upload, **_PRIVATE)
async def read_record(request: Request) -> Response:
    """Check a record's file, sent as it is. Nothing is stored."""
    return answer(await asyncio.to_thread(_upload, await request.body()))


def _upload(data: bytes) -> Json:
    match = Match._around(load_state(files.read_bytes(data)))
    record, deals = match.record(), finished_deals(match)
    return {
        "record": record | {"deals": record["deals"][: len(deals)]},
        "game": match.game,
        "players": match.players,
        "bots": record.get("bots", [None] * len(match.players)),
        "penalties": [deal.replayed().penalties for deal in deals],
    }


def _chosen(wish: wire.DealWish) -> tuple[Match, Deal, int]:
    match = Match.from_record(wish.record)
    deals = finished_deals(match)
    if not deals:
        raise Refusal("no-finished-deal", "the record has no finished deal")
    number = whole_number(wish.deal, "the deal", range(1, len(deals) + 1))
    return match, deals[number - 1], whole_number(wish.seat, "the seat", range(len(match.players)))


@router.post("/replays", response_model=wire.Replay, **_PRIVATE)
async def replay(wish: wire.DealWish, hub: TheHub, client: Client) -> Response:
    """A finished deal, move by move."""
    hub.limits.spend(client, KILOBYTES, KILOBYTES_A_REPLAY)
    return answer(await asyncio.to_thread(lambda: _replay(*_chosen(wish))))


def _replay(match: Match, deal: Deal, seat: int) -> Json:
    opening, seats, frames = deal.opening, len(match.players), []
    playback = Playback(deal.game, opening)
    for count in range(len(deal.moves) + 1):
        playback.catch_up(deal.moves[:count])
        events = [event.to_json() for event in playback.events_after(count - 1, seat)]
        hands = [playback.view(each).hand for each in range(seats)]
        view = json.loads(glimpse(written(playback.view(seat))))
        frames.append({"events": events, "view": view, "hands": as_json(tuple(hands))})
    dealer = (opening.leader - 1) % seats
    alone = MatchHeader(match.game, match.players, dealer, opening.rules, opening.standing)
    record = write_record(alone, [(opening.cards, deal.moves)])
    return {"record": record, "moves": as_json(tuple(deal.moves)), "frames": frames}


@router.post("/reviews", response_model=wire.ReviewProgress)
async def review(wish: wire.DealWish, hub: TheHub, client: Client) -> Response:
    """Begin a review, or see how far it is."""
    _, deal, seat = await asyncio.to_thread(_chosen, wish)
    return answer(await hub.coaching.review(deal, seat, client))


@router.get("/lessons/{game}", response_model=list[wire.Lesson], **_PRIVATE)
async def tutorial(game: str) -> Response:
    """A game's lessons."""
    return answer(await asyncio.to_thread(_tutorial, game_name(game)))


@cache
def _tutorial(game: str) -> list[Json]:
    told = []
    for lesson in lessons(game):
        match = lesson.start()
        view = match.view(match.turn)
        seen = view.to_json()
        position = {"events": seen["history"], "view": seen, "players": match.players}
        guide = as_json(load_game(game).guide(view))
        answers = [_answer(lesson, move) for move in view.legal_moves]
        told.append(
            {"title": lesson.title, "ask": lesson.ask, "guide": guide, "answers": answers}
            | position
        )
    return told


def _answer(lesson: Lesson, move: Move) -> Json:
    events: list[Json] = []
    if good := lesson.is_good(move):
        match = HostedMatch.from_record(lesson.record)
        seat, step = match.turn, match.step
        for each in lesson.sequel(move):
            match.play(each)
        events = json.loads(shown.events(match, seat, step, written(match.view(seat))))
        events = [event for event in events if event["after"]["deal"] == step.deal]
    return {"move": str(move), "good": good, "say": lesson.answer(move), "events": events}


@router.post("/pads", response_model=wire.PadScore, **_PRIVATE)
async def score_pad(wish: wire.PadWish) -> Response:
    """Score a match that is played with real cards. Nothing is stored."""
    game = load_game(wish.game)
    seats = len(player_names(game, wish.seats))
    rules = all_rules(game, named_rules(game, wish.rules))
    dealer = whole_number(wish.first_dealer, "first_dealer", range(seats))
    scored = pad.score(game, rules, seats, dealer, wish.deals)
    return answer(scored._asdict() | {"deals": as_json(scored.deals)})
