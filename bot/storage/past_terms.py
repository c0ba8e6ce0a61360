"""The terms of the games that have ended in each channel."""

from dataclasses import dataclass
from typing import TypeVar

from bot.game.players import is_computer
from bot.game.table.state import Table, TableTerms
from bot.game.tournament.state import Tournament
from bot.game.tournament.terms import Terms
from bot.storage.database import Reader, Transaction
from bot.storage.forms import Form, Unreadable

KEPT = 20  # Of each kind, in each channel.

T = TypeVar("T")


@dataclass(frozen=True)
class PastTable:
    terms: TableTerms
    computers: int


PAST_TABLE_FORM = Form("table terms", PastTable)
PAST_TOURNAMENT_FORM = Form("tournament terms", Terms)


async def add_table(tx: Transaction, table: Table) -> None:
    past = PastTable(table.terms, sum(is_computer(seat.player) for seat in table.seats))
    await _add(tx, table.channel or 0, table.kind, table.id, PAST_TABLE_FORM.write(past))


async def add_tournament(tx: Transaction, tournament: Tournament) -> None:
    terms = PAST_TOURNAMENT_FORM.write(tournament.later or tournament.terms)
    await _add(tx, tournament.channel, "tournament", tournament.id, terms)


async def table(db: Reader, channel: int, kind: str, number: int | None = None) -> PastTable | None:
    """That table's, or else the last one's."""
    return await _find(db, PAST_TABLE_FORM, channel, kind, number)


async def tournament(db: Reader, channel: int) -> Terms | None:
    return await _find(db, PAST_TOURNAMENT_FORM, channel, "tournament", None)


async def _add(tx: Transaction, channel: int, kind: str, game: int, terms: str) -> None:
    await tx.run("REPLACE INTO past_terms VALUES (?, ?, ?, ?)", channel, kind, game, terms)
    sql = """DELETE FROM past_terms WHERE channel = ?1 AND kind = ?2 AND game <= (
             SELECT game FROM past_terms WHERE channel = ?1 AND kind = ?2 ORDER BY game DESC LIMIT 1 OFFSET ?3)"""
    await tx.run(sql, channel, kind, KEPT)


async def _find(db: Reader, form: Form[T], channel: int, kind: str, game: int | None) -> T | None:
    """Terms that cannot be read count as none, since they were only a suggestion."""
    sql = """SELECT CAST(terms AS BLOB) FROM past_terms WHERE channel = ? AND kind = ? AND game = ifnull(?, game)
             ORDER BY game DESC LIMIT 1"""
    stored = await db.value(sql, channel, kind, game)
    try:
        return None if stored is None else form.read(stored)
    except Unreadable:
        return None
