"""Train the model of beliefs in a file of weights: python -m training.beliefs GAME FILE

The model learns to pick the true deal out of several that are equally likely before anyone moves
(noise-contrastive estimation), and each seat's true style. It depends on the policy, so it is
trained after that.
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from rich.progress import track
from torch.nn.functional import cross_entropy

from kartentisch.core.game import Game
from kartentisch.games import load_game
from kartentisch.games.kernels import game, load_kernels
from kartentisch.games.trajectory import as_trajectory
from kartentisch.jit import Buffer, aligned_buffer, copy_buffer, new_buffer, specialize, template
from kartentisch.jit.rng import Rng, shuffle
from kartentisch.search.beliefs import Evidence, describe_hand, holding_size, swap_several
from kartentisch.search.determinization import reset_to_start
from kartentisch.search.network import Scratch, as_networks, as_scratch
from kartentisch.search.population import SHARES, STYLE_COUNT, Players, choose
from kartentisch.search.sampler import gather_evidence
from kartentisch.search.weights import packed
from training.files import load_weights, save_weights
from training.model import Networks
from training.options import step_parser
from training.selfplay import Features, Int64s
from training.starts import sample_starts, sample_tables

EXAMPLE_SHARE = 0.25  # This share of the positions becomes examples.
CANDIDATES = 6
SWAPS = (1, 1, 2, 2, 3, 5, 12)  # The candidates are this many swaps from a common deal.
DEALS_PER_ROUND, KEPT_ROUNDS = 500, 40
STEPS_PER_ROUND, MINIBATCH = 40, 256
LEARNING_RATE, WEIGHT_DECAY = 2e-3, 0.1


class Example(NamedTuple):
    """A position as one seat saw it. The arrays have a row for each other seat that holds cards."""

    histories: Features
    holdings: Features  # by seat and candidate; the first candidate is the true deal
    styles: Int64s


@template
def play_deal(
    start: Buffer,
    size: int,
    networks: Buffer,
    table: Players,
    end: Buffer,
    memory: Buffer,
    rng: Rng,
) -> None:
    """Shuffle the trajectory's deck, which has that size, and let the table play the deal."""
    trajectory, deal, scratch = as_trajectory(start), game.as_deal(end), as_scratch(memory)
    shuffle(rng, trajectory.deck, size)
    count = reset_to_start(trajectory, deal, scratch.moves)
    while count:
        best = choose(as_networks(networks), table[deal.turn], deal, count, scratch, rng)
        trajectory.moves[trajectory.length] = scratch.moves[best]
        trajectory.movers[trajectory.length] = deal.turn
        trajectory.length += 1
        count = game.play(deal, scratch.moves[best], scratch.moves)


@template
def describe_candidates(
    evidence: Evidence, deals: Buffer, swaps: int, held: np.ndarray, holdings: Features
) -> None:
    """Describe the true deal in `deals[0]`, and others. `held` gets each seat's cards.

    The true deal and the others are all as far from one common deal. Only the way in which the
    seats have played can then tell which is which.
    """
    for seat in range(len(held)):
        game.count_hand(game.as_deal(deals[0]), seat, held[seat])
    for candidate in range(holdings.shape[1]):
        copy_buffer(deals[1], deals[0])
        swap_several(evidence, game.as_deal(deals[1 if candidate else 0]), swaps)
        for seat in range(len(held)):
            if seat != as_trajectory(evidence.trajectory).viewer:
                describe_hand(evidence, game.as_deal(deals[1]), seat, holdings[seat, candidate])


def examples_of_a_round(
    played: Game, networks: Buffer, rng: np.random.Generator
) -> Iterator[Example]:
    """Play deals at tables from the population, and yield examples from them."""
    kernels, size = load_kernels(played.name), len(played.deck)
    end, scratch = new_buffer(kernels.deal_type), aligned_buffer(Scratch)
    starts, state = sample_starts(played, DEALS_PER_ROUND, rng), rng.integers(2**62, size=1)
    for start, table in zip(starts, sample_tables(len(starts), rng), strict=True):
        specialize(play_deal, kernels)(start, size, networks, table, end, scratch, state)
        trajectory = as_trajectory(start)
        for step in np.flatnonzero(rng.random(trajectory.length) < EXAMPLE_SHARE).tolist():
            trajectory.length, trajectory.viewer = step, trajectory.movers[step]
            evidence = gather_evidence(kernels, start, networks, state)
            deals, held = evidence.past[[-1, -1]], np.zeros((trajectory.seats, size))
            holdings = np.zeros((trajectory.seats, CANDIDATES, holding_size(kernels)), np.int8)
            swaps = SWAPS[rng.integers(len(SWAPS))]
            specialize(describe_candidates, kernels)(evidence, deals, swaps, held, holdings)
            held[trajectory.viewer] = 0
            seats = np.flatnonzero(held.any(axis=1))
            yield Example(evidence.histories[seats], holdings[seats], table[seats] % STYLE_COUNT)


def losses(model: Networks, examples: list[Example]) -> torch.Tensor:
    """Return the cross-entropies of the true deal given the styles, and of a style given that."""
    histories, holdings, true = (np.concatenate(arrays) for arrays in zip(*examples, strict=True))
    seats, styles = torch.arange(len(histories)), torch.from_numpy(true)
    owners = seats.repeat_interleave(CANDIDATES)
    layer = model.beliefs.last_layer(histories, holdings.reshape(len(owners), -1), owners)
    scores = (layer @ (model.beliefs.score + model.styles["score"]).T).unflatten(
        0, (-1, CANDIDATES)
    )
    rows = np.repeat(np.arange(len(examples)), [len(each.histories) for each in examples])
    totals = torch.zeros(len(examples), CANDIDATES)
    totals = totals.index_add(0, torch.from_numpy(rows), scores[seats, :, styles])
    of_styles = cross_entropy(scores[:, 0] + torch.tensor(SHARES).log(), styles)
    return torch.stack([-totals.log_softmax(dim=1)[:, 0].mean(), of_styles])


def train(options: argparse.Namespace) -> None:
    """Go on training the file's model, and write it back."""
    torch.set_num_threads(1)
    weights, rng = load_weights(options.file, options.game), np.random.default_rng(options.seed)
    networks, model = packed(weights), Networks(load_kernels(options.game))
    model.set_weights(weights)
    own = {n: p for n, p in model.named_parameters() if n.startswith(("beliefs.", "styles."))}
    optimiser = torch.optim.AdamW(own.values(), weight_decay=WEIGHT_DECAY, fused=True)
    kept: list[Example] = []
    for number in track(range(options.rounds), options.game):
        fresh = [*examples_of_a_round(load_game(options.game), networks, rng)]
        if number % 10 == 0 or number == options.rounds - 1:
            deals, styles = losses(model, fresh).tolist()
            print(f"round {number}: loss {deals:.4f} for new deals, {styles:.4f} for the styles")
        kept = [*kept[-KEPT_ROUNDS * len(fresh) :], *fresh]
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - number / options.rounds)
        for batch in rng.integers(len(kept), size=(STEPS_PER_ROUND, MINIBATCH)):
            optimiser.zero_grad()
            losses(model, [kept[index] for index in batch]).sum().backward()
            optimiser.step()
    learnt = {name: each.detach().numpy() for name, each in own.items()}
    save_weights(options.file, options.game, {**weights, **learnt})


def parser() -> argparse.ArgumentParser:
    """Return the parser of the command line."""
    return step_parser(__doc__, rounds=200, on_a_file=True)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    train(parser().parse_args())
