"""Random numbers in compiled code: fast and repeatable, and not for secrets."""

from kartentisch.core.kernel import Ints, kernel

Dice = Ints  # one 64-bit integer, which each throw advances
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407  # Knuth's, from MMIX
_STATES = (1 << 63) - 1
_BITS = 31  # only the high bits of such a generator are good


@kernel
def below(dice: Dice, limit: int) -> int:
    """From 0 up to, but not including, a limit of at most 2**31."""
    thrown = int(dice[0]) * _MULTIPLIER + _INCREMENT & _STATES
    dice[0] = thrown
    return (thrown >> 63 - _BITS) * limit >> _BITS


@kernel
def fraction(dice: Dice) -> float:
    """Between 0 and 1."""
    return (below(dice, 1 << _BITS) + 0.5) / (1 << _BITS)


@kernel
def shuffle(dice: Dice, cards: Ints, count: int) -> None:
    """The first `count` cards."""
    for index in range(count - 1, 0, -1):
        other = below(dice, index + 1)
        cards[index], cards[other] = cards[other], cards[index]
