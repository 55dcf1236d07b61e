"""Who sits where. Each function checks a wish against the table, and gives the entry for it."""

from collections.abc import Collection

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.levels import DEFAULT_LEVEL
from kartentisch.core.text import listed, quoted, squashed
from kartentisch.core.values import Json
from kartentisch.games import load_game
from kartentisch.match.header import all_rules, named_rules
from kartentisch.match.match import Match
from kartentisch.match.players import (
    distinct_name,
    player_name,
    player_names,
)
from kartentisch.server import wire
from kartentisch.server.refusals import Forbidden, Refusal, TooMany, WrongMoment
from kartentisch.server.table import Person, Table
from kartentisch.server.tokens import digest

PATIENCE = 60  # seconds before a bot may stand in, or an absent host is replaced
MOST_LATECOMERS = 8


def create(wish: wire.NewTable, token: str, offered: Collection[str]) -> Json:
    """A table with its host."""
    game = load_game(wish.game)
    seats = len(player_names(game, wish.seats))
    named = named_rules(game, wish.rules)
    bots = DEFAULT_LEVEL if wish.bots is None else offered_bot(wish.bots, offered)
    entry: Json = {"kind": "create", "game": game.name, "seats": seats, "bots": bots}
    if wish.record is not None:
        entry["record"] = record = Match.from_record(wish.record).record()
        recorded = all_rules(game, record.get("rules", {}))
        for what, agrees in (
            ("game", record["game"] == game.name),
            ("number of seats", len(record["players"]) == seats),
            ("house rules", named.items() <= recorded.items()),
        ):
            if not agrees:
                raise Refusal("record-disagrees", f"the record and the table differ in the {what}")
        named = dict(recorded)
    seat = whole_number(wish.seat, "the seat", range(seats))
    host = {"seat": seat, "name": player_name(wish.name), "tokens": [digest(token)]}
    return entry | {"rules": dict(all_rules(game, named))} | host


def join(table: Table, name: str, token: str) -> Json:
    """Take the first free seat."""
    free = [index for index, seat in enumerate(table.seats) if seat.name is None]
    if not free:
        raise WrongMoment("table-full", "no seat is free")
    return _newcomer(table, name, token) | {"seat": free[0]}


def come_late(table: Table, name: str, token: str) -> Json:
    """Ask the host for a seat."""
    _running(table)
    if len(table.latecomers) >= MOST_LATECOMERS:
        raise TooMany("too-many-latecomers", f"{MOST_LATECOMERS} people are waiting already")
    return _newcomer(table, name, token) | {"seat": None}


def _newcomer(table: Table, name: str, token: str) -> Json:
    taken = table.names + [person.name for person in table.latecomers]
    name = distinct_name(player_name(name), taken)
    return {"kind": "join", "name": name, "tokens": [digest(token)]}


def renew_token(table: Table, key: str, token: str) -> Json:
    """For a join that is repeated: the first token is stored only as a digest."""
    person = table.person(table.keys[key])
    if person is None:
        raise WrongMoment("seat-gone", "the seat that this key took has been given up since")
    return {"kind": "token", "person": person.id, "tokens": [digest(token)]}


def set_up(table: Table, person: Person, wish: wire.Setting, offered: Collection[str]) -> Json:
    """Change the seats, the house rules, the bots' level, or whether hints are allowed."""
    hosting(table, person)
    game = load_game(table.game)
    seats = len(table.seats) if wish.seats is None else len(player_names(game, wish.seats))
    rules = table.rules | named_rules(game, wish.rules)
    if (seats, rules) != (len(table.seats), table.rules):
        if table.match:
            raise WrongMoment("already-started", "seats and house rules are fixed at the start")
        if table.prepared:
            raise Refusal("record-disagrees", "the prepared cards fix seats and house rules")
    if seats < len(table.people):
        raise Refusal("seats-taken", f"{len(table.people)} people are seated already")
    bots = table.bots if wish.bots is None else offered_bot(wish.bots, offered)
    hints = table.hints if wish.hints is None else wish.hints
    return {"kind": "setting", "seats": seats, "rules": rules, "bots": bots, "hints": hints}


def offered_bot(typed: str, offered: Collection[str]) -> str:
    """A request can only name what the host of the server has chosen to offer."""
    for name in offered:
        if squashed(name) == squashed(typed):
            return name
    raise BadInput("unknown-bot", f"{quoted(typed)} is not a bot here; try {listed(offered, 'or')}")


def hosting(table: Table, person: Person) -> None:
    """Refuse all but the host."""
    if person is not table.host:
        raise Forbidden("not-the-host", "only the table's host can do that")


def remove(table: Table, person: Person, other: int) -> Json:
    """Leave; or, as the host, send somebody away."""
    if other != person.id:
        hosting(table, person)
    if table.person(other) is None:
        raise Refusal("no-such-person", "nobody at this table has that id")
    return {"kind": "removal", "person": other}


def let_bot_stand_in(table: Table, person: Person, seat: int, now: float) -> Json:
    """For somebody who has been on turn too long."""
    table.seated(person)
    if seat != _running(table).turn or table.seats[seat].bot:
        raise WrongMoment("not-waiting", "the table is not waiting for a person in that seat")
    if now - table.turn_since < PATIENCE:
        raise WrongMoment("too-early", f"a bot can stand in after {PATIENCE} seconds on turn")
    return {"kind": "takeover", "seat": seat, "bot": table.bots}


def take_seat_back(table: Table, person: Person) -> Json:
    """From the bot that stands in."""
    seat = table.seated(person)
    if not table.seats[seat].bot:
        raise WrongMoment("no-stand-in", "no bot is standing in for you")
    return {"kind": "takeover", "seat": seat, "bot": None}


def admit(table: Table, person: Person, wish: wire.Admission, present: Collection[int]) -> Json:
    """Promise a latecomer the seat of a bot or of somebody absent."""
    hosting(table, person)
    _running(table)
    latecomer = table.person(wish.person)
    if latecomer not in table.latecomers or any(seat.heir is latecomer for seat in table.seats):
        raise Refusal("no-such-person", "nobody with that id is waiting for a seat")
    seat = table.seats[whole_number(wish.seat, "the seat", range(len(table.seats)))]
    if seat.heir or seat.person is person or (wish.seat in present and not seat.bot):
        raise WrongMoment("seat-taken", "only a bot's or an absent player's seat can be given away")
    return {"kind": "admission", "person": wish.person, "seat": wish.seat}


def _running(table: Table) -> Match:
    match = table.started()
    if match.is_over:
        raise WrongMoment("already-over", "the match is over")
    return match
