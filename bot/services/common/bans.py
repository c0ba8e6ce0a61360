"""The members whom a server's admins keep from its games."""

from bot.engine.refusal import Refusal
from bot.game.step import BANNED
from bot.services.common.scheduler import Scheduler
from bot.services.common.servers import Member
from bot.storage import bans
from bot.storage.database import Database


class Bans:
    """They are kept in memory, so that a turn never waits for a query."""

    def __init__(self, db: Database, scheduler: Scheduler) -> None:
        self._db, self._scheduler = db, scheduler
        self._until: dict[tuple[int, int], int | None] = {}

    async def load(self) -> None:
        self._until = await bans.every(self._db.reader)

    def holds(self, guild: int, user: int) -> bool:
        until = self._until.get((guild, user), 0)
        return until is None or until > self._scheduler.now()

    def require_none(self, member: Member) -> None:
        """Before anything is stored about them."""
        if self.holds(member.guild, member.user):
            raise Refusal(BANNED)

    def of_server(self, guild: int) -> dict[int, int | None]:
        """When each ends, by user. None is never."""
        return {user: until for (each, user), until in self._until.items() if each == guild and self.holds(each, user)}

    async def add(self, guild: int, user: int, until: int | None) -> None:
        async with self._db.transaction() as tx:
            await bans.save(tx, guild, user, until)
        self._until[guild, user] = until

    async def lift(self, guild: int, user: int) -> None:
        async with self._db.transaction() as tx:
            await bans.remove(tx, guild, user)
        self._until.pop((guild, user), None)
