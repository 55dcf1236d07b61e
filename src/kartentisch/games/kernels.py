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

MOST_MOVES = 192  # No position has more legal moves.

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
    TABLE_SLOTS: int
    MOVE_SLOTS: int
    SECRET_SLOTS: int
    GREATEST_PENALTY: int
    # A rollout stops after this many choices, and the critic estimates who loses. With 0 it goes
    # on to the deal's end.
    HORIZON: int
    # This is the least number of hands that can be redealt while all the others stay as they are.
    SEATS_REDEALT: int

    def as_deal(self, buffer: Buffer) -> DealState:
        """Show a buffer as a deal."""

    def set_up(self, deal: DealState, trajectory: Trajectory) -> None:
        """Copy the seats, the standing and the house rules from a trajectory."""

    def begin(self, deal: DealState, deck: Ints, leader: int) -> None:
        """Deal the cards."""

    def list_moves(self, deal: DealState, moves: Ints) -> int:
        """Write the legal moves' codes in the order of `legal_moves`, and return their number."""

    def play(self, deal: DealState, move: int, moves: Ints) -> int:
        """Make a legal move, and list the next moves. There are none when the deal is over."""

    def penalty(self, deal: DealState, seat: int) -> int:
        """Return what a finished deal has cost the seat."""

    def stake(self, deal: DealState) -> float:
        """Return roughly how much this deal may cost a seat, as far as is known so far."""

    def action_of(self, deal: DealState, move: int) -> int:
        """Return a legal move's place in the action space."""

    def observe(self, deal: DealState, seat: int, observation: Ints) -> None:
        """Write what the seat knows into an observation that is all zeros."""

    def describe_table(self, deal: DealState, features: Ints) -> int:
        """Write the features of what the seat on turn knows, and return the number of slots."""

    def describe_move(self, deal: DealState, move: int, features: Ints, scratch: Ints) -> int:
        """Write the features of a legal move, and return the number of slots."""

    def describe_secrets(self, deal: DealState, features: Ints, scratch: Ints) -> int:
        """Write the hidden cards' features, for the critic. A search shows it only sampled ones."""

    def redeal(
        self, trajectory: Trajectory, seats: SeatSet, rng: Rng, deal: DealState, scratch: Ints
    ) -> None:
        """Deal these seats' unseen cards anew, so that the moves fit. `deal` is overwritten."""

    # The methods below are plain Python.

    def trajectory_of(self, view: View) -> Buffer:
        """Return the view's deal with the unseen cards anywhere. It still needs a `redeal`."""

    def move_with_code(self, code: int) -> Move:
        """Return the move that has this code in the compiled rules."""

    def lives(self, view: View, penalties: FloatArray) -> FloatArray:
        """Return how many more lost deals each seat could bear after these penalties, or -1."""


game = cast(Kernels, PLACEHOLDER)  # A `@template` calls the game's kernels by this name.


@cache
def load_kernels(name: str) -> Kernels:
    """Import the kernels of the game with this name."""
    return cast(Kernels, import_module(f"{GAMES[game_name(name)].package}.ai.kernels"))


@kernel
def cost(own: Penalty, total: Penalty, seats: int) -> Penalty:
    """Return the one measure of a deal's result: a seat's penalty less the mean of the others'."""
    return own - (total - own) / (seats - 1)
