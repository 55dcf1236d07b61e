"""A deal of Krass Kariert that fits a view's JSON.

Another seat's hand is laid out in the order in which it is played, so that each play is the hand's
first cards. The cards that nobody has seen are stand-ins, and need not make up a real deck: they
only decide whether the last seat on turn is stuck.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from kartentisch.core.text import quoted
from kartentisch.core.values import Json
from kartentisch.games.krass_kariert.engine.cards import DECK, NAMES, NUMBERS
from kartentisch.games.krass_kariert.engine.combinations import MAX_COMBINATION_SIZE
from kartentisch.games.krass_kariert.engine.moves import may_play
from kartentisch.games.krass_kariert.engine.rules import dealt_hand_size, dealt_pile_size
from kartentisch.games.krass_kariert.engine.state import MAX_HAND_SIZE, RESERVES
from kartentisch.games.krass_kariert.engine.values import VALUES, best_combination
from kartentisch.match.reconstruction import Reconstruction, ShownMove, impossible, last_event

_COPIES = Counter(NAMES[card] for card in DECK)
_ALWAYS_PLAYABLE = "D"
_MOVE_EVENTS = ("cards-played", "reserve-taken", "card-placed")


@dataclass(eq=False, slots=True)
class _HeldCard:
    face: str | None = None  # It is None until the history shows it.
    order: int = 0  # The hand is always sorted by this.

    @property
    def name(self) -> str:
        return self.face or _ALWAYS_PLAYABLE


class _HiddenHand:
    """Follows another seat's cards through the history."""

    def __init__(self, size: int) -> None:
        self.dealt = [_HeldCard() for _ in range(size)]
        self.held = list(self.dealt)
        self.played: list[_HeldCard] = []

    def play(self, face: str) -> bool:
        """Give up a known card with this face, or else an unknown one. Say whether one fits."""
        fitting = [card for card in self.held if card.face == face]
        fitting = fitting or [card for card in self.held if card.face is None]
        if fitting:
            fitting[0].face = face
            self.held.remove(fitting[0])
            self.played.append(fitting[0])
        return bool(fitting)

    def make_stuck(self, best: int) -> None:
        """Choose and arrange the cards still held so that no play is legal, if that can be done."""
        known = tuple(card.face for card in self.held if card.face)
        faces = _unplayable_hand(known, len(self.held), best) or ()
        before = len(self.played)
        for face in faces:
            self.play(face)
        self.held, self.played = self.played[before:] + self.held, self.played[:before]

    def lay_out(self) -> None:
        """Settle each card's place, and go back to the hand that was dealt."""
        for order, card in enumerate(self.played + self.held):
            card.order = order
        self.dealt.sort(key=lambda card: card.order)
        self.held = list(self.dealt)

    def pick_up(self, new: _HeldCard) -> int:
        """Add a card to a hand that is laid out, and return its position."""
        index = sum(card.order < new.order for card in self.held)
        self.held.insert(index, new)
        return index + 1


def reconstruct(view: Json) -> Reconstruction:
    """Work out the deck, and the positions that the history leaves out."""
    start, seats = view["history"][0], len(view["standing"])
    size = dealt_hand_size(seats)
    if [*map(len, start["reserves"])] != [RESERVES] * seats:
        raise impossible(f"history[0].reserves needs {RESERVES} cards for each seat")
    if view["seat"] is not None and len(start["hand"]) != size:
        raise impossible(f"history[0].hand needs {size} cards")
    hands = {seat: _HiddenHand(size) for seat in range(seats) if seat != view["seat"]}
    turns = [
        (at, event) for at, event in enumerate(view["history"]) if event["type"] in _MOVE_EVENTS
    ]
    picked_up = _follow_cards(turns, hands)
    pile = [picked_up[at] for at, event in turns if event["type"] == "card-placed"]
    pile += [_HeldCard(_face(view["drawn"]))] if view["drawn"] else []
    if len(pile) > dealt_pile_size(seats):
        raise impossible("more cards are drawn than the pile has")
    own = [_HeldCard(_face(card)) for card in start["hand"]]
    reserves = [_HeldCard(_face(card)) for pair in start["reserves"] for card in pair]

    def deck() -> list[_HeldCard]:
        dealt = [hands[seat].dealt if seat in hands else own for seat in range(seats)]
        return [card for group in (*dealt, reserves, pile) for card in group]

    for face in Counter(card.face for card in deck() if card.face) - _COPIES:
        raise impossible(f"{quoted(face)} is there more often than the deck has it")
    end = last_event(view, "deal-ended")
    penalties = end["penalties"] if end else [0] * seats
    for seat, hand in hands.items():
        if end and end["ending"] == "stuck" and penalties[seat] and view["best"]:
            hand.make_stuck(view["best"]["combination"]["strength"])
        hand.lay_out()
    cards = [card.name for card in deck()]
    cards += [_ALWAYS_PLAYABLE] * (len(DECK) - len(cards))
    moves = [ShownMove(at, e["seat"], _text(e, picked_up.get(at), hands)) for at, e in turns]
    return Reconstruction(bytes(map(VALUES.__getitem__, cards)), moves, _chips(view, penalties), [])


def _face(card: str) -> str:
    if card not in VALUES:
        raise impossible(f"{quoted(card)} is not a card")
    return NAMES[VALUES[card]]


def _follow_cards(
    turns: list[tuple[int, Json]], hands: dict[int, _HiddenHand]
) -> dict[int, _HeldCard]:
    """Note what the hidden hands play, and return the cards picked up, by their event's index."""
    picked_up = {}
    for at, event in turns:
        hand = hands.get(event["seat"])
        if event["type"] != "cards-played":
            picked_up[at] = _HeldCard(_face(event["card"]) if event["card"] else None)
            if hand:
                hand.held.append(picked_up[at])
        elif hand and not all(hand.play(_face(card)) for card in event["cards"]):
            raise impossible(f"history[{at}]: seat {event['seat']} cannot hold those cards")
        if hand and len(hand.held) > MAX_HAND_SIZE:
            raise impossible(f"history[{at}]: seat {event['seat']} holds too many cards")
    return picked_up


def _text(event: Json, picked_up: _HeldCard | None, hands: dict[int, _HiddenHand]) -> str:
    """Return the event's move. Call this in the order of play, since it moves the hidden cards."""
    hand = hands.get(event["seat"])
    if picked_up:
        prefix = "R" if event["type"] == "reserve-taken" else "+"
        return f"{prefix}{picked_up.name}@{hand.pick_up(picked_up) if hand else event['position']}"
    if hand:
        del hand.held[: len(event["cards"])]
    return f"{'-'.join(event['cards'])}@{1 if hand else event['position']}"


def _chips(view: Json, penalties: list[int]) -> list[int]:
    """K13: each loser of the deal has paid a chip, except those who had none."""
    end = last_event(view, "match-ended")
    broke = end["losers"] if end and end["ended_by"] == "chips" else ()
    return [
        chips + (0 if seat in broke else penalties[seat])
        for seat, chips in enumerate(view["standing"])
    ]


def _unplayable_hand(known: tuple[str, ...], size: int, best: int) -> tuple[str, ...] | None:
    """Return a hand of the known cards and any numbers that has no legal play, by backtracking."""

    def playable(cards: tuple[str, ...]) -> bool:
        combination = best_combination(cards)
        return combination is not None and may_play(combination.strength, best)

    @cache
    def rest(last: tuple[str, ...], known: tuple[str, ...], size: int) -> tuple[str, ...] | None:
        if size == 0:
            return ()
        choices = [(face, known[:at] + known[at + 1 :]) for at, face in enumerate(known)]
        choices += [(NAMES[number], known) for number in NUMBERS if size > len(known)]
        for face, left in choices:
            window = (*last, face)
            if not any(playable(window[first:]) for first in range(len(window))):
                found = rest(window[1 - MAX_COMBINATION_SIZE :], left, size - 1)
                if found is not None:
                    return (face, *found)
        return None

    return rest((), known, size) if len(known) <= RESERVES else None
