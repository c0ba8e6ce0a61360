"""The thread that `/selfcheck` made in each channel and could not delete."""

from bot.storage.database import Reader, Transaction


async def find(db: Reader, channel: int) -> int | None:
    rows = await db.rows("SELECT thread FROM trial_threads WHERE channel = ?", channel)
    return int(rows[0][0]) if rows else None


async def save(tx: Transaction, channel: int, thread: int) -> None:
    await tx.run("INSERT OR REPLACE INTO trial_threads (channel, thread) VALUES (?, ?)", channel, thread)
