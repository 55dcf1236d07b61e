"""The compiled rules as a Python object, with its events and views."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from kartentisch.core.game import Happening, Opening, Standing
from kartentisch.core.kernel import Buffer, compiled, new_buffer
from kartentisch.core.values import Event, Move
from kartentisch.games.kalter_schlag import by_hand, cards, events, rules, scoring
from kartentisch.games.kalter_schlag.events import CardPlayed
from kartentisch.games.kalter_schlag.notation import CARDS, MOVES, Card, SchlagMove, cards_in
from kartentisch.games.kalter_schlag.state import SEATS, Deal, as_deal
from kartentisch.games.kalter_schlag.view import SchlagView

NAME = "kalter-schlag"


@compiled
def _begin(buffer: Buffer, deck: Any, leader: int) -> cards.CardSet:
    deal = as_deal(buffer)
    rules.begin(deal, deck, leader)
    return rules.playable(deal)


@compiled
def _play(buffer: Buffer, move: int) -> cards.CardSet:
    deal = as_deal(buffer)
    rules.play(deal, move)
    return rules.playable(deal)


def _moves_by_byte(first: int) -> list[tuple[SchlagMove, ...]]:
    return [tuple(MOVES[first + bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]


_PLAIN = [_moves_by_byte(first) for first in range(0, rules.CALL, 8)]
_DOUBLING = [_moves_by_byte(first) for first in range(rules.CALL, len(MOVES), 8)]


def _moves(playable: int, by_byte: list[list[tuple[SchlagMove, ...]]]) -> tuple[SchlagMove, ...]:
    first, second, third, fourth = by_byte
    return (
        first[playable & 255]
        + second[playable >> 8 & 255]
        + third[playable >> 16 & 255]
        + fourth[playable >> 24]
    )


class SchlagPosition:
    """A deal in progress; see `core.game.Position`."""

    __slots__ = ("_buffer", "_deal", "_number", "legal_moves", "turn")

    legal_moves: tuple[SchlagMove, ...]
    turn: int | None

    def __init__(self, opening: Opening) -> None:
        self._number = opening.number
        self._buffer = new_buffer(Deal)
        self._deal = as_deal(self._buffer)
        self._deal.totals[:] = opening.standing
        self._deal.limit = opening.rules["limit"]
        self._offer(_begin(self._buffer, np.frombuffer(opening.cards, np.int8), opening.leader))

    def play(self, move: Move) -> None:
        self._offer(_play(self._buffer, move._code))

    def _offer(self, playable: cards.CardSet) -> None:
        self.turn = self._deal.turn if playable else None
        self.legal_moves = _moves(playable, _PLAIN)
        if rules.may_call(self._deal):
            self.legal_moves += _moves(playable, _DOUBLING)

    @property
    def standing(self) -> Standing:
        return tuple(self._deal.totals[:])

    @property
    def losers(self) -> tuple[int, ...]:
        return tuple([seat for seat in range(SEATS) if scoring.loses_match(self._deal, seat)])

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(self._deal.penalties[:])

    @property
    def next_leader(self) -> int:
        return rules.next_leader(self._deal)

    def end_as_told(self, told: Mapping[str, object]) -> Event:
        by_hand.end_as_told(self._deal, told)
        self._offer(0)
        return events.deal_ended(self._deal)

    def tell_start(self) -> Happening:
        def seen_by(seat: int | None) -> Event:
            return events.DealStarted(self._number, deal.dealer, deal.turn, self._hand(seat))

        deal = self._deal
        return Happening(seen_by(None), {seat: seen_by(seat) for seat in range(SEATS)})

    def play_and_tell(self, move: Move) -> list[Happening]:
        assert isinstance(move, SchlagMove)
        deal = self._deal
        call = rules.CALL_NAMES[deal.calls] if move.doubles else None
        told: list[Event] = [CardPlayed(deal.turn, move.card, call)]
        self.play(move)
        if deal.trick_size == 0:
            trick = tuple([CARDS[card] for card in deal.trick[:]])
            told.append(events.TrickWon(deal.winner, trick, sum(card.points for card in trick)))
        if rules.is_over(deal):
            told.append(events.deal_ended(deal))
        return [Happening(event) for event in told]

    def view(self, seat: int | None, history: tuple[Event, ...]) -> SchlagView:
        deal = self._deal
        plays = [event for event in history if isinstance(event, CardPlayed)]
        trick = tuple(plays[len(plays) - deal.trick_size :])
        seen = sum(deal.played[:]) + (0 if seat is None else deal.hands[seat])
        return SchlagView(
            game=NAME,
            seat=seat,
            turn=self.turn,
            hand=self._hand(seat),
            standing=self.standing,
            legal_moves=self.legal_moves if seat == self.turn else (),
            losers=self.losers,
            deal=self._number,
            hand_sizes=tuple([hand.bit_count() for hand in deal.hands[:]]),
            history=history,
            limit=deal.limit,
            dealer=deal.dealer,
            calls=tuple([play.seat for play in plays[:SEATS] if play.call]),
            multiplier=scoring.call_multiplier(deal),
            trick=trick,
            best=next((play for play in trick if play.seat == deal.winner), None),
            points=tuple(deal.points[:]),
            tricks_taken=tuple(deal.tricks_taken[:]),
            voids=tuple([_suits_in(ruled_out) for ruled_out in deal.ruled_out[:]]),
            unseen=cards_in(cards.ALL_CARDS & ~seen),
        )

    def _hand(self, seat: int | None) -> tuple[Card, ...]:
        return () if seat is None else cards_in(self._deal.hands[seat])


_SUIT_SETS = [(suit, int(cards.SUIT_CARDS[index])) for index, suit in enumerate(cards.SUITS)]


def _suits_in(card_set: cards.CardSet) -> tuple[str, ...]:
    return tuple([suit for suit, members in _SUIT_SETS if card_set & members])
