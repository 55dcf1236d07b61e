"""Train the model of beliefs in a file of weights: python -m training.beliefs GAME FILE

The model learns to pick the true deal out of several that are equally likely before anyone moves
(noise-contrastive estimation). It depends on the policy, so it is trained after that.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from rich.progress import track

import kartentisch as kt
from kartentisch.games import load_game
from kartentisch.games.kernels import game, load_kernels
from kartentisch.jit import Buffer, copy_buffer, specialize, template
from kartentisch.match.match import state_of
from kartentisch.search.beliefs import Evidence, describe_hand, holding_size, swap_several
from kartentisch.search.determinization import Determinization
from kartentisch.search.sampler import gather_evidence
from kartentisch.search.weights import packed
from training.files import load_weights, save_weights
from training.model import Networks, Scorer
from training.options import step_parser
from training.selfplay import Features
from training.starts import sample_opening

# Each seat is one of these players, who makes a random move with this chance. People are not
# `strong`, and a model that took them for it would be sure of wrong things.
PLAYERS = [("strong", 0.0)] * 5 + [("casual", 0.0)] * 3
PLAYERS += [("skilled", 0.0), ("skilled", 0.1), ("casual", 0.15), ("strong", 0.5)]
SAME_PLAYERS = 0.4  # At this share of tables, all seats are alike.
EXAMPLE_SHARE = 0.4  # This share of the positions becomes examples.
CANDIDATES = 6
SWAPS = (1, 1, 2, 2, 3, 5)  # The candidates are this many swaps from a common deal.
DEALS_PER_ROUND, KEPT_ROUNDS = 250, 40
STEPS_PER_ROUND, MINIBATCH = 24, 256
LEARNING_RATE, WEIGHT_DECAY = 2e-3, 0.1


class Example(NamedTuple):
    """A position as one seat saw it. The arrays have a row for each other seat that holds cards."""

    histories: Features
    holdings: Features  # by seat and candidate; the first candidate is the true deal


@template
def describe_candidates(
    evidence: Evidence, deals: Buffer, swaps: int, seats: np.ndarray, holdings: Features
) -> None:
    """Describe the true deal in `deals[0]`, and others.

    The true deal and the others are all as far from one common deal. Only the way in which the
    seats have played can then tell which is which.
    """
    for candidate in range(holdings.shape[1]):
        copy_buffer(deals[1], deals[0])
        swap_several(evidence, game.as_deal(deals[1 if candidate else 0]), swaps)
        for index in range(len(seats)):
            describe_hand(
                evidence, game.as_deal(deals[1]), seats[index], holdings[index, candidate]
            )


def example_of(match: kt.Match, viewer: int, networks: Buffer, rng: random.Random) -> Example:
    """Return the example that a running match gives for this seat."""
    view = match.view(viewer)
    sampled = Determinization(view, rng.getrandbits(62))
    evidence, kernels = gather_evidence(sampled, networks), sampled.kernels
    seats = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != viewer]
    deals = np.stack([state_of(match).position.buffer] * 2)
    holdings = np.zeros((len(seats), CANDIDATES, holding_size(kernels)), np.int8)
    specialize(describe_candidates, kernels)(
        evidence, deals, rng.choice(SWAPS), np.array(seats, np.int64), holdings
    )
    return Example(evidence.histories[seats], holdings)


def examples_of_a_deal(name: str, path: Path, networks: Buffer, seed: int) -> Iterator[Example]:
    """Play one deal at a table of mixed players, and yield examples from it."""
    rng, match = random.Random(seed), sampled_match(name, seed)
    seats = len(match.players)
    kinds = rng.choices(PLAYERS, k=seats)
    kinds = [kinds[0]] * seats if rng.random() < SAME_PLAYERS else kinds
    bots = [
        kt.bot(level, rng.getrandbits(62), weights=None if level == "casual" else path)
        for level, _ in kinds
    ]
    number = None
    while (turn := match.turn) is not None:
        view = match.view(turn)
        if view.deal != (number := number or view.deal):
            return
        if rng.random() < EXAMPLE_SHARE:
            yield example_of(match, turn, networks, rng)
        at_random = rng.random() < kinds[turn][1]
        match.play(rng.choice(view.legal_moves) if at_random else bots[turn].choose(view))


def sampled_match(name: str, seed: int) -> kt.Match:
    """Return a match at a random standing, under random house rules."""
    opening = sample_opening(load_game(name), np.random.default_rng(seed))
    record = kt.Match(name, len(opening.standing), opening.rules, seed).record()
    record |= {"start": list(opening.standing), "start_deal": opening.number}
    if opening.deals_scored:
        record["start_deals_scored"] = list(opening.deals_scored)
    return kt.Match.from_record(record)


def contrastive_loss(model: Scorer, examples: list[Example]) -> torch.Tensor:
    """Return the cross-entropy of picking the true deal by its hands' total score."""
    histories, holdings = (np.concatenate(arrays) for arrays in zip(*examples, strict=True))
    owners = torch.arange(len(histories)).repeat_interleave(CANDIDATES)
    scores = model(histories, holdings.reshape(len(owners), -1), owners).view(-1, CANDIDATES)
    rows = np.repeat(np.arange(len(examples)), [len(each.histories) for each in examples])
    totals = torch.zeros(len(examples), CANDIDATES).index_add(0, torch.from_numpy(rows), scores)
    return -totals.log_softmax(dim=1)[:, 0].mean()


def train(options: argparse.Namespace) -> None:
    """Train a new model, and write it into the file in place of the old one."""
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    weights, rng = load_weights(options.file, options.game), random.Random(options.seed)
    networks, model = packed(weights), Networks(load_kernels(options.game)).beliefs
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    kept: list[list[Example]] = []
    for number in track(range(options.rounds), options.game):
        seeds = [rng.getrandbits(62) for _ in range(DEALS_PER_ROUND)]
        deals = (examples_of_a_deal(options.game, options.file, networks, seed) for seed in seeds)
        fresh = [example for deal in deals for example in deal]
        if number % 10 == 0 or number == options.rounds - 1:
            with torch.no_grad():
                loss = contrastive_loss(model, fresh).item()
            print(
                f"round {number}: loss {loss:.4f} on new deals, {np.log(CANDIDATES):.4f} by chance"
            )
        kept = [*kept[1 - KEPT_ROUNDS :], fresh]
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - number / options.rounds)
        for _ in range(STEPS_PER_ROUND):
            optimiser.zero_grad()
            batch = [rng.choice(rng.choice(kept)) for _ in range(MINIBATCH)]
            contrastive_loss(model, batch).backward()
            optimiser.step()
    learnt = {f"beliefs.{name}": each.detach().numpy() for name, each in model.named_parameters()}
    save_weights(options.file, options.game, {**weights, **learnt})


def parser() -> argparse.ArgumentParser:
    """Return the parser of the command line."""
    return step_parser(__doc__, rounds=200, on_a_file=True)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    train(parser().parse_args())
