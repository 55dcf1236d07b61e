"""The record format: reading and writing a match's header, cards and moves as a JSON value."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from kartentisch.core.checks import known_keys, whole_number
from kartentisch.core.errors import BadInput, BadRecord, IllegalMove
from kartentisch.core.game import Game, all_rules
from kartentisch.core.levels import recorded_bot
from kartentisch.core.text import listed, lookup_key, quoted
from kartentisch.core.values import Json, Move
from kartentisch.games import load_game
from kartentisch.match.cards import read_cards, read_list, read_moves, write_cards
from kartentisch.match.header import MatchHeader, rule_overrides
from kartentisch.match.players import player_names

FORMAT = 1
_REQUIRED = ("format", "game", "players", "first_dealer", "deals")
_OPTIONAL = ("rules", "start", "start_deal", "start_deals_scored", "bots")


class WrittenDeal(NamedTuple):
    """A deal whose cards are checked, and whose moves are still text."""

    cards: bytes
    moves: list[str]


@contextmanager
def as_bad_record(place: str = "") -> Iterator[None]:
    """Turn bad input in the block into a `BadRecord` that names this place in the record."""
    try:
        yield
    except BadInput as error:
        raise BadRecord(error.code, f"{place}: {error}" if place else str(error)) from None


def bad_move(error: IllegalMove, record_index: int, count: int, text: str) -> BadRecord:
    """Return the error that names a record's illegal move."""
    message = f"deal {record_index}, move {count} ({quoted(text)}): {error}"
    if error.code == "unreadable" and len(text.split()) > 1:
        message += "; each item of a list is one move"
    return BadRecord(error.code, message, deal=record_index, move=count)


def read_record(record: object) -> tuple[MatchHeader, Iterator[WrittenDeal]]:
    """Return the header, and the deals lazily, so that the first fault is the one reported."""
    header, deals = read_header(record)
    return header, _read_deals(load_game(header.game), len(header.players), deals)


def read_header(record: object) -> tuple[MatchHeader, Sequence[object]]:
    """Return the header, and the deals as they are written."""
    with as_bad_record():
        _check_format(record)
        entries = _entries(record, "a record", _REQUIRED, _OPTIONAL)
        game = load_game(entries["game"])
        return _read_header(game, entries), read_list(entries["deals"], "deals")


def _check_format(record: object) -> None:
    """Check the format before all else, since a newer one may have unknown keys."""
    for key, value in record.items() if isinstance(record, Mapping) else ():
        if isinstance(key, str) and lookup_key(key) == "format":
            version = whole_number(value, "format", range(1, 1_000_000))
            if version > FORMAT:
                raise BadInput(
                    "newer-format",
                    f"this record has format {version}, which is newer than the format {FORMAT} "
                    "that this version reads; update Kartentisch",
                )


def _entries(
    given: object, what: str, required: Sequence[str], optional: Sequence[str]
) -> dict[str, object]:
    entries = known_keys(given, what, (*required, *optional))
    if missing := [key for key in required if entries.get(key) is None]:
        raise BadInput("missing-key", f"{what} needs {listed(missing)}")
    return {key: value for key, value in entries.items() if value is not None}


def _read_header(game: Game, entries: Mapping[str, object]) -> MatchHeader:
    players = player_names(game, read_list(entries["players"], "players"))
    seats = len(players)
    first_dealer = whole_number(entries["first_dealer"], "first_dealer", range(seats))
    rules = rule_overrides(game, entries.get("rules"))
    header = MatchHeader(game.name, players, first_dealer, rules)
    if "bots" in entries:
        levels = read_list(entries["bots"], "bots", seats)
        bots = tuple(None if level is None else recorded_bot(level) for level in levels)
        header = header._replace(bots=bots)
    return _read_start(game, header, entries)


def _read_start(game: Game, header: MatchHeader, entries: Mapping[str, object]) -> MatchHeader:
    """Add what the record says went before its first deal. That must not have ended the match."""

    def by_seat(key: str, allowed: range | None) -> tuple[int, ...] | None:
        if key not in entries:
            return None
        if allowed is None:
            raise BadInput("unknown-key", f"a record of {game.title} has no {key}")
        values = read_list(entries[key], key, len(header.players))
        return tuple(whole_number(value, f"each {key} value", allowed) for value in values)

    limits, number = game.start_limits(all_rules(game, header.rules)), entries.get("start_deal")
    return header._replace(
        start=by_seat("start", limits.standing),
        start_deal=None if number is None else whole_number(number, "start_deal", limits.number),
        start_deals_scored=by_seat("start_deals_scored", limits.deals_scored),
    )


def _read_deals(game: Game, seats: int, deals: Sequence[object]) -> Iterator[WrittenDeal]:
    for number, deal in enumerate(deals, 1):
        with as_bad_record(f"deal {number}"):
            entries = _entries(deal, "a deal", list(game.layout(seats)), ["moves"])
            cards = read_cards(game, seats, entries)
            moves = read_moves(game, entries.get("moves"))
        yield WrittenDeal(cards, moves)


def write_record(header: MatchHeader, deals: Iterable[tuple[bytes, Sequence[Move]]]) -> Json:
    """Return the record with this header, and with each deal's cards and moves."""
    game, seats = load_game(header.game), len(header.players)
    record: Json = {
        "format": FORMAT,
        "game": header.game,
        "players": list(header.players),
        "first_dealer": header.first_dealer,
    }
    if header.rules:
        record["rules"] = dict(header.rules)
    if header.start is not None:
        record["start"] = list(header.start)
    if header.start_deal is not None:
        record["start_deal"] = header.start_deal
    if header.start_deals_scored is not None:
        record["start_deals_scored"] = list(header.start_deals_scored)
    if header.bots is not None:
        record["bots"] = list(header.bots)
    record["deals"] = [
        write_cards(game, seats, cards) | {"moves": " ".join(map(str, moves))}
        for cards, moves in deals
    ]
    return record
