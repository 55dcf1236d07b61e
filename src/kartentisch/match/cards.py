"""A deal's cards as a record spells them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Game
from kartentisch.core.text import counted, quoted
from kartentisch.core.values import Json

_MAX_FAULTS_LISTED = 6


class CardGroup(NamedTuple):
    """One hand, pair of reserves or pile of a deal, as the record gives it."""

    key: str
    seat: int | None
    text: object
    size: int

    @property
    def name(self) -> str:
        """What a message calls the group."""
        return f"the {self.key}" if self.seat is None else f"{self.key} of seat {self.seat}"


def read_list(value: object, what: str, seats: int | None = None) -> Sequence[object]:
    """Return the value as a list, which with `seats` must have an entry for each."""
    if not isinstance(value, list | tuple):
        raise BadInput("bad-value", f"{what} must be a list, not {quoted(value)}")
    if seats is not None and len(value) != seats:
        raise BadInput("bad-value", f"{what} needs {seats} entries, one a seat, not {len(value)}")
    return value


def read_words(game: Game, value: object, what: str) -> list[str]:
    """Return the cards in a text, or in a list of them."""
    texts = [value] if isinstance(value, str) else _items(value, what)
    return game.words(",".join(texts))


def read_moves(game: Game, value: object) -> list[str]:
    """Return the text of each move. An item of a list is one move, whatever it has in it."""
    if value is None:
        return []
    return game.split_moves(value) if isinstance(value, str) else _items(value, "moves")


def _items(value: object, what: str) -> list[str]:
    if not isinstance(value, list | tuple):
        raise BadInput("bad-value", f"{what} must be text, not {quoted(value)}")
    for item in value:
        if not isinstance(item, str | int):
            raise BadInput("bad-value", f"each item of {what} must be text, not {quoted(item)}")
    return [item if isinstance(item, str) else quoted(item) for item in value]


def card_groups(game: Game, seats: int, entries: Mapping[str, object]) -> list[CardGroup]:
    """Return a deal's groups of cards, in the order of the deck."""
    groups = []
    for key, sizes in game.layout(seats).items():
        if isinstance(sizes, int):
            groups.append(CardGroup(key, None, entries[key], sizes))
        else:
            texts = read_list(entries[key], key, seats)
            groups += [CardGroup(key, seat, texts[seat], sizes[seat]) for seat in range(seats)]
    return groups


def read_cards(game: Game, seats: int, entries: Mapping[str, object]) -> bytes:
    """Return the deck that a deal's hands and its other groups of cards add up to."""
    groups = card_groups(game, seats, entries)
    read = [_read_group(game, group.name, group.text) for group in groups]
    deck = b"".join(read)
    check_deck(game, deck)
    for group, cards in zip(groups, read, strict=True):
        if len(cards) != group.size:
            found = counted(len(cards), "card")
            raise BadInput("bad-cards", f"{group.name}: {found}, not {group.size}")
    return deck


def read_card(game: Game, word: str, what: str) -> int:
    """Return the card that a word names."""
    card = game.read_card(word)
    if card is None:
        raise BadInput("bad-cards", f"{what}: {quoted(word)} is not a card")
    return card


def _read_group(game: Game, what: str, text: object) -> bytes:
    cards = bytearray()
    for word in read_words(game, text, what):
        cards.append(read_card(game, word, what))
        if len(cards) > len(game.deck):
            raise BadInput("bad-cards", f"{what}: more cards than the deck has")
    return bytes(cards)


def check_deck(game: Game, deck: bytes, is_whole: bool = True) -> None:
    """Refuse a card that is there too often, and in a whole deck one that is missing."""
    found, wanted = Counter(deck), Counter(game.deck)
    faults = [
        f"{game.card_name(card)} is there {_times(found[card])}, not {_times(wanted[card])}"
        for card in found - wanted
    ]
    faults += [
        f"{game.card_name(card)} is missing" + f" {_times(count)}" * (wanted[card] > 1)
        for card, count in (wanted - found).items()
        if is_whole
    ]
    if faults:
        raise BadInput("bad-cards", "; ".join(faults[:_MAX_FAULTS_LISTED]))


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def write_cards(game: Game, seats: int, deck: bytes) -> Json:
    """Return a deal's cards as a record spells them."""
    names = map(game.card_name, deck)

    def take(count: int) -> str:
        return " ".join(islice(names, count))

    return {
        key: take(counts) if isinstance(counts, int) else [take(count) for count in counts]
        for key, counts in game.layout(seats).items()
    }
