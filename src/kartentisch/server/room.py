"""A table in memory, with the sockets that listen to it."""

import asyncio
from dataclasses import dataclass, field

from kartentisch.core.values import Json
from kartentisch.server import shown
from kartentisch.server.log import Line
from kartentisch.server.refusals import TooMany
from kartentisch.server.table import Person, Table
from kartentisch.server.writing import as_text

MOST_UNSENT = 256
VOID_TOKEN, NO_SUCH_TABLE = 4401, 4404
SECONDS_NEWS_HOLDS = 40
SECONDS_BETWEEN_REACTIONS = 1


@dataclass(eq=False)
class Listener:
    """A socket's outbox: texts to send, and at last a code to close with."""

    person: Person | None
    since: int
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    dropped: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, message: str) -> None:
        """Never waits, so that no client can hold up a table."""
        if self.outbox.qsize() >= MOST_UNSENT:
            self.dropped.set()
        else:
            self.outbox.put_nowait(message)


class Room:
    """Holds only what is committed. `lock` orders this process's writes."""

    def __init__(self, table: Table, now: float) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.listeners: list[Listener] = []
        self.bots: asyncio.Task[None] | None = None
        self.unsure = False  # a write failed, and may have been stored all the same
        self.used_at = self._opened_at = now
        self._elsewhere: dict[str, tuple[list[int], float]] = {}  # by process, and until when
        self._seen_at: dict[int, float] = {}
        self._reactions: dict[int, tuple[str | None, float]] = {}

    @property
    def connected(self) -> list[int]:
        """The ids of the people who are connected to this process."""
        return sorted({listener.person.id for listener in self.listeners if listener.person})

    @property
    def present(self) -> list[int]:
        """The seats whose people are connected to any."""
        ids = set(self.connected).union(*(people for people, _ in self._elsewhere.values()))
        seats = enumerate(self.table.seats)
        return [index for index, seat in seats if seat.person and seat.person.id in ids]

    def hear_of(self, process: str, people: list[int], now: float) -> bool:
        """Who is connected to another process. True if that process is new here."""
        before, new = self.present, process not in self._elsewhere
        for person in self._elsewhere.get(process, ([], 0))[0]:
            self._seen_at[person] = now
        self._elsewhere[process] = people, now + SECONDS_NEWS_HOLDS
        if self.present != before:
            self._tell_presence(self.listeners, now)
        return new

    def forget_silent_processes(self, now: float) -> None:
        """One that was killed has not said that its people are gone."""
        for process in [name for name, (_, until) in self._elsewhere.items() if until < now]:
            self.hear_of(process, [], now)
            del self._elsewhere[process]

    def close(self) -> None:
        """The table has been deleted."""
        for listener in self.listeners:
            listener.outbox.put_nowait(NO_SUCH_TABLE)
        self.listeners.clear()

    def note(self, person: Person | None, now: float) -> None:
        """Somebody has shown a sign of life."""
        self.used_at = now
        if person:
            self._seen_at[person.id] = now

    def absence(self, person: Person, now: float) -> float:
        """For how many seconds nothing was heard of somebody."""
        if self.table.seat_of(person) in self.present:
            return 0
        return now - self._seen_at.get(person.id, self._opened_at)

    def enter(self, listener: Listener, now: float) -> None:
        """The state comes first."""
        before = self.present
        self.listeners.append(listener)
        self._update(listener)
        self._tell_presence(self.listeners if self.present != before else [listener], now)

    def leave(self, listener: Listener, now: float) -> None:
        """The socket has closed."""
        before = self.present
        if listener in self.listeners:
            self.listeners.remove(listener)
        self.note(listener.person, now)
        if self.present != before:
            self._tell_presence(self.listeners, now)

    def apply(self, line: Line, now: float) -> None:
        """Take in a committed line, and tell everyone."""
        before = self.present
        self.table.apply(line)
        self.used_at = now
        for listener in list(self.listeners):
            if listener.person and listener.person not in self.table.everyone:
                self.listeners.remove(listener)
                listener.outbox.put_nowait(VOID_TOKEN)
            else:
                self._update(listener)
        if self.present != before:
            self._tell_presence(self.listeners, now)

    def may_react(self, seat: int, key: str | None, now: float) -> bool:
        """False for a repeat."""
        last_key, last_time = self._reactions.get(seat, (None, 0))
        if key and key == last_key:
            return False
        if now - last_time < SECONDS_BETWEEN_REACTIONS:
            raise TooMany("too-many-reactions", "one reaction a second is enough")
        self._reactions[seat] = key, now
        return True

    def tell(self, message: Json) -> None:
        """Something that is no part of the log."""
        text = as_text(message)
        for listener in self.listeners:
            listener.send(text)

    def _update(self, listener: Listener) -> None:
        listener.send(shown.update(self.table, listener.person, listener.since))
        listener.since = self.table.version

    def _tell_presence(self, listeners: list[Listener], now: float) -> None:
        waited = max(0, int(now - self.table.turn_since)) if self.table.match else 0
        text = as_text({"type": "presence", "present": self.present, "waited": waited})
        for listener in listeners:
            listener.send(text)
