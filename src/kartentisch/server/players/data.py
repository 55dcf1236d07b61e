"""The file that a player downloads, and its import. `docs/players.md` describes the format.

An import is a person's own word. So it adds results, reviewed deals, puzzles and pads, marked as
imported, and never a seat, a membership or a daily attempt.
"""

import json
from contextlib import suppress
from typing import Annotated

import sqlalchemy as sql
from pydantic import BaseModel, Field, StringConstraints

from kartentisch.coach.puzzles import Puzzle, is_known_theme
from kartentisch.core.errors import BadInput
from kartentisch.core.text import quoted
from kartentisch.core.values import Json
from kartentisch.games import GAMES, game_name
from kartentisch.server import topics
from kartentisch.server.context import Id, KeyedRequest, RequestContext, Time
from kartentisch.server.daily import queries as daily
from kartentisch.server.daily.queries import DailyDeal
from kartentisch.server.daily.service import is_in_play
from kartentisch.server.errors import DamagedTable, NoSuchTable, TooMany
from kartentisch.server.live.seats import IS_OWN, own_person
from kartentisch.server.pads import service as pads
from kartentisch.server.players import profile
from kartentisch.server.practice import queries as practice
from kartentisch.server.practice.schedule import INTERVALS
from kartentisch.server.sheets import Sheet
from kartentisch.server.storage import schema
from kartentisch.server.storage.devices import Device
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.policy import is_withheld
from kartentisch.server.tables.projection import deferred_record

MATCHES_PER_PAGE = 10
ITEMS_PER_REQUEST = 200
IMPORT_LIMITS = {
    schema.imported_results: 50_000,
    schema.reviewed_deals: 200_000,
    schema.puzzles: 50_000,
}

_Label = Annotated[str, StringConstraints(max_length=40, pattern=r"^[^\x00-\x1f]*$")]
_Count = Annotated[int, Field(ge=0, le=10**6)]
_Cost = Annotated[float, Field(ge=0, le=10**6)]


class SavedMatch(BaseModel):
    """A match's result. It has no `against` if it does not count, and no `won` while it runs."""

    id: Id
    game: _Label
    at: Time
    against: _Label | None = None
    won: bool | None = None
    aided: bool | None = None


class PlayedMatch(SavedMatch):
    """A match in full. `deals` are those of the record that the player played, counted from 1.

    There is no record if the table is gone, if the player has left it, or while it is withheld.
    """

    imported: bool = False
    standing: int | None = None
    seat: int | None = None
    deals: list[int] = []
    record: Json | None = None


class SavedDeal(BaseModel):
    """What a deal's decisions cost, with each mistake's theme and cost."""

    table_id: Id
    number: _Count
    game: _Label
    at: Time
    cost: _Cost
    themes: Annotated[list[tuple[_Label, Annotated[_Cost, Field(gt=0)]]], Field(max_length=200)]
    aided: bool = False
    imported: bool = False


class SavedPuzzle(BaseModel):
    """How far the player is with a puzzle. One of their `own` has the `record` of its position."""

    id: Id
    game: _Label
    theme: _Label
    due_at: Time | None
    streak: Annotated[int, Field(ge=0, le=len(INTERVALS))]
    tries: _Count
    own: bool
    record: Json | None = None
    imported: bool = False


class SavedPad(BaseModel):
    """One of the player's own score pads."""

    id: Id
    begun_at: Time
    sheet: Sheet
    imported: bool = False


class PlayerData(BaseModel):
    """All of the file but its `matches`, which come page by page. It holds no key."""

    name: str
    wins: list[profile.Wins]
    daily: list[DailyDeal]
    groups: list[profile.ListedGroup]
    reviewed_deals: list[SavedDeal]
    puzzles: list[SavedPuzzle]
    pads: list[SavedPad]


class ImportRequest(KeyedRequest, strict=False):
    """A part of a file. What the player has already stays as it is.

    With `only_check` nothing is stored, so that a damaged file can be refused as a whole.
    """

    only_check: bool = False
    matches: list[SavedMatch] = Field([], max_length=ITEMS_PER_REQUEST)
    reviewed_deals: list[SavedDeal] = Field([], max_length=ITEMS_PER_REQUEST)
    puzzles: list[SavedPuzzle] = Field([], max_length=ITEMS_PER_REQUEST)
    pads: list[SavedPad] = Field([], max_length=ITEMS_PER_REQUEST)


def export(transaction: Transaction, device: Device) -> PlayerData:
    """Return the player's data. A puzzle from today's daily deal goes without its record."""
    player, open_days = device.player, daily.open_days(transaction)
    deals, puzzles = [], []
    for game in GAMES:
        for deal in practice.latest_deals(transaction, player, game, None):
            deals.append(
                SavedDeal.model_validate(deal._asdict() | {"themes": json.loads(deal.themes)})
            )
        for puzzle in practice.puzzles_of(transaction, player, game):
            record = puzzle.record and json.loads(puzzle.record)
            shown = {
                "own": bool(record),
                "record": None if record and is_in_play(open_days, record) else record,
            }
            puzzles.append(SavedPuzzle.model_validate(puzzle._asdict() | shown))
    return PlayerData(
        name=transaction.column(sql.select(schema.players.c.name).filter_by(id=player))[0],
        wins=profile.wins(transaction, player),
        daily=daily.deals_of(transaction, player),
        groups=profile.groups_of(transaction, player),
        reviewed_deals=deals,
        puzzles=puzzles,
        pads=[SavedPad.model_validate(dict(pad)) for pad in pads.own_pads(transaction, player)],
    )


def _matches_after(
    after: str, transaction: Transaction, device: Device
) -> list[tuple[PlayedMatch, int | None]]:
    """Return the next matches in the order of their ids, each with the player's id at its table."""
    player, results, tables = device.player, schema.results, schema.tables
    owned = sql.union(
        sql.select(schema.seats.c.table_id).filter_by(player=player).where(IS_OWN),
        sql.select(results.c.table_id).filter_by(player=player),
        sql.select(schema.imported_results.c.table_id).filter_by(player=player),
    ).subquery()
    following = sql.select(owned).where(owned.c.table_id > after).order_by(owned.c.table_id)
    counted, page = profile.counted_results(player), []
    for table_id in transaction.column(following.limit(MATCHES_PER_PAGE)):
        fields: dict[str, object] = {"id": table_id}
        for source in (
            sql.select(tables.c.game, schema.of_last_entry(schema.entries.c.at).label("at")).where(
                tables.c.id == table_id
            ),
            sql.select(*results.c["game", "at", "won", "standing"]).filter_by(
                player=player, table_id=table_id
            ),
            sql.select(counted).where(counted.c.table_id == table_id),
        ):
            fields |= row._mapping if (row := transaction.first(source)) else {}
        page.append((PlayedMatch.model_validate(fields), own_person(transaction, player, table_id)))
    return page


async def export_matches(caller: RequestContext, after: str) -> list[PlayedMatch]:
    """Return the next few matches after that id, with their finished deals."""
    services = caller.services
    page = await caller.read(lambda transaction, device: _matches_after(after, transaction, device))
    for match, person in page:
        if person is None:
            continue
        with suppress(NoSuchTable, DamagedTable):
            table = await services.hub.read(match.id, caller.client)
            seat = table.open_seat_of(table.person_with_id(person))
            if table.match and seat is not None and not is_withheld(table, services.now()):
                match.seat, match.deals = seat, table.deals_played_in(seat)
                write = deferred_record(table)
                match.record = await services.cpu_pool.run(caller.client, write, short=False)
    return [match for match, _ in page]


def check(request: ImportRequest) -> None:
    """Refuse a game or a theme that does not exist, and a puzzle that cannot be played."""
    items: list[SavedMatch | SavedDeal | SavedPuzzle]
    items = [*request.matches, *request.reviewed_deals, *request.puzzles]
    for each in items:
        each.game = game_name(each.game)
    for puzzle in request.puzzles:
        if not is_known_theme(puzzle.game, puzzle.theme):
            raise BadInput("bad-value", f"{quoted(puzzle.theme)} is not a puzzle's theme")
        if puzzle.streak == len(INTERVALS):
            puzzle.due_at = None
        if puzzle.record:
            match = Puzzle(puzzle.record, puzzle.theme).match()
            if match.game != puzzle.game or match.is_over or len(puzzle.record["deals"]) > 1:
                raise BadInput("bad-value", "a puzzle's record is one running deal of its game")
            puzzle.record = match.record()


def store(request: ImportRequest, transaction: Transaction, device: Device) -> None:
    """Add what is new to the player. An own puzzle without its record cannot be played."""
    player = device.player
    own = {"player": player, "imported": True}
    played = transaction.column(
        sql.select(schema.results.c.table_id)
        .filter_by(player=player)
        .where(
            schema.results.c.table_id.in_([each.id for each in request.matches]),
            schema.results.c.against.is_not(None),
        )
    )
    new_rows = {
        schema.imported_results: [
            each.model_dump(exclude={"id"})
            | {"player": player, "table_id": each.id, "aided": bool(each.aided)}
            for each in request.matches
            if each.against is not None and each.won is not None and each.id not in played
        ],
        schema.reviewed_deals: [
            each.model_dump() | own | {"themes": json.dumps(each.themes)}
            for each in request.reviewed_deals
        ],
        schema.puzzles: [
            each.model_dump(exclude={"own"})
            | own
            | {"record": (each.record and json.dumps(each.record)) or None}
            for each in request.puzzles
            if each.record or not each.own
        ],
    }
    for table, rows in new_rows.items():
        transaction.add(table, *rows)
        if rows and transaction.count(table.c.player == player) > (limit := IMPORT_LIMITS[table]):
            message = f"a player can have {limit} {table.name.replace('_', ' ')}"
            raise TooMany("too-many-imported", message, limit=limit)
    for pad in request.pads:
        pads.add(transaction, player, pad.id, pad.sheet, pad.begun_at, imported=True)
    transaction.announce(topics.matches(player))
