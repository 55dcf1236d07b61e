"""Whether the review can be believed: python -m benchmarks.review GAME [DEALS]

Each level plays the same deals in one seat among three `casual`, and that seat is reviewed.
"""

import sys
import time

import numpy as np

import kartentisch as kt
from benchmarks.measure import interval
from kartentisch.arena.summary import Z_975, wilson
from kartentisch.coach import hints, review
from kartentisch.coach.coaches import COACHES
from kartentisch.search.move_values import MoveEvaluation

FIRST_SEED = 70_000
OTHER_SEED = 1  # the review's own is 0


def played(game, level, seed):
    match, seat = kt.Match(game, 4, seed=seed), seed % 4
    while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
        match.play(kt.bot(level if view.seat == seat else "casual", seed).choose(view))
    return review.finished_deals(match)[0], seat


def timed(work, *arguments):
    start = time.thread_time()
    return work(*arguments), time.thread_time() - start


def longer_regret(decision, verdict):
    """Measure the regret again with another seed, and ten times the effort at each stage."""
    _, view, move = decision
    evaluation = MoveEvaluation(
        view, OTHER_SEED, 10 * review.FIRST_EFFORT, thorough=True, always_keep=move
    )
    if more := verdict.effort - review.FIRST_EFFORT:
        rivals = [value.move for value in evaluation.values() if value.move is not move]
        evaluation.refine([move, *rivals[: review.MAX_ALTERNATIVES]], 10 * more)
    costs = {value.move: value.cost for value in evaluation.values()}
    return costs[move] - next(iter(costs.values()))


def share(hits):
    value, low, high = wilson(np.mean(hits), len(hits))
    return f"{value:.1%} ({low:.1%} to {high:.1%}) of {len(hits)}"


def main(game, deals):
    seconds, hint_seconds = [], []
    for level in ("expert", "strong", "casual", "random"):
        costs, judged = [], []
        for seed in range(FIRST_SEED, FIRST_SEED + deals):
            deal, seat = played(game, level, seed)
            made = list(review.decisions(deal, seat))
            verdicts, taken = timed(list, map(review.evaluate_decision, made))
            costs.append(sum(verdict.regret for verdict in verdicts))
            judged += zip(made, verdicts, strict=True)
            if level == "casual" and seed % 4 == 0:
                seconds.append(taken + timed(review.experts_penalty, deal, seat)[1])
                hint_seconds += [timed(hints.hint, each.view)[1] for each in made]
        margin = Z_975 * np.std(costs, ddof=1) / np.sqrt(deals)
        mistakes = share([verdict.mistake for _, verdict in judged])
        print(f"{level}: cost {np.mean(costs):.3f} ± {margin:.3f}, mistakes {mistakes}", flush=True)
    print(f"a deal's review: {interval(seconds, 1)} s, at most {max(seconds):.1f}")
    print(f"a hint: {interval(hint_seconds)} s, at most {max(hint_seconds):.2f}", flush=True)
    notable = [each for each in judged if longer_regret(*each) >= COACHES[game].NOTABLE_COST]
    print(f"random's notable mistakes found: {share([verdict.mistake for _, verdict in notable])}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 100)
