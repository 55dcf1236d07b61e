"""One deal as a game tree. Chance picks the leader, and then the deck card by card."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from kartentisch.core.errors import IllegalMove
from kartentisch.core.game import Opening, Position, first_opening
from kartentisch.core.values import Move, View
from kartentisch.games import load_game
from kartentisch.games.kernels import load_kernels
from kartentisch.match.deal import Deal
from kartentisch.rl import views
from kartentisch.search.determinization import sample_deal


class Node:
    """A place in the tree: the outcomes of chance so far, and then the moves.

    `start` has the standing and the house rules. Chance replaces its leader and its cards.
    """

    def __init__(
        self,
        game: str,
        seats: int,
        start: Opening | None = None,
        outcomes: Iterable[int] = (),
        moves: Iterable[Move] = (),
    ) -> None:
        self.game, self.seats = load_game(game), seats
        self.start = start or first_opening(self.game, {}, seats, 0, b"")
        self.outcomes = list(outcomes)
        self.deal: Deal | None = None
        self.position: Position | None = None
        self._legal: dict[int, Move] | None = None
        self._start(moves)

    def __reduce__(self) -> tuple[type["Node"], tuple[Any, ...]]:
        moves = self.deal.moves if self.deal else ()
        return Node, (self.game.name, self.seats, self.start, self.outcomes, moves)

    def __deepcopy__(self, memo: object) -> "Node":
        return Node(*self.__reduce__()[1])

    def _start(self, moves: Iterable[Move]) -> None:
        if len(self.outcomes) > len(self.game.deck):
            leader, *deck = self.outcomes
            self.deal = Deal(self.game, self.start._replace(leader=leader, cards=bytes(deck)))
            self.deal.moves = list(moves)
            self.position = self.deal.replayed()

    def chances(self) -> list[tuple[int, float]]:
        """Return each next outcome of chance with its probability."""
        if not self.outcomes:
            return [(seat, 1 / self.seats) for seat in range(self.seats)]
        left = Counter(self.game.deck) - Counter(self.outcomes[1:])
        return [(card, count / left.total()) for card, count in sorted(left.items())]

    @property
    def legal(self) -> dict[int, Move]:
        """This maps each legal action to its move. It is empty while chance is on turn."""
        if self._legal is None and self.position:
            position = self.position
            self._legal = views.actions_of(
                load_kernels(self.game.name), position.buffer, position.legal_moves
            )
        return self._legal or {}

    def apply(self, action: int) -> None:
        """Check and apply an outcome of chance, or an action."""
        if self.position and self.deal:
            self.deal.moves.append(views.move_for(action, self.legal))
            self.position.play(self.deal.moves[-1])
            self._legal = None
            return
        copies = self.game.deck.count(action) if 0 <= action < 256 else 0
        if not (
            self.outcomes[1:].count(action) < copies if self.outcomes else 0 <= action < self.seats
        ):
            raise IllegalMove("illegal-action", f"chance cannot bring {action} now")
        self.outcomes.append(action)
        self._start(())

    def view(self, seat: int) -> View | None:
        """Return the seat's view, or None until all cards are dealt."""
        return self.deal.playback().view(seat) if self.deal else None


def path_to(view: View, seed: int) -> tuple[list[int], list[Move]]:
    """Return the outcomes and moves of a node that the view's seat cannot tell from its own."""
    deck, moves, _ = sample_deal(view, seed)
    return [view.history[0].leader, *deck], moves
