"""Keeps in touch with the other server processes on the same database.

A notification may get lost. So it carries only a change's version, and the receiver reads the log.
"""

import asyncio
import itertools
import secrets
from collections.abc import Callable
from contextlib import suppress

import sqlalchemy as sql
from pydantic import BaseModel, Field, ValidationError

from kartentisch.server.errors import ApiError
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.room import Room
from kartentisch.server.storage.notifications import NotificationChannel
from kartentisch.server.tables.messages import Reaction


class Notification(BaseModel, validate_by_name=True, serialize_by_alias=True):
    """What one process tells the others about a table."""

    sender: str = Field(alias="from")
    number: int = 0  # It makes each one unique, so that PostgreSQL merges none.
    table: str
    version: int = 0
    people: list[int] | None = None  # These are connected to the sender.
    reaction: Reaction | None = None


class Peers:
    """Sends this process's notifications, and acts on those of the others."""

    def __init__(self, hub: Hub, engine: sql.Engine, clock: Callable[[], float]) -> None:
        self.channel = NotificationChannel(engine, self._receive)
        self._hub = hub
        self._now = clock
        self._name = secrets.token_hex(4)
        self._numbers = itertools.count(1)
        self._refreshing: set[asyncio.Task[None]] = set()

    def share_version(self, room: Room) -> None:
        """Tell the others that the table has changed."""
        self._send(room, version=room.table.version)

    def share_presence(self, room: Room) -> None:
        """Tell the others who is connected here."""
        self._send(room, people=room.presence.local)

    def share_reaction(self, room: Room, reaction: Reaction) -> None:
        """Pass a reaction on to the others."""
        self._send(room, reaction=reaction)

    def _send(self, room: Room, **content: object) -> None:
        if self.channel.connected.is_set():
            head = {"sender": self._name, "number": next(self._numbers), "table": room.table.id}
            notification = Notification.model_validate(head | content)
            self.channel.send(notification.model_dump_json(exclude_defaults=True))

    def _receive(self, payload: str) -> None:
        try:
            notification = Notification.model_validate_json(payload)
        except ValidationError:
            return  # Any program may notify the channel.
        room = self._hub.rooms.get(notification.table)
        if room is None or notification.sender == self._name:
            return
        if notification.reaction:
            room.broadcast(notification.reaction)
        if notification.people is not None:
            if room.presence.take_report(notification.sender, notification.people, self._now()):
                self.share_presence(room)
            room.announce_presence()
        if notification.version > room.table.version:
            room.stale = True
            task = asyncio.create_task(self._refresh(room))
            self._refreshing.add(task)
            task.add_done_callback(self._refreshing.discard)

    async def _refresh(self, room: Room) -> None:
        with suppress(ApiError):  # The room then stays stale, and the scheduler tries again.
            await self._hub.refresh(room)

    async def close(self) -> None:
        """Stop sending and listening."""
        for task in self._refreshing:
            task.cancel()
        await asyncio.to_thread(self.channel.close)
