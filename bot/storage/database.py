"""The SQLite file: one connection that writes, and one that reads beside it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast

import aiosqlite

from bot.engine.refusal import Refusal
from bot.storage.connections import FULL_FSYNC
from bot.storage.integrity import is_damage, primary_code
from bot.words import N_

log = logging.getLogger(__name__)

BUSY_SECONDS = 1.0

_OPERATING_ERRORS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_CLOSED = ("Connection closed", "no active connection")  # As aiosqlite puts it.

Row = tuple[Any, ...]


class _Statement(NamedTuple):
    sql: str
    values: tuple[object, ...]


class StorageError(Refusal):
    """The disk is full, or the database is locked or damaged."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(
            N_(
                "I can't use my database just now, so nothing has changed. Try again in a moment, and tell whoever "
                "hosts the bot if it goes on."
            )
        )
        self.cause = str(cause)


class Overdrawn(Refusal):
    """A transfer asked an account for more than it holds."""


@contextmanager
def _translated() -> Iterator[None]:
    """Turn what can happen to a correct program into a refusal. Anything else is a bug, and goes on up as it is."""
    try:
        yield
    except sqlite3.Error as error:
        if isinstance(error, sqlite3.IntegrityError) and "overdrawn" in str(error):
            raise Overdrawn("There are not enough chips for that.") from None
        if is_damage(error):
            log.error("The database is damaged (%s): run `homegame doctor`, and restore a backup", error)
        elif primary_code(error) in _OPERATING_ERRORS:
            log.warning("The database refused: %s", error)
        else:
            raise
        raise StorageError(error) from None
    except ValueError as error:
        if str(error) not in _CLOSED:
            raise
        log.warning("The database is closed, as the bot is stopping")
        raise StorageError(error) from None


class Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with _translated():
            return cast("list[Row]", await self._connection.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: object) -> Any:
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None


class Transaction(Reader):
    """It takes the database's lock at its first statement, so a request refused before that costs nothing."""

    def __init__(self, database: "Database") -> None:
        super().__init__(database._writer)
        self._database = database
        self.begun = False
        self.held: _Statement | None = None

    async def rows(self, sql: str, *values: object) -> list[Row]:
        await self.begin()
        return await super().rows(sql, *values)

    async def run(self, sql: str, *values: object) -> None:
        await self.rows(sql, *values)

    async def run_by_the_end(self, sql: str, *values: object) -> None:
        """Like `run`, but it may wait for the next statement. If none comes, it needs no BEGIN or COMMIT."""
        if self.begun or self.held or self._database._lock.locked():
            await self.run(sql, *values)
        else:
            self.held = _Statement(sql, values)

    async def insert(self, sql: str, *values: object) -> int:
        await self.run(sql, *values)
        return int(await self.value("SELECT last_insert_rowid()"))

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        """Return how many rows were changed."""
        await self.begin()
        with _translated():
            return (await self._connection.executemany(sql, rows)).rowcount

    async def rewrite(self, table: str) -> None:
        """Write a table on clean pages. Even with `secure_delete`, SQLite leaves copies of the rows that it moves."""
        rows = await self.rows(f"SELECT * FROM {table}")
        await self.run(f"DELETE FROM {table}")
        if rows:
            await self.run_many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)

    async def begin(self) -> None:
        if not self.begun:
            await self._database._lock.acquire()
            self.begun = True
            await super().rows("SAVEPOINT work" if self._database._batch.members else "BEGIN IMMEDIATE")
            if self.held:
                await super().rows(self.held.sql, *self.held.values)

    async def _run_alone(self, statement: _Statement) -> None:
        """SQLite commits it as it runs, in one trip to its thread. With a batch open, it joins that instead."""
        async with self._database._lock:
            if not self._database._batch.members:
                await super().rows(statement.sql, *statement.values)
                return
        await self.begin()


@dataclass
class _Batch:
    members: int = 0
    error: Exception | None = None


class Database:
    """Transactions that queue up behind a commit share the next one, so a slow disk is slow only once."""

    def __init__(self, path: Path, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.path = path
        self.reader = Reader(reader)
        self._writer = writer
        self._connections = (reader, writer)
        self._lock = asyncio.Lock()
        self._batch = _Batch()

    @classmethod
    async def open(cls, path: Path, durable: bool = True) -> "Database":
        """Connect to a file that `schema.prepare` has brought up to date. Unless `durable`, a power cut may ruin it."""
        writer = await _connect(path)
        await writer.executescript(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}; PRAGMA secure_delete = ON")
        return cls(path, writer, await _connect_read_only(path))

    async def close(self) -> None:
        async with self._lock:
            for connection in self._connections:
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """When the block ends without an error, its work is on the disk."""
        tx = Transaction(self)
        try:
            yield tx
            if tx.held and not tx.begun:
                await tx._run_alone(tx.held)
        except BaseException as error:
            if tx.begun:
                try:
                    await self._undo(error)
                finally:
                    self._lock.release()
            raise
        if not tx.begun:
            return
        batch = self._batch
        batch.members += 1
        self._lock.release()
        async with self._lock:  # Behind everybody who was waiting, whose work joins the batch.
            if batch is self._batch:
                await self._commit()
        if batch.error:
            raise batch.error

    async def empty_wal(self) -> bool:
        """The -wal file holds old versions of pages. False if it cannot be emptied yet, as while a backup reads it."""
        async with self._lock:
            if self._batch.members:
                await self._commit()
            ((busy, _, _),) = await Reader(self._writer).rows("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy

    async def _commit(self) -> None:
        try:
            await Reader(self._writer).rows("COMMIT")
            self._batch = _Batch()
        except Exception as error:
            await self._abandon(error)

    async def _undo(self, error: BaseException) -> None:
        if isinstance(error, StorageError):
            await self._abandon(error)  # SQLite may have undone the others' work too.
        elif not self._batch.members:
            await self._abandon(None)
        else:
            try:
                await Reader(self._writer).rows("ROLLBACK TO work")
            except Exception as failure:
                await self._abandon(failure)

    async def _abandon(self, error: Exception | None) -> None:
        self._batch.error, self._batch = error, _Batch()
        with suppress(sqlite3.Error, ValueError):
            await self._writer.rollback()


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    connection.text_factory = lambda text: text.decode(errors="replace")  # A damaged name must not fail a query.
    await connection.execute_fetchall(FULL_FSYNC)  # Even a reader writes, if it is the last to close.
    return connection


async def _connect_read_only(path: Path) -> aiosqlite.Connection:
    connection = await _connect(path)
    await connection.execute_fetchall("PRAGMA query_only = ON")
    return connection


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[Reader]:
    """The database as it is at one instant, even while a running bot writes to it."""
    connection = await _connect_read_only(path)
    try:
        reader = Reader(connection)
        await reader.rows("BEGIN")
        yield reader
    finally:
        await connection.close()
