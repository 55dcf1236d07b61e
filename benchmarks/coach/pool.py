"""Reviewed deals for the coach's benchmarks: python -m benchmarks.coach.pool FOLDER GAME [DEALS]

Each level plays the same cards in one seat among three `strong` bots, and that seat is judged.
FOLDER gets a file for each game, with a line for each deal. A run goes on where the last stopped.
"""

import json
import sys
import time
from pathlib import Path

import kartentisch as kt
from kartentisch.coach import judge, review
from kartentisch.match.match import state_of
from kartentisch.match.state import record_of_deal

LEVELS = ("random", "casual", "skilled", "strong")
FIRST_SEED = 170_000


def read_pool(folder, game):
    """Return the deals, each with its `seed`, `level`, `seat`, `record` and `verdicts`."""
    path = Path(folder, f"{game}.jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def deal_of(entry):
    return review.finished_deals(kt.Match.from_record(entry["record"]))[0]


def decisions_of(entry):
    """Return the decisions to which a deal's `verdicts` belong."""
    return list(review.decisions(deal_of(entry), entry["seat"]))


def verdict(decision):
    """Judge a decision as a review does, but without explaining it."""
    number, view, move = decision
    equals = judge.search(view)[0].moves
    best = move if move in equals else equals[0]
    found = {"number": number, "move": str(move), "best": str(best)}
    if move is best:
        return found | {"regret": 0.0, "error": 0.0, "mistake": False, "effort": 0}
    comparison = judge.judge(view, best, move)
    regret, error = comparison.regret(1)
    mistake, effort = judge.is_mistake(comparison, 1), comparison.samples
    return found | {
        "regret": max(regret, 0.0),
        "error": error,
        "mistake": mistake,
        "effort": effort,
    }


def reviewed(game, seed):
    """Yield each level's deal with these cards. What several levels did alike is judged once."""
    seat, verdicts = seed % 4, {}
    for level in LEVELS:
        match = kt.Match(game, 4, seed=seed)
        while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
            match.play(kt.bot(level if view.seat == seat else "strong", seed).choose(view))
        deal = review.finished_deals(match)[0]
        made = list(review.decisions(deal, seat))
        verdicts |= {each: verdict(each) for each in made if each not in verdicts}
        record = record_of_deal(state_of(match).header, deal)
        found = [verdicts[each] for each in made]
        yield {"seed": seed, "level": level, "seat": seat, "record": record, "verdicts": found}


def main(folder, game, deals):
    folder.mkdir(parents=True, exist_ok=True)
    done = {each["seed"] for each in read_pool(folder, game)}
    for seed in sorted(set(range(FIRST_SEED, FIRST_SEED + deals)) - done):
        start = time.process_time()
        lines = "".join(f"{json.dumps(each)}\n" for each in reviewed(game, seed))
        with (folder / f"{game}.jsonl").open("a") as file:
            file.write(lines)
        print(f"{game} {seed}: {time.process_time() - start:.1f} s", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]) if sys.argv[3:] else 400)
