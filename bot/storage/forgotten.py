"""What is kept for a while of a forgotten player, under a keyed hash of their id."""

import hmac
from typing import NamedTuple

from bot.storage.database import Reader, Transaction


class Trace(NamedTuple):
    bankroll: int
    topped_up_at: int | None
    expires_at: int


async def find(db: Reader, guild: int, user: int, now: float) -> Trace | None:
    sql = "SELECT bankroll, topped_up_at, expires_at FROM forgotten WHERE guild = ? AND digest = ? AND expires_at > ?"
    rows = await db.rows(sql, guild, await _digest(db, guild, user), now)
    return Trace(*rows[0]) if rows else None


async def save(tx: Transaction, guild: int, user: int, trace: Trace) -> None:
    await tx.run("REPLACE INTO forgotten VALUES (?, ?, ?, ?, ?)", guild, await _digest(tx, guild, user), *trace)


async def reset_bankrolls(tx: Transaction, guild: int, amount: int) -> None:
    await tx.run("UPDATE forgotten SET bankroll = ? WHERE guild = ?", amount, guild)


async def next_expiry(db: Reader) -> int | None:
    """Of a trace or a ban."""
    sql = "SELECT min(at) FROM (SELECT expires_at AS at FROM forgotten UNION ALL SELECT until FROM bans)"
    at: int | None = await db.value(sql)
    return at


async def delete_expired(tx: Transaction, now: float) -> None:
    await tx.run("DELETE FROM forgotten WHERE expires_at <= ?", now)
    await tx.rewrite("forgotten")
    await tx.run("DELETE FROM bans WHERE until <= ?", now)
    await tx.rewrite("bans")


async def _digest(db: Reader, guild: int, user: int) -> bytes:
    key = await db.value("SELECT key FROM digest_key")
    return hmac.digest(key, f"{guild}:{user}".encode(), "sha256")
