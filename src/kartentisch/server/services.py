"""Builds the parts that all features share, connects them, and starts and stops them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from kartentisch.server import topics
from kartentisch.server.http.limits import Limits
from kartentisch.server.http.static_files import page_build
from kartentisch.server.live.bot_turns import BotTurns
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.loader import Loader
from kartentisch.server.live.peers import Peers
from kartentisch.server.live.room import Room
from kartentisch.server.live.scheduler import Scheduler
from kartentisch.server.live.summaries import Summaries
from kartentisch.server.settings import ClientAddress, Settings
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.engine import open_database
from kartentisch.server.storage.logs import LogStore
from kartentisch.server.storage.reviews import ReviewStore
from kartentisch.server.workers.bots import BotPool
from kartentisch.server.workers.compiler import Compiler
from kartentisch.server.workers.cpu_pool import CpuPool
from kartentisch.server.workers.hints import Hints
from kartentisch.server.workers.machine import Machine
from kartentisch.server.workers.reviews import Reviews


class Services:
    """All that the routes use. The database opens at once, so that its faults show at the start."""

    def __init__(self, settings: Settings, machine: Machine) -> None:
        self.settings = settings
        self.now = now = settings.clock
        self.page_build = page_build(settings.static_folder)
        self.limits = Limits(now)
        engine = open_database(settings.database, write_ahead_log=machine.has_write_ahead_log)
        self.database = Database(engine, now)
        self.logs = LogStore(self.database)

        self.compiler = Compiler(machine)
        self.cpu_pool = CpuPool(self.limits.cpu_seconds)
        self.hints = Hints(self.compiler, machine)
        self.reviews = Reviews(ReviewStore(self.database), self.compiler, self.cpu_pool, machine)

        self.loader = Loader(self.logs, self.cpu_pool, now)
        self.hub = Hub(self.database, self.logs, self.loader, self.hints.is_preparing, now)
        self.summaries = Summaries(self.hub)
        self.bot_pool = BotPool(settings, self.compiler, machine)
        self.bots = BotTurns(self.hub, self.bot_pool)
        self.peers = Peers(self.hub, self.database, now)
        self.scheduler = Scheduler(
            settings, self.database, self.hub, self.bots, self.peers, machine
        )
        self.renewals: set[tuple[str, str]] = set()  # A player has opened a game's practice.
        self.large_sends = asyncio.Lock()
        self.turns: WeakValueDictionary[ClientAddress, asyncio.Lock] = WeakValueDictionary()

        self.hub.on_active = self.bots.wake
        self.hub.on_commit = self._committed
        self.database.changes.on_any = self._changed
        self.compiler.on_change = self._announce_compiler_status

    def is_idle(self) -> bool:
        """Say whether nobody waits for a bot, a hint or a review."""
        return self.hints.is_idle and self.reviews.is_idle and self.bots.is_idle

    def _committed(self, room: Room) -> None:
        self.peers.share_version(room)
        self.bots.tell_if_deal_ended(room)

    def _changed(self, topic: str) -> None:
        subject = topic.partition("/")[2]
        if topic == topics.table(subject):
            self.hub.notice_change(subject)
        elif topic == topics.awaited(subject):
            self.hub.wake(subject)

    def _announce_compiler_status(self) -> None:
        for room in self.hub.rooms.values():
            room.announce_presence()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the background work during the block. At its end, finish what is being written."""
        self.peers.channel.start()
        if self.settings.compile_ahead:
            self.compiler.compile_all()
        ticking = asyncio.create_task(self.scheduler.run())
        try:
            yield
        finally:
            ticking.cancel()
            workers = self.hub, self.bots, self.hints, self.reviews, self.cpu_pool, self.compiler
            for worker in workers:
                worker.close()
            await self.peers.close()
            await self.logs.finish_writing()
            self.database.close()
