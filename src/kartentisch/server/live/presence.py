"""Who is connected to a table or a group, on any process, and when the rest were seen."""

from collections import Counter
from collections.abc import Iterable, Sequence

REPORT_TTL_SECONDS = 40


class PresenceTracker:
    """Tracks people's connections across processes. People are given by their ids."""

    def __init__(self, now: float) -> None:
        self._opened_at = now
        self._sockets_here: Counter[int] = Counter()
        self._reports: dict[str, tuple[Sequence[int], float]] = {}  # Each expires at that time.
        self._seen_at: dict[int, float] = {}

    @property
    def local(self) -> list[int]:
        """The people who are connected to this process."""
        return sorted(+self._sockets_here)

    @property
    def connected(self) -> set[int]:
        """The people who are connected to any process."""
        return set(+self._sockets_here).union(*(people for people, _ in self._reports.values()))

    def connect(self, person: int) -> None:
        """Count a socket that has opened here."""
        self._sockets_here[person] += 1

    def disconnect(self, person: int, now: float) -> None:
        """Count a socket that has closed here."""
        self._sockets_here[person] -= 1
        self.note([person], now)

    def note(self, people: Iterable[int], now: float) -> None:
        """Record that these people have shown a sign of life."""
        self._seen_at.update(dict.fromkeys(people, now))

    def absence(self, person: int, now: float) -> float:
        """Return for how many seconds nothing has been heard of somebody."""
        return 0 if person in self.connected else now - self._seen_at.get(person, self._opened_at)

    def seen_since(self, moment: float) -> set[int]:
        """Return who is connected, or has been since that moment."""
        return self.connected | {person for person, at in self._seen_at.items() if at >= moment}

    def take_report(self, process: str, people: Sequence[int], now: float) -> bool:
        """Record who is connected to another process, and say whether that process is new."""
        earlier = self._reports.get(process)
        self.note(earlier[0] if earlier else (), now)
        self._reports[process] = people, now + REPORT_TTL_SECONDS
        return earlier is None

    def expire_reports(self, now: float) -> None:
        """Forget silent processes, since one that was killed cannot say that its people left."""
        for process, (people, until) in list(self._reports.items()):
            if until < now:
                self.note(people, now)
                del self._reports[process]
