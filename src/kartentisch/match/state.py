"""The inside of a match: its deals, its live position, and where its cards come from."""

from collections.abc import Callable, Iterable

from kartentisch.core.errors import BadRecord, IllegalMove
from kartentisch.core.game import Opening, Position
from kartentisch.core.text import quoted
from kartentisch.core.values import MAX_MOVE_LENGTH, Json, Move, View
from kartentisch.games import load_game
from kartentisch.match.deal import Deal
from kartentisch.match.header import MatchHeader
from kartentisch.match.record import WrittenDeal, bad_move, write_record

DeckSource = Callable[[int], bytes]
"""A function from a deal's number to its deck."""


class MatchState:
    """What `Match` wraps, and what the server, the coach and the adapters work on.

    It is private, and can change freely. `decks` holds the cards that are already settled, such
    as a record's, and keeps them through an undo. All other deals ask `deck_source`.

    A deal's `record_index` counts the record's deals from 1. It is the key of `decks`, and what
    errors name. Its `deal_number` counts the match's deals, and is higher if the record starts in
    the middle of the match.
    """

    __slots__ = ("deals", "deck_source", "decks", "game", "header", "moves", "position")

    position: Position
    moves: list[Move]  # These are the last deal's.

    def __init__(
        self, header: MatchHeader, deck_source: DeckSource, decks: dict[int, bytes]
    ) -> None:
        self.game = load_game(header.game)
        self.header = header
        self.deck_source = deck_source
        self.decks = decks
        self.deals: list[Deal] = []

    @property
    def is_over(self) -> bool:
        """Whether somebody has lost the match."""
        return self.position.turn is None and bool(self.position.losers)

    @property
    def finished_deals(self) -> list[Deal]:
        """The deals that are over. They never change, so another thread may read them."""
        return self.deals[: len(self.deals) - (not self.is_over)]

    @property
    def place(self) -> str:
        """The move that is due, as a message names it: `deal 2, move 5, seat 0`."""
        number = self.deals[-1].opening.number
        return f"deal {number}, move {len(self.moves) + 1}, seat {self.position.turn}"

    def deal_next(self) -> None:
        """Begin the first deal, or the one after the deal that has just ended."""
        record_index = len(self.deals) + 1
        deal_number = (self.header.start_deal or 1) + record_index - 1
        cards = self.decks.get(record_index) or self.deck_source(deal_number)
        deal = Deal(self.game, self.next_opening(cards))
        self.deals.append(deal)
        self.moves = deal.moves
        self.position = self.game.start(deal.opening)

    def next_opening(self, cards: bytes) -> Opening:
        """Return how the next deal opens, with these cards."""
        if self.deals:
            return self.deals[-1].opening.after(self.position, cards)
        return self.header.opening(self.game, cards)

    def play(self, move: Move | str) -> None:
        """Make a move, given as a move or as text, and deal again if it ends the deal."""
        position = self.position
        if not isinstance(move, Move) or move not in position.legal_moves:
            move = self.read_move(move)
        position.play(move)
        self.moves.append(move)
        if position.turn is None and not position.losers:
            self.deal_next()

    def read_move(self, typed: object) -> Move:
        """Return the legal move that was meant, or raise `IllegalMove` with the reason."""
        if self.position.turn is None:
            raise IllegalMove("match-over", "the match is over")
        text = str(typed) if isinstance(typed, Move) else typed
        if not isinstance(text, str) or len(text) > MAX_MOVE_LENGTH:
            raise IllegalMove("unreadable", f"{quoted(text)} is not a move")
        for move in self.position.legal_moves:
            if move._text == text:
                return move
        return self.game.read_move(text, self.view(self.position.turn))

    def rewind(self, record_index: int, moves: int) -> None:
        """Go back to the position after so many moves of that deal."""
        shortened = self.deals[record_index - 1].up_to(moves)
        del self.deals[record_index - 1 :]
        self.resume(shortened, shortened.replayed())

    def resume(self, deal: Deal, position: Position) -> None:
        """Go on from the position after this deal's moves. It is trusted to follow the others."""
        self.deals.append(deal)
        self.moves = deal.moves
        self.position = position

    def view(self, seat: int | None) -> View:
        """Return all that the seat may know. None is a spectator."""
        return self.deals[-1].playback().view(seat)

    def copy(self) -> "MatchState":
        """Return an independent state with the same past and the same cards to come."""
        twin = MatchState(self.header, self.deck_source, dict(self.decks))
        twin.deals = list(self.deals)
        twin.rewind(len(self.deals), len(self.moves))
        return twin

    def record(self) -> Json:
        """Return the cards dealt and the moves made, the running deal included."""
        return write_record(self.header, [(deal.opening.cards, deal.moves) for deal in self.deals])

    def replay(self, deals: Iterable[WrittenDeal]) -> None:
        """Play a record's deals from the start, checking every move."""
        for written in deals:
            self.check_next_deal()
            self.replay_deal(written)
        if not self.deals or (self.position.turn is None and not self.is_over):
            self.deal_next()

    def check_next_deal(self) -> None:
        """Raise `BadRecord` unless a record may have another deal here."""
        last = len(self.deals)
        if last and self.is_over:
            message = f"deal {last + 1}: the match ended with deal {last}"
            raise BadRecord("match-over", message, deal=last + 1)
        if last and self.position.turn is not None:
            message = f"deal {last} is unfinished, which only the last deal may be"
            raise BadRecord("unfinished-deal", message, deal=last)

    def replay_deal(self, written: WrittenDeal) -> None:
        """Play a record's next deal, checking every move."""
        record_index = len(self.deals) + 1
        self.decks[record_index] = written.cards
        self.deal_next()
        for count, text in enumerate(written.moves, 1):
            try:
                if self.position.turn is None and not self.is_over:
                    raise IllegalMove("deal-over", "the deal is already over")
                move = self.read_move(text)
            except IllegalMove as error:
                raise bad_move(error, record_index, count, text) from None
            self.position.play(move)
            self.moves.append(move)


def record_of_deal(header: MatchHeader, deal: Deal) -> Json:
    """Return a record of one deal, with the standing and rules that it has in its match."""
    alone = header.starting_at(deal.opening)._replace(bots=None)
    return write_record(alone, [(deal.opening.cards, deal.moves)])
