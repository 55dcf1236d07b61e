"""The object that programs start from."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Self

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.text import quoted
from kartentisch.core.values import Event, Json, Move, View
from kartentisch.games import load_game
from kartentisch.match import files, picture, shuffle
from kartentisch.match.header import MatchHeader, rule_overrides
from kartentisch.match.players import player_names
from kartentisch.match.record import read_record
from kartentisch.match.state import DeckSource, MatchState

_Pickled = tuple[MatchHeader, DeckSource, dict[int, bytes], list[Move]]


class Match:
    """A match of either game, from the first deal until somebody has lost.

    `players` is a count or a list of names. With a `seed`, the cards of the n-th deal depend on
    the seed and n alone.
    """

    __slots__ = ("_state",)

    def __init__(
        self,
        game: str,
        players: int | Sequence[str] | None = None,
        rules: Mapping[str, int] | None = None,
        seed: int | None = None,
    ) -> None:
        found = load_game(game)
        names = player_names(found, players)
        key = shuffle.new_key(seed)
        dealer = shuffle.first_dealer(key, len(names))
        header = MatchHeader(found.name, names, dealer, rule_overrides(found, rules))
        self._state = MatchState(header, shuffle.seeded_decks(found.deck, key), {})
        self._state.deal_next()

    @property
    def game(self) -> str:
        """The game's name, which is `"krass-kariert"` or `"kalter-schlag"`."""
        return self._state.header.game

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._state.header.players

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the match is over."""
        return self._state.position.turn

    @property
    def is_over(self) -> bool:
        """Whether somebody has lost the match."""
        return self._state.position.turn is None

    @property
    def standing(self) -> tuple[int, ...]:
        """The totals or the chips, by seat."""
        return self._state.position.standing

    @property
    def losers(self) -> tuple[int, ...]:
        """The losing seats in rising order. There are none until the match is over."""
        return self._state.position.losers

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves of the seat on turn. The same position gives the same order."""
        return self._state.position.legal_moves

    def play(self, move: Move | str) -> None:
        """Make a move, given as a move or as text. When a deal ends, the next is dealt."""
        self._state.play(move)

    def undo(self) -> None:
        """Take back one move, across deals too."""
        state = self._state
        record_index = len(state.deals) - (not state.moves)
        if record_index == 0:
            raise IllegalMove("nothing-to-undo", "no move has been made yet")
        state.rewind(record_index, len(state.deals[record_index - 1].moves) - 1)

    def view(self, seat: int | None) -> View:
        """Return all that the seat may know. None is a spectator."""
        return self._state.view(self._checked(seat))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """Return what happened in the match as that seat saw it, from that index on."""
        seat = self._checked(seat)
        if not isinstance(since, Integral) or since < 0:
            raise BadInput("bad-value", f"since must be 0 or more, not {quoted(since)}")
        events: list[Event] = []
        for deal in self._state.deals:
            seen = deal.playback().events(seat)
            events += seen[since:]
            since = max(0, since - len(seen))
        return tuple(events)

    def _checked(self, seat: object) -> int | None:
        if seat is None:
            return None
        return whole_number(seat, "the seat", range(len(self._state.header.players)))

    def record(self) -> Json:
        """Return the cards dealt and the moves made, the running deal included."""
        return self._state.record()

    @classmethod
    def from_record(cls, record: Mapping[str, object], seed: int | None = None) -> Self:
        """Replay a record, checking all of it. The seed is for the deals that follow."""
        return cls._from_state(load_state(record, seed))

    def save(self, path: files.FilePath) -> None:
        """Write the record to a file, atomically."""
        files.write_file(path, self.record())

    @classmethod
    def load(cls, path: files.FilePath, seed: int | None = None) -> Self:
        """Read a record from a file, and replay it."""
        return cls._from_state(load_state(files.read_file(path), seed))

    def copy(self) -> Self:
        """Return an independent match with the same past and the same cards to come."""
        return self._from_state(self._state.copy())

    __copy__ = copy

    @classmethod
    def _from_state(cls, state: MatchState) -> Self:
        match = cls.__new__(cls)
        match._state = state
        return match

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> _Pickled:
        state = self._state
        moves = [move for deal in state.deals for move in deal.moves]
        return state.header, state.deck_source, state.decks, moves

    def __setstate__(self, pickled: _Pickled) -> None:
        header, deck_source, decks, moves = pickled
        self._state = MatchState(header, deck_source, decks)
        self._state.deal_next()
        for move in moves:
            self._state.play(move)

    def _repr_html_(self) -> str:
        """Show the match in a notebook, with every hand open."""
        views = [*map(self.view, range(len(self.players)))]
        return picture.as_html(self._state.game, self.players, views)

    def __repr__(self) -> str:
        now = f"lost by {list(self.losers)}" if self.is_over else f"seat {self.turn} to move"
        deal = self._state.deals[-1].opening.number
        return f"<Match {self.game}, deal {deal}, {now}, standing {list(self.standing)}>"


def state_of(match: Match) -> MatchState:
    """Return the inside of a match, for other parts of Kartentisch."""
    return match._state


def load_state(record: object, seed: int | None = None) -> MatchState:
    """Replay any JSON value as a record. The deals that follow are shuffled from the seed."""
    key = shuffle.new_key(seed)
    header, deals = read_record(record)
    state = MatchState(header, shuffle.seeded_decks(load_game(header.game).deck, key), {})
    state.replay(deals)
    return state
