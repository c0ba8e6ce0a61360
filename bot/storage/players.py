"""The one row that ties a player's id to a person."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction
from bot.words import N_, _

Ping = Literal["later", "now", "never"]
FORGOTTEN = N_("Forgotten player")


class Person(NamedTuple):
    id: int  # Negative for a computer.
    guild: int
    user: int | None
    name: str
    dm_channel: int | None = None
    dms: bool = True
    ping: Ping = "later"
    plays: bool = True  # False for somebody who is only named, such as an admin.
    language: str | None = None  # None is the server's.

    @property
    def called(self) -> str:
        """For whoever is reading."""
        return _(FORGOTTEN) if self.user is None and self.name == FORGOTTEN else self.name


async def find(db: Reader, guild: int, user: int) -> Person | None:
    rows = await db.rows("SELECT * FROM players WHERE guild = ? AND user = ?", guild, user)
    return Person(*rows[0]) if rows else None


async def load(db: Reader, ids: Iterable[int]) -> list[Person]:
    sql = "SELECT * FROM players WHERE id IN (SELECT value FROM json_each(?))"
    return [Person(*row) for row in await db.rows(sql, json.dumps(list(ids)))]


async def named(db: Reader, guild: int) -> list[tuple[int, int, str]]:
    """The id, user and name of everybody who is not forgotten."""
    return await db.rows("SELECT id, user, name FROM players WHERE guild = ? AND user IS NOT NULL", guild)


async def with_a_language(db: Reader) -> list[int]:
    return [player for (player,) in await db.rows("SELECT id FROM players WHERE language IS NOT NULL")]


async def add(tx: Transaction, guild: int, user: int, name: str) -> Person:
    player = await tx.insert("INSERT INTO players (guild, user, name, plays) VALUES (?, ?, ?, 0)", guild, user, name)
    return Person(player, guild, user, name, plays=False)


async def save(tx: Transaction, person: Person) -> None:
    await tx.run(
        "UPDATE players SET user = ?, name = ?, dm_channel = ?, dms = ?, ping = ?, plays = ?, language = ? "
        "WHERE id = ?",
        person.user,
        person.name,
        person.dm_channel,
        person.dms,
        person.ping,
        person.plays,
        person.language,
        person.id,
    )


async def erase(tx: Transaction, person: Person) -> Person:
    """Keep the row, with nothing that says whose it was."""
    nobody = Person(person.id, person.guild, None, FORGOTTEN, dms=False, ping="never")
    await save(tx, nobody)
    await tx.rewrite("players")
    return nobody
