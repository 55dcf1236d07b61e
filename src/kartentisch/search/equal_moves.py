"""Which of a view's moves the rules cannot tell apart."""

import numpy as np

from kartentisch.core.values import Move, View
from kartentisch.games.kernels import game
from kartentisch.jit import Buffer, Ints, specialize, template
from kartentisch.search.determinization import Determinization
from kartentisch.search.network import as_scratch


@template
def _find_firsts(buffer: Buffer, memory: Buffer, firsts: Ints) -> None:
    deal, scratch = game.as_deal(buffer), as_scratch(memory)
    moves = scratch.moves
    for index in range(len(firsts)):
        while not game.are_equal(deal, moves[firsts[index]], moves[index], scratch.game_scratch):
            firsts[index] += 1


def first_equals(sampled: Determinization) -> list[int]:
    """Return for each legal move the index of the first one that is equal to it."""
    firsts = np.zeros(sampled.legal_move_count, np.int64)
    specialize(_find_firsts, sampled.kernels, nogil=False)(sampled.deal, sampled.scratch, firsts)
    return [*map(int, firsts)]


def equal_moves(view: View, move: Move) -> tuple[Move, ...]:
    """Return the legal moves that are equal to this one, which is among them."""
    firsts = dict(zip(view.legal_moves, first_equals(Determinization(view)), strict=True))
    return tuple(each for each in view.legal_moves if firsts[each] == firsts[move])
