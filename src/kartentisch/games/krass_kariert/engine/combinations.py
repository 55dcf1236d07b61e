"""K4, K6 to K8: what can be played from neighbouring cards, and how strong it is.

There are only a few hundred plays, so they are all listed once. Compiled code looks them up by
**window**: one to three cards packed into an integer, the first card in the lowest four bits.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, COPIES, DRAW, NUMBERS, STOP, X
from kartentisch.jit import kernel, lookup_table

MAX_COMBINATION_SIZE = 3
WINDOWS = CARD_VALUES**MAX_COMBINATION_SIZE

# A strength is a kind times KIND_STEP, plus the highest number. The greater strength wins.
KIND_STEP = 16
DRAW_KIND, SINGLE, STRAIGHT_OF_TWO, PAIR, STRAIGHT_OF_THREE, TRIPLE, STOP_KIND = range(7)
NOTHING = 0
DRAW_STRENGTH = 1  # K8: a Draw ranks below every combination
STOP_STRENGTH = STOP_KIND * KIND_STEP  # K7: a Stop ranks above every combination


class Play(NamedTuple):
    """Cards as they lie, with the number that each stands for and the strength that they make."""

    cards: tuple[int, ...]
    numbers: tuple[int, ...]
    strength: int


def strength_of(numbers: Sequence[int]) -> int:
    """K4: the numbers must be equal, or consecutive in any order; 12 does not join 1."""
    count, low, high = len(numbers), min(numbers), max(numbers)
    if low == high:
        kind = (SINGLE, PAIR, TRIPLE)[count - 1]
    elif len(set(numbers)) == count == high - low + 1:
        kind = STRAIGHT_OF_TWO if count == 2 else STRAIGHT_OF_THREE
    else:
        return NOTHING
    return kind * KIND_STEP + high


def _all_plays() -> Iterator[Play]:
    yield Play((STOP,), (STOP,), STOP_STRENGTH)
    yield Play((DRAW,), (DRAW,), DRAW_STRENGTH)
    for count in range(1, MAX_COMBINATION_SIZE + 1):
        for numbers in product(NUMBERS, repeat=count):
            if strength := strength_of(numbers):
                # K6: an X may stand for any of them, and each X has its own number.
                for cards in product(*((number, X) for number in numbers)):
                    if cards.count(X) <= COPIES[X]:
                        yield Play(cards, numbers, strength)


@kernel
def extended(window: int, length: int, card: int) -> int:
    """Return a window of `length` cards with one more card on its right."""
    # The remainder changes no card. It shows the compiler that a window is never negative.
    return window | card % CARD_VALUES << 4 * length


def window_of(cards: Sequence[int]) -> int:
    """Pack one to three cards into a window."""
    return sum(extended(0, index, card) for index, card in enumerate(cards))


PLAYS = sorted(_all_plays(), key=lambda play: (window_of(play.cards), play.strength))
PLAY_COUNT = len(PLAYS)
LENGTH = lookup_table([len(play.cards) for play in PLAYS], np.int8)
STRENGTH = lookup_table([play.strength for play in PLAYS] + [NOTHING], np.int8)
WINDOW = lookup_table([window_of(play.cards) for play in PLAYS], np.int16)
# A window's plays are those from FIRST_PLAY[window] up to FIRST_PLAY[window + 1], weakest first.
FIRST_PLAY = lookup_table(
    np.searchsorted([window_of(play.cards) for play in PLAYS], np.arange(WINDOWS + 1)), np.int16
)
_COUNTS = np.diff(FIRST_PLAY[:])
HAS_SEVERAL_PLAYS = lookup_table(_COUNTS > 1, np.int8)
WEAKEST = lookup_table(np.where(_COUNTS, np.take(STRENGTH[:], FIRST_PLAY[:-1]), NOTHING), np.int8)


@kernel
def card_in(play: int, index: int) -> int:
    """Return one of a play's cards, counting from the left."""
    return WINDOW[play] >> 4 * index & CARD_VALUES - 1


def plays_of(cards: Sequence[int]) -> list[Play]:
    """Return all that these neighbouring cards can be played as, weakest first."""
    if not 1 <= len(cards) <= MAX_COMBINATION_SIZE:
        return []
    window = window_of(cards)
    return PLAYS[FIRST_PLAY[window] : FIRST_PLAY[window + 1]]
