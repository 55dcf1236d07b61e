"""The actions and the observation of `kartentisch.rl`. Programs rely on this layout."""

import numpy as np

from kartentisch.games.krass_kariert.engine.cards import CARD_VALUES, COPIES, HIGHEST_NUMBER, X
from kartentisch.games.krass_kariert.engine.combinations import (
    FIRST_PLAY,
    KIND_STEP,
    LENGTH,
    MAX_COMBINATION_SIZE,
    PLAYS,
    STOP_KIND,
    WINDOW,
    card_in,
)
from kartentisch.games.krass_kariert.engine.house_rules import HOUSE_RULES
from kartentisch.games.krass_kariert.engine.moves import PLACE, TAKE_RESERVE, decode_move
from kartentisch.games.krass_kariert.engine.rules import dealt_pile_size
from kartentisch.games.krass_kariert.engine.state import (
    MAX_HAND_SIZE,
    MAX_PILE_SIZE,
    MAX_SEATS,
    RESERVES,
    KariertDeal,
)
from kartentisch.games.trajectory import Trajectory
from kartentisch.jit import Ints, kernel, lookup_table, unsigned

# Each kind of action begins at one of these numbers. A span with an X can be played in several
# ways, which are numbered from the strongest.
WAYS_OF_TWO, WAYS_OF_XX, WAYS_OF_THREE = 3, 34, 7
SINGLES = 0
SINGLE_X = SINGLES + MAX_HAND_SIZE
TWO_CARD_PLAYS = SINGLE_X + COPIES[X] * HIGHEST_NUMBER
BOTH_X = TWO_CARD_PLAYS + (MAX_HAND_SIZE - 1) * WAYS_OF_TWO
THREE_CARD_PLAYS = BOTH_X + WAYS_OF_XX
RESERVE_GAPS = THREE_CARD_PLAYS + (MAX_HAND_SIZE - 2) * WAYS_OF_THREE
DRAWN_GAPS = RESERVE_GAPS + RESERVES * MAX_HAND_SIZE
ACTIONS = int(DRAWN_GAPS + MAX_HAND_SIZE)


def _first_action_and_stride(play: int) -> tuple[int, int]:
    cards, way = PLAYS[play].cards, FIRST_PLAY[WINDOW[play] + 1] - 1 - play
    if cards in ((X,), (X, X)):
        return (SINGLE_X if len(cards) == 1 else BOTH_X) + way, 0
    first, ways = ((SINGLES, 1), (TWO_CARD_PLAYS, WAYS_OF_TWO), (THREE_CARD_PLAYS, WAYS_OF_THREE))[
        len(cards) - 1
    ]
    return first + way, ways


_LAYOUT = [_first_action_and_stride(play) for play in range(len(PLAYS))]
_LAYOUT += [(RESERVE_GAPS, 1)] * CARD_VALUES + [(DRAWN_GAPS, 1)] * CARD_VALUES
FIRST_ACTION = lookup_table([first for first, _ in _LAYOUT], np.int16)
STRIDE = lookup_table([stride for _, stride in _LAYOUT], np.int8)


@kernel
def action_of(deal: KariertDeal, move: int) -> int:
    """Return a legal move's place in the action space."""
    opcode, index = decode_move(move)
    action = FIRST_ACTION[unsigned(opcode)] + STRIDE[unsigned(opcode)] * index
    takes_reserve = (opcode >= TAKE_RESERVE) & (opcode < PLACE)
    is_second = opcode - TAKE_RESERVE != deal.reserves[deal.turn][0]
    action += MAX_HAND_SIZE * (takes_reserve & is_second)
    if SINGLE_X <= action < TWO_CARD_PLAYS:
        for left in range(index):
            action += HIGHEST_NUMBER * (deal.hands[deal.turn][left] == X)
    return action


FACES = CARD_VALUES - 1
HAND = 0
DRAWN = HAND + MAX_HAND_SIZE * FACES
GONE = DRAWN + FACES
BEST_KIND = GONE + FACES
BEST_NUMBER = BEST_KIND + STOP_KIND + 1
DRAWS = BEST_NUMBER + HIGHEST_NUMBER
TO_PLACE = DRAWS + 1
BLOCKS = TO_PLACE + 1  # one for each seat, clockwise from the observer's own
SEATED, ON_TURN, LEADS, WINS, HELD, CHIPS, STRENGTH, DECLINED, RESERVE_CARDS = range(9)
BLOCK = RESERVE_CARDS + RESERVES * FACES
_STRONGEST = STOP_KIND * KIND_STEP
HIGH = np.array(
    [1] * GONE
    + [*COPIES[1:]]
    + [1] * (DRAWS - BEST_KIND)
    + [2, 6]
    + MAX_SEATS
    * ([1] * HELD + [MAX_HAND_SIZE, 9, _STRONGEST, _STRONGEST] + [1] * RESERVES * FACES),
    np.uint8,
)

# Version 2 goes on with a block for each seat, the match's conditions, and each move in turn.
SEAT_BLOCKS = len(HIGH)
TAKEN, PLAYED, SEAT_BLOCK = 0, FACES, 2 * FACES
CONDITIONS = SEAT_BLOCKS + MAX_SEATS * SEAT_BLOCK
MOVES = CONDITIONS + 4
MOVER, KIND, CARDS, MOVE_BLOCK = 0, 1, 2, 2 + MAX_COMBINATION_SIZE
MAX_MOVES_MADE = 68  # Four players can play 54 cards one by one, and pick up 14 of them.
FULL = 255
HISTORY_HIGH = np.array(
    MAX_SEATS * ([RESERVES] * FACES + [*COPIES[1:]])
    + [MAX_PILE_SIZE, FULL, *(HOUSE_RULES[name].allowed[-1] for name in ("chips", "deals"))]
    + MAX_MOVES_MADE * ([MAX_SEATS, 3] + [FACES + HIGHEST_NUMBER] * MAX_COMBINATION_SIZE),
    np.uint8,
)
# These are each play's cards by face, except that an X is `FACES` plus the number announced.
ANNOUNCED = lookup_table(
    [
        FACES + play.numbers[at] if play.cards[at] == X else play.cards[at]
        for play in PLAYS
        for at in (0, 1 % len(play.cards), -1)
    ],
    np.int8,
)


@kernel
def observe_history(
    deal: KariertDeal, trajectory: Trajectory, seat: int, observation: Ints
) -> None:
    """Write what each seat has taken and played, the house rules, and each move as all saw it."""
    observation[CONDITIONS] = dealt_pile_size(deal.seats) - deal.pile_index
    observation[CONDITIONS + 1] = min(FULL, deal.number)
    observation[CONDITIONS + 2], observation[CONDITIONS + 3] = deal.rules.chips, deal.rules.deals
    for step in range(trajectory.length):
        opcode = decode_move(trajectory.moves[step])[0]
        mover = (trajectory.movers[step] + deal.seats - seat) % deal.seats
        block, entry = SEAT_BLOCKS + mover * SEAT_BLOCK, MOVES + step * MOVE_BLOCK
        observation[entry + MOVER] = mover + 1
        observation[entry + KIND] = 1 + (opcode >= TAKE_RESERVE) + (opcode >= PLACE)
        if opcode < TAKE_RESERVE:
            for index in range(LENGTH[opcode]):
                observation[block + PLAYED + card_in(opcode, index) - 1] += 1
                announced = ANNOUNCED[opcode * MAX_COMBINATION_SIZE + index]
                observation[entry + CARDS + index] = announced
        elif opcode < PLACE:
            observation[block + TAKEN + opcode - TAKE_RESERVE - 1] += 1
            observation[entry + CARDS] = opcode - TAKE_RESERVE


@kernel
def observe(deal: KariertDeal, seat: int, observation: Ints) -> None:
    """Write the seat's hand, the open trick, and then a block of public facts for each seat."""
    hand = deal.hands[seat]
    for index in range(deal.hand_sizes[seat]):
        observation[unsigned(HAND + index * FACES + hand[index] - 1)] = 1
    if deal.to_place and seat == deal.turn:
        observation[DRAWN + deal.pile[deal.pile_index] - 1] = 1
    for face in range(FACES):
        observation[GONE + face] = deal.gone[face + 1]
    kind, number = deal.best // KIND_STEP, deal.best % KIND_STEP
    observation[BEST_KIND + kind] = deal.best > 0
    if 0 < kind < STOP_KIND:
        observation[BEST_NUMBER + number - 1] = 1
    observation[DRAWS] = deal.draws
    observation[TO_PLACE] = deal.to_place
    for step in range(deal.seats):
        other = seat + step - deal.seats * (seat + step >= deal.seats)
        block = BLOCKS + step * BLOCK
        observation[block + SEATED] = 1
        observation[block + ON_TURN] = other == deal.turn
        observation[block + LEADS] = other == deal.leader
        observation[block + WINS] = deal.best > 0 and other == deal.winner
        observation[block + HELD] = deal.hand_sizes[other]
        observation[block + CHIPS] = deal.chips[other]
        observation[block + STRENGTH] = deal.strengths[other]
        observation[block + DECLINED] = deal.declined[other]
        for index in range(RESERVES):  # A loop of fixed length is faster.
            entry = block + RESERVE_CARDS + index * FACES + deal.reserves[other][index] - 1
            observation[unsigned(entry)] = index < deal.reserve_counts[other]
