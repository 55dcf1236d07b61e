"""Which puzzle comes next, and when it comes back. This is Leitner's spaced repetition."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from kartentisch.coach.puzzles import Puzzle
from kartentisch.server.practice.queries import PuzzleRow
from kartentisch.server.storage.admin import DAY
from kartentisch.server.tokens import digest

# A puzzle rests this long after no, one and two right answers in a row. The third solves it.
INTERVALS = (10 * 60, DAY, 4 * DAY)
# Whoever practises each evening should find yesterday's puzzles due, even a little earlier.
EARLY_SHARE = 1 / 4
SHIPPED_EVERY = 3


class PuzzleCounts(BaseModel):
    """A puzzle is `solved`, or shipped and `new` to the player, or else `due` or `resting`."""

    solved: int
    new: int
    due: int
    resting: int


def counts(puzzles: Sequence[PuzzleRow], now: float) -> PuzzleCounts:
    """Count the puzzles by their state."""
    solved = sum(each.due_at is None for each in puzzles)
    new = sum(map(is_new_shipped, puzzles))
    due = sum(is_due(each, now) for each in puzzles)
    return PuzzleCounts(solved=solved, new=new, due=due - new, resting=len(puzzles) - solved - due)


def is_due(puzzle: PuzzleRow, now: float) -> bool:
    """Say whether a try at this puzzle would count now."""
    return puzzle.due_at is not None and puzzle.due_at <= now


def after_try(puzzle: PuzzleRow, right: bool, now: float) -> PuzzleRow:
    """Return the puzzle with its next date. A shipped one is solved if the first try is right."""
    streak = puzzle.streak + 1 if right else 0
    solved = streak == len(INTERVALS) or (right and not puzzle.record and not puzzle.tries)
    due_at = None if solved else now + INTERVALS[streak] * (1 - EARLY_SHARE)
    return puzzle._replace(due_at=due_at, streak=streak, tries=puzzle.tries + 1)


def with_unseen(
    met: Sequence[PuzzleRow], shipped: Mapping[str, Puzzle], game: str
) -> dict[str, PuzzleRow]:
    """Return the player's puzzles by id, and as due the shipped ones that are new to them."""
    unseen = {key: PuzzleRow(key, game, each.theme, None, 0) for key, each in shipped.items()}
    # A later release may ship other puzzles, or file them elsewhere.
    tried = {e.id: e._replace(theme=shipped[e.id].theme) for e in met if e.id in shipped}
    return unseen | tried | {each.id: each for each in met if each.record}


def is_new_shipped(puzzle: PuzzleRow) -> bool:
    """Say whether this is a shipped puzzle that the player has never tried."""
    return not puzzle.record and not puzzle.tries


def next_puzzle(
    player: str, puzzles: Sequence[PuzzleRow], now: float, easiest_first: bool
) -> PuzzleRow | None:
    """Return the puzzle to show. It stays the same until it is answered, so a reload skips none.

    Repeats come before fresh mistakes, and the latest mistake first. Each third is a shipped one.
    """
    due = [each for each in puzzles if is_due(each, now) and not each.is_stale]
    own = [each for each in due if not is_new_shipped(each)]
    new = [each for each in due if is_new_shipped(each)]
    wants_new = (1 + sum(each.tries for each in puzzles)) % SHIPPED_EVERY == 0
    if new and (wants_new or not own):
        return new[0] if easiest_first else min(new, key=lambda each: digest(player, each.id))
    return max(own, key=lambda each: (each.tries > 0, each.due_at, each.id), default=None)
