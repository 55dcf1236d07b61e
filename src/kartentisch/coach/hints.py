"""What `expert` would do, and why. A hint depends on the view alone."""

from dataclasses import dataclass, replace
from itertools import islice

from kartentisch.bots import bot
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.words import Reason
from kartentisch.core.values import Move, View
from kartentisch.search.appraise import Value

SEED = 0
MOST_REASONS = 2
MOST_OPTIONS = 4
NOISE = 3  # standard errors
EFFORT = {"kalter-schlag": 1024, "krass-kariert": 256}

_ONLY_MOVE = Reason("only-move", "It is your only move.", "Etwas anderes geht nicht.")
_TRIED = Reason(
    "tried",
    "It did best when the deal was played out many times.",
    "Das schnitt beim Durchspielen vieler Verteilungen am besten ab.",
)


@dataclass(frozen=True, slots=True)
class Hint:
    """The best options, the first of which the reasons are for."""

    options: tuple[Value, ...]
    reasons: tuple[Reason, ...]


def reasons_for(view: View, move: Move) -> tuple[Reason, ...]:
    """For a move that a search has chosen."""
    if len(view.legal_moves) == 1:
        return (_ONLY_MOVE,)
    return tuple(islice(COACHES[view.game].reasons(view, move), MOST_REASONS)) or (_TRIED,)


def hint(view: View) -> Hint:
    """For the seat on turn."""
    values = bot("expert", SEED, EFFORT[view.game]).values(view)
    # Moves with the very same outcomes are one option to a player.
    distinct = {(value.cost, value.error, value.penalty): value for value in reversed(values)}
    options = [value for value in values if value in distinct.values()]
    best, *others = options[:MOST_OPTIONS]
    others = sorted((_no_better_by_luck(each, best) for each in others), key=lambda each: each.cost)
    return Hint((best, *others), reasons_for(view, best.move))


def _no_better_by_luck(value: Value, best: Value) -> Value:
    """A lead within the noise, which the search has not believed, would only puzzle a player."""
    if 0 < best.cost - value.cost <= NOISE * value.error:
        return replace(value, cost=best.cost, penalty=best.penalty)
    return value
