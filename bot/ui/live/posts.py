"""Which message shows each table and lobby, kept so that a restart edits it and does not post another."""

from contextlib import suppress
from typing import NamedTuple

from bot.storage import documents
from bot.storage.database import Database, StorageError


class Post(NamedTuple):
    message: int | None
    page: int | None = None


class Posts:
    """A write that fails costs only a second post at the next start, so it is let go."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._tables: dict[int, Post] = {}
        self._lobbies: dict[int, Post] = {}

    async def load(self) -> None:
        reader = self._db.reader
        self._tables = {each.id: Post(each.message, each.message_page) for each in await documents.tables(reader)}
        self._lobbies = {each.id: Post(each.message) for each in await documents.tournaments(reader)}

    def claim_table(self, table: int) -> Post | None:
        """None for a table that was opened since the bot started."""
        return self._tables.pop(table, None)

    def claim_lobby(self, tournament: int) -> Post | None:
        return self._lobbies.pop(tournament, None)

    async def save_table(self, table: int, message: int, page: int) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.save_table_message(tx, table, message, page)

    async def save_lobby(self, tournament: int, message: int) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await documents.save_lobby_message(tx, tournament, message)
