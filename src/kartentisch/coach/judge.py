"""The one judge behind hints, verdicts and skill. All that it says depends on the view alone."""

from functools import lru_cache

from kartentisch.bots.levels import ExpertBot
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.comparison import Comparison
from kartentisch.core.values import Move, View
from kartentisch.search.determinization import Determinization
from kartentisch.search.move_values import MoveValue
from kartentisch.search.rollouts import RISK

SEED = 0
SIGNIFICANT = 2  # A difference counts once it exceeds this many standard errors.
FIRST_SAMPLES = 64
# A move is a mistake if its regret is at least this fraction of `notable_cost`. It is below 1, so
# that sampling noise rarely hides a mistake of the full size.
MISTAKE_SHARE = 2 / 3


@lru_cache(maxsize=256)
def search(view: View) -> tuple[MoveValue, ...]:
    """Return the values of the moves that `expert`'s search tries, its choice first.

    Of moves with exactly the same outcomes, which are one move to a player, only one is listed.
    """
    values = ExpertBot(SEED, TUNING[view.game].search_effort)._evaluate(view, thorough=False)
    distinct: dict[tuple[float, ...], MoveValue] = {}
    for value in values:
        distinct.setdefault((value.cost, value.error, value.penalty), value)
    return tuple(distinct.values())


def stake(view: View) -> float:
    """Return the factor by which calls, those still to be expected too, multiply the penalties."""
    sampled = Determinization(view)
    scale = sampled.kernels.reward_scale(sampled.kernels.as_deal(sampled.deal))
    return scale / TUNING[view.game].plain_scale


def compare(view: View, moves: tuple[Move, ...]) -> Comparison:
    """Begin to play these moves out. One view always gets the same sampled deals."""
    comparison = Comparison(view, moves, SEED, TUNING[view.game].samples)
    comparison.extend_to(FIRST_SAMPLES)
    return comparison


def is_mistake(comparison: Comparison, move: int) -> bool:
    """Say whether the move with this index is clearly and notably worse than the first."""
    regret, error = comparison.regret(move)
    least = MISTAKE_SHARE * TUNING[comparison.view.game].notable_cost
    # A move that costs more in this deal may still be better for the match.
    riskier = comparison.mean(move, RISK) >= comparison.mean(0, RISK)
    return regret > SIGNIFICANT * error and regret >= least and riskier


def judge(view: View, best: Move, move: Move) -> Comparison:
    """Compare the best move with this one, doubling the deals until the verdict is clear."""
    comparison, tuning = compare(view, (best, move)), TUNING[view.game]
    # Calls multiply the noise along with the penalties, so the precision that is sought does too.
    notable = tuning.notable_cost * getattr(view, "multiplier", 1)
    while not comparison.exact and comparison.samples < tuning.max_samples:
        regret, error = comparison.regret(1)
        if is_mistake(comparison, 1):
            if comparison.samples >= tuning.samples and regret > (SIGNIFICANT + 1) * error:
                break
        elif regret + SIGNIFICANT * error < notable:
            break
        comparison.extend_to(2 * comparison.samples)
    return comparison
