"""Notes a record that leaves cards out.

Each deal is followed move by move, and then given cards for its unknown places. The result is
replayed like any record.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from kartentisch.core.checks import known_keys, whole_number
from kartentisch.core.errors import BadInput, BadRecord, IllegalMove
from kartentisch.core.game import Game, Opening
from kartentisch.core.text import counted, quoted
from kartentisch.core.values import MAX_MOVE_LENGTH, View
from kartentisch.games import game_module, load_game
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import Buffer
from kartentisch.match import shuffle
from kartentisch.match.cards import card_groups, check_deck, read_card, read_moves, read_words
from kartentisch.match.deal import Deal
from kartentisch.match.match import Match, load_state
from kartentisch.match.record import WrittenDeal, as_bad_record, bad_move, read_header
from kartentisch.match.state import MatchState

V = TypeVar("V", bound=View)
PartialDeck = list[int | None]  # This is a deck in which None is a card that the record leaves out.
_UNKNOWN = ("?", "??")


class DealFollower(Protocol):
    """Follows one deal. Each game's module here has one, made of an opening, cards and a seat."""

    def play(self, text: str) -> None:
        """Make a move, or raise `IllegalMove` if no choice of the unknown cards allows it."""

    def end(self, is_last: bool) -> None:
        """Note that the deal has no more moves, and whether it is the record's last."""

    def stand_in(self) -> WrittenDeal:
        """Return a whole deal that gives the seat the same view, whatever its other cards are."""

    def sample(self, seed: int) -> Deal:
        """Return a random whole deal that has every card where the record has it."""

    def stated(self) -> Mapping[str, list[str]]:
        """Return the cards that the record states and the seat's view lacks, by where they are."""

    def mark(self, trajectory: Trajectory) -> None:
        """Write those cards into the trajectory."""


class StatedCards(NamedTuple):
    """What a record states beyond a seat's view. It implements the search's `KnownCards`."""

    follower: DealFollower

    def mark(self, trajectory: Trajectory) -> None:
        self.follower.mark(trajectory)

    def sampled_deal(self, seed: int) -> Buffer:
        return self.follower.sample(seed).replayed().buffer

    def __str__(self) -> str:
        groups = self.follower.stated().items()
        return "; ".join(f"{name} has {' '.join(cards)}" for name, cards in groups if cards)


class Notes(NamedTuple):
    """A record, as one seat knows it."""

    state: MatchState  # The seat cannot tell this match from the record's.
    view: View
    known: StatedCards | None
    is_whole: bool  # The last deal has every card, so it does not say what the seat knew.


class _FollowedDeal(NamedTuple):
    cards: PartialDeck
    texts: list[str]
    follower: DealFollower


def view_from_record(record: object, seat: int | None, kind: type[V]) -> V:
    """Return the seat's view of the record's last deal, or raise `BadRecord`."""
    state, view, known, _ = read_for_seat(record, seat)
    if not isinstance(view, kind):
        raise BadRecord("bad-value", f"a record of {view.game} gives no {kind.__name__}")
    if known:
        raise BadRecord(
            "known-cards",
            f"deal {len(state.deals)}: a view cannot hold that {known}; write ? for these cards, "
            "or give the record to kt.sample or to the command analyse, which use them",
        )
    return view


def read_for_seat(record: object, seat: int | None, move: int | None = None) -> Notes:
    """Return what the seat knows of the record's last deal, at its end or before that move."""
    state, seat, last = _follow(record, seat, lambda each: each.stand_in())
    follower, is_whole = last.follower, None not in last.cards
    if move is not None:
        made = whole_number(move, "the move", range(1, len(state.moves) + 2)) - 1
        state.rewind(len(state.deals), made)
        # What the later moves show of the cards was not known then.
        opening, texts = state.deals[-1].opening, last.texts[:made]
        follower = _follower(state.game, opening, last.cards, seat, texts, len(state.deals))
    if is_informed := not is_whole and any(follower.stated().values()):
        follower.stand_in()  # It says what is missing, if anything is.
    return Notes(state, state.view(seat), StatedCards(follower) if is_informed else None, is_whole)


def match_for_seat(record: object, seat: int) -> Match:
    """Return the record's match. Other cards stand in for any that the seat has not seen."""
    with suppress(BadRecord):  # The notes' reader names the fault, if there is one.
        return Match._from_state(load_state(record, 0))
    state = read_for_seat(record, seat).state
    state.replay(())  # This deals on if the last deal is over.
    return Match._from_state(state)


def sample_record(record: object, key: bytes) -> MatchState:
    """Return the record's match, with random cards for those that it leaves out."""
    rng = Random(key)

    def sampled(follower: DealFollower) -> WrittenDeal:
        follower.stand_in()  # It names the cause if no deal can fit the moves.
        deal = follower.sample(rng.getrandbits(63))
        return WrittenDeal(deal.opening.cards, [*map(str, deal.moves)])

    state = _follow(record, None, sampled)[0]
    state.deck_source = shuffle.seeded_decks(state.game.deck, key)
    state.replay(())  # This deals on if the last deal is over.
    return state


def _follow(
    record: object, seat: int | None, complete: Callable[[DealFollower], WrittenDeal]
) -> tuple[MatchState, int | None, _FollowedDeal]:
    """Return the match, the checked seat and the last deal."""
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
            cards = _partial_deck(game, seats, seat, entries)
            texts = read_moves(game, entries.get("moves"))
        follower = _follower(game, state.next_opening(game.deck), cards, seat, texts, index)
        follower.end(is_last=index == len(deals))
        with as_bad_record(f"deal {index}"):
            written = complete(follower)
        state.replay_deal(written)
    return state, seat, _FollowedDeal(cards, texts, follower)


def _follower(
    game: Game, opening: Opening, cards: PartialDeck, seat: int | None, texts: list[str], index: int
) -> DealFollower:
    """Follow these moves of the record's deal with this index."""
    follower: DealFollower = game_module(__name__, game.name).Follower(opening, cards, seat)
    for count, text in enumerate(texts, 1):
        try:
            if len(text) > MAX_MOVE_LENGTH:
                raise IllegalMove("unreadable", f"{quoted(text)} is not a move")
            follower.play(text)
        except IllegalMove as error:
            raise bad_move(error, index, count, text) from None
    return follower


def _partial_deck(
    game: Game, seats: int, seat: int | None, entries: Mapping[str, object]
) -> PartialDeck:
    deck: PartialDeck = []
    given = {"pile": None, **entries} | {"hands": entries.get("hands") or [None] * seats}
    if missing := [key for key in game.layout(seats) if key not in given]:
        raise BadInput("missing-key", f"a deal needs {missing[0]}")
    for group in card_groups(game, seats, given):
        words = read_words(game, "" if group.text is None else group.text, group.name)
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
