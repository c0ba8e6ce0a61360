"""Double-entry books for each server. A transfer is never changed, and its key makes a retry harmless."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.game.accounts import Account, Reason, Transfer
from bot.storage.database import Reader, Row, Transaction

_COLUMNS = """key, guild, reason, amount, from_kind, from_player, from_place, to_kind, to_player, to_place,
              bankroll, admin"""
_HELD = "ifnull(sum(balance) FILTER (WHERE kind = 'bankroll'), 0)"
_IN_PLAY = "ifnull(sum(balance) FILTER (WHERE kind != 'bankroll'), 0)"


class Entry(NamedTuple):
    """A line in the history of a bankroll."""

    at: int
    reason: Reason
    amount: int
    admin: str | None


class Wealth(NamedTuple):
    player: int
    guild: int
    user: int
    held: int  # The bankroll.
    in_play: int

    @property
    def total(self) -> int:
        return self.held + self.in_play


class KeyReused(Exception):
    """A bug: two different transfers were given one key."""


async def post(tx: Transaction, guild: int, now: float, transfers: Iterable[Transfer]) -> int:
    """Returns how many were new."""
    rows = [_row(guild, transfer) for transfer in transfers if transfer.amount]
    added = await tx.run_many(
        f"""INSERT INTO transfers ({_COLUMNS}, at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (key) DO NOTHING""",
        ((*row, int(now)) for row in rows),
    )
    if added < len(rows):  # A key was there already, which is right only for a retry of the same transfer.
        for row in rows:
            key = row[0]
            if await tx.rows(f"SELECT {_COLUMNS} FROM transfers WHERE key = ?", key) != [row]:
                raise KeyReused(f"The key {key} belongs to a different transfer.")
    return added


def _row(guild: int, transfer: Transfer) -> Row:
    key, reason, source, target, amount, admin = transfer
    if amount < 0:
        source, target = target, source
    owner = next((account.player for account in (source, target) if account.kind == "bankroll"), None)
    return (key, guild, reason, abs(amount), *source, *target, owner, admin)


async def wealth(db: Reader, guild: int, player: int) -> tuple[int, int]:
    """The bankroll, and the chips in play."""
    sql = f"SELECT {_HELD}, {_IN_PLAY} FROM accounts WHERE guild = ? AND player = ?"
    ((held, in_play),) = await db.rows(sql, guild, player)
    return held, in_play


async def everyones_wealth(db: Reader, guild: int | None = None) -> list[Wealth]:
    """Of all who have a bankroll and have not been forgotten, in one server or in all."""
    in_server = "?1 IS NULL" if guild is None else "p.guild = ?1"
    rows = await db.rows(
        f"""SELECT p.id, p.guild, p.user, {_HELD}, {_IN_PLAY}
            FROM players p LEFT JOIN accounts a ON (a.guild, a.player) = (p.guild, p.id)
            WHERE p.user IS NOT NULL AND {in_server} GROUP BY p.id HAVING p.plays OR count(a.player)""",
        guild,
    )
    return [Wealth(*row) for row in rows]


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
