"""Running totals of all-in hands, and the hands that have yet to be added to them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage.database import Reader, Transaction


class AllIns(NamedTuple):
    player: int
    game: str
    hands: int
    won: int
    worth: int
    since: int  # When the first of them ended.


async def mark_due(tx: Transaction, guild: int, number: int) -> None:
    await tx.run("INSERT INTO all_ins_due VALUES (?, ?)", guild, number)


async def due(db: Reader, guild: int) -> list[int]:
    return [number for (number,) in await db.rows("SELECT number FROM all_ins_due WHERE guild = ?", guild)]


async def add(tx: Transaction, guild: int, number: int, lines: Iterable[AllIns]) -> None:
    """Does nothing if that hand has been added already."""
    if not await tx.value("SELECT 1 FROM all_ins_due WHERE guild = ? AND number = ?", guild, number):
        return
    await tx.run("DELETE FROM all_ins_due WHERE guild = ? AND number = ?", guild, number)
    await tx.run_many(
        """INSERT INTO all_ins VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player, game) DO UPDATE SET
               hands = hands + excluded.hands, won = won + excluded.won, worth = worth + excluded.worth,
               since = min(since, excluded.since)""",
        list(lines),
    )


async def of_player(db: Reader, player: int) -> list[AllIns]:
    return [AllIns(*row) for row in await db.rows("SELECT * FROM all_ins WHERE player = ?", player)]
