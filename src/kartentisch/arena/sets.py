"""Playing sets in duplicate format, as in bridge.

A set is the same cards replayed once per seat, with the bots rotated through the seats.
"""

import operator
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout
from hashlib import blake2b
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from kartentisch.bots.external import ExternalBot
from kartentisch.bots.loading import BotFault, BotMaker, fault
from kartentisch.core.house_rules import FrozenRules, Rules
from kartentisch.core.values import Bot
from kartentisch.match.deal import Deal
from kartentisch.match.match import Match, state_of

# These are the columns of a set's results, summed over its rotations and the opponents' seats.
OWN, OTHERS, DEALS, OWN_LOSSES = COLUMNS = range(4)


class Conditions(Protocol):
    """What all tables of a contest or a tournament share."""

    @property
    def game(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def whole_matches(self) -> bool: ...
    @property
    def rules(self) -> Rules: ...


class Entrant(NamedTuple):
    """A bot's maker, and what a message calls the bot."""

    title: str
    make: BotMaker


class Outcome(NamedTuple):
    """How one table's deal or match has ended."""

    penalties: list[int]  # by seat, summed over the deals
    deals: int
    losers: tuple[int, ...]  # of the match


class Contest(NamedTuple):
    """What is to be measured. Each bot is given as a function from a seed to the bot."""

    game: str
    players: int
    tested: BotMaker
    opponent: BotMaker
    seed: int = 0
    whole_matches: bool = False
    rules: Rules = FrozenRules()


def play_sets(contest: Contest, numbers: range) -> NDArray[np.int64]:
    """Return a row of results for each set. It depends on the contest and the number alone."""
    results = np.zeros((len(numbers), len(COLUMNS)), np.int64)
    with redirect_stdout(sys.stderr):  # A bot that prints must not spoil the report.
        for row, number in zip(results, numbers, strict=True):
            for seat in range(contest.players):
                row += _rotation(contest, number, seat)
    return results


def derived_seed(*parts: object, size: int = 16) -> int:
    """Return a seed of so many bytes that depends on the parts alone."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=size).digest()) >> 1


def _rotation(contest: Contest, number: int, tested: int) -> list[int]:
    lineup = [Entrant("an opponent", contest.opponent)] * contest.players
    lineup[tested] = Entrant("the tested bot", contest.tested)
    penalties, deals, losers = play_table(contest, number, lineup)
    return [penalties[tested], sum(penalties) - penalties[tested], deals, tested in losers]


def play_table(conditions: Conditions, number: int, lineup: Sequence[Entrant]) -> Outcome:
    """Play one set's cards once, with these bots in the seats."""
    cards_seed = derived_seed(conditions.seed, number)
    match = Match(conditions.game, len(lineup), conditions.rules, cards_seed)
    # A bot's seed depends on the set and the seat, not on which bot it is. So a bot against itself
    # scores exactly 1.
    bots = [
        entrant.make(derived_seed(conditions.seed, number, seat, size=4))
        for seat, entrant in enumerate(lineup)
    ]
    state, penalties, deals = state_of(match), [0] * len(lineup), 0
    while not deals or (conditions.whole_matches and not match.is_over):
        position, deals = state.position, deals + 1
        while state.position is position and (turn := position.turn) is not None:
            try:
                state.play(bots[turn].choose(state.view(turn)))
            except (Exception, SystemExit) as error:
                failed = f"set {number + 1}: {lineup[turn].title} failed in {state.place}"
                raise BotFault(f"{failed}: {fault(error)}", match.record()) from error
        tell_deal_ended(dict(enumerate(bots)), state.deals[deals - 1])
        penalties = [*map(operator.add, penalties, position.penalties)]
    return Outcome(penalties, deals, match.losers)


def tell_deal_ended(bots: Mapping[int, Bot], deal: Deal) -> None:
    """Show each seat that a program plays how this deal has ended."""
    for seat, bot in bots.items():
        if isinstance(bot, ExternalBot):
            bot.tell_deal_ended(deal.playback().view(seat))
