"""The compiled part of the search: find likely worlds, and play each candidate move out in them.

A **chain** starts from any world that fits the view, and walks towards likely ones: it deals some
seats anew, and keeps the result by how well it explains their moves (Metropolis's rule).
"""

import math
from typing import Any, NamedTuple

from kartentisch.core.dice import below, fraction
from kartentisch.core.kernel import Buffer, Ints, copy_buffer, count_bits, kernel, template
from kartentisch.core.world import SeatSet, World, as_world, game
from kartentisch.search.imagine import open_deal, others, replay
from kartentisch.search.network import (
    Network,
    Scratch,
    as_network,
    as_scratch,
    foresee,
    score_moves,
)

WORLDS_A_CHAIN = 8
FIRST_STEPS, LATER_STEPS = 12, 3
# The others may be people, who play less surely than the network, and sometimes anything.
SOFTNESS, ANYTHING = 1.5, 0.04
NOW, TRIAL = 0, 1


class Bench(NamedTuple):
    """One thread's buffers. The first three have a row for `NOW` and one for a `TRIAL`."""

    worlds: Any
    deals: Any
    fits: Any  # by seat, the log-likelihood of its moves
    scratch: Any
    dice: Any


@kernel
def chance_of(room: Scratch, count: int, best: int, move: int) -> float:
    """Among the moves that were just scored."""
    total = own = 0.0
    for index in range(count):
        weight = math.exp((room.scores[index] - room.scores[best]) / SOFTNESS)
        total += weight
        own += weight * (room.moves[index] == move)
    return own / total


@template
def weigh_trial(network: Network, bench: Bench, seats: SeatSet) -> None:
    """How well the trial world explains those seats' moves."""
    world, room = as_world(bench.worlds[TRIAL]), as_scratch(bench.scratch)
    deal, fits = game.as_deal(bench.deals[TRIAL]), bench.fits[TRIAL]
    for seat in range(world.seats):
        fits[seat] = 0 if seats >> seat & 1 else bench.fits[NOW, seat]
    count = open_deal(world, deal, room.moves)
    for step in range(world.count):
        if count > 1 and seats >> deal.turn & 1:
            best = score_moves(network, deal, count, room)
            chance = chance_of(room, count, best, world.moves[step])
            fits[deal.turn] += math.log((1 - ANYTHING) * chance + ANYTHING / count)
        count = game.play(deal, world.moves[step], room.moves)


@template
def some_others(world: World, bench: Bench) -> SeatSet:
    seats = 0
    while count_bits(seats) < game.SEATS_REDEALT:
        seats |= 1 << below(bench.dice, world.seats) & others(world)
    return seats


@template
def walk(network: Network, bench: Bench, afresh: bool) -> None:
    """One step of a chain, or the first of a new one."""
    copy_buffer(bench.worlds[TRIAL], bench.worlds[NOW])
    trial, room = as_world(bench.worlds[TRIAL]), as_scratch(bench.scratch)
    seats = others(trial) if afresh else some_others(trial, bench)
    game.redeal(trial, seats, bench.dice, game.as_deal(bench.deals[TRIAL]), room.cards)
    weigh_trial(network, bench, seats)
    gain = 0.0
    for seat in range(trial.seats):
        gain += bench.fits[TRIAL, seat] - bench.fits[NOW, seat]
    if afresh or gain > math.log(fraction(bench.dice)):
        copy_buffer(bench.worlds[NOW], bench.worlds[TRIAL])
        for seat in range(trial.seats):
            bench.fits[NOW, seat] = bench.fits[TRIAL, seat]


@template
def play_out(network: Network, deal: Any, move: int, room: Scratch, penalties: Any) -> None:
    """After that move, the network plays every seat, each from what that seat sees."""
    count, choices, seats = game.play(deal, move, room.moves), 0, len(penalties)
    while count:
        best = 0
        if count > 1:
            if choices == game.HORIZON > 0:
                foresee(network, deal, room)
                for step in range(seats):
                    cost = -room.layer[step] * game.stake(deal)
                    penalties[(deal.turn + step) % seats] = (1 + (seats - 1) * cost) / seats
                return
            best, choices = score_moves(network, deal, count, room), choices + 1
        count = game.play(deal, room.moves[best], room.moves)
    for seat in range(seats):
        penalties[seat] = game.penalty(deal, seat)


@template
def run_chains(weights: Buffer, bench: Bench, candidates: Ints, penalties: Any) -> None:
    """Fill `penalties`, which is by chain, world, candidate and seat."""
    network, room = as_network(weights), as_scratch(bench.scratch)
    world, deal = as_world(bench.worlds[NOW]), game.as_deal(bench.deals[TRIAL])
    for chain in range(len(penalties)):
        for sample in range(WORLDS_A_CHAIN):
            for step in range(LATER_STEPS if sample else FIRST_STEPS):
                walk(network, bench, sample == step == 0)
            replay(world, game.as_deal(bench.deals[NOW]), room.moves)
            for index in range(len(candidates)):
                copy_buffer(bench.deals[TRIAL], bench.deals[NOW])
                play_out(network, deal, candidates[index], room, penalties[chain, sample, index])
