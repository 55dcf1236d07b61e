"""Following a deal of Kalter Schlag in which some cards are unknown."""

from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.game import Opening
from kartentisch.core.values import Move
from kartentisch.games.kalter_schlag.engine.state import HAND_SIZE, SEATS
from kartentisch.games.kalter_schlag.engine.values import CARDS, NUMBERS, Card
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kalter_schlag.game import GAME
from kartentisch.games.kalter_schlag.text.notation import SUIT_WORDS, spelled_move
from kartentisch.games.trajectory import Trajectory
from kartentisch.match.deal import Deal
from kartentisch.match.reconstruction.kalter_schlag import deal_unseen
from kartentisch.match.record import WrittenDeal
from kartentisch.match.unknown_cards import PartialDeck
from kartentisch.search.determinization import sample_deal


class Follower:
    """After each move it deals the unknown cards anew, and lets the rules judge that deal."""

    def __init__(self, opening: Opening, cards: PartialDeck, seat: int | None) -> None:
        dealt = (cards[first : first + HAND_SIZE] for first in range(0, len(cards), HAND_SIZE))
        self._known = [[CARDS[card] for card in hand if card is not None] for hand in dealt]
        self._opening, self._seat = opening, seat
        self._moves: list[Move] = []
        self._deal = self._fitting_deal([[] for _ in range(SEATS)])

    def play(self, text: str) -> None:
        view = self._deal.playback().view(None)
        assert isinstance(view, SchlagView)
        if view.turn is None:
            raise IllegalMove("deal-over", "the deal is already over")
        if move := spelled_move(text)[0]:
            self._make_room_for(move.card, view.turn, view)
        self._moves.append(GAME.read_move(text, self._deal.playback().view(view.turn)))
        self._deal.moves = self._moves

    def _make_room_for(self, card: Card, seat: int, view: SchlagView) -> None:
        """Deal so that the seat may play this card, unless a known card stands against that."""
        voids = [list(suits) for suits in view.voids]
        if len(self._known[seat]) < HAND_SIZE and not any(card in hand for hand in self._known):
            if card.suit in voids[seat]:
                reason = f"seat {seat} has shown that it holds no {SUIT_WORDS[card.suit]}"
                raise IllegalMove("must-follow-suit", reason)
            self._known[seat].append(card)
        if view.trick and card.suit != view.trick[0].card.suit and card in self._known[seat]:
            voids[seat].append(view.trick[0].card.suit)
        try:
            self._deal = self._fitting_deal(voids)
        except BadInput:
            reason = "no deal of the unknown cards lets every seat have followed suit"
            raise IllegalMove("must-follow-suit", reason) from None

    def _fitting_deal(self, voids: list[list[str]]) -> Deal:
        hands: list[list[str]] = [list(hand) for hand in self._known]
        deal_unseen(
            hands, [card for card in CARDS if not any(card in hand for hand in hands)], voids
        )
        cards = bytes([NUMBERS[card] for hand in hands for card in hand])
        return Deal(GAME, self._opening._replace(cards=cards), self._moves)

    def end(self, is_last: bool) -> None:
        """The moves alone say whether the deal is over."""

    def stand_in(self) -> WrittenDeal:
        return WrittenDeal(self._deal.opening.cards, [*map(str, self._moves)])

    def sample(self, seed: int) -> Deal:
        view = self._deal.playback().view(self._seat)
        cards, moves, _ = sample_deal(view, seed, self._card_sets())
        return Deal(GAME, self._opening._replace(cards=cards), moves)

    def stated(self) -> dict[str, list[str]]:
        return {f"seat {seat}": [*self._held(seat)] for seat in range(SEATS)}

    def mark(self, trajectory: Trajectory) -> None:
        trajectory.known_cards[:SEATS] = self._card_sets()

    def _held(self, seat: int) -> list[Card]:
        """Return the known cards that another seat has not played yet."""
        played = {str(move).rstrip("!") for move in self._moves}
        return [card for card in self._known[seat] if card not in played and seat != self._seat]

    def _card_sets(self) -> list[int]:
        return [sum(1 << NUMBERS[card] for card in self._held(seat)) for seat in range(SEATS)]
