"""Rules of thumb for Krass Kariert: make the move that leaves the best hand.

A hand is good if it takes few plays to empty and holds strong answers. So the cards that separate
combinations go first, the answers are kept, and a new card goes where it fits.

Only the public view is used, so this is also an example of how to write a bot.
"""

from functools import lru_cache

from kartentisch.games.krass_kariert.notation import KariertMove
from kartentisch.games.krass_kariert.view import KariertView

# Holding each kind of play is worth as much as saving this many plays.
ANSWERS = {
    "draw": 0.5,
    "single": 0.0,
    "straight-of-two": 0.25,
    "pair": 0.5,
    "straight-of-three": 0.8,
    "triple": 1.0,
    "stop": 1.3,
}
PER_NUMBER = 0.025
LONGEST = 3


def choose(view: KariertView) -> KariertMove:
    """Return a move for the seat on turn. A reserve is taken only if nothing can be played."""
    plays = [move for move in view.legal_moves if move.combination]
    return min(
        plays or view.legal_moves,
        key=lambda move: (
            _burden(view.hand_after(move)),
            -move.combination.strength if move.combination else 0,
        ),
    )


@lru_cache(maxsize=50_000)
def _burden(hand: tuple[str, ...]) -> float:
    """Return how many plays it takes to empty the hand, less the worth of its answers."""
    if not hand:
        return 0.0
    burdens = []
    for length in range(1, min(LONGEST, len(hand)) + 1):
        if combination := KariertView.combination(hand[:length]):
            worth = ANSWERS[combination.kind] + PER_NUMBER * (combination.number or 0)
            burdens.append(1 - worth + _burden(hand[length:]))
    return round(min(burdens), 6)
