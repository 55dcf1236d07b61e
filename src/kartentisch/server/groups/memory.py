"""What the draw remembers of earlier rounds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import Literal

from kartentisch.server.groups.layout import Drawback, DrawnTable, Format, seats_of

Tally = Drawback | Literal["deals-out", "leads"]


class Memory:
    """Who has met whom, and who has had more than their share of something.

    Each round adds to a person's `excess` what they got less the round's mean. So somebody who
    comes late or seldom is level with the others, and has nothing to catch up on.
    """

    def __init__(self) -> None:
        self.met: Counter[tuple[int, int]] = Counter()
        self.excess: dict[tuple[Tally, int], float] = defaultdict(float)

    def add_round(self, tables: Sequence[tuple[DrawnTable, Format]]) -> None:
        """Remember a round's tables."""
        got: dict[Tally, Counter[int]] = defaultdict(Counter)
        for table, format_ in tables:
            self.met.update(permutations(table.people, 2))
            seats = seats_of(len(table.people), table.is_real, format_)
            for person, seat in zip(table.people, seats, strict=True):
                got["deals-out"][person] += seat.deals_out
                got["leads"][person] += seat.leads
                if seat.drawback:
                    got[seat.drawback][person] += 1
        for tally, counts in got.items():
            mean = counts.total() / len(got["leads"])
            for person in got["leads"]:
                self.excess[tally, person] += counts[person] - mean

    def thousandths(self, tally: Tally, person: int) -> int:
        """Return the excess as a whole number, so that equal shares compare as equal."""
        return round(1000 * self.excess.get((tally, person), 0) + 1e-6)
