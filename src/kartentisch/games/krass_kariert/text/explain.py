"""Reading a typed move, and explaining why it is illegal if it is."""

import re
from collections import Counter
from itertools import permutations
from typing import NamedTuple

from kartentisch.core.errors import AmbiguousMove, IllegalMove
from kartentisch.core.text import listed, quoted
from kartentisch.games.krass_kariert.engine.combinations import MAX_COMBINATION_SIZE
from kartentisch.games.krass_kariert.engine.values import (
    VALUES,
    Action,
    Card,
    KariertMove,
    best_combination,
    fits,
)
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text.notation import spoken, words

_SHAPE = re.compile(r"(?P<prefix>[R+]?)(?P<cards>[^@]*)(?:@(?P<position>[0-9]{1,3}))?")
_ACTIONS: dict[str, Action] = {"": "play", "R": "reserve", "+": "place"}


class MovePattern(NamedTuple):
    """A typed move. It may leave out the cards, the position, or an X's number."""

    action: Action
    cards: tuple[Card, ...]
    position: int | None


def read_move(text: str, view: KariertView) -> KariertMove:
    """Return the one legal move that the text fits, or raise `IllegalMove` with the reason."""
    pattern = read_pattern(text, view)
    options = options_for(pattern, view)
    if not options and pattern.position is None and len(pattern.cards) <= MAX_COMBINATION_SIZE:
        orders = [pattern._replace(cards=cards) for cards in permutations(pattern.cards)]
        options = list(dict.fromkeys(move for each in orders for move in options_for(each, view)))
    if not options:
        raise why_not(pattern, view)
    if len(options) > 1:
        raise AmbiguousMove(options)
    return options[0]


def read_pattern(text: str, view: KariertView) -> MovePattern:
    """Return what the text says about a move, without asking whether that is legal."""
    found = _SHAPE.fullmatch("-".join(words(text)))
    if found and found[0]:
        names = found["cards"].split("-") if found["cards"] else []
        position = int(found["position"]) if found["position"] else None
        action = _ACTIONS[found["prefix"]]
        if action == "play" and not names and view.drawn:
            action = "place"
        if all(name in VALUES for name in names) and (action == "play" or len(names) <= 1):
            return MovePattern(action, tuple(map(Card, names)), position)
    raise IllegalMove(
        "unreadable", f"{quoted(text)} is not a move; one would be {view.legal_moves[0]}"
    )


def options_for(pattern: MovePattern, view: KariertView) -> list[KariertMove]:
    """Return the legal moves that fit the pattern."""
    return [
        move
        for move in view.legal_moves
        if move.action == pattern.action
        and pattern.position in (None, move.position)
        and (not pattern.cards or fits(pattern.cards, move.cards))
    ]


def why_not(pattern: MovePattern, view: KariertView) -> IllegalMove:
    """Return the error that explains why no legal move fits the pattern."""
    if view.drawn and (pattern.action != "place" or pattern.cards not in ((), (view.drawn,))):
        return IllegalMove("must-place", f"first place the {spoken(view.drawn)} that you drew")
    if pattern.action == "play":
        return _hand_error(pattern, view.hand) or combination_error(pattern.cards, view)
    if pattern.action == "place" and not view.drawn:
        return IllegalMove("nothing-to-place", "you have not drawn a card")
    if pattern.action == "reserve":
        assert view.seat is not None
        reserves = view.reserves[view.seat]
        if not view.trick:
            return IllegalMove("leader-must-play", "you lead, so you must play")
        if not reserves:
            return IllegalMove("no-such-reserve", "you have no reserve left")
        if pattern.cards and pattern.cards[0] not in reserves:
            left = listed(map(spoken, dict.fromkeys(reserves)), "or")
            return IllegalMove("no-such-reserve", f"as a reserve you can take only {left}")
    return IllegalMove("wrong-position", f"choose a position from 1 to {len(view.hand) + 1}")


def _hand_error(pattern: MovePattern, hand: tuple[Card, ...]) -> IllegalMove | None:
    faces = tuple(card.face for card in pattern.cards)
    if not faces:
        return IllegalMove("wrong-position", f"no play starts at position {pattern.position}")
    if len(faces) > MAX_COMBINATION_SIZE:
        return IllegalMove("too-many-cards", "a combination has at most three cards")
    for face in Counter(faces) - Counter(hand):
        held = {0: "no", 1: "only one", 2: "only two"}[hand.count(face)]
        return IllegalMove("not-in-hand", f"you hold {held} {spoken(face)}")
    spans = [hand[index : index + len(faces)] for index in range(len(hand) - len(faces) + 1)]
    places = {at: span for at, span in enumerate(spans, 1) if sorted(span) == sorted(faces)}
    if not places:
        together = listed(map(spoken, faces))
        return IllegalMove("not-adjacent", f"{together} are not next to each other")
    if pattern.position is not None and places.get(pattern.position) != faces:
        lying = listed(f"{'-'.join(span)}@{at}" for at, span in places.items())
        return IllegalMove("wrong-position", f"that is not how your cards lie; you hold {lying}")
    return None


def error_code_for(cards: tuple[Card, ...]) -> str:
    """Return the error code for neighbouring cards that no legal move plays."""
    if best_combination(cards):
        return "too-weak"
    return "must-be-alone" if "S" in cards or "D" in cards else "not-a-combination"


def combination_error(cards: tuple[Card, ...], view: KariertView) -> IllegalMove:
    """Return the error that explains why no legal move plays these neighbouring cards."""
    code = error_code_for(cards)
    if combination := best_combination(cards):
        assert view.best is not None
        best = view.best.combination
        other = "an equal one" if combination == best else f"a {best}"
        return IllegalMove(code, f"a {combination} does not beat {other}")
    for card in cards:
        if card in ("S", "D"):
            return IllegalMove(code, f"a {spoken(card)} is played alone")
    reason = f"{listed(cards)} are neither equal nor consecutive"
    if {1, 12} <= {card.number for card in cards}:
        reason += ": 12 does not join 1"
    return IllegalMove(code, reason)
