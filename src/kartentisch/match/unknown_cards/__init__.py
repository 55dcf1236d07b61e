"""Reading a record that leaves out what one seat could not know.

Each deal is followed move by move, and then given stand-ins for its unknown cards that fit. The
result is replayed like any record, and only that seat's view of it means anything.
"""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from kartentisch.core.checks import known_keys, whole_number
from kartentisch.core.errors import BadInput, BadRecord, IllegalMove
from kartentisch.core.game import Game
from kartentisch.core.text import counted
from kartentisch.core.values import View
from kartentisch.games import game_module, load_game
from kartentisch.match.cards import card_groups, check_deck, read_card, read_words
from kartentisch.match.record import WrittenDeal, as_bad_record, bad_move, read_header
from kartentisch.match.state import MatchState

V = TypeVar("V", bound=View)
KnownCards = list[int | None]  # This is a deck in which None is a card that the record leaves out.
_UNKNOWN = ("?", "??")


class Follower(Protocol):
    """Follows one deal. Each game's module here has one, made of an opening, cards and a seat."""

    def play(self, text: str) -> None:
        """Make a move, or raise `IllegalMove` if no choice of the unknown cards allows it."""

    def written(self, is_last: bool) -> WrittenDeal:
        """Return a whole deal that gives the seat the same view."""


def view_from_record(record: object, seat: int | None, kind: type[V]) -> V:
    """Return the seat's view of the record's last deal, or raise `BadRecord`."""
    view = read_for_seat(record, seat)[1]
    if not isinstance(view, kind):
        raise BadRecord("bad-value", f"a record of {view.game} gives no {kind.__name__}")
    return view


def read_for_seat(record: object, seat: int | None) -> tuple[MatchState, View]:
    """Return a match that the seat cannot tell from the record's, and the seat's view of it."""
    header, deals = read_header(record)
    game, seats = load_game(header.game), len(header.players)
    seat = None if seat is None else whole_number(seat, "the seat", range(seats))
    if not deals:
        raise BadRecord("bad-value", "the record has no deal")
    state = MatchState(header, lambda _number: game.deck, {})
    for index, deal in enumerate(deals, 1):
        state.check_next_deal()
        with as_bad_record(f"deal {index}"):
            entries = known_keys(deal, "a deal", (*game.layout(seats), "moves"))
            cards = _known_cards(game, seats, seat, entries)
            texts = read_words(game, entries.get("moves") or "", "moves")
        module = game_module(__name__, game.name)
        follower: Follower = module.Follower(state.next_opening(game.deck), cards, seat)
        for count, text in enumerate(texts, 1):
            try:
                follower.play(text)
            except IllegalMove as error:
                raise bad_move(error, index, count, text) from None
        with as_bad_record(f"deal {index}"):
            written = follower.written(is_last=index == len(deals))
        state.replay_deal(written)
    return state, state.view(seat)


def _known_cards(
    game: Game, seats: int, seat: int | None, entries: Mapping[str, object]
) -> KnownCards:
    deck: KnownCards = []
    given = {"pile": None, **entries} | {"hands": entries.get("hands") or [None] * seats}
    if missing := [key for key in game.layout(seats) if key not in given]:
        raise BadInput("missing-key", f"a deal needs {missing[0]}")
    for group in card_groups(game, seats, given):
        words = read_words(game, group.text or "", group.name)
        if group.key == "pile" or all(word in _UNKNOWN for word in words):
            words += ["?"] * (group.size - len(words))
        if len(words) != group.size:
            found = counted(len(words), "card")
            raise BadInput("bad-cards", f"{group.name}: {found}, not {group.size}")
        cards = [None if word in _UNKNOWN else read_card(game, word, group.name) for word in words]
        is_hidden = group.key == "pile" or (group.key == "hands" and group.seat != seat)
        if None in cards and not is_hidden:
            raise BadInput(
                "bad-cards", f"{group.name}: this seat sees them, so none can be unknown"
            )
        deck += cards
    check_deck(game, bytes(card for card in deck if card is not None), is_whole=False)
    return deck
