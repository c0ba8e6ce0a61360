"""Who is banned from a server's games. It holds their Discord id, so that a ban outlasts being forgotten."""

from bot.storage.database import Reader, Transaction


async def every(db: Reader) -> dict[tuple[int, int], int | None]:
    """When each ends, by server and user. None is never."""
    return {(guild, user): until for guild, user, until in await db.rows("SELECT guild, user, until FROM bans")}


async def save(tx: Transaction, guild: int, user: int, until: int | None) -> None:
    await tx.run("REPLACE INTO bans VALUES (?, ?, ?)", guild, user, until)


async def remove(tx: Transaction, guild: int, user: int) -> None:
    await tx.run("DELETE FROM bans WHERE guild = ? AND user = ?", guild, user)
    await tx.rewrite("bans")
