"""Draws a round's seats. Its aims are ranked, and none is traded for a later one.

1. Each table with real cards has somebody with a phone, to write.
2. The seats with a drawback go to those who have had it least tonight, and then in the season.
3. People meet those whom they have not met tonight: the social golfer problem.
4. Those who have sat out fewer deals get the seats that sit out more.
5. The seat that leads first goes to somebody who has had it least tonight.
6. People meet those whom they have met least in the season, and then the lead goes round in it.

The first two are met by construction. The others are sought by swaps that keep those two.
"""

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random
from statistics import fmean

from kartentisch.server.groups.layout import Drawback, DrawnTable, Format, seats_of, table_sizes
from kartentisch.server.groups.memory import Memory

SWAPS_PER_PERSON = 400
MAX_SWAPS = 24_000  # All runs of one draw share these, or those of four whole runs.
MAX_RUNS = 60
TEMPERATURE = 0.5  # At first, a swap that repeats one more pair is kept about one time in 50.

Seating = list[list[int]]  # These are the people at each table, by seat.
Place = tuple[int, int]  # This is a table, and a seat at it.


def draw(
    people: Sequence[int],
    without_phone: Collection[int],
    real_tables: int,
    format_: Format,
    memories: tuple[Memory, Memory],
    rng: Random,
) -> list[DrawnTable]:
    """Seat the people, given the memories of tonight and of the season's earlier evenings."""
    sizes = table_sizes(len(people), len(without_phone), real_tables, format_)
    search = _Search(people, without_phone, sizes, format_, memories, rng)
    seating = search.polish(search.best_run())
    return [
        DrawnTable(people=table, is_real=index < len(sizes[0]))
        for index, table in enumerate(seating)
    ]


class _Search:
    def __init__(
        self,
        people: Sequence[int],
        without_phone: Collection[int],
        sizes: tuple[list[int], list[int]],
        format_: Format,
        memories: tuple[Memory, Memory],
        rng: Random,
    ) -> None:
        self.people, self.rng, self.real_tables = people, rng, len(sizes[0])
        self.phones = {*people} - {*without_phone}
        self.tonight, self.season = tonight, season = memories
        self.seats = [
            seats_of(size, index < self.real_tables, format_)
            for index, size in enumerate(sizes[0] + sizes[1])
        ]
        self.places = [(t, s) for t, table in enumerate(self.seats) for s in range(len(table))]
        self.bad = {(t, s) for t, s in self.places if self.seats[t][s].drawback}
        # `table_sizes` never makes two kinds of drawback in one round.
        kinds = [seat.drawback for table in self.seats for seat in table if seat.drawback]
        kind: Drawback = kinds[0] if kinds else "bots"
        # Whole rounds of the season make enough ties to leave the later aims some room.
        self.due = {
            each: (tonight.thousandths(kind, each), (season.thousandths(kind, each) + 500) // 1000)
            for each in people
        }
        # A second meeting costs 2, a third 3, and so on.
        self.repeat = {
            one: {other: (met := tonight.met[one, other]) and met + 1 for other in people}
            for one in people
        }
        self.familiar = {one: {other: season.met[one, other] for other in people} for one in people}
        self.swaps_left = min(MAX_SWAPS, 4 * SWAPS_PER_PERSON * len(people))

    def best_run(self) -> Seating:
        """Anneal with restarts, until nobody meets again and the next round is not barred."""
        runs: list[tuple[int, bool, Seating]] = []
        while self.swaps_left > 0 and len(runs) < MAX_RUNS:
            seating = self._start()
            repeats = self._anneal(seating)
            runs.append((repeats, not repeats and self._is_dead_end(seating), seating))
            if len(seating) == 1 or not any(runs[-1][:2]):
                break
        return min(runs, key=lambda run: run[:2])[2]

    def _start(self) -> Seating:
        """Return a random seating that meets the first two aims."""
        in_turn = sorted(self.rng.sample(self.people, len(self.people)), key=self.due.__getitem__)
        phones = [each for each in in_turn if each in self.phones]
        others = [each for each in in_turn if each not in self.phones]
        bad, options = len(self.bad), []
        by_lot = len(self.phones.intersection(in_turn[:bad]))
        for count in range(max(0, bad - len(others)), min(bad, len(phones)) + 1):
            chosen = {*phones[:count], *others[: bad - count]}
            if seating := self._filled(chosen):
                unwritten = sum(self.phones.isdisjoint(table) for table in seating)
                options.append((unwritten, abs(count - by_lot), chosen, seating))
        if len({option[0] for option in options}) == 1:
            return min(options, key=lambda option: option[1])[3]
        return min(options, key=lambda each: (each[0], *self._strain(each[2]), each[1]))[3]

    def _strain(self, chosen: set[int]) -> tuple[int, float]:
        """Rate a choice for the seats with a drawback, when writers are scarce.

        If those with a phone ran ahead of the others, or behind, a later round would have to
        choose between its writers and its fairness.
        """
        means = [
            fmean(self.due[each][0] / 1000 + self.due[each][1] + (each in chosen) for each in kind)
            for kind in (self.phones, {*self.people} - self.phones)
        ]
        return sum(self.due[each][0] for each in chosen), abs(means[0] - means[1])

    def _filled(self, chosen: set[int]) -> Seating | None:
        """Give the chosen the seats with a drawback, and as many tables as possible a phone."""
        waiting = self.rng.sample(self.people, len(self.people))
        taken: dict[Place, int] = {}

        def fill(place: Place, among: Collection[int]) -> bool:
            for person in waiting:
                if person in among and (person in chosen) == (place in self.bad):
                    waiting.remove(person)
                    taken[place] = person
                    return True
            return False

        online = [place for place in self.places if place[0] >= self.real_tables]
        if not all(fill(place, self.phones) for place in online):
            return None
        tables = [[(t, s) for s in range(len(seats))] for t, seats in enumerate(self.seats)]
        # A table with both kinds of seat can take any writer, so it chooses last.
        for table in sorted(
            tables[: self.real_tables], key=lambda table: len({p in self.bad for p in table})
        ):
            any(fill(place, self.phones) for place in self.rng.sample(table, len(table)))
        for place in self.places:
            if place not in taken:
                fill(place, self.due)
        return [[taken[place] for place in table] for table in tables]

    def _may_swap(self, seating: Seating, here: Place, there: Place) -> bool:
        one, other = seating[here[0]][here[1]], seating[there[0]][there[1]]
        are_alike = (one in self.phones) == (other in self.phones)
        if (here in self.bad) != (there in self.bad):
            return are_alike and self.due[one] == self.due[other]
        if are_alike or here[0] == there[0]:
            return True
        loses, gains = (here[0], there[0]) if one in self.phones else (there[0], here[0])
        return loses < self.real_tables and (
            len(self.phones.intersection(seating[loses])) > 1
            or self.phones.isdisjoint(seating[gains])
        )

    def _anneal(self, seating: Seating) -> int:
        """Lower the cost of repeated meetings by simulated annealing, and return what is left."""
        rng, steps = self.rng, SWAPS_PER_PERSON * len(self.people)
        total = sum(self.repeat[a][b] for table in seating for a, b in combinations(table, 2))
        for step in range(steps if len(seating) > 1 else 0):
            if not total:
                break
            self.swaps_left -= 1
            here, there = rng.choices(self.places, k=2)
            change = _change(self.repeat, seating, here, there)
            allowance = rng.expovariate(1) * TEMPERATURE * (1 - step / steps)
            if change <= allowance and self._may_swap(seating, here, there):
                _swap(seating, here, there)
                total += change
        return total

    def _is_dead_end(self, seating: Seating) -> bool:
        """Whether somebody has enough strangers left for a table, but they have met each other.

        Sixteen people get through five rounds without a repeat only if the third avoids this.
        """
        strangers = {
            one: {other for other in self.people if not self.repeat[one][other]} - {*table}
            for table in seating
            for one in table
        }

        def has_clique(among: set[int], size: int) -> bool:
            return not size or any(has_clique(among & strangers[each], size - 1) for each in among)

        others = min(map(len, seating)) - 1
        return all(len(each) >= others for each in strangers.values()) and not all(
            has_clique(each, others) for each in strangers.values()
        )

    def polish(self, seating: Seating) -> Seating:
        """Make each swap that serves one aim and harms no earlier one, until none is left."""
        tonight, season = self.tonight.thousandths, self.season.thousandths
        sat_out = {p: tonight("deals-out", p) + season("deals-out", p) for p in self.people}
        is_improved = True
        while is_improved:
            is_improved = False
            for here, there in combinations(self.places, 2):
                one, other = (seating[table][seat] for table, seat in (here, there))
                old, new = (self.seats[table][seat] for table, seat in (here, there))
                leads = new.leads - old.leads
                change = (
                    _change(self.repeat, seating, here, there),
                    (new.deals_out - old.deals_out) * (sat_out[one] - sat_out[other]),
                    leads and leads * (tonight("leads", one) - tonight("leads", other)),
                    _change(self.familiar, seating, here, there),
                    leads and leads * (season("leads", one) - season("leads", other)),
                )
                if change < (0,) * len(change) and self._may_swap(seating, here, there):
                    _swap(seating, here, there)
                    is_improved = True
        return seating


def _change(cost: dict[int, dict[int, int]], seating: Seating, here: Place, there: Place) -> int:
    """Return what a swap would add to the sum of the cost over all pairs that share a table."""
    first, second = seating[here[0]], seating[there[0]]
    if first is second:
        return 0
    of_one, of_other = cost[first[here[1]]], cost[second[there[1]]]
    change = -2 * of_one[second[there[1]]]
    for each in first:
        change += of_other[each] - of_one[each]
    for each in second:
        change += of_one[each] - of_other[each]
    return change


def _swap(seating: Seating, here: Place, there: Place) -> None:
    first, second = seating[here[0]], seating[there[0]]
    first[here[1]], second[there[1]] = second[there[1]], first[here[1]]
