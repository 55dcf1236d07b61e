"""The record format: reading and writing a match's header, cards and moves as a JSON value."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from kartentisch.core.checks import known_keys, whole_number
from kartentisch.core.errors import BadInput, BadRecord
from kartentisch.core.game import Game, all_rules
from kartentisch.core.levels import level_name
from kartentisch.core.text import counted, listed, lookup_key, quoted
from kartentisch.core.values import Json, Move
from kartentisch.games import load_game
from kartentisch.match.header import MatchHeader, rule_overrides
from kartentisch.match.players import (
    player_names,
)

FORMAT = 1
_REQUIRED = ("format", "game", "players", "first_dealer", "deals")
_OPTIONAL = ("rules", "start", "start_deal", "start_deals_scored", "bots")
_MAX_FAULTS_LISTED = 6


class WrittenDeal(NamedTuple):
    """A deal whose cards are checked, and whose moves are still text."""

    cards: bytes
    moves: list[str]


@contextmanager
def _as_bad_record(place: str = "") -> Iterator[None]:
    """Turn bad input in the block into a `BadRecord` that names this place in the record."""
    try:
        yield
    except BadInput as error:
        raise BadRecord(error.code, f"{place}: {error}" if place else str(error)) from None


def read_record(record: object) -> tuple[MatchHeader, Iterator[WrittenDeal]]:
    """Return the header, and the deals lazily, so that the first fault is the one reported."""
    with _as_bad_record():
        _check_format(record)
        entries = _entries(record, "a record", _REQUIRED, _OPTIONAL)
        game = load_game(entries["game"])
        header = _read_header(game, entries)
        deals = _list(entries["deals"], "deals")
    return header, _read_deals(game, len(header.players), deals)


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


def _list(value: object, what: str, seats: int | None = None) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise BadInput("bad-value", f"{what} must be a list, not {quoted(value)}")
    if seats is not None and len(value) != seats:
        raise BadInput("bad-value", f"{what} needs {seats} entries, one a seat, not {len(value)}")
    return value


def _read_header(game: Game, entries: Mapping[str, object]) -> MatchHeader:
    players = player_names(game, _list(entries["players"], "players"))
    seats = len(players)
    first_dealer = whole_number(entries["first_dealer"], "first_dealer", range(seats))
    rules = rule_overrides(game, entries.get("rules"))
    header = MatchHeader(game.name, players, first_dealer, rules)
    if "bots" in entries:
        levels = _list(entries["bots"], "bots", seats)
        bots = tuple(None if level is None else level_name(level) for level in levels)
        header = header._replace(bots=bots)
    return _read_start(game, header, entries)


def _read_start(game: Game, header: MatchHeader, entries: Mapping[str, object]) -> MatchHeader:
    """Add what the record says went before its first deal. That must not have ended the match."""

    def by_seat(key: str, allowed: range | None) -> tuple[int, ...] | None:
        if key not in entries:
            return None
        if allowed is None:
            raise BadInput("unknown-key", f"a record of {game.title} has no {key}")
        values = _list(entries[key], key, len(header.players))
        return tuple(whole_number(value, f"each {key} value", allowed) for value in values)

    limits, number = game.start_limits(all_rules(game, header.rules)), entries.get("start_deal")
    return header._replace(
        start=by_seat("start", limits.standing),
        start_deal=None if number is None else whole_number(number, "start_deal", limits.number),
        start_deals_scored=by_seat("start_deals_scored", limits.deals_scored),
    )


def _read_deals(game: Game, seats: int, deals: Sequence[object]) -> Iterator[WrittenDeal]:
    for number, deal in enumerate(deals, 1):
        with _as_bad_record(f"deal {number}"):
            entries = _entries(deal, "a deal", list(game.layout(seats)), ["moves"])
            cards = read_cards(game, seats, entries)
            moves = _words(game, entries.get("moves", ""), "moves")
        yield WrittenDeal(cards, moves)


def _words(game: Game, value: object, what: str) -> list[str]:
    if isinstance(value, list | tuple) and all(isinstance(item, str | int) for item in value):
        value = " ".join(item if isinstance(item, str) else quoted(item) for item in value)
    if not isinstance(value, str):
        raise BadInput("bad-value", f"{what} must be text, not {quoted(value)}")
    return game.words(value)


def read_cards(game: Game, seats: int, entries: Mapping[str, object]) -> bytes:
    """Return the deck that a deal's hands and its other groups of cards add up to."""
    groups: list[tuple[str, object, int]] = []
    for key, counts in game.layout(seats).items():
        if isinstance(counts, int):
            groups.append((f"the {key}", entries[key], counts))
        else:
            texts = _list(entries[key], key, seats)
            groups += [(f"{key} of seat {at}", texts[at], counts[at]) for at in range(seats)]
    read = [_read_group(game, what, text) for what, text, _ in groups]
    deck = b"".join(read)
    _check_deck(game, deck)
    for (what, _, count), cards in zip(groups, read, strict=True):
        if len(cards) != count:
            raise BadInput("bad-cards", f"{what}: {counted(len(cards), 'card')}, not {count}")
    return deck


def _read_group(game: Game, what: str, text: object) -> bytes:
    cards = bytearray()
    for word in _words(game, text, what):
        card = game.read_card(word)
        if card is None:
            raise BadInput("bad-cards", f"{what}: {quoted(word)} is not a card")
        if len(cards) == len(game.deck):
            raise BadInput("bad-cards", f"{what}: more cards than the deck has")
        cards.append(card)
    return bytes(cards)


def _check_deck(game: Game, deck: bytes) -> None:
    found, wanted = Counter(deck), Counter(game.deck)
    faults = [
        f"{game.card_name(card)} is there {_times(found[card])}, not {_times(wanted[card])}"
        for card in found - wanted
    ]
    faults += [
        f"{game.card_name(card)} is missing" + f" {_times(count)}" * (wanted[card] > 1)
        for card, count in (wanted - found).items()
    ]
    if faults:
        raise BadInput("bad-cards", "; ".join(faults[:_MAX_FAULTS_LISTED]))


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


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


def write_cards(game: Game, seats: int, deck: bytes) -> Json:
    """Return a deal's cards as a record spells them."""
    names = map(game.card_name, deck)

    def take(count: int) -> str:
        return " ".join(islice(names, count))

    return {
        key: take(counts) if isinstance(counts, int) else [take(count) for count in counts]
        for key, counts in game.layout(seats).items()
    }
