"""Check shipped puzzles with a seed that mining never used: python -m benchmarks.coach.puzzles [N]

Each game's N puzzles are drawn at random, and searched with ten times the effort that found them.
"""

import random
import sys

from kartentisch.coach.puzzles import shipped_puzzles
from kartentisch.games import GAMES
from scripts.puzzles import holds

SEED = 3

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    for game in GAMES:
        drawn = random.Random(0).sample([*shipped_puzzles(game).values()], count)
        failed = [puzzle.id for puzzle in drawn if not holds(puzzle, SEED)]
        print(f"{game}: {count - len(failed)} of {count} hold", *failed, flush=True)
