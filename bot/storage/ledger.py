"""Double-entry books for each server. A transfer is never changed, and its key makes a retry harmless."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction

Reason = Literal[
    "start",
    "top-up",
    "grant",
    "reset",
    "forget",
    "buy-in",
    "cash-out",
    "hand",
    "entry",
    "refund",
    "pool",
    "prize",
]


class Account(NamedTuple):
    kind: Literal["house", "bankroll", "seat", "pool"]
    player: int = 0
    place: int = 0


HOUSE = Account("house")


def bankroll(player: int) -> Account:
    return Account("bankroll", player)


class Transfer(NamedTuple):
    key: str
    reason: Reason
    source: Account
    target: Account
    amount: int  # A negative amount goes the other way.
    admin: int | None = None


class Entry(NamedTuple):
    """A line in the history of a bankroll."""

    at: int
    reason: Reason
    amount: int
    admin: str | None


async def post(tx: Transaction, guild: int, now: float, transfers: Iterable[Transfer]) -> None:
    rows = []
    for key, reason, source, target, amount, admin in transfers:
        if amount < 0:
            source, target = target, source
        owner = next((account.player for account in (source, target) if account.kind == "bankroll"), None)
        if amount:
            rows.append((key, guild, reason, abs(amount), *source, *target, owner, admin, int(now)))
    await tx.run_many(
        "INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING",
        rows,
    )


async def wealth(db: Reader, guild: int, player: int) -> tuple[int, int]:
    """The bankroll, and the chips in play."""
    (row,) = await db.rows(
        """SELECT ifnull(sum(balance * (kind = 'bankroll')), 0), ifnull(sum(balance * (kind != 'bankroll')), 0)
           FROM accounts WHERE guild = ? AND player = ?""",
        guild,
        player,
    )
    return row[0], row[1]


async def everyones_wealth(db: Reader, guild: int | None = None) -> list[tuple[int, int, int, int, int]]:
    """Player, guild, user, bankroll and chips in play, of all who have not been forgotten."""
    return await db.rows(
        f"""SELECT p.id, p.guild, p.user, ifnull(sum(balance * (kind = 'bankroll')), 0),
                   ifnull(sum(balance * (kind != 'bankroll')), 0)
            FROM players p LEFT JOIN accounts a ON (a.guild, a.player) = (p.guild, p.id)
            WHERE p.user IS NOT NULL AND {"?1 IS NULL" if guild is None else "p.guild = ?1"} GROUP BY p.id""",
        guild,
    )


async def held_at(db: Reader, guild: int, kind: str, place: int) -> dict[int, int]:
    """What each player has at a table, or has paid into a tournament."""
    sql = "SELECT player, balance FROM accounts WHERE guild = ? AND kind = ? AND place = ?"
    return {player: balance for player, balance in await db.rows(sql, guild, kind, place) if balance}


async def history(db: Reader, player: int, limit: int = -1, offset: int = 0) -> list[Entry]:
    rows = await db.rows(
        """SELECT at, reason, iif(to_kind = 'bankroll', amount, -amount), players.name
           FROM transfers LEFT JOIN players ON players.id = admin
           WHERE bankroll = ? ORDER BY transfers.id DESC LIMIT ? OFFSET ?""",
        player,
        limit,
        offset,
    )
    return [Entry(*row) for row in rows]


async def last_top_up(db: Reader, player: int) -> int | None:
    sql = "SELECT at FROM transfers WHERE bankroll = ? AND reason = 'top-up' ORDER BY id DESC LIMIT 1"
    at: int | None = await db.value(sql, player)
    return at


async def balances(db: Reader) -> dict[tuple[int, Account], int]:
    rows = await db.rows("SELECT guild, kind, player, place, balance FROM accounts WHERE balance != 0")
    return {(guild, Account(*account)): balance for guild, *account, balance in rows}


async def recount(db: Reader, reason: Reason | None = None) -> dict[tuple[int, Account], int]:
    """The balances as the transfers add up."""
    rows = await db.rows(
        """SELECT guild, kind, player, place, sum(amount) FROM (
               SELECT guild, to_kind AS kind, to_player AS player, to_place AS place, amount, reason
               FROM transfers
               UNION ALL SELECT guild, from_kind, from_player, from_place, -amount, reason FROM transfers
           ) WHERE ?1 IS NULL OR reason = ?1 GROUP BY 1, 2, 3, 4 HAVING sum(amount) != 0""",
        reason,
    )
    return {(guild, Account(*account)): balance for guild, *account, balance in rows}
