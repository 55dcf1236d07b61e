"""What the search and batch play need from a game, in compiled form."""

from functools import cache
from importlib import import_module
from typing import Protocol, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.values import Move, View
from kartentisch.games import GAMES, game_name
from kartentisch.games.trajectory import SeatSet, Trajectory
from kartentisch.jit import PLACEHOLDER, Buffer, Ints, kernel
from kartentisch.jit.rng import Rng

MAX_MOVES = 192  # No position has more legal moves.

FloatArray = NDArray[np.float64]
Penalty = TypeVar("Penalty", float, FloatArray)


class DealState(Protocol):
    """A game's struct for one deal. Code for any game knows only this much of it."""

    turn: int


class Kernels(Protocol):
    """A game's module `ai.kernels`."""

    deal_type: type[DealState]
    ACTIONS: int
    OBSERVATION_HIGH: NDArray[np.uint8]
    # These count the features that `state_features`, `move_features` and `hidden_features` write.
    STATE_FEATURES: int
    MOVE_FEATURES: int
    HIDDEN_FEATURES: int
    MAX_PENALTY: int
    # A rollout stops after this many unforced moves, and the critic estimates who loses. With 0
    # it goes on to the deal's end.
    # Use a horizon only if a deal's penalties are 0 or 1 and sum to 1, since
    # the search reads the estimates as probabilities. Kariert's rare deals with several losers
    # break this condition, which biases its estimates slightly.
    HORIZON: int
    # A Metropolis proposal redeals this many hands: two if hands can swap cards only with each
    # other, and one if there is a pile.
    SEATS_REDEALT: int

    def as_deal(self, buffer: Buffer) -> DealState:
        """Show a buffer as a deal."""

    def copy_match_context(self, deal: DealState, trajectory: Trajectory) -> None:
        """Copy the seats, the standing and the house rules from a trajectory."""

    def deal_cards(self, deal: DealState, deck: Ints, leader: int) -> None:
        """Deal the cards."""

    def list_moves(self, deal: DealState, moves: Ints) -> int:
        """Write the legal moves' codes in the order of `legal_moves`, and return their number."""

    def play(self, deal: DealState, move: int, moves: Ints) -> int:
        """Make a legal move, and list the next moves. There are none when the deal is over."""

    def penalty(self, deal: DealState, seat: int) -> int:
        """Return the seat's penalty for a finished deal."""

    def reward_scale(self, deal: DealState) -> float:
        """Return the typical size of a reward in this deal, by which rewards are normalized."""

    def action_of(self, deal: DealState, move: int) -> int:
        """Return a legal move's place in the action space."""

    def observe(self, deal: DealState, seat: int, observation: Ints) -> None:
        """Write what the seat knows into an observation that is all zeros."""

    def state_features(self, deal: DealState, features: Ints) -> int:
        """Write the features of what the seat on turn knows, and return how many there are."""

    def move_features(self, deal: DealState, move: int, features: Ints, scratch: Ints) -> int:
        """Write the features of a legal move, and return how many there are."""

    def hidden_features(self, deal: DealState, features: Ints, scratch: Ints) -> int:
        """Write the features of the hidden cards, which only the critic sees.

        In a search these are sampled cards, never the real ones.
        """

    def redeal(
        self, trajectory: Trajectory, seats: SeatSet, rng: Rng, deal: DealState, scratch: Ints
    ) -> None:
        """Deal these seats' unseen cards anew, so that the moves fit. `deal` is overwritten."""

    # The methods below are plain Python.

    def trajectory_of(self, view: View) -> Buffer:
        """Return a trajectory with the view's unseen cards placed arbitrarily, for `redeal`."""

    def move_with_code(self, code: int) -> Move:
        """Return the move that has this code in the compiled rules."""

    def lives(self, view: View, penalties: FloatArray) -> FloatArray:
        """Return how many more typical lost deals each seat can survive after these penalties.

        The number can be a fraction. It is -1 for a seat that has lost the match.
        """


# This stands for a game's `ai.kernels` module in a `@template`, until `specialize` replaces it.
game = cast(Kernels, PLACEHOLDER)


@cache
def load_kernels(name: str) -> Kernels:
    """Import the kernels of the game with this name."""
    return cast(Kernels, import_module(f"{GAMES[game_name(name)].package}.ai.kernels"))


@kernel
def cost(own: Penalty, total: Penalty, seats: int) -> Penalty:
    """Return the one measure of a deal's result: a seat's penalty minus the mean of the others'."""
    return own - (total - own) / (seats - 1)
