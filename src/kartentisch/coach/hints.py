"""What `expert` would do, and why. A hint depends on the view alone."""

from dataclasses import dataclass

from kartentisch.bots import bot
from kartentisch.coach import judge
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.comparison import Comparison
from kartentisch.coach.contrast import chance_of_penalty, explain
from kartentisch.coach.example import Example
from kartentisch.coach.reasons import Reason
from kartentisch.core.values import Move, View
from kartentisch.search.rollouts import COST, PENALTY, RISK

MAX_OPTIONS = 4

_ONLY_MOVE = Reason("only-move", "It is your only move.")
_CLOSE = Reason(
    "close",
    "The next best moves are about as good.",
)
_FOR_THE_MATCH = Reason(
    "for-the-match",
    "Another move does better in this deal, but this one gives you the best chance in the match.",
)


@dataclass(frozen=True, slots=True)
class Option:
    """A move with its values. All options of a hint are measured in the same sampled deals.

    `error` is the standard error of the difference between its cost and the first option's.
    `too_close` marks an alternative whose cost cannot be told apart from the first option's.
    `chance` is that of getting a penalty in this deal.
    """

    move: Move
    cost: float
    error: float
    penalty: float
    risk: float
    too_close: bool
    chance: float


@dataclass(frozen=True, slots=True)
class Hint:
    """The moves that `expert`'s search rates highest, and the reasons for the first.

    If another move is clearly worse, the reasons and the `example` contrast it with that `rival`.
    """

    options: tuple[Option, ...]
    reasons: tuple[Reason, ...]
    rival: Move | None = None
    example: Example | None = None


def hint(view: View) -> Hint:
    """Search for the seat on turn, and explain the result."""
    ranked = [value.move for value in judge.search(view)]
    comparison = _compared(view, *ranked[:MAX_OPTIONS])
    best, *others = (_option(comparison, index) for index in range(len(comparison.moves)))
    options = (best, *sorted(others, key=lambda option: option.cost))
    if len(view.legal_moves) == 1:
        return Hint(options, (_ONLY_MOVE,))
    rival = _rival(comparison)
    # Where the top moves are all alike, it helps more to say what is wrong with the obvious one.
    if not rival and (obvious := bot("casual", judge.SEED).choose(view)) not in comparison.moves:
        comparison = _compared(view, best.move, obvious)
        rival = _rival(comparison)
    if rival:
        reasons, _, example = explain(comparison, rival)
        return Hint(options, reasons, comparison.moves[rival], example)
    cheaper = [each for each in others if not each.too_close and each.cost < best.cost]
    for_the_match = cheaper and all(each.risk > best.risk for each in cheaper)
    return Hint(options, (_FOR_THE_MATCH if for_the_match else _CLOSE,))


def _compared(view: View, *moves: Move) -> Comparison:
    comparison = judge.compare(view, moves)
    comparison.extend_to(TUNING[view.game].samples)
    return comparison


def _option(comparison: Comparison, move: int) -> Option:
    regret, error = comparison.regret(move)
    return Option(
        comparison.moves[move],
        cost=comparison.mean(move, COST),
        error=error,
        penalty=comparison.mean(move, PENALTY),
        risk=comparison.mean(move, RISK),
        too_close=move > 0 and abs(regret) <= judge.SIGNIFICANT * error,
        chance=chance_of_penalty(comparison, move),
    )


def _rival(comparison: Comparison) -> int | None:
    """Return the index of the best move that would be a mistake, or else of one clearly worse."""
    regrets = {move: comparison.regret(move) for move in range(1, len(comparison.moves))}
    worse = [move for move, (mean, error) in regrets.items() if mean > judge.SIGNIFICANT * error]
    mistakes = [move for move in worse if judge.is_mistake(comparison, move)]
    return mistakes[0] if mistakes else max(worse, key=regrets.__getitem__, default=None)
