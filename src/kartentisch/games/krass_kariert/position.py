"""The compiled rules wrapped in a Python object, which also makes the events and views."""

from collections.abc import Mapping
from operator import itemgetter

import numpy as np

from kartentisch.core.game import ObservedEvent, Opening, Standing
from kartentisch.core.values import Event, Move
from kartentisch.games.kernels import MAX_MOVES
from kartentisch.games.krass_kariert import events, pad
from kartentisch.games.krass_kariert.engine import rules, scoring
from kartentisch.games.krass_kariert.engine.house_rules import rules_struct
from kartentisch.games.krass_kariert.engine.moves import list_moves
from kartentisch.games.krass_kariert.engine.state import ENDED_BY, RUNNING, KariertDeal, as_deal
from kartentisch.games.krass_kariert.events import CardsPlayed, ReserveTaken
from kartentisch.games.krass_kariert.notation import CARDS, MOVES, Card, KariertMove
from kartentisch.games.krass_kariert.view import KariertView
from kartentisch.jit import Buffer, DeckBytes, MoveCodes, new_buffer, typed_entry_point

NAME = "krass-kariert"


# A move returns one packed integer: the number of legal moves, and from this bit the seat on turn.
_TURN = 8
_COUNT_MASK = (1 << _TURN) - 1


@typed_entry_point
def _begin(buffer: Buffer, deck: DeckBytes, leader: int, moves: MoveCodes) -> int:
    deal = as_deal(buffer)
    rules.deal_cards(deal, deck, leader)
    return list_moves(deal, moves) | deal.turn << _TURN


@typed_entry_point
def _play(buffer: Buffer, move: int, moves: MoveCodes) -> int:
    deal = as_deal(buffer)
    return rules.play(deal, move, moves) | deal.turn << _TURN


class KariertPosition:
    """A deal in progress. It implements `core.game.Position`, which documents its members."""

    __slots__ = ("_codes", "_deal", "_listed", "_opening", "_play", "buffer", "legal_moves", "turn")

    legal_moves: tuple[KariertMove, ...]
    turn: int | None
    deals_scored = ()

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._play = _play()
        self._codes = np.empty(MAX_MOVES, np.int16)
        self._listed = self._codes.data
        self.buffer = new_buffer(KariertDeal)
        self._deal = deal = as_deal(self.buffer)
        deal.seats = seats = len(opening.standing)
        deal.chips[:seats] = opening.standing
        deal.rules, deal.number = rules_struct(opening.rules), opening.number
        self._set_turn(_begin()(self.buffer, opening.cards, opening.leader, self._codes))

    def play(self, move: Move) -> None:
        self._set_turn(self._play(self.buffer, move._code, self._codes))

    def _set_turn(self, packed: int) -> None:
        count = packed & _COUNT_MASK
        self.turn = packed >> _TURN if count else None
        if count > 1:
            self.legal_moves = itemgetter(*self._listed[:count])(MOVES)
        else:
            self.legal_moves = (MOVES[self._listed[0]],) if count else ()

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
    def penalties(self) -> tuple[int, ...]:
        return tuple(self._deal.lost[: self._deal.seats])

    @property
    def next_leader(self) -> int:
        return scoring.next_leader(self._deal)

    def score_entry(self, entry: Mapping[str, object], *, strict: bool) -> Event:
        pad.score_entry(self._deal, entry)
        self._set_turn(0)
        return self._end_event()

    def _end_event(self) -> Event:
        return events.DealEnded(events.ENDINGS[self._deal.ending], self.penalties, self.standing)

    def start_event(self) -> ObservedEvent:
        def seen_by(seat: int | None) -> Event:
            return events.DealStarted(self._opening.number, deal.leader, self._hand(seat), reserves)

        deal, reserves = self._deal, self._reserves()
        return ObservedEvent(seen_by(None), {seat: seen_by(seat) for seat in range(deal.seats)})

    def play_with_events(self, move: Move) -> list[ObservedEvent]:
        assert isinstance(move, KariertMove)
        deal = self._deal
        seat, tricks_played = deal.turn, deal.tricks_played
        played = [other for other in range(deal.seats) if deal.strengths[other] or other == seat]
        self.play(move)
        happened: list[Event] = []
        if deal.tricks_played > tricks_played:
            happened.append(events.TrickWon(deal.winner, deal.to_place))
            happened += [events.WentOut(other) for other in played if self._is_out(other)]
        if deal.ending != RUNNING:
            happened.append(self._end_event())
        return [_move_event(seat, move), *map(ObservedEvent, happened)]

    def _is_out(self, seat: int) -> bool:
        deal = self._deal
        draws = deal.to_place and seat == deal.winner
        return not (deal.hand_sizes[seat] or draws or deal.lost[seat])

    def view(self, seat: int | None, history: tuple[Event, ...]) -> KariertView:
        deal = self._deal
        trick = _open_trick(history)
        plays = (turn for turn in trick if isinstance(turn, CardsPlayed))
        on_turn = seat is not None and seat == self.turn
        return KariertView(
            game=NAME,
            seat=seat,
            turn=self.turn,
            hand=self._hand(seat),
            standing=self.standing,
            legal_moves=self.legal_moves if on_turn else (),
            losers=self.losers,
            deal=self._opening.number,
            hand_sizes=tuple(deal.hand_sizes[: deal.seats]),
            rules=self._opening.rules,
            history=history,
            reserves=self._reserves(),
            pile_size=rules.dealt_pile_size(deal.seats) - deal.pile_index,
            leader=deal.leader,
            trick=trick,
            best=next((play for play in plays if play.seat == deal.winner), None),
            waiting=self._waiting(),
            draws=deal.draws if trick else 0,
            to_place=deal.to_place,
            drawn=CARDS[deal.pile[deal.pile_index]] if on_turn and deal.to_place else None,
        )

    def _hand(self, seat: int | None) -> tuple[Card, ...]:
        if seat is None:
            return ()
        return _cards(self._deal.hands[seat][: self._deal.hand_sizes[seat]])

    def _reserves(self) -> tuple[tuple[Card, ...], ...]:
        deal = self._deal
        counts = deal.reserve_counts[: deal.seats]
        return tuple([_cards(deal.reserves[seat][:count]) for seat, count in enumerate(counts)])

    def _waiting(self) -> tuple[int, ...]:
        if self.turn is None:
            return ()
        deal, waiting = self._deal, [self.turn]
        while (seat := rules.next_in_trick(deal, waiting[-1])) != deal.leader:
            waiting.append(seat)
        return tuple(waiting[1:])


def _cards(values: list[int]) -> tuple[Card, ...]:
    return tuple([CARDS[value] for value in values])


def _move_event(seat: int, move: KariertMove) -> ObservedEvent:
    def seen(position: int | None) -> Event:
        if move.combination:
            return CardsPlayed(seat, move.cards, move.combination, position)
        if move.action == "reserve":
            return ReserveTaken(seat, move.cards[0], position)
        return events.CardPlaced(seat, move.cards[0] if position else None, position)

    return ObservedEvent(seen(None), {seat: seen(move.position)})


def _open_trick(history: tuple[Event, ...]) -> tuple[CardsPlayed | ReserveTaken, ...]:
    turns = []
    for event in reversed(history):
        if isinstance(event, events.TrickWon):
            break
        if isinstance(event, CardsPlayed | ReserveTaken):
            turns.append(event)
    return tuple(reversed(turns))
