"""How the levels that do not search choose a move, in compiled code."""

from kartentisch.games.kernels import DealState, FloatArray, game
from kartentisch.jit import Buffer, Ints, template
from kartentisch.jit.rng import Rng, random_below, random_fraction
from kartentisch.search.network import Scorer, Scratch, as_networks, as_scratch, score_moves

RANDOM_LEVEL = -1.0  # This share by habit stands for the level `random`.


@template
def careful_choice(
    policy: Scorer, by_habit: bool, deal: DealState, count: int, scratch: Scratch
) -> int:
    """Return the index of the policy's move or the habit's, unless only others are certain."""
    certain, any_certain = scratch.certain, False
    for index in range(count):
        certain[index] = game.is_certain(deal, scratch.moves[index], scratch.game_scratch)
        any_certain |= certain[index] > 0
    if by_habit:
        best = game.move_by_habit(deal, scratch.moves, count, scratch.game_scratch)
        if certain[best] == any_certain:
            return best
    best = score_moves(policy, deal, count, scratch)
    for index in range(count * any_certain):
        if (certain[index], scratch.scores[index]) > (certain[best], scratch.scores[best]):
            best = index
    return best


@template
def levels_choice(
    policy: Scorer, share_by_habit: float, deal: DealState, count: int, scratch: Scratch, rng: Rng
) -> int:
    """Return the index of a move by the level that makes this share of its moves by habit."""
    if count == 1:
        return 0
    if share_by_habit == RANDOM_LEVEL:
        return random_below(rng, count)
    if share_by_habit == 1:
        return game.move_by_habit(deal, scratch.moves, count, scratch.game_scratch)
    return careful_choice(policy, random_fraction(rng) < share_by_habit, deal, count, scratch)


@template
def play_out(
    networks: Buffer, shares: FloatArray, buffer: Buffer, memory: Buffer, rng: Rng, penalties: Ints
) -> None:
    """Play the deal to its end. Each seat's level is given as its share of moves by habit."""
    policy, deal, scratch = as_networks(networks).policy, game.as_deal(buffer), as_scratch(memory)
    count = game.list_moves(deal, scratch.moves)
    while count:
        best = levels_choice(policy, shares[deal.turn], deal, count, scratch, rng)
        count = game.play(deal, scratch.moves[best], scratch.moves)
    for seat in range(len(penalties)):
        penalties[seat] = game.penalty(deal, seat)
