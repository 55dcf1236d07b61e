"""Mine the shipped puzzles from play: python -m scripts.puzzles GAME FILE

A bot that follows the principles plays one seat among `strong` bots. One of its decisions becomes a
puzzle if it would go clearly wrong without one principle, if each other move is clearly right or
clearly wrong too, and if that holds under a search with another seed and ten times the effort.
The shipped positions are tried first, since players' results stay with those that stay. A run goes
on where FILE ends.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from statistics import fmean

import kartentisch as kt
from kartentisch.coach import judge, review
from kartentisch.coach.coaches import TUNING
from kartentisch.coach.principles import PRINCIPLES
from kartentisch.coach.principles.principle import deciding, preferred
from kartentisch.coach.puzzles import PUZZLE_SETS, Puzzle, filed_under, puzzle_before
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
PER_PRINCIPLE = 9  # One is the lesson's example.
EXAMPLE_CARDS = 4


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


def judged(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Yield the position with its right moves and its theme, if it makes a good puzzle."""
    match = puzzle.match()
    view = match.view(match.turn)
    move = next(each for each in view.legal_moves if str(each) == puzzle.tempting)
    if right := right_moves(view, move):
        best = next(each for each in view.legal_moves if str(each) == right[0])
        comparison = judge.judge(view, best, move)
        if judge.is_mistake(comparison, 1):
            theme = filed_under(judge.contrast(comparison, best, move))
            yield replace(puzzle, theme=theme, right=right)


def temptations(view: kt.View, wanted: Collection[str]) -> Iterator[tuple[str, kt.Move]]:
    """Yield each of these principles without which one would make a move that the policy shuns."""
    principles, policy = PRINCIPLES[view.game], kt.bot("strong").policy(view)
    best = max(policy, key=policy.__getitem__)
    if len(policy) <= MAX_MOVES and best in preferred(principles, view):
        for name in wanted:
            moves = preferred([each for each in principles if each.id != name], view)
            if policy[worst := min(moves, key=policy.__getitem__)] < SUSPECT:
                found = deciding(principles, view, best, worst)
                if found and found.id == name:
                    yield name, worst


def candidates(game: str, seed: int, wanted: Collection[str]) -> Iterator[Puzzle]:
    """Yield one deal's puzzles for these principles, the latest first, as those are clearer."""
    sizes, rng = load_game(game).seats, random.Random(seed)
    seats = sizes[seed % len(sizes)]
    match, seat = kt.Match(game, seats, seed=seed), seed % seats
    while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
        own = rng.choice(preferred(PRINCIPLES[game], view)) if view.seat == seat else None
        match.play(own or kt.bot("strong").choose(view))
    deal = review.finished_deals(match)[0]
    for number, view, _ in reversed([*review.decisions(deal, seat)]):
        for name, move in temptations(view, wanted):
            position = puzzle_before(state_of(match).header, deal, number, name)
            found = judged(replace(position, tempting=str(move)))
            yield from (each for each in found if each.theme == name)


def difficulty(puzzle: Puzzle) -> float:
    """Return how badly simple players do: one who follows the principles, `casual` and a guess."""
    match = puzzle.match()
    view = match.view(match.turn)
    tries = (
        preferred(PRINCIPLES[view.game], view),
        [kt.bot("casual").choose(view)],
        view.legal_moves,
    )
    return sum(
        weight * fmean(str(move) not in puzzle.right for move in moves)
        for weight, moves in zip((2, 1, 1), tries, strict=True)
    )


def makes_an_example(puzzle: Puzzle) -> bool:
    """Say whether the principles solve it, with cards enough to choose from and no wrong call."""
    match = puzzle.match()
    view = match.view(match.turn)
    is_solved = {*map(str, preferred(PRINCIPLES[view.game], view))} <= {*puzzle.right}
    return is_solved and len(view.hand) >= EXAMPLE_CARDS and not puzzle.tempting.endswith("!")


def in_order(mined: dict[int, Puzzle]) -> Iterator[int]:
    """Yield the seeds by theme: first the easiest example, and then the rest from easy to hard."""
    for theme in sorted({each.theme for each in mined.values()}):
        seeds = [seed for seed, each in mined.items() if each.theme == theme]
        seeds.sort(key=lambda seed: difficulty(mined[seed]))
        yield (example := max(seeds, key=lambda seed: makes_an_example(mined[seed])))
        yield from (seed for seed in seeds if seed != example)


def read(text: str) -> dict[int, Puzzle]:
    """Return a file's puzzles by the seeds of their deals."""
    lines = map(json.loads, text.splitlines())
    return {each.pop("seed"): Puzzle(**each | {"right": tuple(each["right"])}) for each in lines}


def write(path: Path, mined: dict[int, Puzzle], seeds: Iterable[int]) -> None:
    """Write the puzzles with these seeds, in that order."""
    path.write_text("".join(f"{json.dumps(asdict(mined[n]) | {'seed': n})}\n" for n in seeds))


def main(game: str, path: Path) -> None:
    """Add one puzzle from a deal at most, and in the end sort the file by theme and difficulty."""
    path.touch()
    shipped = read((PUZZLE_SETS / f"{game}.jsonl").read_text("utf-8"))
    mined, last_shipped = read(path.read_text()), max(shipped, default=0)
    for seed in count(1 + max(mined, default=0)):
        themes = Counter(each.theme for each in mined.values())
        wanted = [each.id for each in PRINCIPLES[game] if themes[each.id] < PER_PRINCIPLE]
        if seed <= last_shipped:
            found = judged(shipped[seed]) if seed in shipped else iter(())
        elif wanted:
            found = candidates(game, seed, wanted)
        else:
            break
        if (puzzle := next(found, None)) and holds(puzzle, CHECKING_SEED):
            mined[seed] = puzzle
            write(path, mined, mined)
            print(f"deal {seed}: {puzzle.theme}; short of {', '.join(wanted)}", flush=True)
    write(path, mined, in_order(mined))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
