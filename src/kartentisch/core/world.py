"""What search and batch play need from a game, in compiled form."""

from collections.abc import Sequence
from ctypes import c_int8, c_int16, c_int32
from typing import Annotated, Any, Protocol

from numpy.typing import NDArray

from kartentisch.core.dice import Dice
from kartentisch.core.kernel import (
    PLACEHOLDER,
    Buffer,
    Int8,
    Int32,
    Ints,
    kernel,
    new_buffer,
    reader,
    state,
)
from kartentisch.core.values import Move

MOST_SEATS = 5
MOST_MOVES = 192  # legal ones, in one position
LARGEST_DECK = 64
LONGEST_DEAL = 96
SLOT_VALUES = 16  # a feature is a slot with a small number in it

SeatSet = int  # a bit for each seat


@state
class World:
    """One way in which a deal may have gone so far: all its cards, and the moves made."""

    standing: Annotated[Ints, c_int32 * MOST_SEATS]
    limit: Int32  # the standing that loses, in a game that has one
    moves: Annotated[Ints, c_int16 * LONGEST_DEAL]
    movers: Annotated[Ints, c_int8 * LONGEST_DEAL]
    deck: Annotated[Ints, c_int8 * LARGEST_DECK]
    count: Int8  # of moves
    seats: Int8
    leader: Int8
    viewer: Int8
    peeked: Int8  # cards that the viewer has drawn, and that no move shows yet


as_world = reader(World)


def new_world(
    standing: Sequence[int],
    limit: int = 0,
    leader: int = 0,
    deck: Sequence[int] = (),
    moves: Sequence[tuple[int, int]] = (),
) -> Buffer:
    """`moves` are pairs of a seat and a move's code."""
    buffer = new_buffer(World)
    world = as_world(buffer)
    world.seats, world.limit, world.leader, world.count = len(standing), limit, leader, len(moves)
    world.standing[: len(standing)] = standing
    world.deck[: len(deck)] = deck
    world.movers[: len(moves)] = [seat for seat, _ in moves]
    world.moves[: len(moves)] = [move for _, move in moves]
    return buffer


@kernel
def note(features: Ints, slot: int, value: int) -> int:
    """Fill a slot, clipping the value, and give the next slot."""
    features[slot] = max(0, min(int(value), SLOT_VALUES - 1))
    return slot + 1


@kernel
def cost(own: Any, total: Any, seats: int) -> Any:
    """The one measure of a deal's result: a seat's penalty less the mean of the others'."""
    return own - (total - own) / (seats - 1)


class Kernels(Protocol):
    """A game's `kernels` module. A deal is its own `@state`, with at least the field `turn`."""

    Deal: type
    ACTIONS: int
    OBSERVATION_HIGH: NDArray[Any]
    TABLE_SLOTS: int
    MOVE_SLOTS: int
    SECRET_SLOTS: int
    GREATEST_PENALTY: int
    # After so many choices the critic guesses who loses, in a game with one loser; 0 plays on.
    HORIZON: int
    SEATS_REDEALT: int  # the fewest whose hands can change while the others' stay

    def as_deal(self, buffer: Buffer) -> Any:
        """The state in a buffer."""

    def set_up(self, deal: Any, world: World) -> None:
        """Take the seats, the standing and the house rules from a world."""

    def begin(self, deal: Any, deck: Ints, leader: int) -> None:
        """Lay the cards out."""

    def list_moves(self, deal: Any, moves: Ints) -> int:
        """Write the legal moves' codes in the order of `legal_moves`, and count them."""

    def play(self, deal: Any, move: int, moves: Ints) -> int:
        """Make a legal move, and list the next; there are none when the deal is over."""

    def penalty(self, deal: Any, seat: int) -> int:
        """Of a finished deal."""

    def stake(self, deal: Any) -> float:
        """Roughly how much this deal may cost a seat, as far as is known now."""

    def action_of(self, deal: Any, move: int) -> int:
        """A legal move's place in the action space."""

    def observe(self, deal: Any, seat: int, observation: Ints) -> None:
        """Write what that seat knows into an observation that is all zeros."""

    def describe_table(self, deal: Any, features: Ints) -> int:
        """For the network: what the seat on turn knows. Gives the count of slots."""

    def describe_move(self, deal: Any, move: int, features: Ints, scratch: Ints) -> int:
        """For the network: what a legal move does."""

    def describe_secrets(self, deal: Any, features: Ints, scratch: Ints) -> int:
        """For the critic: the hidden cards. A search shows it only imagined ones."""

    def redeal(self, world: World, seats: SeatSet, dice: Dice, deal: Any, scratch: Ints) -> None:
        """Deal those seats' unseen cards anew, so that the moves fit. `deal` is scratch too."""

    # The rest is plain Python.

    def world_of(self, view: Any) -> Buffer:
        """The view's deal, with the unseen cards anywhere: it needs a `redeal` of all others."""

    def move_with_code(self, code: int) -> Move:
        """The move that the compiled rules call so."""

    def opening_world(self, seats: int) -> Buffer:
        """The terms of a match's first deal, under the usual house rules."""

    def lives(self, view: Any, penalties: NDArray[Any]) -> NDArray[Any]:
        """How many more lost deals each seat could bear after these penalties; -1 is lost."""


game: Kernels = PLACEHOLDER  # in a `@template`
