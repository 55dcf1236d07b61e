"""Mine the shipped puzzles from play: python -m scripts.puzzles GAME FILE [COUNT]

`casual` plays one seat among `strong` bots. One of its decisions becomes a puzzle if a tempting
move is clearly wrong, if each other move is clearly right or clearly wrong too, and if that holds
under a search with another seed and ten times the effort. The shipped positions are tried
first, since players' results stay with those that stay. A run goes on where FILE ends.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from pathlib import Path

import kartentisch as kt
from kartentisch.coach import judge, review
from kartentisch.coach.coaches import COACHES, TUNING
from kartentisch.coach.puzzles import PUZZLE_SETS, Puzzle, puzzle_before
from kartentisch.games import load_game
from kartentisch.match.match import state_of
from kartentisch.search.move_values import MoveEvaluation, MoveValue

MINING_SEED, CHECKING_SEED = 1, 2
CHECKING_FACTOR = 10
# A search is worth its time only where the policy gives the move less than this chance.
SUSPECT = 0.05
MAX_MOVES = 30
REFINEMENTS, MAX_UNCLEAR = (2, 4, 8), 8  # So few unclear moves get so many times the effort again.
MAX_RIGHT_SHARE = 1 / 2  # With more right moves, a guess would solve it.
MAX_THEME_SHARE = 1 / 4


def least_mistake(view: kt.View) -> float:
    """Return the smallest regret that matters, which calls multiply."""
    return judge.MISTAKE_SHARE * TUNING[view.game].notable_cost * judge.stake(view)


def grade(value: MoveValue, best: MoveValue, least: float) -> bool | None:
    """Return True if a move is clearly right, False if it is clearly wrong, and otherwise None."""
    regret, noise = value.cost - best.cost, judge.SIGNIFICANT * value.error
    if regret - noise >= least and value.risk > best.risk:
        return False
    return True if abs(regret) + noise < least or abs(regret) <= noise <= least else None


def right_moves(view: kt.View, played: kt.Move) -> tuple[str, ...]:
    """Return the right moves, the best first, or none if the position makes no good puzzle."""
    effort, least = TUNING[view.game].search_effort, least_mistake(view)
    evaluation = MoveEvaluation(view, MINING_SEED, effort, thorough=True)
    firsts = {each.value.move for each in evaluation.ranking()}
    for factor in (*REFINEMENTS, 0):
        values = evaluation.values()
        grades = {value.move: grade(value, values[0], least) for value in values}
        unclear = [move for move, right in grades.items() if right is None]
        if grades[played] or (unclear and (not factor or len({*unclear} & firsts) > MAX_UNCLEAR)):
            return ()
        if not unclear:
            break
        evaluation.refine(unclear, factor * effort)
    right = tuple(str(move) for move, right in grades.items() if right)
    return right if len(right) <= MAX_RIGHT_SHARE * len(grades) else ()


def holds(puzzle: Puzzle, seed: int) -> bool:
    """Say whether a far longer search finds no right move a mistake, and each other one worse."""
    match = puzzle.match()
    view = match.view(match.turn)
    effort = CHECKING_FACTOR * TUNING[view.game].search_effort
    values = MoveEvaluation(view, seed, effort, thorough=True).values()
    return all(
        value.cost - values[0].cost < max(least_mistake(view), judge.SIGNIFICANT * value.error)
        if str(value.move) in puzzle.right
        else value.cost - values[0].cost > judge.SIGNIFICANT * value.error
        for value in values
    )


def judged(puzzle: Puzzle, seed: int) -> Iterator[Puzzle]:
    """Yield the position with its right moves and its theme, if it makes a good puzzle."""
    match = puzzle.match()
    view = match.view(match.turn)
    # `casual` never makes some of a beginner's mistakes, such as taking a trick for no reason.
    move = kt.bot("random" if seed % 2 else "casual", seed).choose(view)
    if len(view.legal_moves) > MAX_MOVES or kt.bot("strong").policy(view)[move] > SUSPECT:
        return
    if right := right_moves(view, move):
        best = next(each for each in view.legal_moves if str(each) == right[0])
        comparison = judge.judge(view, best, move)
        if judge.is_mistake(comparison, 1):
            yield Puzzle(puzzle.record, judge.contrast(comparison, best, move).theme, right)


def candidates(game: str, seed: int) -> Iterator[Puzzle]:
    """Yield the puzzles of one deal, the latest first, since late ones are clearer."""
    sizes = load_game(game).seats
    seats = sizes[seed % len(sizes)]
    match, seat = kt.Match(game, seats, seed=seed), seed % seats
    while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
        match.play(kt.bot("casual" if view.seat == seat else "strong", seed).choose(view))
    deal = review.finished_deals(match)[0]
    for number, *_ in reversed([*review.decisions(deal, seat)]):
        yield from judged(puzzle_before(state_of(match).header, deal, number, ""), seed)


def sources(game: str, done: int) -> Iterator[tuple[int, Iterator[Puzzle]]]:
    """Yield each seed after this one with its puzzles: the shipped ones, and then new deals."""
    lines = map(json.loads, (PUZZLE_SETS / f"{game}.jsonl").read_text("utf-8").splitlines())
    shipped = {each["seed"]: Puzzle(each["record"], "") for each in lines}
    yield from ((seed, judged(shipped[seed], seed)) for seed in sorted(shipped) if seed > done)
    yield from ((seed, candidates(game, seed)) for seed in count(1 + max(done, *shipped, 0)))


def main(game: str, path: Path, wanted: int) -> None:
    """Append puzzles to the file, one for each deal at most, and in the end sort it by theme."""
    path.touch()
    mined = [json.loads(line) for line in path.read_text().splitlines()]
    checks = Counter[bool]()
    for seed, puzzles in sources(game, max((each["seed"] for each in mined), default=0)):
        if len(mined) >= wanted:
            break
        themes = Counter(each["theme"] for each in mined)
        found = (each for each in puzzles if themes[each.theme] < wanted * MAX_THEME_SHARE)
        if puzzle := next(found, None):
            checks[held := holds(puzzle, CHECKING_SEED)] += 1
            if held:
                mined.append(asdict(puzzle) | {"seed": seed})
                with path.open("a") as file:
                    print(json.dumps(mined[-1]), file=file)
            print(
                f"deal {seed}: {checks[True]} of {checks.total()} held, {dict(themes)}", flush=True
            )
    mined.sort(key=lambda each: [*COACHES[game].THEMES].index(each["theme"]))
    path.write_text("".join(f"{json.dumps(each)}\n" for each in mined))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 200)
