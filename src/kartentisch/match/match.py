"""The object that programs start from."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, Self

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput, BadRecord, IllegalMove
from kartentisch.core.game import Opening, Position
from kartentisch.core.text import quoted
from kartentisch.core.values import Event, Json, Move, View
from kartentisch.games import load_game
from kartentisch.match import files, picture, shuffle, terms
from kartentisch.match.deal import Deal
from kartentisch.match.record import WrittenDeal, read_record, write_record
from kartentisch.match.terms import Terms

LONGEST_MOVE_TEXT = 100


class Match:
    """A match of either game, from the first deal until somebody has lost.

    `players` is a count or a list of names. With a `seed`, the cards of the n-th deal depend on
    the seed and n alone.
    """

    __slots__ = ("_deals", "_decks", "_game", "_key", "_moves", "_position", "_terms")

    _position: Position
    _moves: list[Move]  # of the last deal

    def __init__(
        self,
        game: str,
        players: int | Sequence[str] | None = None,
        rules: Mapping[str, int] | None = None,
        seed: int | None = None,
    ) -> None:
        found = load_game(game)
        names = terms.player_names(found, players)
        key = shuffle.new_key(seed)
        dealer = shuffle.first_dealer(key, len(names))
        self._set_up(Terms(found.name, names, dealer, terms.named_rules(found, rules)), key, {})

    def _set_up(self, agreed: Terms, key: bytes, decks: dict[int, bytes]) -> None:
        self._game = game = load_game(agreed.game)
        self._terms = agreed
        self._key = key
        self._decks = decks  # given by a record, and kept through any undo
        self._deals: list[Deal] = []
        seats, rules = len(agreed.players), terms.all_rules(game, agreed.rules)
        standing = agreed.start or game.opening_standing(rules, seats)
        leader = (agreed.first_dealer + 1) % seats
        self._open(Opening(1, leader, standing, self._deck(1), rules))

    def _deck(self, number: int) -> bytes:
        return self._decks.get(number) or shuffle.shuffled(self._game.deck, self._key, number)

    def _open(self, opening: Opening) -> None:
        deal = Deal(self._game, opening)
        self._deals.append(deal)
        self._moves = deal.moves
        self._position = self._game.start(opening)

    @property
    def game(self) -> str:
        """`"krass-kariert"` or `"kalter-schlag"`."""
        return self._terms.game

    @property
    def players(self) -> tuple[str, ...]:
        """The names, by seat."""
        return self._terms.players

    @property
    def turn(self) -> int | None:
        """The seat to move; None when the match is over."""
        return self._position.turn

    @property
    def is_over(self) -> bool:
        """Whether somebody has lost."""
        return self._position.turn is None

    @property
    def standing(self) -> tuple[int, ...]:
        """Totals or chips, by seat."""
        return self._position.standing

    @property
    def losers(self) -> tuple[int, ...]:
        """The losing seats in rising order; empty until the end."""
        return self._position.losers

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn, in the same order for the same position."""
        return self._position.legal_moves

    def play(self, move: Move | str) -> None:
        """Make a move, given as a move or as text. When a deal ends, the next is dealt."""
        position = self._position
        if not isinstance(move, Move) or move not in position.legal_moves:
            move = self._read(move)
        position.play(move)
        self._moves.append(move)
        if position.turn is None and not position.losers:
            last = self._deals[-1].opening
            number = last.number + 1
            deck = self._deck(number)
            self._open(Opening(number, position.next_leader, position.standing, deck, last.rules))

    def _read(self, typed: object) -> Move:
        """The legal move that was meant, or `IllegalMove` with the reason."""
        if self.turn is None:
            raise IllegalMove("match-over", "the match is over")
        text = str(typed) if isinstance(typed, Move) else typed
        if not isinstance(text, str) or len(text) > LONGEST_MOVE_TEXT:
            raise IllegalMove("unreadable", f"{quoted(text)} is not a move")
        for move in self._position.legal_moves:
            if move._text == text:
                return move
        return self._game.read_move(text, self.view(self.turn))

    def undo(self) -> None:
        """Take back one move, across deals too."""
        if not self._moves:
            if len(self._deals) == 1:
                raise IllegalMove("nothing-to-undo", "no move has been made yet")
            self._deals.pop()
        last = self._deals[-1]
        self._resume(last.up_to(len(last.moves) - 1))

    def _resume(self, deal: Deal) -> None:
        """Go on with this deal in place of the last."""
        self._deals[-1] = deal
        self._moves = deal.moves
        self._position = deal.replayed()

    def view(self, seat: int | None) -> View:
        """All that the seat may know; None is a spectator."""
        return self._deals[-1].chronicle().view(self._checked(seat))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What happened in the match as that seat saw it, from that index on."""
        seat = self._checked(seat)
        if not isinstance(since, Integral) or since < 0:
            raise BadInput("bad-value", f"since must be 0 or more, not {quoted(since)}")
        events: list[Event] = []
        for deal in self._deals:
            seen = deal.chronicle().events(seat)
            events += seen[since:]
            since = max(0, since - len(seen))
        return tuple(events)

    def _checked(self, seat: object) -> int | None:
        if seat is None:
            return None
        return whole_number(seat, "the seat", range(len(self.players)))

    def record(self) -> Json:
        """The cards dealt and the moves made, the running deal included."""
        return write_record(self._terms, [(deal.opening.cards, deal.moves) for deal in self._deals])

    @classmethod
    def from_record(cls, record: Mapping[str, Any], seed: int | None = None) -> Self:
        """Replay a record, checking all of it. The seed is for the deals that follow."""
        return cls._from_json(record, seed)

    @classmethod
    def _from_json(cls, record: object, seed: int | None) -> Self:
        key = shuffle.new_key(seed)
        agreed, deals = read_record(record)
        match = cls.__new__(cls)
        match._set_up(agreed, key, {})
        for number, deal in enumerate(deals, 1):
            match._replay(number, deal)
        return match

    def _replay(self, number: int, written: WrittenDeal) -> None:
        if self.is_over:
            raise BadRecord("match-over", f"deal {number}: the match ended with deal {number - 1}")
        if len(self._deals) < number:
            message = f"deal {number - 1} is unfinished, which only the last deal may be"
            raise BadRecord("unfinished-deal", message)
        self._redeal(written.cards)
        for count, text in enumerate(written.moves, 1):
            try:
                if len(self._deals) > number:
                    raise IllegalMove("deal-over", "the deal is already over")
                self.play(text)
            except IllegalMove as error:
                message = f"deal {number}, move {count} ({quoted(text)}): {error}"
                raise BadRecord(error.code, message) from None

    def _redeal(self, deck: bytes) -> None:
        """Begin the last deal again, with these cards."""
        opening = self._deals.pop().opening
        self._decks[opening.number] = deck
        self._open(opening._replace(cards=deck))

    def save(self, path: files.FilePath) -> None:
        """Write the record to a file, atomically."""
        files.write_file(path, self.record())

    @classmethod
    def load(cls, path: files.FilePath, seed: int | None = None) -> Self:
        """Read a record from a file, and replay it."""
        return cls._from_json(files.read_file(path), seed)

    def copy(self) -> Self:
        """An independent match with the same past and the same cards to come."""
        twin = type(self).__new__(type(self))
        twin._game, twin._terms, twin._key = self._game, self._terms, self._key
        twin._decks = dict(self._decks)
        twin._deals = list(self._deals)  # a finished deal never changes
        twin._resume(self._deals[-1].up_to(len(self._moves)))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._terms, self._key, self._decks, [deal.moves for deal in self._deals]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        agreed, key, decks, deals = state
        self._set_up(agreed, key, decks)
        for moves in deals:
            for move in moves:
                self.play(move)

    def _repr_html_(self) -> str:
        """In a notebook, with every hand open."""
        return picture.as_html(
            self._game, self.players, [*map(self.view, range(len(self.players)))]
        )

    def __repr__(self) -> str:
        now = f"lost by {list(self.losers)}" if self.is_over else f"seat {self.turn} to move"
        return (
            f"<Match {self.game}, deal {len(self._deals)}, {now}, standing {list(self.standing)}>"
        )
