"""Random numbers in compiled code, from a linear congruential generator.

The generator is not cryptographically secure.
"""

from kartentisch.jit.arrays import Ints
from kartentisch.jit.decorators import kernel
from kartentisch.jit.intrinsics import multiply_add

Rng = Ints  # The generator's state is one 64-bit integer, which each draw advances.
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407  # These are Knuth's, from MMIX.
_BITS = 31  # Only the high bits of such a generator are good.


@kernel
def random_below(rng: Rng, limit: int) -> int:
    """Return a number from 0 up to, but not including, a limit of at most 2**31."""
    state = multiply_add(rng[0], _MULTIPLIER, _INCREMENT)
    rng[0] = state
    return (state >> 63 - _BITS) * limit >> _BITS


@kernel
def random_fraction(rng: Rng) -> float:
    """Return a number strictly between 0 and 1."""
    return (random_below(rng, 1 << _BITS) + 0.5) / (1 << _BITS)


@kernel
def shuffle(rng: Rng, cards: Ints, count: int) -> None:
    """Shuffle the first `count` cards in place (Fisher-Yates)."""
    for index in range(count - 1, 0, -1):
        other = random_below(rng, index + 1)
        cards[index], cards[other] = cards[other], cards[index]
