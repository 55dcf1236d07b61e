"""Rollouts that keep what happened in them, for the coach to explain."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.kernels import FloatArray, cost, game
from kartentisch.jit import Buffer, Floats, Ints, copy_buffer, template
from kartentisch.search.forecast import risk_after
from kartentisch.search.network import as_networks, as_scratch, score_moves
from kartentisch.search.rollouts import COST, PENALTY, RISK, Playground, estimate

KEPT_TRICKS = 8  # A rollout keeps the deal after so many tricks. The last is always the deal's end.


@template
def _trace(shared: Playground, move: int, result: Floats, states: Buffer, line: Ints) -> None:
    """Do what `rollouts.rollout` does, and also keep the moves and the deal after each trick."""
    networks, scratch = as_networks(shared.networks), as_scratch(shared.scratch)
    deal: Any = game.as_deal(shared.deal)
    seats, first_trick = len(shared.risks_by_loser), deal.tricks_played
    length, choices, total, share = 0, 0, 0, 0.0
    while True:
        line[length], trick = move, deal.tricks_played
        length += 1
        count = game.play(deal, move, scratch.moves)
        if deal.tricks_played > trick or not count:
            for later in range(min(trick - first_trick, KEPT_TRICKS - 1), KEPT_TRICKS):
                copy_buffer(states[later], shared.deal)
                if count:
                    break
        if not count:
            break
        best = 0
        if count > 1:
            if choices == shared.horizon > 0:
                estimate(shared, deal, result)
                share = shared.critic_share
            best, choices = score_moves(networks.policy, deal, count, scratch), choices + 1
        move = scratch.moves[best]
    for seat in range(seats):
        total += game.penalty(deal, seat)
    penalty = game.penalty(deal, shared.seat)
    risk = risk_after(networks.forecaster, deal, seats, shared.seat, scratch)
    result[PENALTY] = share * result[PENALTY] + (1 - share) * penalty
    result[COST] = share * result[COST] + (1 - share) * cost(penalty, total, seats)
    result[RISK] = share * result[RISK] + (1 - share) * risk


@template
def trace_all(
    shared: Playground,
    deals: Buffer,
    moves: Ints,
    results: FloatArray,
    states: Buffer,
    lines: NDArray[np.int16],
) -> None:
    """Trace each move in each deal. The last three arrays are indexed by those two."""
    for index in range(len(moves)):
        for row in range(len(deals)):
            copy_buffer(shared.deal, deals[row])
            _trace(shared, moves[index], results[index, row], states[index, row], lines[index, row])
