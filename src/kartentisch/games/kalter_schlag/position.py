"""The compiled rules wrapped in a Python object, which also makes the events and views."""

from collections.abc import Mapping
from functools import cache

from kartentisch.core.game import ObservedEvent, Opening, Standing
from kartentisch.core.values import Event, Move
from kartentisch.games.kalter_schlag import events, pad
from kartentisch.games.kalter_schlag.engine import cards, rules, scoring
from kartentisch.games.kalter_schlag.engine.house_rules import rules_struct
from kartentisch.games.kalter_schlag.engine.state import ENDED_BY, SEATS, SchlagDeal, as_deal
from kartentisch.games.kalter_schlag.events import CardPlayed
from kartentisch.games.kalter_schlag.notation import CARDS, MOVES, Card, SchlagMove, cards_in
from kartentisch.games.kalter_schlag.view import SchlagView
from kartentisch.jit import Buffer, DeckBytes, kernel, new_buffer, typed_entry_point

NAME = "kalter-schlag"


# A move returns one packed integer, since each read of the struct from Python costs as much as
# the whole call. The bits of the playable cards come first, and then these.
_TURN, _MAY_CALL = cards.DECK_SIZE, cards.DECK_SIZE + 2


@kernel
def _packed_turn(deal: SchlagDeal) -> int:
    """Pack the playable cards, the seat on turn and whether it may call into one integer."""
    return rules.playable(deal) | deal.turn << _TURN | rules.may_call(deal) << _MAY_CALL


@typed_entry_point
def _begin(buffer: Buffer, deck: DeckBytes, leader: int) -> int:
    deal = as_deal(buffer)
    rules.deal_cards(deal, deck, leader)
    return _packed_turn(deal)


@typed_entry_point
def _play(buffer: Buffer, move: int) -> int:
    deal = as_deal(buffer)
    rules.play(deal, move)
    return _packed_turn(deal)


def _moves_by_byte(first: int) -> list[tuple[SchlagMove, ...]]:
    return [tuple(MOVES[first + bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]


_SUIT_MATES = [int(mates) for mates in cards.SUIT_MATES[:]]
_UNDOUBLED = [_moves_by_byte(first) for first in range(0, rules.CALL, 8)]
_DOUBLING = [_moves_by_byte(first) for first in range(rules.CALL, len(MOVES), 8)]


def _moves(packed: int, by_byte: list[list[tuple[SchlagMove, ...]]]) -> tuple[SchlagMove, ...]:
    first, second, third, fourth = by_byte
    return (
        first[packed & 255]
        + second[packed >> 8 & 255]
        + third[packed >> 16 & 255]
        + fourth[packed >> 24 & 255]
    )


_Turn = tuple[int | None, tuple[SchlagMove, ...]]
# This remembers the turns with one suit or at most two cards to choose from, some 8,000 in all.
_COMMON_TURNS: dict[int, _Turn] = {}


def _unpacked(packed: int) -> _Turn:
    """Return the seat on turn and its legal moves."""
    moves = _moves(packed, _UNDOUBLED)
    common = len(moves) <= 2 or not packed & cards.ALL_CARDS & ~_SUIT_MATES[moves[0]._code]
    if packed >> _MAY_CALL:
        moves += _moves(packed, _DOUBLING)
    found = (packed >> _TURN & 3 if moves else None), moves
    if common:
        _COMMON_TURNS[packed] = found
    return found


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
        deal.totals[:] = opening.standing
        deal.deals_scored[:] = opening.deals_scored or (0,) * SEATS
        deal.rules, deal.number = rules_struct(opening.rules), opening.number
        self.turn, self.legal_moves = _unpacked(
            _begin()(self.buffer, opening.cards, opening.leader)
        )

    def play(self, move: Move) -> None:
        packed = self._play(self.buffer, move._code)
        self.turn, self.legal_moves = _COMMON_TURNS.get(packed) or _unpacked(packed)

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
        def seen_by(seat: int | None) -> Event:
            return events.DealStarted(
                self._opening.number, deal.dealer, deal.turn, self._hand(seat)
            )

        deal = self._deal
        return ObservedEvent(seen_by(None), {seat: seen_by(seat) for seat in range(SEATS)})

    def play_with_events(self, move: Move) -> list[ObservedEvent]:
        assert isinstance(move, SchlagMove)
        deal = self._deal
        call = rules.CALL_NAMES[deal.calls] if move.doubles else None
        happened: list[Event] = [CardPlayed(deal.turn, move.card, call)]
        self.play(move)
        if deal.trick_size == 0:
            trick = tuple([CARDS[card] for card in deal.trick[:]])
            happened.append(events.TrickWon(deal.winner, trick, sum(card.points for card in trick)))
        if rules.is_over(deal):
            happened.append(events.deal_ended(deal))
        return [ObservedEvent(event) for event in happened]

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
            deal=self._opening.number,
            hand_sizes=tuple([hand.bit_count() for hand in deal.hands[:]]),
            rules=self._opening.rules,
            history=history,
            limit=self._opening.rules["limit"],
            deals_scored=self.deals_scored,
            dealer=deal.dealer,
            calls=tuple([play.seat for play in plays[:SEATS] if play.call]),
            multiplier=scoring.call_multiplier(deal),
            trick=trick,
            best=next((play for play in trick if play.seat == deal.winner), None),
            points=tuple(deal.points[:]),
            tricks_taken=tuple(deal.tricks_taken[:]),
            voids=tuple([_suits_in(void_cards) for void_cards in deal.void_cards[:]]),
            unseen=cards_in(cards.ALL_CARDS & ~seen),
        )

    def _hand(self, seat: int | None) -> tuple[Card, ...]:
        return () if seat is None else cards_in(self._deal.hands[seat])


_SUIT_SETS = [(suit, int(cards.SUIT_CARDS[index])) for index, suit in enumerate(cards.SUITS)]


@cache
def _suits_in(card_set: cards.CardSet) -> tuple[str, ...]:
    return tuple([suit for suit, members in _SUIT_SETS if card_set & members])
