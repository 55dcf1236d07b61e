"""Which members have a group's pages open. It is kept in memory, so looking writes nothing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel

from kartentisch.server import topics
from kartentisch.server.live.presence import PresenceTracker
from kartentisch.server.storage.changes import Changes

WAS_HERE_FOR_SECONDS = 2 * 3600  # Somebody who has put their phone away has still come.


class Here(BaseModel):
    """The `members` who are connected, and those who `were` in the last two hours."""

    type: Literal["here"]
    members: list[int]
    were: list[int]


class GroupPresence:
    """Tracks each group's members. `share` tells the other processes who is connected here."""

    def __init__(self, changes: Changes, clock: Callable[[], float]) -> None:
        self.share: Callable[[str, list[int]], None] = lambda *_: None
        self._changes, self._now = changes, clock
        self._trackers: dict[str, PresenceTracker] = {}

    def _tracker(self, group: str) -> PresenceTracker:
        return self._trackers.setdefault(group, PresenceTracker(self._now()))

    def here(self, group: str) -> Here:
        """Return who is at the group."""
        tracker = self._tracker(group)
        were = tracker.seen_since(self._now() - WAS_HERE_FOR_SECONDS)
        return Here(type="here", members=sorted(tracker.connected), were=sorted(were))

    @contextmanager
    def visit(self, group: str, member: int) -> Iterator[None]:
        """Count the member as here for the length of the block."""
        self._tracker(group).connect(member)
        self._announce(group)
        try:
            yield
        finally:
            self._tracker(group).disconnect(member, self._now())
            self._announce(group)

    def _announce(self, group: str) -> None:
        self._changes.publish(topics.here(group))
        self.share(group, self._tracker(group).local)

    def take_report(self, group: str, process: str, members: Sequence[int]) -> None:
        """Record who is connected to another process, and answer one that is new."""
        tracker = self._tracker(group)
        before, is_new = tracker.connected, tracker.take_report(process, members, self._now())
        if is_new:
            self.share(group, tracker.local)
        if tracker.connected != before:
            self._changes.publish(topics.here(group))

    def beat(self) -> None:
        """Renew this process's reports, and forget silent processes and deserted groups."""
        now = self._now()
        for group, tracker in list(self._trackers.items()):
            before = tracker.connected
            tracker.expire_reports(now)
            if tracker.connected != before:
                self._changes.publish(topics.here(group))
            if tracker.local:
                self.share(group, tracker.local)
            elif not tracker.seen_since(now - WAS_HERE_FOR_SECONDS):
                del self._trackers[group]
