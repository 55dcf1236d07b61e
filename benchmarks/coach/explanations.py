"""Whether explanations hold: python -m benchmarks.coach.explanations FOLDER GAME [MISTAKES]

FOLDER is a pool from `benchmarks.coach.pool`. The mistakes of `casual` and `skilled` are explained,
and then measured again with another seed and ten times the samples. Both moves are also played on
by `strong` bots with the real cards. A run goes on where the last stopped.
"""

import json
import re
import sys
from itertools import islice
from pathlib import Path

import numpy as np

import kartentisch as kt
from benchmarks.coach.pool import deal_of, decisions_of, read_pool
from benchmarks.measure import mean_with_margin, share
from kartentisch.coach import contrast, judge
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.comparison import Comparison

OTHER_SEED, LONGER = 1, 10
RESULTS = ("penalty", "own-penalty", "others-penalty")
WORDS = {"never": 0, "hardly ever": 0, "once in 10": 10, "every time": 100}


def mistakes(pool):
    """Yield each mistake once, even if both levels made it."""
    seen = set()
    for entry in (each for each in pool if each["level"] in ("casual", "skilled")):
        for decision, verdict in zip(decisions_of(entry), entry["verdicts"], strict=True):
            if verdict["mistake"] and decision not in seen:
                seen.add(decision)
                best = next(m for m in decision.view.legal_moves if str(m) == verdict["best"])
                yield entry, decision, best


def chances_in(sentence):
    """Read the percentages from the English words, as a player would, rounding included."""
    found = re.findall(rf"(\d+)%|(\d) times in 10|({'|'.join(WORDS)})", sentence)
    return [WORDS[words] if words else int(exact or f"{tenths}0") for exact, tenths, words in found]


def measured_again(reason, longer):
    """Return the two moves' means for a reason, and whether the fact is better when higher."""
    if reason.kind.startswith("call-"):
        doubling = [move.doubles for move in longer.moves].index(True)
        return [contrast.chance_of_penalty(longer, doubling)], None
    for fact in contrast.facts_of(longer, 1):
        details = {key: code for key, (code, _) in fact.details.items()}
        if fact.kind == reason.kind and details.items() <= reason.values.items():
            certain = fact.values.ndim == 1
            means = [each if certain else longer.estimate(each).mean for each in fact.values]
            return [float(mean) for mean in means], fact.step
    return [], None


def gets_penalty(entry, decision, move):
    """Whether the seat gets a penalty after this move, with the real cards."""
    deal = deal_of(entry).up_to(decision.number - 1)
    deal.moves.append(move)
    while (turn := deal.playback().view(None).turn) is not None:
        deal.moves.append(kt.bot("strong").choose(deal.playback().view(turn)))
    return deal.replayed().penalties[entry["seat"]] > 0


def examine(entry, decision, best):
    view, moves = decision.view, (best, decision.move)
    comparison = judge.judge(view, *moves)
    reasons, theme, *_ = judge.contrast(comparison, *moves)
    longer = Comparison(view, moves, OTHER_SEED, LONGER * TUNING[view.game].samples)
    longer.extend_to(LONGER * comparison.samples)
    misses, telling = [], []
    for reason in reasons:
        means, step = measured_again(reason, longer)
        if stated := chances_in(reason.en):
            # A fact that the longer run does not even find counts as wholly wrong.
            misses += [abs(s - 100 * m) for s, m in zip(stated, means, strict=False)] or [100] * 2
        # A reason tells the moves apart if the longer run finds at least half its least gap.
        if step and reason.values["favours"] == "best" and (means[0] - means[1]) / step >= 1 / 2:
            telling.append(reason.kind)
        if reason.kind.startswith("call-") and longer.regret(1).mean > 0:
            telling.append(reason.kind)
    return {
        "theme": theme,
        "sentences": [reason.en for reason in reasons],
        "telling": telling,
        "misses": misses,
        "confirmed": longer.regret(1).mean > 0,
        "stated": [contrast.chance_of_penalty(comparison, move) for move in (0, 1)],
        "happened": [gets_penalty(entry, decision, move) for move in moves],
    }


def report(game, rows):
    print(f"{game}: told apart {share([bool(row['telling']) for row in rows])}")
    causes = [bool(set(row["telling"]) - set(RESULTS)) for row in rows]
    print(f"  by a cause, and not by the result alone: {share(causes)}")
    print(f"  chances within 10 points: {share([m <= 10 for row in rows for m in row['misses']])}")
    whole = [max(row["misses"], default=0) <= 10 for row in rows]
    print(f"  explanations with all their chances within 10 points: {share(whole)}")
    print(f"  the longer run finds the move worse too: {share([row['confirmed'] for row in rows])}")
    for index, name in enumerate(("the better move", "the mistake")):
        stated = np.mean([row["stated"][index] for row in rows])
        happened = mean_with_margin([row["happened"][index] for row in rows])
        print(f"  a penalty after {name}: stated {stated:.3f}, with the real cards {happened}")


def main(folder, game, wanted):
    path = folder / f"{game}-explanations.jsonl"
    path.touch()
    done = len(path.read_text().splitlines())
    for each in islice(mistakes(read_pool(folder, game)), done, max(done, wanted)):
        line = json.dumps(examine(*each))
        with path.open("a") as file:
            print(line, file=file)
    report(game, [json.loads(line) for line in path.read_text().splitlines()])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]) if sys.argv[3:] else 300)
