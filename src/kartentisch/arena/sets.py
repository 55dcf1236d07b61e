"""Playing sets in duplicate format, as in bridge.

A set is the same cards replayed once per seat, with the tested bot rotated through the seats.
"""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kartentisch.bots.loading import BotMaker, fault
from kartentisch.core.errors import BadInput
from kartentisch.core.house_rules import FrozenRules, Rules
from kartentisch.core.values import Bot, Json
from kartentisch.match.match import Match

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


class BotFault(BadInput):
    """A bot has raised an error or broken a rule. `record` ends just before that move."""

    def __init__(self, message: str, record: Json) -> None:
        super().__init__("bad-bot", message)
        self.record = record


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
    _play(match, bots, contest.whole_matches, f"set {number + 1}", tested)
    events = match.events(None)
    deals = [event.penalties for event in events if event.type == "deal-ended"]
    own, lost = sum(penalties[tested] for penalties in deals), tested in match.losers
    return [own, sum(map(sum, deals)) - own, len(deals), lost]


def _play(match: Match, bots: Sequence[Bot], to_the_end: bool, place: str, tested: int) -> None:
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if view.deal > 1 and not to_the_end:
            return
        try:
            match.play(bots[seat].choose(view))
        except (Exception, SystemExit) as error:
            side = "the tested bot" if seat == tested else "an opponent"
            message = f"{place}: {side} failed in seat {seat}: {fault(error)}"
            raise BotFault(message, match.record()) from error
