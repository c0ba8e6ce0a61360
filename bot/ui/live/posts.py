"""Which message shows each table and lobby, kept so that a restart edits it and does not post another."""

from contextlib import suppress
from typing import NamedTuple

from bot.storage import documents
from bot.storage.database import Database, StorageError


class Post(NamedTuple):
    message: int | None
    page: int | None = None


class Posts:
    """A write that fails costs only a second post or a stray ping at the next start, so it is let go."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._tables: dict[int, Post] = {}
        self._lobbies: dict[int, Post] = {}
        self._pings: dict[int, int] = {}

    async def load(self) -> None:
        reader = self._db.reader
        self._tables = {each.id: Post(each.message, each.message_page) for each in await documents.tables(reader)}
        self._lobbies = {each.id: Post(each.message) for each in await documents.tournaments(reader)}
        self._pings = await documents.turn_pings(reader)

    def claim_table(self, table: int) -> Post | None:
        """None for a table that was opened since the bot started."""
        return self._tables.pop(table, None)

    def claim_lobby(self, tournament: int) -> Post | None:
        return self._lobbies.pop(tournament, None)

    def claim_ping(self, table: int) -> int | None:
        """The turn ping that was up when the bot stopped."""
        return self._pings.pop(table, None)

    async def save_table(self, table: int, message: int, page: int) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.save_table_message(tx, table, message, page)

    async def save_lobby(self, tournament: int, message: int) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.save_lobby_message(tx, tournament, message)

    async def save_ping(self, table: int, ping: int) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.save_turn_ping(tx, table, ping)

    async def forget_ping(self, table: int, ping: int) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.forget_turn_ping(tx, table, ping)
