"""What tells two moves apart in Krass Kariert."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.coach.comparison import States
from kartentisch.coach.facts import Fact, Topic, about_player
from kartentisch.coach.principles.krass_kariert.hands import fewest_plays, plays_in
from kartentisch.coach.tuning import Tuning
from kartentisch.games.krass_kariert.ai.tuning import BASE_REWARD_SCALE
from kartentisch.games.krass_kariert.engine.combinations import KIND_STEP
from kartentisch.games.krass_kariert.engine.state import LAST_HOLDER, STUCK
from kartentisch.games.krass_kariert.engine.values import Card, KariertMove
from kartentisch.games.krass_kariert.engine.view import KariertView
from kartentisch.games.krass_kariert.text.notation import spoken

TUNING = Tuning(0.1, 0.15, BASE_REWARD_SCALE, search_effort=64, samples=256, max_samples=512)
LABELS = {
    "out-now": "You are out after this trick",
    "draws": "You win this trick and must draw cards",
    "other-stuck": "{player} gets stuck in this trick and loses",
    "anybody-stuck": "Another player gets stuck in this trick and loses",
    "stuck-soon": "You get stuck within the next two tricks",
    "keeps": "You keep your {card}",
    "plays-needed": "Plays that you need to empty your hand",
    "reserves-left": "Reserves that you have left",
    "wins-trick": "You win this trick",
    "strongest": "Your best combination afterwards",
    "reserve-next": "You take a reserve in the next trick",
    "wins-next": "You win the next trick",
    "no-reserves": "You run out of reserves",
    "goes-out": "You get rid of all your cards",
    "last-holder": "You are the last one left with cards",
    "other-reserve": "{player} takes a reserve in this trick",
    "other-wins": "{player} wins this trick",
    "penalty": "You lose the deal",
}
THEMES = ("lead", "beat", "special", "reserve", "place")
RARE = 0.1


def penalties(states: States) -> NDArray[Any]:
    """Return a 1 for each seat that lost."""
    return states["lost"][..., : states["seats"].max()]


def facts(view: KariertView, moves: Sequence[KariertMove], states: States) -> Iterator[Fact]:
    """Yield all that may tell the two moves apart."""
    assert view.seat is not None
    if not view.drawn:
        yield from _this_trick(view, view.seat, states[..., 0])
    yield from _hand(view, view.seat, moves)
    # A drawn card is placed between two tricks, so the next one is the first that was kept.
    yield from _later(view, view.seat, states, following=0 if view.drawn else 1)


def _this_trick(view: KariertView, seat: int, after: States) -> Iterator[Fact]:
    stuck = after["ending"] == STUCK
    wins, draws = ~stuck & (after["winner"] == seat), after["to_place"] > 0
    out = ~stuck & (after["hand_sizes"][..., seat] == 0) & ~(wins & draws)
    if (wins & draws).mean(axis=1).max() < RARE:  # Otherwise winning is no plain gain.
        yield Fact("wins-trick", Topic.TRICK, "chance", 0.15, wins)
    yield Fact("draws", Topic.TRICK, "chance", -0.15, wins & draws)
    yield Fact("out-now", Topic.TRICK, "chance", 0.1, out & (after["lost"][..., seat] == 0))
    yield Fact("anybody-stuck", Topic.OPPONENT, "chance", 0.1, stuck)
    for other in view.waiting:
        player = about_player(view, other)
        loses = stuck & (after["lost"][..., other] > 0)
        takes = after["reserve_counts"][..., other] < len(view.reserves[other])
        goes_higher = ~stuck & (after["winner"] == other)
        yield Fact("other-stuck", Topic.OPPONENT, "chance", 0.08, loses, player)
        yield Fact("other-reserve", Topic.OPPONENT, "chance", 0.15, takes, player)
        if not draws.any():
            yield Fact("other-wins", Topic.OPPONENT, "chance", -0.3, goes_higher, player)


def _hand(view: KariertView, seat: int, moves: Sequence[KariertMove]) -> Iterator[Fact]:
    hands = [view.hand_after(move) for move in moves]
    reserves = [len(view.reserves[seat]) - (move.action == "reserve") for move in moves]
    yield Fact("reserves-left", Topic.HAND, "number", 0.3, np.array(reserves))
    yield Fact("plays-needed", Topic.HAND, "number", -0.6, np.array([*map(fewest_plays, hands)]))
    for card in "SXD":
        keeps = np.array([hand.count(Card(card)) >= view.hand.count(Card(card)) for hand in hands])
        details = {"card": (card, _card_words([card]))}
        yield Fact("keeps", Topic.HAND, "yes-no", 0.4, keeps, details)
    if all(hands):
        tops = [max(plays_in(hand), key=lambda play: play[0]) for hand in hands]
        held = [hand[span.start : span.stop] for hand, (_, span) in zip(hands, tops, strict=True)]
        cards = tuple(("-".join(each), _card_words(each)) for each in held)
        strengths = np.array([combination.strength for combination, _ in tops])
        yield Fact("strongest", Topic.HAND, "cards", KIND_STEP / 4, strengths, cards=cards)


def _later(view: KariertView, seat: int, states: States, following: int) -> Iterator[Fact]:
    after, end = states[..., following], states[..., -1]
    reserves, loses = states["reserve_counts"][..., seat], end["lost"][..., seat] > 0
    held = reserves[..., 0] if following else len(view.reserves[seat])
    is_played = states[..., 0]["ending"] == 0 if following else True
    wins = is_played & (after["ending"] != STUCK) & (after["winner"] == seat)
    stuck = loses & (states[..., following + 1]["ending"] == STUCK)
    out = (end["hand_sizes"][..., seat] == 0) & ~loses
    yield Fact("reserve-next", Topic.LATER, "chance", -0.12, reserves[..., following] < held)
    yield Fact("wins-next", Topic.LATER, "chance", 0.15, wins)
    yield Fact("stuck-soon", Topic.LATER, "chance", -0.07, stuck)
    yield Fact("no-reserves", Topic.LATER, "chance", -0.12, reserves[..., -1] == 0)
    yield Fact("goes-out", Topic.LATER, "chance", 0.1, out)
    yield Fact("last-holder", Topic.LATER, "chance", -0.07, loses & (end["ending"] == LAST_HOLDER))


def theme(view: KariertView, moves: Sequence[KariertMove], told: Sequence[str]) -> str:
    """Say what kind of mistake the second move is."""
    if not any(move.combination for move in moves):
        return "place"
    if not all(move.combination for move in moves):
        return "reserve"
    best, other = ({card.face for card in move.cards} & set("XSD") for move in moves)
    if best != other:
        return "special"
    return "beat" if view.trick else "lead"


def with_move(view: KariertView, move: KariertMove, other: KariertMove) -> str:
    """Name the move by its cards, and by its position unless the other move's cards differ."""
    place = f"at position {move.position}"
    if move.action == "place":
        return place
    cards = _card_words(move.cards)
    if move.action == "reserve":
        return f"with the reserve {cards} {place}"
    if (move.action, move.cards) == (other.action, other.cards):
        return f"with the {cards} {place}"
    return f"with the {cards}"


def _card_words(cards: Sequence[str]) -> str:
    return "-".join(map(spoken, cards))
