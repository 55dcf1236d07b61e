"""Compiled code computes what the same functions do as plain Python."""

import numpy as np

from kartentisch.games.kalter_schlag.ai.holdings import random_member
from kartentisch.jit.native import entry_point
from kartentisch.jit.rng import random_below


def draws(rng, members, out):
    for index in range(len(out)):
        out[index] = random_below(rng, 3) + 4 * random_member(members, rng)


def test_draws_in_a_row_survive_the_optimizer():
    """The generator overflows on purpose, and LLVM must not assume that it does not."""
    plain, compiled = np.zeros((2, 200), np.int64)
    draws(np.array([5]), 0b101100, plain)
    entry_point(draws, nogil=False)(np.array([5]), 0b101100, compiled)
    assert (plain == compiled).all()
