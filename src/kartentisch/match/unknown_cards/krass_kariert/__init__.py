"""Following a deal of Krass Kariert in which some cards, or their places, are unknown.

The rules run on a position in which each unknown card is a Draw, so that no hidden hand is ever
stuck. Just before a hidden hand plays, the cards that it names are put into it.
"""

import re
from collections import Counter
from dataclasses import replace

from kartentisch.core.errors import AmbiguousMove, BadInput, IllegalMove
from kartentisch.core.game import Opening
from kartentisch.core.text import counted, plain
from kartentisch.games.krass_kariert.ai.holdings import COUNT_BITS
from kartentisch.games.krass_kariert.engine.cards import DECK, DRAW, NAMES
from kartentisch.games.krass_kariert.engine.position import KariertPosition
from kartentisch.games.krass_kariert.engine.rules import dealt_hand_size, dealt_pile_size
from kartentisch.games.krass_kariert.engine.state import as_deal
from kartentisch.games.krass_kariert.engine.values import VALUES, KariertMove
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text.explain import MovePattern, read_move, read_pattern
from kartentisch.games.krass_kariert.text.notation import spoken
from kartentisch.games.trajectory import Trajectory
from kartentisch.match.deal import Deal
from kartentisch.match.record import WrittenDeal
from kartentisch.match.unknown_cards import PartialDeck
from kartentisch.match.unknown_cards.krass_kariert.dealer import Dealer, Holding, Turn
from kartentisch.search.determinization import sample_deal

STUCK = "STUCK"  # This last word says that the seat on turn could not move.


class Follower:
    """Another seat's hand is followed exactly for as long as the record allows, and then hidden."""

    def __init__(self, opening: Opening, cards: PartialDeck, seat: int | None) -> None:
        seats = len(opening.standing)
        size, stand_ins = dealt_hand_size(seats), bytes([card or DRAW for card in cards])
        self._seat, self._is_stuck = seat, False
        self._opening, self._dealt = opening, cards[: -dealt_pile_size(seats)]
        self._turns: list[Turn] = []
        self._position = KariertPosition(opening._replace(cards=stand_ins))
        self._deal = as_deal(self._position.buffer)
        self._history = [self._position.start_event().seen_by(seat)]
        self._pile = cards[-dealt_pile_size(seats) :]
        self._unknown = Counter(DECK) - Counter(card for card in cards if card)
        # These are the hidden hands' cards, in no order. None is an unknown one.
        hands = {other: cards[other * size : (other + 1) * size] for other in range(seats)}
        self._hidden = {other: Counter(hand) for other, hand in hands.items() if None in hand}
        for other in self._hidden:
            self._blank(other)

    def play(self, text: str) -> None:
        seat = self._position.turn
        if plain(text) == STUCK and not self._is_stuck:
            self._is_stuck = True
            if seat is not None and not self._may_be_stuck():
                raise IllegalMove("not-stuck", f"seat {seat} has a move")
            return
        if seat is None or self._is_stuck:
            raise IllegalMove("deal-over", "the deal is already over")
        text = re.sub(r"\+\s*\?", "+", text)
        held, draw = self._holding(seat), len(self._dealt) + self._deal.pile_index
        pattern = read_pattern(text, self._view(seat))
        if self._deal.to_place:
            self._draw(seat, pattern)
        move = None if seat in self._hidden else self._open_move(seat, text)
        is_placed = bool(move or pattern.position)
        move = move or self._hidden_move(seat, pattern)
        self._turns.append(Turn(seat, move, move.position - 1 if is_placed else None, held, draw))
        self._history += [
            each.seen_by(self._seat) for each in self._position.play_with_events(move)
        ]
        if seat in self._hidden:
            self._blank(seat)

    def _may_be_stuck(self) -> bool:
        deal = self._deal
        has_no_choice = deal.turn != deal.leader and not deal.reserve_counts[deal.turn]
        return self._position.turn in self._hidden and has_no_choice

    def _draw(self, seat: int, pattern: MovePattern) -> None:
        """Settle the pile's top card, if the move names it."""
        top = self._deal.pile_index
        if self._pile[top] is None and pattern.action == "place" and pattern.cards:
            self._pile[top] = self._deal.pile[top] = self._reveal(pattern.cards[0])
        if self._pile[top] is None and pattern.action != "place":
            raise IllegalMove("must-place", f"seat {seat} must first place a drawn card, as in +?")
        if self._pile[top] is None and seat == self._seat:
            raise IllegalMove("bad-cards", "say which card you drew, as in +6@1")
        if self._pile[top] is None:
            self._hide(seat)

    def _reveal(self, card: str) -> int:
        if not self._unknown[VALUES[card]]:
            raise IllegalMove("not-in-hand", f"every {spoken(NAMES[VALUES[card]])} is elsewhere")
        self._unknown[VALUES[card]] -= 1
        return VALUES[card]

    def _open_move(self, seat: int, text: str) -> KariertMove | None:
        try:
            return read_move(text, self._view(seat))
        except AmbiguousMove:
            if seat == self._seat:
                raise
        self._hide(seat)
        return None

    def _holding(self, seat: int) -> Holding:
        if seat in self._hidden:
            return self._hidden[seat].copy()
        return Counter(self._deal.hands[seat][: self._deal.hand_sizes[seat]])

    def _hide(self, seat: int) -> None:
        self._hidden[seat] = self._holding(seat)

    def _blank(self, seat: int) -> None:
        size = self._deal.hand_sizes[seat]
        self._deal.hands[seat][:size] = [DRAW] * size

    def _hidden_move(self, seat: int, pattern: MovePattern) -> KariertMove:
        held, first = self._hidden[seat], 1 if pattern.position is None else pattern.position
        self._blank(seat)
        if pattern.action == "play":
            if not pattern.cards:
                raise IllegalMove("unreadable", "name the cards that a hidden hand plays")
            if first + len(pattern.cards) - 1 > held.total():
                size = counted(held.total(), "card")
                raise IllegalMove("not-in-hand", f"seat {seat} holds only {size}")
            for index, card in enumerate(pattern.cards, max(first - 1, 0)):
                self._deal.hands[seat][index] = VALUES[card]
        prefix = {"play": "", "reserve": "R", "place": "+"}[pattern.action]
        move = read_move(f"{prefix}{'-'.join(pattern.cards)}@{first}", self._view(seat))
        if move.action == "play":
            for card in move.cards:
                self._give_up(seat, card)
        else:
            is_drawn = move.action == "place"
            held[self._pile[self._deal.pile_index] if is_drawn else VALUES[move.cards[0]]] += 1
        return move

    def _give_up(self, seat: int, card: str) -> None:
        """Take a known copy from a hidden hand, which leaves most open, or else an unknown card."""
        held = self._hidden[seat]
        if held[VALUES[card]]:
            held[VALUES[card]] -= 1
        elif held[None]:
            self._reveal(card)
            held[None] -= 1
        else:
            raise IllegalMove("not-in-hand", f"seat {seat} holds no {spoken(NAMES[VALUES[card]])}")

    def _view(self, seat: int | None) -> KariertView:
        self._position.refresh()  # The cards may have been changed.
        return self._position.view(seat, tuple(self._history))

    def end(self, is_last: bool) -> None:
        self._is_stuck = self._may_be_stuck() and (self._is_stuck or not is_last)

    def stand_in(self) -> WrittenDeal:
        view = self._view(self._seat)
        if view.drawn and self._pile[self._deal.pile_index] is None:
            top = " ".join([*"?" * self._deal.pile_index, "6"])
            raise BadInput("bad-cards", f'give the card that you have drawn, as in "pile": "{top}"')
        if self._is_stuck:
            view = replace(view, turn=None)
        try:
            cards, moves, _ = sample_deal(view, 0)
        except BadInput as error:
            advice = "" if view.turn is None else "; if it was stuck, end the moves with: stuck"
            raise BadInput("bad-cards", f"{error}{advice}") from None
        return WrittenDeal(cards, [*map(str, moves)])

    def sample(self, seed: int) -> Deal:
        cards, is_over = self._dealt + self._pile, self._is_stuck or self._position.turn is None
        dealer = Dealer(self._opening, cards, self._unknown, self._hidden, self._turns, is_over)
        return dealer.deal(seed)

    def stated(self) -> dict[str, list[str]]:
        groups = {}
        for seat in self._others():
            shown: Holding = Counter()  # Everybody knows of the reserves that it must still hold.
            for move in (turn.move for turn in self._turns if turn.seat == seat):
                faces: Holding = Counter(VALUES[card] for card in move.cards)
                if move.action != "place":
                    shown = shown + faces if move.action == "reserve" else shown - faces
            groups[f"seat {seat}"] = [*(self._holding(seat) - shown).elements()]
        is_drawing = self._position.turn == self._seat and self._deal.to_place > 0
        groups["the pile"] = self._pile[self._deal.pile_index + is_drawing :]
        return {name: [NAMES[card] for card in cards if card] for name, cards in groups.items()}

    def mark(self, trajectory: Trajectory) -> None:
        size = dealt_hand_size(self._deal.seats)
        for seat in self._others():
            counts = self._holding(seat).items()
            trajectory.known_cards[seat] = sum(n << COUNT_BITS * card for card, n in counts if card)
            trajectory.known_hands |= all(self._dealt[seat * size : (seat + 1) * size]) << seat
        trajectory.known_pile = sum(1 << index for index, card in enumerate(self._pile) if card)

    def _others(self) -> list[int]:
        return [seat for seat in range(self._deal.seats) if seat != self._seat]
