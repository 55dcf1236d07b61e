"""Where the unseen cards probably are, given how the other seats have played.

A learned model gives each other seat's hand a score for each style of play: the log of how likely
such a player is to make the seat's moves with it, but for a constant. At a table of given styles, a
deal's probability is proportional to the exponential of its hands' total score. Each Markov chain
has a table, and samples deals from that distribution by the Metropolis algorithm.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.games.features import put_feature
from kartentisch.games.kernels import DealState, FloatArray, Kernels, game
from kartentisch.games.trajectory import SeatSet, as_trajectory
from kartentisch.jit import Buffer, Floats, Ints, copy_buffer, kernel, template
from kartentisch.jit.rng import random_below, random_fraction
from kartentisch.search.determinization import others, reset_to_start
from kartentisch.search.network import (
    Scratch,
    as_networks,
    as_scratch,
    encode_state,
    relu_dot,
    score_moves,
    score_option,
)
from kartentisch.search.population import STYLE_COUNT, Players

# People follow the policy loosely, and sometimes play anything.
TEMPERATURE, EPSILON = 2.0, 0.1
# During burn-in, the number of swaps in a proposal adapts until about this share is accepted.
ACCEPTANCE, ADAPTATION_RATE, MAX_SWAPS = 0.35, 0.1, 24


class Evidence(NamedTuple):
    """What a view says about the other seats, and the memory that scoring their hands needs."""

    networks: Buffer
    trajectory: Buffer
    past: Buffer  # the deal before each move
    histories: NDArray[np.int8]  # by seat
    contexts: Buffer  # by seat, a `Scratch` that holds the encoded history
    scratch: Buffer
    rng: NDArray[np.int64]


class Chains(NamedTuple):
    """The Markov chains. The last row of `deals` and `scores` is for the proposal."""

    tables: Players
    deals: Buffer
    scores: FloatArray  # by chain and seat
    most_swaps: FloatArray  # It holds one number.


def holding_size(kernels: Kernels) -> int:
    """Return how many features `describe_hand` writes."""
    return kernels.HOLDING_FEATURES + 3 * kernels.JUDGED_MOVES + 3


@template
def read_history(evidence: Evidence) -> None:
    """Replay the trajectory into `past`, and encode each seat's history."""
    trajectory, moves = as_trajectory(evidence.trajectory), as_scratch(evidence.scratch).moves
    reset_to_start(trajectory, game.as_deal(evidence.past[0]), moves)
    for step in range(trajectory.length):
        copy_buffer(evidence.past[step + 1], evidence.past[step])
        game.play(game.as_deal(evidence.past[step + 1]), trajectory.moves[step], moves)
    deal = game.as_deal(evidence.past[trajectory.length])
    for seat in range(trajectory.seats):
        history, context = evidence.histories[seat], as_scratch(evidence.contexts[seat])
        game.history_features(trajectory, evidence.past, deal, seat, history)
        for slot in range(game.HISTORY_FEATURES):
            context.features[slot] = history[slot]
        encode_state(as_networks(evidence.networks).beliefs, game.HISTORY_FEATURES, context)


@kernel
def rate_move(scratch: Scratch, count: int, best: int, move: int) -> tuple[float, float]:
    """Return how many logits the move is behind the best, and its surprisal in nats."""
    total = gap = 0.0
    for index in range(count):
        behind = scratch.scores[best] - scratch.scores[index]
        total += math.exp(-behind / TEMPERATURE)
        gap += behind * (scratch.moves[index] == move)
    return gap, -math.log((1 - EPSILON) * math.exp(-gap / TEMPERATURE) / total + EPSILON / count)


@template
def describe_hand(evidence: Evidence, deal: DealState, seat: int, features: Ints) -> int:
    """Write the game's features of the hand, and how policy and habit rate the seat's moves."""
    trajectory, scratch = as_trajectory(evidence.trajectory), as_scratch(evidence.scratch)
    end = game.HOLDING_FEATURES + 2 * game.JUDGED_MOVES
    habits = end + 2  # The habit's verdicts come last, since older weights lack them.
    for slot in range(habits + game.JUDGED_MOVES):
        features[slot] = 0
    history = evidence.histories[seat]
    game.holding_features(
        trajectory, evidence.past, deal, seat, history, features, scratch.game_scratch
    )
    slot, total, departures, unusual = game.HOLDING_FEATURES, 0.0, 0, 0
    for step in range(trajectory.length if game.JUDGED_MOVES else 0):
        before = game.as_deal(evidence.past[step])
        if trajectory.movers[step] == seat and slot < end and game.restore_hand(before, deal):
            count, gap, surprisal = game.list_moves(before, scratch.moves), 0.0, 0.0
            if count > 1:
                best = score_moves(as_networks(evidence.networks).policy, before, count, scratch)
                gap, surprisal = rate_move(scratch, count, best, trajectory.moves[step])
                memory = scratch.game_scratch
                habit = scratch.moves[game.move_by_habit(before, scratch.moves, count, memory)]
                differs = not game.are_equal(before, habit, trajectory.moves[step], memory)
                features[habits + (slot - game.HOLDING_FEATURES) // 2] = 1 + differs
                unusual += differs
            slot = put_feature(features, slot, 1 + (count > 1) + math.ceil(3 * math.sqrt(gap)))
            slot = put_feature(features, slot, math.ceil(4 * surprisal))
            total, departures = total + surprisal, departures + (gap > 0)
    put_feature(features, put_feature(features, end, int(1.5 * total)), departures)
    return put_feature(features, habits + game.JUDGED_MOVES, unusual)


@template
def score_hand(evidence: Evidence, deal: DealState, seat: int) -> Floats:
    """Return the model's scores for the seat's hand in this deal, by style."""
    networks, context = as_networks(evidence.networks), as_scratch(evidence.contexts[seat])
    slots = describe_hand(evidence, deal, seat, context.features)
    shared = score_option(networks.beliefs, slots, context)
    for style in range(STYLE_COUNT):
        context.scores[style] = shared + relu_dot(networks.styles.score[style], context)
    return context.scores


@template
def swap_several(evidence: Evidence, deal: DealState, swaps: int) -> SeatSet:
    """Make this many swaps of unseen cards, and return whose hands they have changed."""
    trajectory, changed = as_trajectory(evidence.trajectory), 0
    for _ in range(swaps):
        changed |= game.swap_cards(deal, trajectory, evidence.histories, evidence.rng)
    return changed


@template
def metropolis_step(evidence: Evidence, chains: Chains, chain: int, restart: bool) -> bool:
    """Propose another deal, and return whether the chain took it. A restart always does."""
    trajectory = as_trajectory(evidence.trajectory)
    deal, changed = game.as_deal(chains.deals[-1]), others(trajectory)
    copy_buffer(chains.deals[-1], chains.deals[chain])
    if not restart:
        swaps = 1 + random_below(evidence.rng, int(chains.most_swaps[0]))
        changed = swap_several(evidence, deal, swaps)
    scores, proposed, gain = chains.scores[chain], chains.scores[-1], 0.0
    for seat in range(trajectory.seats):
        proposed[seat], style = scores[seat], chains.tables[chain, seat] % STYLE_COUNT
        if changed >> seat & 1:
            proposed[seat] = score_hand(evidence, deal, seat)[style]
        gain += proposed[seat] - scores[seat]
    if not restart and gain <= math.log(random_fraction(evidence.rng)):
        return False
    copy_buffer(chains.deals[chain], chains.deals[-1])
    for seat in range(trajectory.seats):
        scores[seat] = proposed[seat]
    return True


@template
def run_chains(evidence: Evidence, chains: Chains, burn_in: int, samples: Buffer) -> None:
    """Fill `samples`, whose axes are the chain and the sample. A burn-in starts the chains."""
    for step in range(burn_in + samples.shape[1] * game.STEPS_PER_SAMPLE):
        for chain in range(len(samples)):
            accepted = metropolis_step(evidence, chains, chain, step == 0 < burn_in)
            if step < burn_in:
                most = chains.most_swaps[0] * math.exp(ADAPTATION_RATE * (accepted - ACCEPTANCE))
                chains.most_swaps[0] = max(1.0, min(most, MAX_SWAPS))
            else:  # The last step for each sample overwrites those before it.
                sample = samples[chain, (step - burn_in) // game.STEPS_PER_SAMPLE]
                copy_buffer(sample, chains.deals[chain])


@template
def score_hands(evidence: Evidence, deals: Buffer, seat: int, scores: FloatArray) -> None:
    """Score the seat's hand in each of these deals, by style."""
    for row in range(len(deals)):
        by_style = score_hand(evidence, game.as_deal(deals[row]), seat)
        for style in range(STYLE_COUNT):
            scores[row, style] = by_style[style]


@template
def set_hands(deals: Buffer, hands: NDArray[np.int64]) -> None:
    """Give each deal a row of hands from `possible_deals`."""
    for row in range(len(deals)):
        for seat in range(hands.shape[1]):
            game.set_hand(game.as_deal(deals[row]), seat, hands[row, seat])


@template
def count_cards(deals: Buffer, counts: FloatArray) -> None:
    """Add up, by seat and card, the copies that the seat holds in these deals."""
    for row in range(len(deals)):
        for seat in range(len(counts)):
            game.count_hand(game.as_deal(deals[row]), seat, counts[seat])
