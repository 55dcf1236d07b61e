"""A table in memory, together with the sockets that subscribe to it."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from kartentisch.server.errors import ApiError, TooMany, WrongToken
from kartentisch.server.live.presence import PresenceTracker
from kartentisch.server.live.subscriber import Subscriber
from kartentisch.server.settings import ClientAddress
from kartentisch.server.tables.messages import Delay, Message, Presence
from kartentisch.server.tables.projection import Projection
from kartentisch.server.tables.table import Credential, Person, Table

SECONDS_BETWEEN_REACTIONS = 1
MAX_SOCKETS_PER_PERSON = 16
MAX_SPECTATORS = 100


class Room:
    """A table's committed state, and its subscribers. `lock` orders this process's writes."""

    def __init__(
        self, table: Table, is_preparing: Callable[[str], bool], clock: Callable[[], float]
    ) -> None:
        self.table = table
        self.projection = Projection(table)
        self.lock = asyncio.Lock()
        self.subscribers: list[Subscriber] = []
        self.presence = PresenceTracker(clock())
        self.bots_playing: asyncio.Task[None] | None = None
        # These count the signs that the log is ahead, such as a write with no clear answer.
        self.notices = self.notices_heeded = 0
        self.close_reason: ApiError | None = None
        self.used_at = clock()
        self.unbilled_bytes = 0  # These were sent for changes that no client is charged for yet.
        self.client: ClientAddress = None  # The bots queue as this client, who changed it last.
        self.delay: Delay | None = None
        self._is_preparing = is_preparing
        self._now = clock
        self._announced: tuple[list[int], bool, Delay | None] | None = None
        self._last_reactions: dict[int, tuple[str | None, float]] = {}

    @property
    def stale(self) -> bool:
        """Whether the log may hold entries that the table lacks."""
        return self.notices > self.notices_heeded

    @property
    def present(self) -> list[int]:
        """The seats whose people are connected to any process."""
        ids, seats = self.presence.connected, enumerate(self.table.seats)
        return [index for index, seat in seats if seat.person and seat.person.id in ids]

    def note_activity(self, person: Person | None) -> None:
        """Record that somebody has made a request."""
        self.used_at = now = self._now()
        self.presence.note([person.id] if person else [], now)

    @contextmanager
    def subscription(self, credential: Credential | None, since: int) -> Iterator[Subscriber]:
        """Subscribe a socket for the length of the block. Its first message is the state."""
        if self.close_reason:
            raise self.close_reason
        person = None if credential is None else self.table.authenticate(credential)
        # A person has a limit of their own, so that spectators cannot lock them out.
        alike = sum(subscriber.person is person for subscriber in self.subscribers)
        if alike >= (MAX_SOCKETS_PER_PERSON if person else MAX_SPECTATORS):
            raise TooMany("too-many-sockets", "too many are listening to this table")
        subscriber = Subscriber(person, credential, since)
        subscriber.request_catch_up()
        self.subscribers.append(subscriber)
        if person:
            self.presence.connect(person.id)
        if not self.announce_presence():
            self.broadcast(self._presence(), [subscriber])
        try:
            yield subscriber
        finally:
            self.subscribers = [other for other in self.subscribers if other is not subscriber]
            self.used_at = self._now()
            if person:
                self.presence.disconnect(person.id, self._now())
            self.announce_presence()

    def publish(self) -> int:
        """Tell every subscriber of the table's new version, and return the bytes queued."""
        self.projection = Projection(self.table)
        self.used_at = self._now()
        sent = 0
        updates: dict[tuple[Person | None, int], str] = {}
        for subscriber in list(self.subscribers):
            if self.table.find(subscriber.credential) is not subscriber.person:
                self.subscribers.remove(subscriber)
                subscriber.close(WrongToken())
            elif not subscriber.catching_up:
                sent += self.send_update(subscriber, updates)
        self.announce_presence()
        return sent

    def send_update(
        self, subscriber: Subscriber, built: dict[tuple[Person | None, int], str]
    ) -> int:
        """Bring a subscriber up to date, and return the bytes queued.

        `built` caches the JSON for each person and version, so that equal sockets share it.
        """
        viewer = subscriber.person, subscriber.version
        if viewer not in built:
            if not self.projection.is_cheap_update(subscriber.version):
                subscriber.request_catch_up()
                return 0
            built[viewer] = self.projection.update(*viewer).model_dump_json()
        subscriber.version = self.table.version
        subscriber.send(built[viewer])
        return len(built[viewer])

    def broadcast(self, message: Message, to: Iterable[Subscriber] | None = None) -> None:
        """Send something that is no part of the log, to all subscribers or to these."""
        text = message.model_dump_json()
        for subscriber in self.subscribers if to is None else to:
            subscriber.send(text)

    def announce_presence(self) -> bool:
        """If the presence has changed, tell every subscriber. Return whether it had."""
        status = self.present, self._is_preparing(self.table.game), self.delay
        if changed := status != self._announced:
            self._announced = status
            self.broadcast(self._presence())
        return changed

    def _presence(self) -> Presence:
        waited = max(0, int(self._now() - self.table.turn_since)) if self.table.match else 0
        return Presence(
            type="presence",
            present=self.present,
            waited=waited,
            preparing=self._is_preparing(self.table.game),
            delay=self.delay,
        )

    def explain_delay(self, delay: Delay | None) -> None:
        """Tell every subscriber why the bot on turn has not moved, or that it has."""
        if delay != self.delay:
            self.delay = delay
            self.announce_presence()

    def accept_reaction(self, seat: int, key: str | None) -> bool:
        """Check that the seat may react now. Return False for a repeat of its last request."""
        last_key, last_time = self._last_reactions.get(seat, (None, 0))
        if key and key == last_key:
            return False
        if self._now() - last_time < SECONDS_BETWEEN_REACTIONS:
            raise TooMany("too-many-reactions", "one reaction a second is enough")
        self._last_reactions[seat] = key, self._now()
        return True

    def close(self, reason: ApiError) -> None:
        """Close every socket, and refuse all further use of the room."""
        self.close_reason = reason
        for subscriber in self.subscribers:
            subscriber.close(reason)
        self.subscribers.clear()
