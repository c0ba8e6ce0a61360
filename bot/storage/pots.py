"""Each player's biggest pots."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction

KEPT = 3  # At least, for each game, at cash and in tournaments.


class Pot(NamedTuple):
    player: int
    game: str
    is_cash: bool
    hand: int
    won: int


async def add(tx: Transaction, pots: list[Pot]) -> None:
    """Only those that are among the biggest so far."""
    await tx.run_many(
        f"""INSERT INTO pots SELECT ?1, ?2, ?3, ?4, ?5
            WHERE (SELECT count(*) FROM pots WHERE (player, game, is_cash) = (?1, ?2, ?3) AND won >= ?5) < {KEPT}""",
        pots,
    )


async def of_player(db: Reader, player: int) -> list[Pot]:
    """The biggest first."""
    return [Pot(*row) for row in await db.rows("SELECT * FROM pots WHERE player = ? ORDER BY won DESC, hand", player)]
