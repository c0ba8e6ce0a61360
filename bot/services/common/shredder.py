"""Deletes what is kept of forgotten players when its time is up, and clears what is deleted out of the files."""

from bot.game.durations import HOUR, MINUTE
from bot.services.common.scheduler import Scheduler, Timer
from bot.storage import forgotten
from bot.storage.database import Database, StorageError


class Shredder:
    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db, self._scheduler = db, scheduler
        self._wal_holds_deleted = False
        self._timer: Timer | None = None

    async def shred(self) -> None:
        """After a deletion, and at a start, since the bot may have been killed just after one."""
        self._wal_holds_deleted = True
        await self._work()

    async def _work(self) -> None:
        try:
            wait = await self._delete_expired()
            if self._wal_holds_deleted:
                self._wal_holds_deleted = not await self._db.empty_wal()
            if self._wal_holds_deleted:
                wait = MINUTE
        except StorageError:
            wait = MINUTE
        if wait is not None:
            if self._timer:
                self._timer.cancel()
            self._timer = self._scheduler.later(min(wait, HOUR), self._work)  # The system clock may be set meanwhile.

    async def _delete_expired(self) -> float | None:
        """Returns the seconds until there is more to delete, if there ever will be."""
        now = self._scheduler.now()
        while (expiry := await forgotten.next_expiry(self._db.reader)) is not None and expiry <= now:
            async with self._db.transaction() as tx:
                await forgotten.delete_expired(tx, now)
            self._wal_holds_deleted = True
        return None if expiry is None else expiry - now
