"""Matchpoint scoring, as in duplicate bridge. `docs/groups.md` explains it to the players."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from pydantic import BaseModel

from kartentisch.server.groups.models import MatchTable, Score, ScoreSum, SeatOutcome

AVERAGE = 50.0
SEASON_PRIOR = 2  # Everybody begins a season with so many average matches.


class GroupPlace(BaseModel):
    """A member's place. `score` has one decimal, and those with the same one share a `rank`."""

    rank: int
    member: int
    score: float
    matches: int


def _share_beaten(own: SeatOutcome, others: Sequence[SeatOutcome]) -> float:
    return fmean(100 if own < other else 50 if own == other else 0 for other in others)


def table_scores(outcomes: Mapping[int, SeatOutcome]) -> list[Score]:
    """Compare each member with the other members at the table. One alone gets no score."""
    return [
        Score(member, own.penalty, _share_beaten(own, others))
        for member, own in outcomes.items()
        if (others := [outcome for other, outcome in outcomes.items() if other != member])
    ]


def duplicate_scores(
    members: Sequence[int], own: Sequence[MatchTable], others: Sequence[Sequence[MatchTable]]
) -> list[Score]:
    """Compare each member's penalty in each deal with that of the same seat at the other tables."""

    def penalty_at(table: MatchTable, seat: int) -> SeatOutcome:
        return table.outcomes[seat]._replace(lost=False)  # The rest of the table does not matter.

    scores = []
    for seat, member in enumerate(members):
        penalty, shares = 0, []
        for table, *elsewhere in zip(own, *others, strict=True):
            rivals = [penalty_at(other, seat) for other in elsewhere if other.outcomes]
            if table.outcomes and rivals:
                penalty += table.outcomes[seat].penalty
                shares.append(_share_beaten(penalty_at(table, seat), rivals))
        if shares:
            scores.append(Score(member, penalty, fmean(shares)))
    return scores


class ScoreTotals:
    """Adds up members' scores."""

    def __init__(self, sums: Iterable[ScoreSum] = ()) -> None:
        self._totals: dict[int, float] = defaultdict(float)
        self._counts: Counter[int] = Counter()
        self.add(sums)

    def add(self, sums: Iterable[ScoreSum]) -> None:
        """Count these scores too."""
        for each in sums:
            self._totals[each.member] += each.total
            self._counts[each.member] += each.matches

    def _mean(self, member: int, extra: int) -> float:
        mean = (self._totals[member] + extra * AVERAGE) / (self._counts[member] + extra)
        # The last digits of a sum depend on the order in which it was added up.
        return round(mean + 1e-9, 1)

    def season_score(self, member: int) -> float:
        """Return the Bayesian average, so that one lucky match does not top the table."""
        return self._mean(member, SEASON_PRIOR)

    def season_places(self) -> list[GroupPlace]:
        """Rank those who have played by their season's score."""
        return self._ranked({member: self.season_score(member) for member in self._counts})

    def evening_scores(self) -> dict[int, float]:
        """Return each member's mean score, in which a missed round counts as average."""
        most = max(self._counts.values(), default=0)
        return {member: self._mean(member, most - count) for member, count in self._counts.items()}

    def evening_places(self) -> list[GroupPlace]:
        """Rank those who have played by their evening's score."""
        return self._ranked(self.evening_scores())

    def _ranked(self, scores: Mapping[int, float]) -> list[GroupPlace]:
        places, ranks = [], dict[float, int]()
        for position, member in enumerate(sorted(scores, key=lambda m: (-scores[m], m)), 1):
            score, matches = scores[member], self._counts[member]
            rank = ranks.setdefault(score, position)
            places.append(GroupPlace(rank=rank, member=member, score=score, matches=matches))
        return places
