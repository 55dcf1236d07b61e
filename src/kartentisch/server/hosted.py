"""A match whose cards come from the log, and which can tell its story from any point."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kartentisch.core.game import Position
from kartentisch.core.values import Event, Json, Move, View
from kartentisch.match import shuffle
from kartentisch.match.deal import Deal, Playback
from kartentisch.match.match import Match
from kartentisch.match.record import read_cards, write_cards
from kartentisch.server.writing import written_event


class Step(NamedTuple):
    """A point in a match: so many moves into that deal."""

    deal: int
    moves: int


BEFORE_THE_START = Step(1, -1)
MOST_DEALS_TOLD = 30  # more than a usual match has; their events take time and memory


class HostedMatch(Match):
    """What the server needs beyond the public `Match`."""

    _trial: tuple[Deal, list[Move], Position] | None = None

    @property
    def step(self) -> Step:
        """Where the match stands."""
        return Step(len(self._state.deals), len(self._state.moves))

    @property
    def opening_standing(self) -> tuple[int, ...]:
        """Before the first deal."""
        return self._state.deals[0].opening.standing

    @property
    def finished_deals(self) -> int:
        """How many deals are over."""
        return len(self._state.deals) - (not self.is_over)

    def plan(self, move: Move | str, keep_cards: bool) -> Json:
        """Check a move without making it. If it ends the deal, add the next deal's cards."""
        legal = self._state.read_move(move)
        position = self._after(legal)
        plan: Json = {"move": str(legal)}
        if position.turn is None and not position.losers:
            number = len(self._state.deals) + 1
            kept = self._state.decks.get(number) if keep_cards else None
            deck = kept or shuffle.shuffled(self._state.game.deck, shuffle.new_key(None), number)
            plan["cards"] = write_cards(self._state.game, len(self.players), deck)
        return plan

    def _after(self, move: Move) -> Position:
        """A position apart from the real one. It serves again if the move is then made."""
        deal, trial = self._state.deals[-1], self._trial
        position = trial[2] if trial and trial[:2] == (deal, deal.moves) else deal.replayed()
        position.play(move)
        self._trial = deal, [*deal.moves, move], position
        return position

    def follow(self, plan: Json) -> None:
        """Make a planned move."""
        if "cards" in plan:
            deck = read_cards(self._state.game, len(self.players), plan["cards"])
            self._state.decks[len(self._state.deals) + 1] = deck
        self.play(plan["move"])
        if len(self._state.deals) > MOST_DEALS_TOLD:
            self._state.deals[-MOST_DEALS_TOLD - 1].forget_playback()

    def go_back(self, step: Step) -> None:
        """Undo all that came after. The cards of later deals are kept."""
        self._state.rewind(*step)

    def moves_since(self, step: Step) -> int:
        """How far behind that point is."""
        return sum(len(deal.moves) for deal in self._state.deals[step.deal - 1 :]) - step.moves

    def events_since(self, step: Step, seat: int | None) -> Iterator[Event]:
        """What the seat has seen after that point; of deals long past, only start and end."""
        for deal in self._state.deals[step.deal - 1 :]:
            known = step.moves if deal.opening.number == step.deal else -1
            if len(self._state.deals) - deal.opening.number < MOST_DEALS_TOLD:
                yield from deal.playback().events_after(known, seat)
            else:
                yield from deal.outline(seat)[known >= 0 :]

    def story_since(
        self, step: Step, seat: int | None
    ) -> Iterator[tuple[list[Event], View | None]]:
        """The same, move by move, each with the view that it left; None is the present one."""
        for deal in self._state.deals[step.deal - 1 :]:
            first = step.moves + 1 if deal.opening.number == step.deal else 0
            behind = first < len(deal.moves)
            playback = Playback(self._state.game, deal.opening) if behind else deal.playback()
            for count in range(first, len(deal.moves) + 1):
                playback.catch_up(deal.moves[:count])
                view = None if (deal.opening.number, count) == self.step else playback.view(seat)
                yield playback.events_after(count - 1, seat), view

    def written_history(self, seat: int | None) -> Sequence[str]:
        """The running deal's events as that seat saw them."""
        return self._state.deals[-1].playback().written_events(seat, written_event)
