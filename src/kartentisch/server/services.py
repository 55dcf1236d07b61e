"""Builds the parts of a running server, connects them, and starts and stops them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from kartentisch.server.daily.service import Daily
from kartentisch.server.groups.service import Groups
from kartentisch.server.http.limits import Limits
from kartentisch.server.http.static_files import page_build
from kartentisch.server.live.bot_turns import BotTurns
from kartentisch.server.live.hub import Hub
from kartentisch.server.live.loader import Loader
from kartentisch.server.live.peers import Peers
from kartentisch.server.live.room import Room
from kartentisch.server.live.scheduler import Scheduler
from kartentisch.server.players.service import Players
from kartentisch.server.practice.idle_reviews import IdleReviews
from kartentisch.server.settings import Settings
from kartentisch.server.storage.daily import DailyStore
from kartentisch.server.storage.database import Database
from kartentisch.server.storage.engine import open_database
from kartentisch.server.storage.group_matches import GroupMatchStore
from kartentisch.server.storage.groups import GroupStore
from kartentisch.server.storage.logs import LogStore
from kartentisch.server.storage.players import PlayerStore
from kartentisch.server.storage.practice import PracticeStore
from kartentisch.server.storage.reviews import ReviewStore
from kartentisch.server.workers.bots import BotPool
from kartentisch.server.workers.compiler import Compiler
from kartentisch.server.workers.cpu_pool import CpuPool
from kartentisch.server.workers.hints import Hints
from kartentisch.server.workers.reviews import Reviews


class Services:
    """All that the routes use. The database opens at once, so that its faults show at the start."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.now = now = settings.clock
        self.page_build = page_build(settings.static_folder)
        self.limits = Limits(now)
        self.database = Database(open_database(settings.database))
        self.logs = LogStore(self.database)

        self.compiler = Compiler()
        self.cpu_pool = CpuPool(self.limits.cpu_seconds)
        self.hints = Hints(self.compiler)
        self.reviews = Reviews(ReviewStore(self.database), self.compiler, self.cpu_pool)

        self.loader = Loader(self.logs, self.cpu_pool, now)
        self.hub = Hub(self.logs, self.loader, self.hints.is_preparing, now)
        self.bots = BotTurns(self.hub, BotPool(settings, self.compiler))
        self.peers = Peers(self.hub, self.database.engine, now)
        self.scheduler = Scheduler(settings, self.database, self.hub, self.bots, self.peers)
        self.large_sends = asyncio.Lock()

        self.players = Players(PlayerStore(self.database), self.logs, self.hub, self.cpu_pool, now)
        self.daily = Daily(DailyStore(self.database), self.hub, self.reviews, now)
        stores = GroupStore(self.database, self.logs), GroupMatchStore(self.database)
        self.groups = Groups(*stores, self.hub, self.cpu_pool, now)
        self.practice = PracticeStore(self.database)
        self.idle_reviews = IdleReviews(self.practice, self.hub, self.reviews, self.is_idle)

        self.hub.on_active = self.bots.wake
        self.hub.on_commit = self._committed
        self.compiler.on_change = self._announce_compiler_status

    def is_idle(self) -> bool:
        """Say whether nobody waits for a bot, a hint or a review."""
        return self.hints.is_idle and self.reviews.is_idle and self.bots.is_idle

    def review_when_idle(self, player: str) -> None:
        """Have the player's new deals reviewed, for their progress and their puzzles."""
        if self.settings.idle_reviews:
            self.idle_reviews.request(player)

    def _committed(self, room: Room) -> None:
        self.peers.share_version(room)
        self.bots.tell_if_deal_ended(room)
        self.daily.review_if_finished(room.table)
        self.groups.online.advance_if_finished(room.table)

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
            self.idle_reviews.close()
            self.groups.online.close()
            workers = self.bots, self.daily, self.hints, self.reviews, self.cpu_pool, self.compiler
            for worker in workers:
                worker.close()
            await self.peers.close()
            await self.logs.finish_writing()
            self.database.close()
