"""The one judge behind hints, verdicts and skill. All that it says depends on the view alone."""

from functools import lru_cache

from kartentisch.bots.levels import ExpertBot
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.comparison import Comparison
from kartentisch.coach.contrast import Explanation, explain
from kartentisch.core.values import Move, View
from kartentisch.search.determinization import Determinization
from kartentisch.search.equal_moves import equal_moves
from kartentisch.search.move_values import Ranked
from kartentisch.search.population import POLICY_COUNT
from kartentisch.search.rollouts import RISK

SEED = 0
SIGNIFICANT = 2  # A difference counts once it exceeds this many standard errors.
FIRST_SAMPLES = 64
MAX_OPTIONS = 4  # So many of the best moves are measured well enough to state their figures.
# A move is a mistake if its regret is at least this fraction of `notable_cost`. It is below 1, so
# that sampling noise rarely hides a mistake of the full size.
MISTAKE_SHARE = 2 / 3


@lru_cache(maxsize=256)
def search(view: View) -> tuple[Ranked, ...]:
    """Return the one order of the moves that the search tries. Equal moves have one entry."""
    tuning = TUNING[view.game]
    evaluation = ExpertBot(SEED, tuning.search_effort)._search(view, thorough=False)
    evaluation.settle(MAX_OPTIONS, tuning.samples // 2)
    return evaluation.ranking()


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
    is_worse = regret > SIGNIFICANT * error and _is_worse_against_all(comparison, move)
    return is_worse and regret >= least and riskier


def _is_worse_against_all(comparison: Comparison, move: int) -> bool:
    """Say whether it is worse at the better tables and at the poorer, and with each network."""
    regrets = comparison.by_table(comparison.regrets(move))
    by_network = (regrets[first::POLICY_COUNT] for first in range(POLICY_COUNT))
    return all(part.mean() > 0 for part in (*regrets.reshape(2, -1), *by_network))


def judge(view: View, best: Move, move: Move) -> Comparison:
    """Compare the best move with this one, doubling the deals until the verdict is clear.

    The first of equal moves is played for each, so that they all get the same verdict.
    """
    tuning, moves = TUNING[view.game], (equal_moves(view, best)[0], equal_moves(view, move)[0])
    comparison = compare(view, moves)
    # Calls multiply the noise along with the penalties, so the precision that is sought does too.
    notable = tuning.notable_cost * getattr(view, "multiplier", 1)
    while comparison.samples < tuning.max_samples:
        regret, error = comparison.regret(1)
        if is_mistake(comparison, 1):
            if comparison.samples >= tuning.samples and regret > (SIGNIFICANT + 1) * error:
                break
        elif regret + SIGNIFICANT * error < notable:
            break
        comparison.extend_to(2 * comparison.samples)
    return comparison


def contrast(comparison: Comparison, best: Move, move: Move) -> Explanation:
    """Explain a verdict. Its words name these very moves, and not the first of their equals."""
    if comparison.moves != (best, move):
        comparison = compare(comparison.view, (best, move))
    comparison.extend_to(TUNING[comparison.view.game].samples)
    return explain(comparison, 1)
