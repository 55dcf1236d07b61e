"""What tells two moves apart in Kalter Schlag."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.coach.comparison import States
from kartentisch.coach.facts import Fact, Topic, about_player
from kartentisch.coach.tuning import Tuning
from kartentisch.games.kalter_schlag.ai.tuning import BASE_REWARD_SCALE
from kartentisch.games.kalter_schlag.engine.cards import SUIT, SUIT_MATES, SUITS
from kartentisch.games.kalter_schlag.engine.state import SEATS, TRICKS
from kartentisch.games.kalter_schlag.engine.values import NUMBERS, Card, SchlagMove
from kartentisch.games.kalter_schlag.engine.view import SchlagView
from kartentisch.games.kalter_schlag.text.notation import SUIT_WORDS, spoken

TUNING = Tuning(15, 60.0, BASE_REWARD_SCALE, search_effort=512, samples=512, max_samples=1024)
LABELS = {
    "takes-all": "You take all eight tricks",
    "other-takes-all": "Somebody else takes all eight tricks",
    "takes-trick": "You take this trick",
    "trick-points": "Card points that you take in this trick, on average",
    "empties-suit": "You have no {suit} left",
    "later-points": "Card points that you take later, on average",
    "last-trick": "You take the last trick",
    "no-more-tricks": "You take no later trick",
    "sheds": "Card points that you get rid of now, on average",
    "later-suit": "Later you take a trick in which a {suit} is led",
    "lowest-left": "Your lowest {suit} left",
    "penalty": "You get the penalty",
    "own-penalty": "Your penalty, on average",
    "kept-card": "The card that you keep instead takes a later trick",
    "trickless": "Somebody takes no trick at all, which doubles the penalty",
    "others-penalty": "Each other player's penalty, on average",
    "void": "{player} cannot follow suit, and the trick is yours",
    "goes-higher": "{player} takes this trick with the {card}",
}
THEMES = ("call", "all-tricks", "lead", "duck", "take", "shed")
UNLIKELY = 0.25


def penalties(states: States) -> NDArray[Any]:
    """Return each seat's penalty."""
    return states["penalties"]


def facts(view: SchlagView, moves: Sequence[SchlagMove], states: States) -> Iterator[Fact]:
    """Yield all that may tell the two moves apart."""
    assert view.seat is not None
    cards = [move.card for move in moves]
    yield from _this_trick(view, view.seat, cards, states[..., 0])
    yield from _hand(view, cards)
    if cards[0] != cards[1]:
        yield from _later(view.seat, cards, states[..., : len(view.hand)])
    yield from _score(view.seat, states[..., -1])


def _this_trick(view: SchlagView, seat: int, cards: list[Card], after: States) -> Iterator[Fact]:
    takes = after["winner"] == seat
    points = after["points"][..., seat] - view.points[seat]
    shed = np.array([[card.points] for card in cards]) * ~takes
    yield Fact("takes-trick", Topic.TRICK, "chance", -0.15, takes)
    yield Fact("trick-points", Topic.TRICK, "number", -3, points)
    yield Fact("sheds", Topic.TRICK, "number", 3, shed)
    suit_led = np.asarray(SUIT_MATES)[after["trick"][..., 0]]
    for other in [(seat + step) % SEATS for step in range(1, SEATS - len(view.trick))]:
        player = about_player(view, other)
        if not view.trick and cards[0].suit != cards[1].suit:
            void = after["void_cards"][..., other] & suit_led != 0
            yield Fact("void", Topic.OPPONENT, "chance", -0.15, void & takes, player)
        # Who goes higher matters only if the trick would otherwise be this seat's more often.
        for card in view.unseen if takes[0].mean() < takes[1].mean() else ():
            wins = (after["winner"] == other) & (after["best"] == NUMBERS[card])
            details = player | {"card": (str(card), spoken(card))}
            yield Fact("goes-higher", Topic.OPPONENT, "chance", 0.3, wins, details)


def _hand(view: SchlagView, cards: list[Card]) -> Iterator[Fact]:
    def is_lone(card: Card) -> bool:
        return sum(own.suit == card.suit for own in view.hand) == 1

    for suit in sorted({card.suit for card in cards} & {card.suit for card in view.unseen}):
        left = [[own for own in view.hand if own.suit == suit and own != card] for card in cards]
        if all(left):
            lowest = [each[0] for each in left]
            ranks = np.array([card.strength for card in lowest])
            named = tuple((str(card), spoken(card)) for card in lowest)
            yield Fact("lowest-left", Topic.HAND, "cards", -2, ranks, _about_suit(suit), named)
        elif len(view.hand) > 2 and not all(map(is_lone, cards)):
            empty = np.array([not each for each in left])
            yield Fact("empties-suit", Topic.HAND, "yes-no", 0.5, empty, _about_suit(suit))


def _later(seat: int, cards: list[Card], tricks: States) -> Iterator[Fact]:
    later, end = tricks[..., 1:], tricks[..., -1]
    takes = later["winner"] == seat
    kept = np.array([NUMBERS[card] for card in reversed(cards)])[:, None, None]
    points = end["points"][..., seat] - tricks[..., 0]["points"][..., seat]
    yield Fact("kept-card", Topic.LATER, "chance", -0.15, (later["best"] == kept).any(axis=-1))
    yield Fact("later-points", Topic.LATER, "number", -3, points)
    yield Fact("no-more-tricks", Topic.LATER, "chance", 0.15, ~takes.any(axis=-1))
    yield Fact("last-trick", Topic.LATER, "chance", -0.2, takes[..., -1])
    led = np.asarray(SUIT)[later["trick"][..., 0]]
    for index, suit in enumerate(SUITS):
        taken = (takes & (led == index)).any(axis=-1)
        yield Fact("later-suit", Topic.LATER, "chance", -0.2, taken, _about_suit(suit))
    has_all = end["tricks_taken"] == TRICKS
    own, anybody = has_all[..., seat], has_all.any(axis=-1)
    yield Fact("takes-all", Topic.ALL_TRICKS, "chance", 0.1, own)
    yield Fact("other-takes-all", Topic.ALL_TRICKS, "chance", -0.1, anybody & ~own)


def _score(seat: int, end: States) -> Iterator[Fact]:
    own = penalties(end)[..., seat]
    others = (penalties(end).sum(axis=-1) - own) / (SEATS - 1)
    yield Fact("own-penalty", Topic.RESULT, "number", -3, own)
    yield Fact("others-penalty", Topic.RESULT, "number", 3, others)
    # Whoever is safe wants the penalty to be high, and whoever is doomed wants it low.
    chances = (own > 0).mean(axis=1)
    trickless = np.isin((end["tricks_taken"] == 0).sum(axis=-1), (1, 2))
    if chances.max() < UNLIKELY:
        yield Fact("trickless", Topic.ALL_TRICKS, "chance", 0.1, trickless)
    elif chances.min() > 1 - UNLIKELY:
        yield Fact("trickless", Topic.ALL_TRICKS, "chance", -0.1, trickless)


def theme(view: SchlagView, moves: Sequence[SchlagMove], told: Sequence[str]) -> str:
    """Say what kind of mistake the second move is."""
    if told[0].startswith("call-"):
        return "call"
    if {"takes-all", "other-takes-all"} & set(told):
        return "all-tricks"
    if view.best is None:
        return "lead"
    best_beats, other_beats = (move.card.beats(view.best.card) for move in moves)
    if best_beats == other_beats:
        return "duck" if best_beats and "takes-trick" in told else "shed"
    return "take" if best_beats else "duck"


def with_move(view: SchlagView, move: SchlagMove, other: SchlagMove) -> str:
    """Name the move by its card, its call or both, whichever differs from the other move's."""
    if move.card == other.card:
        return "with a call" if move.doubles else "without"
    if move.doubles and not other.doubles:
        return f"with the {spoken(move.card)} and a call"
    return f"with the {spoken(move.card)}"


def _about_suit(suit: str) -> dict[str, tuple[str, str]]:
    return {"suit": (suit, SUIT_WORDS[suit])}
