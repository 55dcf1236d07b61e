"""The compiled loop in which networks play a batch of deals. This part needs no PyTorch."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from kartentisch.games import load_game
from kartentisch.games.kernels import FloatArray, cost, game, load_kernels
from kartentisch.games.trajectory import MAX_DEAL_LENGTH, MAX_SEATS, Trajectory, as_trajectory
from kartentisch.jit import (
    Buffer,
    aligned_buffer,
    copy_buffer,
    kernel,
    new_buffer,
    specialize,
    template,
)
from kartentisch.jit.rng import Rng, random_below, random_fraction, shuffle
from kartentisch.search.determinization import reset_to_start
from kartentisch.search.forecast import describe_pair, objective, risk_after, risks_by_loser
from kartentisch.search.network import (
    FORECAST_INPUTS,
    VALUES_WIDTH,
    Scratch,
    as_networks,
    as_scratch,
    critic_values,
    describe_move,
    describe_state,
)
from kartentisch.search.population import STRONG, Players, choose
from kartentisch.search.rollouts import COST, CRITIC_ALONE, MEASURES, RISK, Playground, rollout
from kartentisch.search.weights import Weights, packed

MOVES_TRIED = 4  # Each of the learner's decisions compares up to this many moves.
# A move that is further behind the best is not worth its rollout. That holds only with a critic:
# full rollouts are so noisy that a good move can fall this far behind.
MAX_LOGIT_GAP = 6
HORIZON = 2  # A game that has a horizon stops training's rollouts this early.
# The critic must also judge the positions that beginners reach. So in a game that has one, this
# share of the deals opens with random moves, which are not learnt from.
RANDOM_OPENINGS, MAX_RANDOM_MOVES = 0.2, 60
LAMBDA = 0.8  # The critic learns lambda-returns, with this lambda for each decision.

Features = NDArray[np.int8]
Int64s = NDArray[np.int64]
Float32s = NDArray[np.float32]


class Job(NamedTuple):
    """The deals that one worker is to play. The arrays have a row for each deal."""

    game: str
    starts: Buffer
    seeds: Int64s
    tables: Players  # The learner has the seats of the player `STRONG`.
    weights: Weights
    explores: bool  # Without this the learner plays its best move, and no decision is recorded.


class Decisions(NamedTuple):
    """A row for each decision, in order."""

    state: Features  # the state's features, and then the hidden cards'
    move_count: Int64s  # how many moves were tried; none at an opponent's decision
    moves: Features  # by move
    rewards: Float32s  # by move: minus the objective that its rollout reached
    returns: Float32s  # the critic's targets


class Outcomes(NamedTuple):
    """A row for each deal, with a column for each seat."""

    starts: Buffer  # of the next deals
    ended: NDArray[np.bool_]  # whether the match is over
    pairs: Float32s  # the forecaster's inputs before the deal, for each other seat
    seats: Int64s
    risks: FloatArray  # after the deal
    rewards: FloatArray  # minus the objective, in the units of the deal's start


class Experience(NamedTuple):
    """What a job brings back."""

    decisions: Decisions
    outcomes: Outcomes


Arrays = TypeVar("Arrays", Decisions, Outcomes)


class Workspace(NamedTuple):
    """The loop's buffers."""

    networks: Buffer
    deals: Buffer  # as it began, as it is, and for rollouts
    scratch: Buffer
    rng: Int64s
    rollouts_rng: Int64s
    no_line: NDArray[np.int16]
    tried: Int64s  # the codes of the moves that a decision compares
    result: FloatArray  # of a rollout
    risks_by_loser: FloatArray
    # These have a row for each decision of the running deal.
    movers: Int64s
    reward_scales: FloatArray
    costs: FloatArray  # by seat


BEGUN, RUNNING, SPARE = range(3)


@template
def sample_moves(scratch: Scratch, count: int, best: int, rng: Rng, tried: Int64s) -> int:
    """Sample distinct moves from the policy, by the Gumbel top-k trick, and return their number."""
    scores = scratch.scores
    lowest = scores[best] - MAX_LOGIT_GAP if game.HORIZON else -math.inf
    for index in range(count - 1, -1, -1):
        is_repeat = False  # Equal moves have equal scores, and the first stands for all.
        for before in range(index if scores[index] >= lowest else 0):
            is_repeat |= scores[before] == scores[index]
        if scores[index] < lowest or is_repeat:
            scores[index] = -math.inf
        else:
            scores[index] -= math.log(-math.log(random_fraction(rng)))
    for rank in range(MOVES_TRIED):
        for index in range(count):
            best = index if scores[index] > scores[best] else best
        if scores[best] == -math.inf:
            return rank
        tried[rank], scores[best] = scratch.moves[best], -math.inf
    return MOVES_TRIED


@template
def risk_unit(work: Workspace, state: int, seats: int, seat: int) -> float:
    """Return the unit of the seat's risk in one of `work.deals`, and fill `risks_by_loser`."""
    forecaster, scratch = as_networks(work.networks).forecaster, as_scratch(work.scratch)
    risks = work.risks_by_loser[:seats]
    return risks_by_loser(forecaster, work.deals[state], work.deals[SPARE], seat, scratch, risks)


@template
def try_moves(work: Workspace, seats: int, players: Players, out: Decisions, row: int) -> None:
    """Play each move of `work.tried` out on the same cards, and record what it brings."""
    deal, scratch = game.as_deal(work.deals[RUNNING]), as_scratch(work.scratch)
    seat = deal.turn + 0  # A `Playground` holds it as a 64-bit number.
    cost_unit, unit = game.reward_scale(deal), risk_unit(work, RUNNING, seats, seat)
    shared = Playground(
        work.networks,
        work.deals[SPARE],
        work.scratch,
        work.rollouts_rng,
        seat,
        min(game.HORIZON, HORIZON),
        CRITIC_ALONE,
        work.risks_by_loser[:seats],
    )
    for index in range(out.move_count[row]):
        for slot in range(describe_move(deal, work.tried[index], scratch)):
            out.moves[row, index, slot] = scratch.features[slot]
        copy_buffer(work.deals[SPARE], work.deals[RUNNING])
        work.rollouts_rng[0] = ~work.rng[0]
        rollout(shared, players, work.tried[index], work.result, work.deals[:0], work.no_line)
        out.rewards[row, index] = -objective(
            work.result[COST] / cost_unit, work.result[RISK] / unit
        )


@template
def record_state(work: Workspace, out: Decisions, row: int, step: int) -> None:
    """Record the state's features. Where there is a critic, its values stand in for `returns`."""
    deal, scratch = game.as_deal(work.deals[RUNNING]), as_scratch(work.scratch)
    if game.HORIZON:
        critic_values(as_networks(work.networks).critic, deal, scratch)
    else:
        describe_state(deal, scratch)
    for slot in range(out.state.shape[1]):
        out.state[row, slot] = scratch.features[slot]
    for slot in range(VALUES_WIDTH):
        out.returns[row, slot] = scratch.layer[slot]
    work.movers[step], work.reward_scales[step] = deal.turn, game.reward_scale(deal)


@kernel
def write_returns(work: Workspace, seats: int, returns: Float32s) -> None:
    """Replace the critic's values of a finished deal by lambda-returns."""
    for step in range(len(returns) - 1, -1, -1):
        for offset in range(VALUES_WIDTH):
            if offset >= seats:
                returns[step, offset] = 0
                continue
            seat, scale = (work.movers[step] + offset) % seats, work.reward_scales[step]
            target = -work.costs[seat] / scale
            work.costs[seat] = -scale * (LAMBDA * target + (1 - LAMBDA) * returns[step, offset])
            returns[step, offset] = target


@template
def write_outcome(start: Trajectory, work: Workspace, out: Outcomes, row: int) -> None:
    """Write what the finished deal has brought each seat, and how the next deal starts."""
    deal, scratch = game.as_deal(work.deals[RUNNING]), as_scratch(work.scratch)
    forecaster, seats, total = as_networks(work.networks).forecaster, out.seats[row], 0
    cost_unit = game.reward_scale(game.as_deal(work.deals[BEGUN]))
    for seat in range(seats):
        total += game.penalty(deal, seat)
    for seat in range(seats):
        work.costs[seat] = cost(game.penalty(deal, seat), total, seats)
        out.risks[row, seat] = risk_after(forecaster, deal, seats, seat, scratch)
        risk = out.risks[row, seat] / risk_unit(work, BEGUN, seats, seat)
        out.rewards[row, seat] = -objective(work.costs[seat] / cost_unit, risk)
    out.ended[row] = deal.ended_by > 0
    game.store_standing(deal, start)
    start.leader, start.number = game.next_leader(deal), deal.number + 1


@template
def open_at_random(work: Workspace, count: int, explores: bool) -> int:
    """Perhaps make some random moves, and return the number of legal moves after them."""
    deal, moves = game.as_deal(work.deals[RUNNING]), as_scratch(work.scratch).moves
    if game.HORIZON and explores and random_fraction(work.rng) < RANDOM_OPENINGS:
        for _ in range(random_below(work.rng, MAX_RANDOM_MOVES)):
            if count:
                count = game.play(deal, moves[random_below(work.rng, count)], moves)
    return count


@template
def play_deals(
    seeds: Int64s,
    tables: Players,
    deck_size: int,
    work: Workspace,
    decisions: Decisions,
    outcomes: Outcomes,
) -> int:
    """Play the next deal of each match in `outcomes.starts`, and return the decisions recorded."""
    deal, scratch, row = game.as_deal(work.deals[RUNNING]), as_scratch(work.scratch), 0
    for match in range(len(seeds)):
        start = as_trajectory(outcomes.starts[match])
        work.rng[0], outcomes.seats[match], first_row = seeds[match], start.seats, row
        shuffle(work.rng, start.deck, deck_size)
        count, seats = reset_to_start(start, deal, scratch.moves), outcomes.seats[match]
        copy_buffer(work.deals[BEGUN], work.deals[RUNNING])
        for seat in range(seats):
            for step in range(1, seats):
                other, pair = (seat + step) % seats, outcomes.pairs[match, seat, step - 1]
                describe_pair(deal, seats, start.leader, start.number, seat, other, pair)
        count = open_at_random(work, count, len(decisions.state) > 0)
        while count:
            player = tables[match, deal.turn]
            best = choose(as_networks(work.networks), player, deal, count, scratch, work.rng)
            move = scratch.moves[best]
            if count > 1 and len(decisions.state):
                record_state(work, decisions, row, row - first_row)
                if player == STRONG:
                    tried = sample_moves(scratch, count, best, work.rng, work.tried)
                    move, decisions.move_count[row] = work.tried[0], tried
                    if tried > 1:
                        try_moves(work, seats, tables[match], decisions, row)
                row += 1
            count = game.play(deal, move, scratch.moves)
        write_outcome(start, work, outcomes, match)
        write_returns(work, seats, decisions.returns[first_row:row])
    return row


def play(job: Job) -> Experience:
    """Play one deal of each match."""
    kernels, deals = load_kernels(job.game), len(job.starts)
    rows = deals * MAX_DEAL_LENGTH * job.explores
    decisions = Decisions(
        state=np.empty((rows, kernels.STATE_FEATURES + kernels.HIDDEN_FEATURES), np.int8),
        move_count=np.zeros(rows, np.int64),
        moves=np.zeros((rows, MOVES_TRIED, kernels.MOVE_FEATURES), np.int8),
        rewards=np.zeros((rows, MOVES_TRIED), np.float32),
        returns=np.empty((rows, VALUES_WIDTH), np.float32),
    )
    outcomes = Outcomes(
        starts=job.starts.copy(),
        ended=np.zeros(deals, np.bool_),
        pairs=np.zeros((deals, MAX_SEATS, MAX_SEATS - 1, FORECAST_INPUTS), np.float32),
        seats=np.zeros(deals, np.int64),
        risks=np.zeros((deals, MAX_SEATS)),
        rewards=np.zeros((deals, MAX_SEATS)),
    )
    work = Workspace(
        networks=packed(job.weights),
        deals=new_buffer(kernels.deal_type, SPARE + 1),
        scratch=aligned_buffer(Scratch),
        rng=np.zeros(1, np.int64),
        rollouts_rng=np.zeros(1, np.int64),
        no_line=np.zeros(0, np.int16),
        tried=np.zeros(MOVES_TRIED, np.int64),
        result=np.zeros(len(MEASURES)),
        risks_by_loser=np.zeros(MAX_SEATS),
        movers=np.zeros(MAX_DEAL_LENGTH, np.int64),
        reward_scales=np.zeros(MAX_DEAL_LENGTH),
        costs=np.zeros(MAX_SEATS),
    )
    deck_size = len(load_game(job.game).deck)
    filled = specialize(play_deals, kernels)(
        job.seeds, job.tables, deck_size, work, decisions, outcomes
    )
    return Experience(Decisions._make(array[:filled] for array in decisions), outcomes)


def joined(parts: Sequence[Arrays]) -> Arrays:
    """Concatenate several jobs' arrays."""
    return type(parts[0])._make(np.concatenate(arrays) for arrays in zip(*parts, strict=True))
