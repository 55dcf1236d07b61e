"""Reviewed deals for other benchmarks: python -m benchmarks.coach.pool FOLDER GAME [PLAYER ...]

Each player has the same cards in one seat among three `strong` bots, and that seat is judged.
FOLDER gets a file for each game, with a line for each deal. A run goes on where the last stopped.
"""

import argparse
import json
import time
from pathlib import Path
from types import SimpleNamespace

import kartentisch as kt
from benchmarks.coach.players import SEATS, play_on, player
from kartentisch.coach import judge, review
from kartentisch.coach.rating import LEVEL_RATINGS, deal_cost
from kartentisch.match.match import state_of
from kartentisch.match.state import record_of_deal


def read_pool(folder, game):
    """Return the deals, each with its `seed`, `level`, `seat`, `record` and `verdicts`."""
    path = Path(folder, f"{game}.jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def deal_of(entry):
    return review.finished_deals(kt.Match.from_record(entry["record"]))[0]


def decisions_of(entry):
    """Return the decisions to which a deal's `verdicts` belong."""
    return list(review.decisions(deal_of(entry), entry["seat"]))


def verdicts_of(entry):
    pairs = zip(decisions_of(entry), entry["verdicts"], strict=True)
    return [SimpleNamespace(**verdict, stake=judge.stake(each.view)) for each, verdict in pairs]


def costs_of(game, pool, name):
    """Return what this player's decisions have cost in each deal."""
    return [deal_cost(game, verdicts_of(each)) for each in pool if each["level"] == name]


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


def reviewed(game, seed, names):
    """Yield each player's deal with these cards. What several did alike is judged once."""
    seat, verdicts = seed % SEATS, {}
    for level in names:
        match = kt.Match(game, SEATS, seed=seed)
        play_on(match, seat, player(level, seed), kt.bot("strong"))
        deal = review.finished_deals(match)[0]
        made = list(review.decisions(deal, seat))
        verdicts |= {each: verdict(each) for each in made if each not in verdicts}
        record = record_of_deal(state_of(match).header, deal)
        found = [verdicts[each] for each in made]
        yield {"seed": seed, "level": level, "seat": seat, "record": record, "verdicts": found}


def main(folder, game, players, deals, first_seed):
    folder.mkdir(parents=True, exist_ok=True)
    done = {(each["seed"], each["level"]) for each in read_pool(folder, game)}
    for seed in range(first_seed, first_seed + deals):
        start, names = time.process_time(), [name for name in players if (seed, name) not in done]
        lines = "".join(f"{json.dumps(each)}\n" for each in reviewed(game, seed, names))
        with (folder / f"{game}.jsonl").open("a") as file:
            file.write(lines)
        print(f"{game} {seed}: {time.process_time() - start:.1f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("game")
    parser.add_argument("players", nargs="*", default=[*LEVEL_RATINGS], help="levels or strangers")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--first-seed", type=int, default=170_000)
    main(**vars(parser.parse_intermixed_args()))
