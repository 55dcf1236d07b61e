"""The compiled rules wrapped in a Python object, which also makes the events and views."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from kartentisch.core.game import ObservedEvent, Opening, Standing
from kartentisch.core.values import Event, Move, draft_of
from kartentisch.games.kernels import new_code_list
from kartentisch.games.krass_kariert.engine import events, pad, rules, scoring
from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES
from kartentisch.games.krass_kariert.engine.events import CardsPlayed, ReserveTaken
from kartentisch.games.krass_kariert.engine.house_rules import ENDED_BY, rules_struct
from kartentisch.games.krass_kariert.engine.moves import list_moves
from kartentisch.games.krass_kariert.engine.state import RUNNING, KariertDeal, as_deal
from kartentisch.games.krass_kariert.engine.values import CARDS, MOVES, Card, KariertMove
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.jit import (
    Buffer,
    DeckBytes,
    Items,
    copy_ints,
    int_tuple,
    new_buffer,
    picked,
    typed_entry_point,
)

NAME = "krass-kariert"
_CARDS = [CARDS.get(value) for value in range(CARD_VALUES)]
# A seat's reserves are looked up by their two values, with 0 for one that is gone.
_RESERVES = [tuple(filter(None, (first, second))) for second in _CARDS for first in _CARDS]
_ViewDraft, _StartDraft = draft_of(KariertView), draft_of(events.DealStarted)


@typed_entry_point
def _begin(buffer: Buffer, deck: DeckBytes, leader: int, chips: Items) -> None:
    deal = as_deal(buffer)
    deal.seats = copy_ints(chips, deal.chips)
    rules.deal_cards(deal, deck, leader)


@typed_entry_point
def _list(buffer: Buffer, all_moves: Items) -> tuple[KariertMove, ...]:
    codes = new_code_list().codes
    return picked(all_moves, codes, list_moves(as_deal(buffer), codes))


@typed_entry_point
def _play(buffer: Buffer, move: int, all_moves: Items) -> tuple[KariertMove, ...]:
    codes = new_code_list().codes
    return picked(all_moves, codes, rules.play(as_deal(buffer), move, codes))


@typed_entry_point
def _hand(buffer: Buffer, seat: int, all_cards: Items) -> tuple[Card, ...]:
    deal = as_deal(buffer)
    return picked(all_cards, deal.hands[seat], deal.hand_sizes[seat])


@typed_entry_point
def _public_facts(buffer: Buffer, all_reserves: Items) -> tuple[Any, ...]:
    """Return what `view` unpacks. Reading the struct from Python would be far slower."""
    deal, reserves, waiting = as_deal(buffer), new_code_list().codes, new_code_list().codes
    for seat in range(deal.seats):
        held, left = deal.reserves[seat], deal.reserve_counts[seat]
        reserves[seat] = held[0] * (left > 0) + CARD_VALUES * held[1] * (left > 1)
    seat, count = rules.next_in_trick(deal, deal.turn), 0
    while seat != deal.leader and deal.ending == RUNNING:
        waiting[count] = seat
        seat, count = rules.next_in_trick(deal, seat), count + 1
    return (
        picked(all_reserves, reserves, deal.seats),
        int_tuple(deal.chips, deal.seats),
        int_tuple(deal.hand_sizes, deal.seats),
        int_tuple(waiting, count),
        rules.dealt_pile_size(deal.seats) - deal.pile_index,
        deal.leader,
        deal.to_place,
    )


class KariertPosition:
    """A deal in progress. It implements `core.game.Position`, which documents its members."""

    __slots__ = ("_deal", "_opening", "_play", "buffer", "legal_moves", "turn")

    legal_moves: tuple[KariertMove, ...]
    turn: int | None
    deals_scored = ()

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._play = _play()
        self.buffer = new_buffer(KariertDeal)
        self._deal = deal = as_deal(self.buffer)
        number, leader, standing, deck, house_rules, _ = opening
        deal.rules, deal.number = rules_struct(house_rules), number
        _begin()(self.buffer, deck, leader, standing)
        self.turn, self.legal_moves = leader, _list()(self.buffer, MOVES)

    def play(self, move: Move) -> None:
        self.legal_moves = moves = self._play(self.buffer, move._code, MOVES)
        self.turn = self._deal.turn if moves else None

    def refresh(self) -> None:
        self.legal_moves = moves = _list()(self.buffer, MOVES)
        self.turn = self._deal.turn if moves else None

    @property
    def standing(self) -> Standing:
        return tuple(self._deal.chips[: self._deal.seats])

    @property
    def ended_by(self) -> str | None:
        return ENDED_BY[self._deal.ended_by]

    @property
    def losers(self) -> tuple[int, ...]:
        if not self._deal.ended_by:
            return ()
        return tuple([seat for seat, lost in enumerate(self._deal.lost_match[:]) if lost])

    @property
    def sitting_out_loses(self) -> bool:
        return False

    @property
    def penalties(self) -> tuple[int, ...]:
        return tuple(self._deal.lost[: self._deal.seats])

    @property
    def next_leader(self) -> int:
        return scoring.next_leader(self._deal)

    def score_entry(self, entry: Mapping[str, object], *, strict: bool) -> Event:
        pad.score_entry(self._deal, entry)
        self.turn, self.legal_moves = None, ()
        return self._end_event()

    def _end_event(self) -> Event:
        return events.DealEnded(events.ENDINGS[self._deal.ending], self.penalties, self.standing)

    def start_event(self) -> ObservedEvent:
        def seen_by(seat: int | None) -> Event:
            event = _StartDraft()
            event.deal, event.leader, event.reserves = opening.number, opening.leader, reserves
            event.hand = () if seat is None else _hand()(self.buffer, seat, _CARDS)
            event.__class__ = events.DealStarted
            return event  # type: ignore[no-any-return]

        opening, reserves = self._opening, _public_facts()(self.buffer, _RESERVES)[0]
        return ObservedEvent(seen_by(None), {seat: seen_by(seat) for seat in range(len(reserves))})

    def play_with_events(self, move: Move) -> Sequence[ObservedEvent]:
        deal, seat = self._deal, self.turn
        tricks_played, strengths = deal.tricks_played, deal.strengths[:]
        self.play(move)
        happened = [_move_event(seat, move)]
        if deal.tricks_played > tricks_played:
            happened.append(_trick_won(deal.winner, deal.to_place))
            for other, size in enumerate(deal.hand_sizes[:]):
                if not size and (strengths[other] or other == seat) and self._is_out(other):
                    happened.append(ObservedEvent(events.WentOut(other)))
        if self.turn is None:
            happened.append(ObservedEvent(self._end_event()))
        return happened

    def _is_out(self, seat: int) -> bool:
        """Return whether a seat whose hand is empty after a trick is safe."""
        deal = self._deal
        draws = deal.to_place and seat == deal.winner
        return not (draws or deal.lost[seat])

    def view(self, seat: int | None, history: tuple[Event, ...]) -> KariertView:
        deal, opening, view = self._deal, self._opening, _ViewDraft()
        (
            view.reserves,
            view.standing,
            view.hand_sizes,
            view.waiting,
            view.pile_size,
            view.leader,
            view.to_place,
        ) = _public_facts()(self.buffer, _RESERVES)
        view.game, view.seat, view.turn, view.history = NAME, seat, self.turn, history
        view.deal, view.rules = opening.number, opening.rules
        view.losers = self.losers if self.turn is None else ()
        view.trick = trick = _open_trick(history)
        view.best = trick[[turn.seat for turn in trick].index(deal.winner)] if trick else None
        view.draws = deal.draws if trick else 0
        view.hand = () if seat is None else _hand()(self.buffer, seat, _CARDS)
        on_turn = seat is not None and seat == self.turn
        view.legal_moves = self.legal_moves if on_turn else ()
        view.drawn = CARDS[deal.pile[deal.pile_index]] if on_turn and view.to_place else None
        view.__class__ = KariertView
        return view  # type: ignore[no-any-return]


@cache
def _trick_won(seat: int, to_draw: int) -> ObservedEvent:
    return ObservedEvent(events.TrickWon(seat, to_draw))


@lru_cache(maxsize=16_384)
def _move_event(seat: int, move: KariertMove) -> ObservedEvent:
    def seen(position: int | None) -> Event:
        if move.combination:
            return CardsPlayed(seat, move.cards, move.combination, position)
        if move.action == "reserve":
            return ReserveTaken(seat, move.cards[0], position)
        return events.CardPlaced(seat, move.cards[0] if position else None, position)

    return ObservedEvent(seen(None), {seat: seen(move.position)})


def _open_trick(history: tuple[Event, ...]) -> tuple[Event, ...]:
    turns: tuple[Event, ...] = ()
    for event in reversed(history):
        if type(event) is CardsPlayed or type(event) is ReserveTaken:
            turns = (event, *turns)
        elif type(event) is events.TrickWon:
            break
    return turns
