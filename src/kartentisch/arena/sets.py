"""Playing sets in duplicate format, as in bridge.

A set is the same cards replayed once per seat, with the tested bot rotated through the seats.
"""

import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from hashlib import blake2b
from typing import NamedTuple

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


def _seed(*parts: object, size: int) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=size).digest()) >> 1


def _rotation(contest: Contest, number: int, tested: int) -> list[int]:
    cards_seed = _seed(contest.seed, number, size=16)
    match = Match(contest.game, contest.players, contest.rules, cards_seed)
    # A bot's seed depends on the set and the seat, not on which bot it is. So a bot against itself
    # scores exactly 1.
    bots = [
        (contest.tested if seat == tested else contest.opponent)(
            _seed(contest.seed, number, seat, size=4)
        )
        for seat in range(contest.players)
    ]
    state, own, everyone, deals = state_of(match), 0, 0, 0
    while not deals or (contest.whole_matches and not match.is_over):
        position, deals = state.position, deals + 1
        try:
            while state.position is position and position.turn is not None:
                state.play(bots[position.turn].choose(state.view(position.turn)))
        except (Exception, SystemExit) as error:
            side = "the tested bot" if match.turn == tested else "an opponent"
            message = f"set {number + 1}: {side} failed in {state.place}: {fault(error)}"
            raise BotFault(message, match.record()) from error
        tell_deal_ended(dict(enumerate(bots)), state.deals[deals - 1])
        own, everyone = own + position.penalties[tested], everyone + sum(position.penalties)
    return [own, everyone - own, deals, tested in match.losers]


def tell_deal_ended(bots: Mapping[int, Bot], deal: Deal) -> None:
    """Show each seat that a program plays how this deal has ended."""
    for seat, bot in bots.items():
        if isinstance(bot, ExternalBot):
            bot.tell_deal_ended(deal.playback().view(seat))
