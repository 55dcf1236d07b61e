"""The compiled rules wrapped in a Python object, which also makes the events and views."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from kartentisch.core.game import ObservedEvent, Opening, Standing
from kartentisch.core.values import Event, Move, draft_of
from kartentisch.games.kalter_schlag.engine import cards, events, pad, rules, scoring
from kartentisch.games.kalter_schlag.engine.events import CardPlayed
from kartentisch.games.kalter_schlag.engine.house_rules import ENDED_BY, rules_struct
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal, as_deal
from kartentisch.games.kalter_schlag.engine.values import CARDS, MOVES, Card, SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kernels import new_code_list
from kartentisch.jit import (
    Buffer,
    DeckBytes,
    Items,
    copy_ints,
    count_bits,
    int_tuple,
    new_buffer,
    picked,
    typed_entry_point,
)

NAME = "kalter-schlag"
_SUIT_COUNT = len(cards.SUITS)
_SUITS_BY_BITS = [
    tuple(suit for bit, suit in enumerate(cards.SUITS) if bits >> bit & 1)
    for bits in range(1 << _SUIT_COUNT)
]
_POINTS = [card.points for card in CARDS]
_ViewDraft, _StartDraft = draft_of(SchlagView), draft_of(events.DealStarted)


@typed_entry_point
def _begin(buffer: Buffer, deck: DeckBytes, leader: int, totals: Items, scored: Items) -> None:
    deal = as_deal(buffer)
    copy_ints(totals, deal.totals)
    copy_ints(scored, deal.deals_scored)
    rules.deal_cards(deal, deck, leader)


@typed_entry_point
def _list(buffer: Buffer, all_moves: Items) -> tuple[SchlagMove, ...]:
    codes = new_code_list().codes
    return picked(all_moves, codes, rules.list_moves(as_deal(buffer), codes))


@typed_entry_point
def _play(buffer: Buffer, move: int, all_moves: Items) -> tuple[SchlagMove, ...]:
    deal, codes = as_deal(buffer), new_code_list().codes
    rules.play(deal, move)
    return picked(all_moves, codes, rules.list_moves(deal, codes))


@typed_entry_point
def _cards_in(card_set: int, all_cards: Items) -> tuple[Card, ...]:
    listed = new_code_list().codes
    return picked(all_cards, listed, cards.list_cards(card_set, listed))


@typed_entry_point
def _public_facts(buffer: Buffer, suits_by_bits: Items) -> tuple[Any, ...]:
    """Return what `view` unpacks. Reading the struct from Python would be far slower."""
    deal = as_deal(buffer)
    sizes, voids, calls = new_code_list().codes, new_code_list().codes, new_code_list().codes
    unplayed, caller, count = cards.ALL_CARDS, deal.dealer, 0
    for seat in range(SEATS):
        unplayed &= ~deal.played[seat]
        sizes[seat], voids[seat] = count_bits(deal.hands[seat]), 0
        for suit in range(_SUIT_COUNT):
            voids[seat] |= (deal.void_cards[seat] & cards.SUIT_CARDS[suit] != 0) << suit
        calls[count] = caller = rules.left_of(caller)
        count += deal.called[caller]
    return (
        int_tuple(deal.totals, SEATS),
        int_tuple(sizes, SEATS),
        int_tuple(deal.deals_scored, SEATS),
        int_tuple(calls, count),
        scoring.call_multiplier(deal),
        int_tuple(deal.points, SEATS),
        int_tuple(deal.tricks_taken, SEATS),
        picked(suits_by_bits, voids, SEATS),
        unplayed,
    )


@cache
def _card_played(seat: int, move: SchlagMove, calls: int) -> tuple[ObservedEvent]:
    call = rules.CALL_NAMES[calls] if move.doubles else None
    return (ObservedEvent(CardPlayed(seat, move.card, call)),)


class SchlagPosition:
    """A deal in progress. It implements `core.game.Position`, which documents its members."""

    __slots__ = ("_deal", "_opening", "_play", "buffer", "legal_moves", "turn")

    legal_moves: tuple[SchlagMove, ...]
    turn: int | None

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._play = _play()
        self.buffer = new_buffer(SchlagDeal)
        self._deal = deal = as_deal(self.buffer)
        number, leader, standing, deck, house_rules, scored = opening
        deal.rules, deal.number = rules_struct(house_rules), number
        _begin()(self.buffer, deck, leader, standing, scored)
        self.turn, self.legal_moves = leader, _list()(self.buffer, MOVES)

    def play(self, move: Move) -> None:
        self.legal_moves = moves = self._play(self.buffer, move._code, MOVES)
        self.turn = self._deal.turn if moves else None

    def refresh(self) -> None:
        self.legal_moves = moves = _list()(self.buffer, MOVES)
        self.turn = self._deal.turn if moves else None

    @property
    def standing(self) -> Standing:
        return tuple(self._deal.totals[:])

    @property
    def deals_scored(self) -> tuple[int, ...]:
        return tuple(self._deal.deals_scored[:])

    @property
    def ended_by(self) -> str | None:
        return ENDED_BY[self._deal.ended_by]

    @property
    def losers(self) -> tuple[int, ...]:
        if not self._deal.ended_by:
            return ()
        return tuple([seat for seat in range(SEATS) if scoring.loses_match(self._deal, seat)])

    @property
    def sitting_out_loses(self) -> bool:
        return self.ended_by == "scores_to_win" and len(self.losers) < SEATS

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(self._deal.penalties[:])

    @property
    def next_leader(self) -> int:
        return rules.next_leader(self._deal)

    def score_entry(self, entry: Mapping[str, object], *, strict: bool) -> Event:
        pad.score_entry(self._deal, entry, strict=strict)
        self.turn, self.legal_moves = None, ()
        return events.deal_ended(self._deal)

    def start_event(self) -> ObservedEvent:
        def seen_with(hand: cards.CardSet) -> Event:
            event = _StartDraft()
            event.deal, event.dealer, event.leader = self._opening.number, deal.dealer, deal.turn
            event.hand = _cards_in()(hand, CARDS)
            event.__class__ = events.DealStarted
            return event  # type: ignore[no-any-return]

        deal = self._deal
        return ObservedEvent(seen_with(0), dict(enumerate(map(seen_with, deal.hands[:]))))

    def play_with_events(self, move: Move) -> Sequence[ObservedEvent]:
        deal = self._deal
        played = _card_played(self.turn, move, deal.calls)
        self.play(move)
        if deal.trick_size:
            return played
        first, second, third, fourth = deal.trick[:]
        trick = CARDS[first], CARDS[second], CARDS[third], CARDS[fourth]
        points = _POINTS[first] + _POINTS[second] + _POINTS[third] + _POINTS[fourth]
        happened = [*played, ObservedEvent(events.TrickWon(deal.winner, trick, points))]
        if self.turn is None:
            happened.append(ObservedEvent(events.deal_ended(deal)))
        return happened

    def view(self, seat: int | None, history: tuple[Event, ...]) -> SchlagView:
        deal, opening, cards_in, view = self._deal, self._opening, _cards_in(), _ViewDraft()
        (
            view.standing,
            view.hand_sizes,
            view.deals_scored,
            view.calls,
            view.multiplier,
            view.points,
            view.tricks_taken,
            view.voids,
            unplayed,
        ) = _public_facts()(self.buffer, _SUITS_BY_BITS)
        view.game, view.seat, view.turn, view.history = NAME, seat, self.turn, history
        view.deal, view.dealer, view.rules = opening.number, deal.dealer, opening.rules
        view.limit = opening.rules["limit"]
        view.losers = self.losers if self.turn is None else ()
        view.trick = trick = history[len(history) - deal.trick_size :]
        view.best = trick[(deal.winner - trick[0].seat) % SEATS] if trick else None
        hand = 0 if seat is None else deal.hands[seat]
        view.hand, view.unseen = cards_in(hand, CARDS), cards_in(unplayed & ~hand, CARDS)
        view.legal_moves = self.legal_moves if seat == self.turn else ()
        view.__class__ = SchlagView
        return view  # type: ignore[no-any-return]
