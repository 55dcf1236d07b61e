"""One deal of a match. Its events and views are worked out only when somebody asks for them."""

from collections.abc import Sequence

from kartentisch.core.game import Game, ObservedEvent, Opening, Position
from kartentisch.core.values import Event, MatchEnded, Move, View


class Playback:
    """A second run through a deal, which notes the events as each seat saw them.

    Matches play without it, so a program that asks for no views or events pays nothing for them.
    """

    def __init__(self, game: Game, opening: Opening) -> None:
        self._position = game.start(opening)
        seats = range(len(opening.standing))
        self._seen: dict[int | None, list[Event]] = {seat: [] for seat in (*seats, None)}
        self._note(self._position.start_event())
        # This has the number of events after no move, after one move, and so on.
        self._counts = [len(self._seen[None])]

    def catch_up(self, moves: Sequence[Move]) -> None:
        """Play those of the deal's moves that this playback has not played yet."""
        position, counts, spectators = self._position, self._counts, self._seen[None]
        while len(counts) <= len(moves):
            for observed in position.play_with_events(moves[len(counts) - 1]):
                self._note(observed)
            if position.turn is None and (rule := position.ended_by):
                self._note(ObservedEvent(MatchEnded(position.standing, position.losers, rule)))
            counts.append(len(spectators))

    def _note(self, observed: ObservedEvent) -> None:
        public, private = observed
        for events in self._seen.values():
            events.append(public)
        for seat in private:
            self._seen[seat][-1] = private[seat]

    def events(self, seat: int | None) -> Sequence[Event]:
        """Return the deal's events as that seat saw them. All seats see the same number."""
        return self._seen[seat]

    def events_after(self, moves: int, seat: int | None) -> list[Event]:
        """Return the events after the first `moves` moves. With -1, include `deal-started` too."""
        return self._seen[seat][self._counts[moves] if moves >= 0 else 0 :]

    def view(self, seat: int | None) -> View:
        """Return what that seat knows at this point."""
        return self._position.view(seat, tuple(self._seen[seat]))


class Deal:
    """One deal of a match: how it began, and the moves since."""

    __slots__ = ("_playback", "game", "moves", "opening")

    def __init__(self, game: Game, opening: Opening, moves: list[Move] | None = None) -> None:
        self.game = game
        self.opening = opening
        self.moves = moves or []
        self._playback: Playback | None = None

    def replayed(self) -> Position:
        """Return a new position in which the deal's moves have been made."""
        position = self.game.start(self.opening)
        for move in self.moves:
            position.play(move)
        return position

    def playback(self) -> Playback:
        """Return the deal's playback, brought up to its last move."""
        if self._playback is None:
            self._playback = Playback(self.game, self.opening)
        self._playback.catch_up(self.moves)
        return self._playback

    def forget_playback(self) -> None:
        """Free the playback's memory. It is made again when it is needed."""
        self._playback = None

    def first_and_last_event(self, seat: int | None) -> list[Event]:
        """Return only the first and the last event of a finished deal, which is cheap."""
        start = self.game.start(self.opening).start_event()
        end = self.up_to(len(self.moves) - 1).replayed().play_with_events(self.moves[-1])[-1]
        return [each.seen_by(seat) for each in (start, end)]

    def up_to(self, count: int) -> "Deal":
        """Return a copy of the deal with only its first `count` moves."""
        return Deal(self.game, self.opening, self.moves[:count])
