"""Rules of thumb for Krass Kariert: make the move that leaves the best hand.

A hand is good if it takes few plays to empty and holds strong combinations. So the cards that
separate combinations go first, strong ones are kept, and a new card goes where it fits.

It uses only the documented `View`, so this is also an example of how to write a bot.
"""

from functools import lru_cache

from kartentisch.games.krass_kariert.engine.values import KariertMove
from kartentisch.games.krass_kariert.engine.view import KariertView

DEFAULT_EFFORT, SHARE_BY_HABIT = 128, 0.5
# Holding each kind of play is worth as much as saving this many plays.
HOLDING_VALUE = {
    "draw": 0.5,
    "single": 0.0,
    "straight-of-two": 0.25,
    "pair": 0.5,
    "straight-of-three": 0.8,
    "triple": 1.0,
    "stop": 1.3,
}
VALUE_PER_CARD_NUMBER = 0.025
MAX_COMBINATION_SIZE = 3


def choose(view: KariertView) -> KariertMove:
    """Return a move for the seat on turn. A reserve is taken only if nothing can be played."""
    plays = [move for move in view.legal_moves if move.combination]
    return min(
        plays or view.legal_moves,
        key=lambda move: (
            _hand_cost(view.hand_after(move)),
            -move.combination.strength if move.combination else 0,
        ),
    )


@lru_cache(maxsize=50_000)
def _hand_cost(hand: tuple[str, ...]) -> float:
    """Return how many plays it takes to empty the hand, minus the value of holding them."""
    if not hand:
        return 0.0
    costs = []
    for length in range(1, min(MAX_COMBINATION_SIZE, len(hand)) + 1):
        if combination := KariertView.combination(hand[:length]):
            worth = HOLDING_VALUE[combination.kind] + VALUE_PER_CARD_NUMBER * (
                combination.number or 0
            )
            costs.append(1 - worth + _hand_cost(hand[length:]))
    return round(min(costs), 6)
