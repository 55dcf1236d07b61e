"""From a view to a whole deal that fits it. This is the only way in which a search gets cards."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.dice import Dice
from kartentisch.core.kernel import Buffer, Ints, for_game, kernel, new_buffer, template
from kartentisch.core.values import View
from kartentisch.core.world import Kernels, SeatSet, World, as_world, game
from kartentisch.games import load_game
from kartentisch.search.network import Scratch, as_network, as_scratch, score_moves


@kernel
def others(world: World) -> SeatSet:
    """All seats but the viewer's."""
    return (1 << world.seats) - 1 & ~(1 << world.viewer)


@template
def open_deal(world: World, deal: Any, moves: Ints) -> int:
    """The world before its first move."""
    game.set_up(deal, world)
    game.begin(deal, world.deck, world.leader)
    return game.list_moves(deal, moves)


@template
def replay(world: World, deal: Any, moves: Ints) -> int:
    """The world after its last move."""
    count = open_deal(world, deal, moves)
    for step in range(world.count):
        count = game.play(deal, world.moves[step], moves)
    return count


@template
def _fill_in(worlds: Buffer, deals: Buffer, scratch: Buffer, dice: Dice) -> int:
    world, deal, room = as_world(worlds), game.as_deal(deals), as_scratch(scratch)
    game.redeal(world, others(world), dice, deal, room.cards)
    count = replay(world, deal, room.moves)
    game.set_up(deal, world)  # the view's standing includes a finished deal already
    return count


@template
def _score(network: Buffer, deals: Buffer, scratch: Buffer, count: int) -> int:
    return score_moves(as_network(network), game.as_deal(deals), count, as_scratch(scratch))


class Imagined:
    """A world that fits a view, and its deal as it stands. `count` is that of the legal moves."""

    def __init__(self, view: View, seed: int = 0) -> None:
        self.kernels: Kernels = load_game(view.game).kernels
        self.deck_size = len(load_game(view.game).deck)
        self.world = self.kernels.world_of(view)
        as_world(self.world).viewer = len(view.standing) if view.seat is None else view.seat
        self.deal = new_buffer(self.kernels.Deal)
        self.scratch = new_buffer(Scratch)
        self.dice: Any = np.array([seed], np.int64)
        self.count = 0
        self.again()

    def again(self) -> None:
        """Another world that fits the same view."""
        fill_in = for_game(_fill_in, self.kernels, nogil=False)
        self.count = fill_in(self.world, self.deal, self.scratch, self.dice)

    def scores(self, network: Buffer) -> NDArray[np.float32]:
        """The network's score for each legal move. It does not depend on the unseen cards."""
        for_game(_score, self.kernels, nogil=False)(network, self.deal, self.scratch, self.count)
        scores: Any = as_scratch(self.scratch).scores
        return np.frombuffer(scores, np.float32, self.count).copy()
