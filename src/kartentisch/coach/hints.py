"""What `expert` would do, and why. A hint depends on the view alone."""

from dataclasses import dataclass
from itertools import islice

from kartentisch.bots import bot
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.reasons import Reason
from kartentisch.core.values import Move, View

SEED = 0
MAX_REASONS = 2
MAX_OPTIONS = 4
SIGNIFICANT = 2  # A difference counts once it exceeds this many standard errors.
EFFORT = {"kalter-schlag": 1024, "krass-kariert": 128}

_ONLY_MOVE = Reason("only-move", "It is your only move.", "Etwas anderes geht nicht.")
_FALLBACK_REASON = Reason(
    "tried",
    "The expert would choose it, after trying the moves in many possible deals.",
    "Der Meister hat viele mögliche Verteilungen durchgespielt und würde sich so entscheiden.",
)


@dataclass(frozen=True, slots=True)
class Option:
    """A move with its value as the search measured it.

    `error` is the standard error of the difference between its cost and the first option's.
    `too_close` marks an alternative whose cost cannot be told apart from the first option's.
    """

    move: Move
    cost: float
    error: float
    penalty: float
    risk: float
    too_close: bool


@dataclass(frozen=True, slots=True)
class Hint:
    """The moves that `expert`'s search rates highest, and the reasons for the first."""

    options: tuple[Option, ...]
    reasons: tuple[Reason, ...]


def reasons_for(view: View, move: Move) -> tuple[Reason, ...]:
    """Return the most telling reasons for a move that the search has chosen."""
    if len(view.legal_moves) == 1:
        return (_ONLY_MOVE,)
    return tuple(islice(COACHES[view.game].reasons(view, move), MAX_REASONS)) or (_FALLBACK_REASON,)


def hint(view: View) -> Hint:
    """Search for the seat on turn, and explain the result."""
    values = bot("expert", SEED, EFFORT[view.game]).values(view)
    # Moves with exactly the same outcomes are one option to a player.
    distinct = {(value.cost, value.error, value.penalty): value for value in reversed(values)}
    best, *others = [value for value in values if value in distinct.values()][:MAX_OPTIONS]
    options = []
    for each in (best, *sorted(others, key=lambda value: value.cost)):
        too_close = each is not best and abs(each.cost - best.cost) <= SIGNIFICANT * each.error
        options.append(Option(each.move, each.cost, each.error, each.penalty, each.risk, too_close))
    return Hint(tuple(options), reasons_for(view, best.move))
