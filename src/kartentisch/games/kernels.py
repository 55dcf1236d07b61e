"""What the search and batch play need from a game, in compiled form."""

from ctypes import c_int16
from functools import cache
from importlib import import_module
from typing import Annotated, NamedTuple, Protocol, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.values import Move, View
from kartentisch.games import GAMES, game_name
from kartentisch.games.trajectory import SeatSet, Trajectory
from kartentisch.jit import PLACEHOLDER, Buffer, Floats, IntRows, Ints, kernel, local_struct, struct
from kartentisch.jit.rng import Rng

MAX_MOVES = 192  # No position has more legal moves.

FloatArray = NDArray[np.float64]
Penalty = TypeVar("Penalty", float, FloatArray)


@struct
class CodeList:
    """Room for the codes of all legal moves, or for any shorter list of small numbers."""

    codes: Annotated[Ints, c_int16 * MAX_MOVES]


new_code_list = local_struct(CodeList)


class DealState(Protocol):
    """A game's struct for one deal. Code for any game knows only this much of it."""

    turn: int
    number: int
    tricks_played: int
    ended_by: int  # It is 0 unless this deal has ended the match.


class Prior(NamedTuple):
    """What the policy's logits say about a move's value, in units of `reward_scale`."""

    per_logit: float  # A move is typically this much worse for each logit that it is behind.
    deviation: float  # Most moves are about this close to that expectation.


class Kernels(Protocol):
    """A game's module `ai.kernels`."""

    deal_type: type[DealState]
    ACTIONS: int
    # These have the greatest value of each entry that `observe` and `observe_history` write.
    OBSERVATION_HIGH: NDArray[np.uint8]
    HISTORY_HIGH: NDArray[np.uint8]
    # These count the features that `state_features`, `move_features` and `hidden_features` write.
    STATE_FEATURES: int
    MOVE_FEATURES: int
    HIDDEN_FEATURES: int
    # These count the features that `history_features` and `holding_features` write.
    HISTORY_FEATURES: int
    HOLDING_FEATURES: int
    # The model of beliefs also sees how the policy rates up to this many of a seat's past moves.
    JUDGED_MOVES: int
    # Each of a seat's moves adds this to the log-likelihood that it plays at random. Being sure of
    # the wrong cards does more harm than knowing nothing.
    DOUBT: float
    STEPS_PER_SAMPLE: int  # A Markov chain takes this many steps between two sampled deals.
    # Samples can miss a rare deal in which two moves differ by this many units of `reward_scale`.
    RARE_SWING: float
    PRIOR: Prior
    MAX_PENALTY: int
    # After this many unforced moves of a rollout, the critic estimates who loses. With 0 the game
    # has no critic. Use one only if a deal's penalties are 0 or 1 and sum to 1, since the search
    # reads the estimates as probabilities. Kariert's rare deals with several losers break this
    # condition, which biases its estimates slightly.
    HORIZON: int
    # Weights carry this number. It rises with each change to the features or the networks' shapes.
    WEIGHTS_LAYOUT: int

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

    def loses_match(self, deal: DealState, seat: int) -> bool:
        """Return whether the finished deal has lost the match for the seat."""

    def next_leader(self, deal: DealState) -> int:
        """Return who leads the deal after this finished one."""

    def store_standing(self, deal: DealState, trajectory: Trajectory) -> None:
        """Copy the standing into a trajectory, as the start of the next deal."""

    def lose_deal(self, deal: DealState, seat: int) -> None:
        """End a running deal at once, with a typical penalty for this seat alone."""

    def standing_features(
        self, deal: DealState, seat: int, other: int, number: int, out: Floats
    ) -> None:
        """Write the numbers that compare two seats' standings before the deal with this number."""

    def pace_features(
        self, deal: DealState, seat: int, other: int, number: int, out: Floats, first: int
    ) -> None:
        """Write from `first` on how fast the standing has changed in the deals before this one."""

    def reward_scale(self, deal: DealState) -> float:
        """Return the typical size of a reward in this deal, by which rewards are normalized."""

    def action_of(self, deal: DealState, move: int) -> int:
        """Return a legal move's place in the action space."""

    def observe(self, deal: DealState, seat: int, observation: Ints) -> None:
        """Write what the seat knows into an observation that is all zeros."""

    def observe_history(
        self, deal: DealState, trajectory: Trajectory, seat: int, observation: Ints
    ) -> None:
        """Write all else that is public after what `observe` wrote. Only the moves are needed."""

    def are_equal(self, deal: DealState, move: int, other: int, scratch: Ints) -> bool:
        """Return whether the rules cannot tell two legal moves apart."""

    def is_certain(self, deal: DealState, move: int, scratch: Ints) -> bool:
        """Return whether the rules make sure that the seat on turn gets no penalty with this move.

        This must depend on that seat's view alone.
        """

    def move_by_habit(self, deal: DealState, moves: Ints, count: int, scratch: Ints) -> int:
        """Return the index of the legal move that `casual` makes."""

    def state_features(self, deal: DealState, features: Ints, scratch: Ints) -> int:
        """Write the features of what the seat on turn knows, and return how many there are."""

    def move_features(self, deal: DealState, move: int, features: Ints, scratch: Ints) -> int:
        """Write the features of a legal move, and return how many there are."""

    def hidden_features(self, deal: DealState, features: Ints, slot: int, scratch: Ints) -> int:
        """Write the features of the hidden cards from this slot on, for the critic alone.

        In a search these are sampled cards, never the real ones.
        """

    def history_features(
        self, trajectory: Trajectory, past: Buffer, deal: DealState, seat: int, features: Ints
    ) -> None:
        """Describe what everyone has seen the seat do. `past` has the deal before each move.

        Here and in `holding_features`, the features start as zeros.
        """

    def holding_features(
        self,
        trajectory: Trajectory,
        past: Buffer,
        deal: DealState,
        seat: int,
        history: Ints,
        features: Ints,
        scratch: Ints,
    ) -> None:
        """Describe the hand that the seat holds in this deal, given its `history_features`."""

    def restore_hand(self, before: DealState, deal: DealState) -> bool:
        """Give the seat on turn in an earlier state its hand of then, if the deal determines it."""

    def swap_cards(
        self, deal: DealState, trajectory: Trajectory, histories: IntRows, rng: Rng
    ) -> SeatSet:
        """Exchange a few unseen cards so that the deal still fits, and return whose hands changed.

        Done over and over, this must make all deals as likely as a shuffle does.
        """

    def count_hand(self, deal: DealState, seat: int, counts: Floats) -> None:
        """Add 1 to a card's count for each copy that the seat holds."""

    def set_hand(self, deal: DealState, seat: int, hand: int) -> None:
        """Give the seat a hand from `possible_deals`. A game that lists none can leave this out."""

    def redeal(self, trajectory: Trajectory, rng: Rng, deal: DealState, scratch: Ints) -> None:
        """Deal the cards that the viewer cannot see, so that the moves fit. `deal` is overwritten.

        Each deal must be exactly as likely as a shuffle makes it.
        """

    def trace_back(self, trajectory: Trajectory, rng: Rng, deal: DealState) -> None:
        """Change the unseen cards so that the moves lead to this deal, which is overwritten."""

    # The methods below are plain Python.

    def trajectory_of(self, view: View) -> Buffer:
        """Return a trajectory that lacks the view's unseen cards, until `redeal` adds them."""

    def unseen_cards(self, deal: DealState, trajectory: Trajectory) -> set[int]:
        """Return the codes of the cards that have a copy which the viewer cannot see."""

    def possible_deals(
        self, deal: DealState, viewer: int, most_hands: int
    ) -> NDArray[np.int64] | None:
        """List each seat's hand in all deals that fit, or return None if there are too many."""

    def card_with_code(self, code: int) -> str:
        """Return the card that has this code in the compiled rules."""

    def move_with_code(self, code: int) -> Move:
        """Return the move that has this code in the compiled rules."""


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
