"""Keeps in touch with the other server processes on the same database.

A notification may get lost. So it carries only a change's version, and the receiver reads the log.
"""

import asyncio
import itertools
from collections.abc import Callable

from pydantic import BaseModel, ValidationError

from kartentisch.server.live.group_presence import GroupPresence
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.room import Room
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.notifications import NotificationChannel
from kartentisch.server.tables.messages import Reaction


class Notification(BaseModel):
    """What one process tells the others about a table, or about who is at a group."""

    sender: str
    number: int = 0  # It makes each one unique, so that PostgreSQL merges none.
    table: str = ""
    group: str = ""
    version: int = 0
    people: list[int] | None = None  # These are connected to the sender.
    reaction: Reaction | None = None


class Peers:
    """Sends this process's notifications, and acts on those of the others."""

    def __init__(self, hub: Hub, database: Database, clock: Callable[[], float]) -> None:
        self.channel = NotificationChannel(database, self._receive)
        self.groups = GroupPresence(database.changes, clock)
        self.groups.share = lambda group, members: self._send(group=group, people=members)
        self._hub = hub
        self._now = clock
        self._name = database.name
        self._numbers = itertools.count(1)

    def share_version(self, room: Room) -> None:
        """Tell the others that the table has changed."""
        self._send(table=room.table.id, version=room.table.version)

    def share_presence(self, room: Room) -> None:
        """Tell the others who is connected here."""
        self._send(table=room.table.id, people=room.presence.local)

    def share_reaction(self, room: Room, reaction: Reaction) -> None:
        """Pass a reaction on to the others."""
        self._send(table=room.table.id, reaction=reaction)

    def _send(self, **content: object) -> None:
        if self.channel.connected.is_set():
            head = {"sender": self._name, "number": next(self._numbers)}
            notification = Notification.model_validate(head | content)
            self.channel.send(notification.model_dump_json(exclude_defaults=True))

    def _receive(self, payload: str) -> None:
        try:
            notification = Notification.model_validate_json(payload)
        except ValidationError:
            return  # Any program may notify the channel.
        if notification.sender == self._name:
            return
        if notification.group:
            members = notification.people or []
            self.groups.take_report(notification.group, notification.sender, members)
        if not (room := self._hub.rooms.get(notification.table)):
            return
        if notification.reaction:
            room.broadcast(notification.reaction)
        if notification.people is not None:
            if room.presence.take_report(notification.sender, notification.people, self._now()):
                self.share_presence(room)
            room.announce_presence()
        if notification.version > room.table.version:
            self._hub.notice_change(room.table.id, wakes_bots=False)

    async def close(self) -> None:
        """Stop sending and listening."""
        await asyncio.to_thread(self.channel.close)
