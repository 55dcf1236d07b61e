"""Whether hints and reviews agree: python -m benchmarks.coach.hints [DEALS]

One seat follows every hint among three `strong` bots, and is then reviewed from scratch.
"""

import sys
import time

import kartentisch as kt
from benchmarks.measure import interval, share
from kartentisch.bots.levels import warm_up
from kartentisch.coach import hints, judge, review
from kartentisch.games import GAMES

FIRST_SEED = 170_000


def timed(work, *arguments):
    start = time.thread_time()
    return work(*arguments), time.thread_time() - start


def main(game, deals):
    warm_up("expert", game)
    given, verdicts = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        match, seat = kt.Match(game, 4, seed=seed), seed % 4
        while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
            if view.seat == seat and len(view.legal_moves) > 1:
                given.append(timed(hints.hint, view))
                match.play(given[-1][0].options[0].move)
            else:
                match.play(kt.bot("strong", seed).choose(view))
        judge.search.cache_clear()
        made = review.decisions(review.finished_deals(match)[0], seat)
        verdicts += map(review.evaluate_decision, made)
    seconds = [taken for _, taken in given]
    print(f"{game}: hints called a mistake: {share([each.mistake for each in verdicts])}")
    print(f"  hints with a contrast: {share([hint.rival is not None for hint, _ in given])}")
    print(f"  a hint takes {interval(seconds)} s, at most {max(seconds):.2f}", flush=True)


if __name__ == "__main__":
    for name in GAMES:
        main(name, int(sys.argv[1]) if sys.argv[1:] else 60)
