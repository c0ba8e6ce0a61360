"""Which message shows each table and lobby, kept so that a restart edits it and does not post another."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, NamedTuple, ParamSpec

from bot.storage import documents, news
from bot.storage.database import Database, StorageError, Transaction
from bot.storage.news import Ballot

P = ParamSpec("P")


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
        self._ballots: list[tuple[int, Ballot]] = []

    async def load(self) -> None:
        reader = self._db.reader
        self._tables = {each.id: Post(each.message, each.message_page) for each in await documents.tables(reader)}
        self._lobbies = {each.id: Post(each.message) for each in await documents.tournaments(reader)}
        self._pings = await documents.turn_pings(reader)
        self._ballots = await news.ballots(reader)

    def claim_table(self, table: int) -> Post | None:
        """None for a table that was opened since the bot started."""
        return self._tables.pop(table, None)

    def claim_lobby(self, tournament: int) -> Post | None:
        return self._lobbies.pop(tournament, None)

    def claim_ping(self, table: int) -> int | None:
        """The turn ping that was up when the bot stopped."""
        return self._pings.pop(table, None)

    def claim_ballots(self, tournament: int) -> list[Ballot]:
        return [ballot for each, ballot in self._ballots if each == tournament]

    async def save_table(self, table: int, message: int, page: int) -> None:
        await self._write(documents.save_table_message, table, message, page)

    async def save_lobby(self, tournament: int, message: int) -> None:
        await self._write(documents.save_lobby_message, tournament, message)

    async def save_ping(self, table: int, ping: int) -> None:
        await self._write(documents.save_turn_ping, table, ping)

    async def forget_ping(self, table: int, ping: int) -> None:
        await self._write(documents.forget_turn_ping, table, ping)

    async def save_ballot(self, tournament: int, ballot: Ballot) -> None:
        await self._write(news.add_ballot, tournament, ballot)

    async def forget_ballot(self, ballot: Ballot) -> None:
        await self._write(news.remove_ballot, ballot)

    async def forget_news(self, number: int) -> None:
        await self._write(news.remove, number)

    async def _write(
        self, change: Callable[Concatenate[Transaction, P], Awaitable[None]], *args: P.args, **named: P.kwargs
    ) -> None:
        with suppress(StorageError):
            async with self._db.transaction() as tx:
                await change(tx, *args, **named)
