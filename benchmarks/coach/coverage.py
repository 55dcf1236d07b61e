"""How many mistakes a principle explains: python -m benchmarks.coach.coverage FOLDER GAME

FOLDER is a pool from `benchmarks.coach.pool`. The mistakes are those of `casual` and `skilled`.
"""

import sys
from collections import Counter

from benchmarks.coach.explanations import mistakes
from benchmarks.coach.pool import read_pool
from benchmarks.measure import share
from kartentisch.coach import judge
from kartentisch.coach.principles import PRINCIPLES


def main(folder, game):
    named, avoided = [], []
    for _, (_, view, move), best in mistakes(read_pool(folder, game)):
        named.append(judge.contrast(judge.judge(view, best, move), best, move).principle)
        merits = [[p.merit(view, each) for p in PRINCIPLES[game]] for each in (best, move)]
        avoided.append(merits[0] > merits[1])
    print(f"{game}: explained by a principle: {share([*map(bool, named)])}")
    print(f"  the principles, asked in their order, prefer the better move: {share(avoided)}")
    print(f"  {dict(Counter(named).most_common())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
