"""Tells the parts of this process what has been committed. This is publish and subscribe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Changes:
    """Calls the listeners of a topic, on the event loop. `on_any` hears of every topic."""

    def __init__(self) -> None:
        self.on_any: Callable[[str], None] = lambda _: None
        self._listeners: dict[str, list[Callable[[], None]]] = {}

    @contextmanager
    def listening(self, topic: str, listener: Callable[[], None]) -> Iterator[None]:
        """Call the listener after each change to the topic, for the length of the block."""
        self._listeners.setdefault(topic, []).append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def publish(self, *topics: str) -> None:
        """Say that these topics have changed."""
        for topic in topics:
            self.on_any(topic)
            for listener in list(self._listeners.get(topic, ())):
                listener()

    def publish_all(self) -> None:
        """Say that anything may have changed."""
        self.publish(*self._listeners)
