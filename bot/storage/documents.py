"""Tables, tournaments and server settings, each kept as one JSON document."""

from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction

Shelf = Literal["tables", "tournaments", "announcements"]


class StoredTable(NamedTuple):
    id: int
    guild: int
    tournament: int | None
    state: str
    message: int | None
    message_page: int | None


class StoredTournament(NamedTuple):
    id: int
    guild: int
    state: str
    message: int | None


def _text(stored: bytes) -> str:
    """Documents are fetched as bytes, so that one that is not UTF-8 fails alone, in its Form, and loses no byte."""
    return stored.decode(errors="surrogateescape")


async def tables(db: Reader) -> list[StoredTable]:
    rows = await db.rows("SELECT id, guild, tournament, CAST(state AS BLOB), message, message_page FROM tables")
    return [
        StoredTable(table, guild, tournament, _text(state), message, page)
        for table, guild, tournament, state, message, page in rows
    ]


async def tournaments(db: Reader) -> list[StoredTournament]:
    rows = await db.rows("SELECT id, guild, CAST(state AS BLOB), message FROM tournaments")
    return [StoredTournament(tournament, guild, _text(state), message) for tournament, guild, state, message in rows]


async def occupies(db: Reader, shelf: Shelf, channel: int) -> bool:
    return bool(await db.rows(f"SELECT 1 FROM {shelf} WHERE channel = ?", channel))


async def tournament_in(db: Reader, channel: int) -> str | None:
    state = await db.value("SELECT CAST(state AS BLOB) FROM tournaments WHERE channel = ?", channel)
    return None if state is None else _text(state)


async def add_table(tx: Transaction, table: int, guild: int, tournament: int | None) -> None:
    await tx.run("INSERT INTO tables (id, guild, tournament) VALUES (?, ?, ?)", table, guild, tournament)


async def save_table(tx: Transaction, table: int, channel: int | None, state: str, now: float) -> None:
    sql = "UPDATE tables SET channel = ?, state = ?, updated_at = ? WHERE id = ?"
    await tx.run(sql, channel, state, int(now), table)


async def save_move(tx: Transaction, table: int, state: str, now: float) -> None:
    """The commonest write. It leaves the index of channels alone, and is usually all that its transaction does."""
    await tx.run_by_the_end("UPDATE tables SET state = ?, updated_at = ? WHERE id = ?", state, int(now), table)


async def save_tournament(tx: Transaction, tournament: int, guild: int, channel: int | None, state: str) -> None:
    sql = """INSERT INTO tournaments (id, guild, channel, state) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (id) DO UPDATE SET channel = ?3, state = ?4"""
    await tx.run(sql, tournament, guild, channel, state)


async def save_table_message(tx: Transaction, table: int, message: int, page: int) -> None:
    await tx.run("UPDATE tables SET message = ?, message_page = ? WHERE id = ?", message, page, table)


async def save_lobby_message(tx: Transaction, tournament: int, message: int) -> None:
    await tx.run("UPDATE tournaments SET message = ? WHERE id = ?", message, tournament)


async def turn_pings(db: Reader) -> dict[int, int]:
    """Message ids, by table."""
    return dict(await db.rows("SELECT id, ping FROM tables WHERE ping IS NOT NULL"))


async def save_turn_ping(tx: Transaction, table: int, ping: int) -> None:
    await tx.run("UPDATE tables SET ping = ? WHERE id = ?", ping, table)


async def forget_turn_ping(tx: Transaction, table: int, ping: int) -> None:
    await tx.run("UPDATE tables SET ping = NULL WHERE id = ? AND ping = ?", table, ping)


async def pages_posted(db: Reader, shelf: Shelf, number: int) -> int:
    """Of the messages that tell its end."""
    return int(await db.value(f"SELECT ifnull(max(pages_posted), 0) FROM {shelf} WHERE id = ?", number))


async def save_pages_posted(tx: Transaction, shelf: Shelf, number: int, pages: int) -> None:
    await tx.run(f"UPDATE {shelf} SET pages_posted = ? WHERE id = ?", pages, number)


async def remove(tx: Transaction, shelf: Shelf, number: int) -> None:
    await tx.run(f"DELETE FROM {shelf} WHERE id = ?", number)


async def server_settings(db: Reader) -> list[tuple[int, str]]:
    rows = await db.rows("SELECT guild, CAST(settings AS BLOB) FROM servers WHERE settings IS NOT NULL")
    return [(guild, _text(settings)) for guild, settings in rows]


async def settings_of(db: Reader, guild: int) -> str | None:
    settings = await db.value("SELECT CAST(settings AS BLOB) FROM servers WHERE guild = ?", guild)
    return None if settings is None else _text(settings)


async def save_server_settings(tx: Transaction, guild: int, settings: str) -> None:
    sql = "INSERT INTO servers (guild, settings) VALUES (?1, ?2) ON CONFLICT (guild) DO UPDATE SET settings = ?2"
    await tx.run(sql, guild, settings)


async def was_greeted(db: Reader, guild: int) -> bool:
    return bool(await db.rows("SELECT 1 FROM greeted WHERE guild = ?", guild))


async def note_greeted(tx: Transaction, guild: int) -> None:
    await tx.run("INSERT OR IGNORE INTO greeted VALUES (?)", guild)


async def mark_alive(tx: Transaction, now: float) -> None:
    await tx.run("UPDATE pulse SET alive_at = ?", int(now))


async def last_alive(db: Reader) -> int:
    return int(await db.value("SELECT max(alive_at, (SELECT ifnull(max(updated_at), 0) FROM tables)) FROM pulse"))
