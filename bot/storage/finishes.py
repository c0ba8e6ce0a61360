"""How each player did in each tournament that was played here, and who knocked out whom."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction


class Finish(NamedTuple):
    player: int
    tournament: int
    game: str
    place: int
    field: int
    paid_in: int
    prize: int
    points: float
    at: int
    name: str = ""
    counts: bool = True
    knockouts: float = 0  # That they made. A shared one is a fraction.
    bounties: int = 0  # Counting their own, if they kept it.


class Knockout(NamedTuple):
    tournament: int
    player: int
    by: int
    times: float  # A shared one is a fraction, and rebuys allow several.


async def add(tx: Transaction, finishes: list[Finish], knockouts: list[Knockout]) -> None:
    await tx.run_many("INSERT INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", finishes)
    await tx.run_many("INSERT INTO knockouts VALUES (?, ?, ?, ?)", knockouts)


async def find(db: Reader, player: int, tournament: int) -> Finish | None:
    rows = await db.rows("SELECT * FROM finishes WHERE player = ? AND tournament = ?", player, tournament)
    return Finish(*rows[0]) if rows else None


async def of_player(db: Reader, player: int, game: str | None = None) -> list[Finish]:
    """The newest first."""
    sql = "SELECT * FROM finishes WHERE player = ? AND game = ifnull(?, game) ORDER BY at DESC, tournament DESC"
    return [Finish(*row) for row in await db.rows(sql, player, game)]


async def knockouts_of(db: Reader, player: int) -> list[Knockout]:
    """Those that they made, and those that they suffered."""
    sql = "SELECT * FROM knockouts WHERE player = ?1 OR by_player = ?1 ORDER BY tournament, player, by_player"
    return [Knockout(*row) for row in await db.rows(sql, player)]
