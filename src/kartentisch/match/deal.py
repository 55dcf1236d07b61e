"""One deal of a match. Its events and views are worked out only when somebody asks for them."""

from collections.abc import Callable, Sequence

from kartentisch.core.game import Game, ObservedEvent, Opening, Position
from kartentisch.core.values import Event, MatchEnded, Move, View


class Playback:
    """Replays a deal at its own pace, and notes what each seat saw."""

    def __init__(self, game: Game, opening: Opening) -> None:
        self._position = game.start(opening)
        seats = range(len(opening.standing))
        self._seen: dict[int | None, list[Event]] = {seat: [] for seat in (*seats, None)}
        self._written: dict[int | None, list[str]] = {}
        self._note(self._position.start_event())
        self._counts = [len(self._seen[None])]  # of events, after no move, one move, and so on

    def catch_up(self, moves: Sequence[Move]) -> None:
        """Follow the deal's moves, of which it may have seen the first already."""
        position = self._position
        for move in moves[len(self._counts) - 1 :]:
            for observed in position.play_with_events(move):
                self._note(observed)
            if position.turn is None and (rule := position.ended_by):
                self._note(ObservedEvent(MatchEnded(position.standing, position.losers, rule)))
            self._counts.append(len(self._seen[None]))

    def _note(self, observed: ObservedEvent) -> None:
        for seat, events in self._seen.items():
            events.append(observed.seen_by(seat))

    def events(self, seat: int | None) -> Sequence[Event]:
        """The deal so far, as that seat saw it. Every seat sees the same number of events."""
        return self._seen[seat]

    def written_events(self, seat: int | None, write: Callable[[Event], str]) -> Sequence[str]:
        """Each is written once, though the server sends them all after every move."""
        written = self._written.setdefault(seat, [])
        written += map(write, self._seen[seat][len(written) :])
        return written

    def events_after(self, moves: int, seat: int | None) -> list[Event]:
        """Those that followed so many moves; with -1, the start of the deal too."""
        return self._seen[seat][self._counts[moves] if moves >= 0 else 0 :]

    def view(self, seat: int | None) -> View:
        """What that seat knows now."""
        return self._position.view(seat, tuple(self._seen[seat]))


class Deal:
    """One deal of a match: how it began, and the moves since."""

    __slots__ = ("_playback", "game", "moves", "opening")

    def __init__(self, game: Game, opening: Opening) -> None:
        self.game = game
        self.opening = opening
        self.moves: list[Move] = []
        self._playback: Playback | None = None

    def replayed(self) -> Position:
        """A new position after these moves."""
        position = self.game.start(self.opening)
        for move in self.moves:
            position.play(move)
        return position

    def playback(self) -> Playback:
        """The events and views after these moves."""
        if self._playback is None:
            self._playback = Playback(self.game, self.opening)
        self._playback.catch_up(self.moves)
        return self._playback

    def forget_playback(self) -> None:
        """It is worked out again if need be."""
        self._playback = None

    def outline(self, seat: int | None) -> list[Event]:
        """The first and the last event of a finished deal, which cost less than all."""
        start = self.game.start(self.opening).start_event()
        end = self.up_to(len(self.moves) - 1).replayed().play_with_events(self.moves[-1])[-1]
        return [each.seen_by(seat) for each in (start, end)]

    def up_to(self, count: int) -> "Deal":
        """A copy with only the first moves."""
        deal = Deal(self.game, self.opening)
        deal.moves = self.moves[:count]
        return deal
