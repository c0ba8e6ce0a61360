"""Keeps what could not be read, so that the bot can go on without it and nothing is lost."""

import logging
from hashlib import sha256
from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction

log = logging.getLogger(__name__)

Kind = Literal["table", "live hand", "tournament", "settings", "hand"]


class Item(NamedTuple):
    kind: Kind
    guild: int
    number: int  # Of the table, tournament or hand. A live hand has its table's, and settings have 0.
    why: str
    acknowledged: bool = False

    def __str__(self) -> str:
        names = {"settings": "the settings", "live hand": f"the hand in play at table {self.number}"}
        name = names.get(self.kind, f"{self.kind} {self.number}")
        return f"server {self.guild}: {name} could not be read ({self.why})"


async def add(tx: Transaction, kind: Kind, guild: int, number: int, content: str | bytes, why: str, now: float) -> None:
    """The same content is kept, and logged, once. `why` is logged, so it must name no card."""
    content = _as_stored(content)
    await tx.run(
        """INSERT INTO set_aside (kind, guild, number, why, at, digest, content) VALUES (?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT DO NOTHING""",
        kind,
        guild,
        number,
        why,
        int(now),
        sha256(content).digest(),
        content,
    )
    if await tx.value("SELECT changes()"):
        log.error("Set aside in the database: %s", Item(kind, guild, number, why))


async def holds(db: Reader, kind: Kind, guild: int, number: int, content: str | bytes) -> bool:
    sql = "SELECT 1 FROM set_aside WHERE (kind, guild, number, digest) = (?, ?, ?, ?)"
    return bool(await db.rows(sql, kind, guild, number, sha256(_as_stored(content)).digest()))


async def listing(db: Reader) -> list[Item]:
    """The oldest first."""
    rows = await db.rows("SELECT kind, guild, number, why, acknowledged FROM set_aside ORDER BY id")
    return [Item(kind, guild, number, why, bool(acknowledged)) for kind, guild, number, why, acknowledged in rows]


async def acknowledge_all(tx: Transaction) -> None:
    await tx.run("UPDATE set_aside SET acknowledged = 1")


def _as_stored(content: str | bytes) -> bytes:
    """The very bytes that `documents` read, UTF-8 or not."""
    return content.encode(errors="surrogateescape") if isinstance(content, str) else content
