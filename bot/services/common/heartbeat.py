"""Notes that the bot is alive, so that the next start can tell how long it was down."""

from contextlib import suppress

from bot.services.common.scheduler import Scheduler
from bot.storage import documents
from bot.storage.database import Database, StorageError

BEAT_SECONDS = 20


class Heartbeat:
    """It beats only while a short clock runs, so that an idle bot leaves the disk alone."""

    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db, self._scheduler = db, scheduler
        self._until = 0.0
        self._beating = False

    def keep_up(self, seconds: float) -> None:
        self._until = max(self._until, self._scheduler.uptime() + seconds)
        if not self._beating:
            self._beating = True
            self._scheduler.later(BEAT_SECONDS, self._beat)

    async def _beat(self) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.mark_alive(tx, self._scheduler.now())
        self._beating = False
        if self._scheduler.uptime() < self._until:
            self.keep_up(0)
