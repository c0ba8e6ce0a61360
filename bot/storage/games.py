"""The stored forms of tables and tournaments, and what is kept beside them."""

from collections import Counter

from bot.game.step import Series
from bot.game.table.cash import STACK_FOLLOWS_FOR, CashedOut
from bot.game.table.state import Table
from bot.game.tournament.state import Tournament
from bot.storage.database import Reader, Transaction
from bot.storage.forms import Form

TABLE_FORM = Form("table", Table)
TOURNAMENT_FORM = Form("tournament", Tournament)


async def last_numbers(db: Reader) -> Counter[Series]:
    """Of each server's hands, and of tables and tournaments, counting those that have been deleted."""
    ids: dict[str, int] = dict(await db.rows("SELECT name, seq FROM sqlite_sequence"))
    numbers: Counter[Series] = Counter()
    numbers["table", 0], numbers["tournament", 0] = ids.get("tables", 0), ids.get("tournaments", 0)
    for guild, hands in await db.rows("SELECT guild, hands_dealt FROM servers"):
        numbers["hand", guild] = hands
    return numbers


async def note_hand_dealt(tx: Transaction, guild: int, number: int) -> None:
    await tx.run(
        """INSERT INTO servers (guild, hands_dealt) VALUES (?1, ?2)
           ON CONFLICT (guild) DO UPDATE SET hands_dealt = max(hands_dealt, ?2)""",
        guild,
        number,
    )


async def note_cash_out(tx: Transaction, cashed: CashedOut, now: float) -> None:
    await tx.run("DELETE FROM cash_outs WHERE at < ?", now - STACK_FOLLOWS_FOR)
    await tx.run("REPLACE INTO cash_outs VALUES (?, ?, ?, ?)", cashed.channel, cashed.player, cashed.stack, now)


async def last_cash_out(db: Reader, channel: int, player: int) -> tuple[int, float] | None:
    """The stack, and when."""
    rows = await db.rows("SELECT stack, at FROM cash_outs WHERE channel = ? AND player = ?", channel, player)
    return rows[0] if rows else None
