"""Dealing the cards that a record of Krass Kariert leaves out, around those that it states.

A hidden hand first gets its present cards, and its moves are undone to find those it was dealt.
If the record says how its cards lay, a depth-first search then finds places for its moves.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from kartentisch.core.errors import BadInput
from kartentisch.core.game import Opening
from kartentisch.games.krass_kariert.engine.cards import NO_CARD
from kartentisch.games.krass_kariert.engine.moves import (
    PLACE,
    TAKE_RESERVE,
    decode_move,
    encode_move,
)
from kartentisch.games.krass_kariert.engine.rules import dealt_hand_size, dealt_pile_size
from kartentisch.games.krass_kariert.engine.values import MOVES, VALUES, KariertMove
from kartentisch.games.krass_kariert.game import GAME
from kartentisch.match.deal import Deal
from kartentisch.match.unknown_cards import PartialDeck

Holding = Counter[int | None]  # These are a hand's cards, in no order. None is an unknown one.
Cards = tuple[int, ...]
Arrangement = tuple[list[int], list[KariertMove]]
MIN_RESTART = 100
MAX_TRIES, MAX_SEARCH_STEPS = 5_000, 300_000  # A record that no deal fits must not hang.


class Turn(NamedTuple):
    """One move of a record, with what was known just before it."""

    seat: int
    move: KariertMove  # Its position, and a drawn card, may be stand-ins.
    place: int | None  # the move's real index in the hand, if that is known
    held: Holding
    draw: int  # This is where the pile's top card lies in the deck.


class Dealer(NamedTuple):
    """All that a record says about one deal."""

    opening: Opening
    cards: PartialDeck
    unknown: Counter[int]  # the cards for the unknown places of the hands and of the pile
    hidden: Mapping[int, Holding]  # by seat, the hands that could not be followed exactly
    turns: Sequence[Turn]
    is_over: bool

    def deal(self, seed: int) -> Deal:
        """Return a random deal that fits, by rejection sampling."""
        search = _PlaceSearch(Random(seed))
        for _ in range(MAX_TRIES):
            deal = self._attempt(search)
            if deal and (deal.replayed().turn is None) == self.is_over:
                return deal
            if search.steps >= MAX_SEARCH_STEPS:
                break
        raise _no_deal("the known cards")

    def _attempt(self, search: "_PlaceSearch") -> Deal | None:
        rng, seats = search.rng, len(self.opening.standing)
        size, pool = dealt_hand_size(seats), [*self.unknown.elements()]
        rng.shuffle(pool)
        deck, moves = [card or NO_CARD for card in self.cards], [turn.move for turn in self.turns]
        for seat, held in self.hidden.items():
            own = {at: turn for at, turn in enumerate(self.turns) if turn.seat == seat}
            hand = [card or pool.pop() for card in held.elements()]
            rng.shuffle(hand)
            undone = [_undo(turn, hand, deck, rng) for turn in reversed(own.values())][::-1]
            dealt = slice(seat * size, (seat + 1) * size)
            is_ordered = NO_CARD not in deck[dealt]
            if is_ordered or any(turn.place is not None for turn in own.values()):
                turns = [t._replace(move=m) for t, m in zip(own.values(), undone, strict=True)]
                lying = tuple(deck[dealt]) if is_ordered else (NO_CARD,) * size
                spare = () if is_ordered else tuple(sorted(hand))
                if not (found := search.arrange(turns, lying, spare)):
                    if is_ordered and all(
                        self.cards[t.draw] for t in turns if t.move.action == "place"
                    ):
                        raise _no_deal(f"the cards of seat {seat}")  # No other try would differ.
                    return None
                hand, undone = found
            deck[dealt] = hand
            for at, move in zip(own, undone, strict=True):
                moves[at] = move
        pile = slice(-dealt_pile_size(seats), None)
        deck[pile] = [card or pool.pop() for card in deck[pile]]
        return Deal(GAME, self.opening._replace(cards=bytes(deck)), [*moves])


def _no_deal(cards: str) -> BadInput:
    advice = "write each hand and play in the order of its cards, or give more positions and draws"
    fault = f"no deal was found in which {cards} lie as written and allow these moves"
    return BadInput("bad-cards", f"{fault}; {advice}")


def _faces(move: KariertMove) -> list[int]:
    return [VALUES[card] for card in move.cards]


def _undo(turn: Turn, hand: list[int], deck: list[int], rng: Random) -> KariertMove:
    """Take the move back at a random place, and settle the card if it draws an unknown one."""
    opcode = decode_move(turn.move._code)[0]
    if opcode < TAKE_RESERVE:
        index = rng.randrange(len(hand) + 1)
        hand[index:index] = _faces(turn.move)
        return MOVES[encode_move(opcode, index)]
    card = deck[turn.draw] if opcode >= PLACE else opcode - TAKE_RESERVE
    cards = [card] if card else Counter[int | None](hand) - turn.held
    index = rng.choice([at for at, each in enumerate(hand) if each in cards])
    if opcode >= PLACE:
        deck[turn.draw], opcode = hand[index], PLACE + hand[index]
    del hand[index]
    return MOVES[encode_move(opcode, index)]


class _PlaceSearch:
    """The search for one seat's places. `NO_CARD` in a hand may become any of the spare cards."""

    def __init__(self, rng: Random) -> None:
        self.rng, self.steps, self._restart_at = rng, 0, 0
        self._dead_ends: set[tuple[int, Cards, Cards]] = set()

    def arrange(self, turns: Sequence[Turn], hand: Cards, spare: Cards) -> Arrangement | None:
        """Return the hand as it was dealt, and its moves.

        A wrong place may show only many moves later, so the search restarts now and then.
        """
        self._dead_ends.clear()
        while self.steps < MAX_SEARCH_STEPS and (0, hand, spare) not in self._dead_ends:
            self._restart_at = self.steps + MIN_RESTART + self.steps // 100
            if found := self._search(turns, hand, spare, 0):
                return found
        return None

    def _search(
        self, turns: Sequence[Turn], hand: Cards, spare: Cards, at: int
    ) -> Arrangement | None:
        """Return the hand before the turn with this index, and the moves from there on."""
        self.steps += 1
        if at == len(turns):
            rest = self.rng.sample(spare, len(spare))
            return [card or rest.pop() for card in hand], []
        if (at, hand, spare) in self._dead_ends:
            return None
        options = [*_options(turns[at], hand, spare)]
        self.rng.shuffle(options)
        for move, after, left in options:
            if found := self._search(turns, after, left, at + 1):
                before, index = found[0], move.position - 1
                is_play = move.action == "play"
                before[index : index + (not is_play)] = _faces(move) * is_play
                return before, [move, *found[1]]
            if self.steps > self._restart_at:
                return None
        self._dead_ends.add((at, hand, spare))
        return None


def _options(turn: Turn, hand: Cards, spare: Cards) -> Iterator[tuple[KariertMove, Cards, Cards]]:
    """Yield each way to make the move, with the hand and the spare cards that it leaves."""
    opcode, faces = decode_move(turn.move._code)[0], _faces(turn.move)
    for index in range(len(hand) + 1) if turn.place is None else [turn.place]:
        if opcode >= TAKE_RESERVE:
            yield MOVES[encode_move(opcode, index)], (*hand[:index], *faces, *hand[index:]), spare
            continue
        end, left = index + len(faces), [*spare]
        for card, face in zip_longest(hand[index:end], faces):
            if card == NO_CARD and face in left:
                left.remove(face)
            elif card != face:
                break
        else:
            yield MOVES[encode_move(opcode, index)], hand[:index] + hand[end:], tuple(left)
