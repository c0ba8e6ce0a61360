"""A tournament's news, kept from the change that made it until it is posted, and its ballots until they are closed."""

import json
from typing import NamedTuple

from bot.game.tournament.news import News
from bot.storage.database import Reader, Transaction


class Ballot(NamedTuple):
    """A message with a vote's buttons."""

    vote: int
    channel: int
    message: int


async def add(tx: Transaction, tournament: int, news: News) -> int:
    return await tx.insert(
        "INSERT INTO news (tournament, kind, channel, players, by_player, table_id) VALUES (?, ?, ?, ?, ?, ?)",
        tournament,
        news.kind,
        news.channel,
        json.dumps(news.players),
        news.by,
        news.table,
    )


async def unposted(db: Reader, tournament: int) -> dict[int, News]:
    """By number, the oldest first."""
    sql = "SELECT id, kind, channel, players, by_player, table_id FROM news WHERE tournament = ? ORDER BY id"
    return {
        number: News(kind, channel, tuple(json.loads(players)), by, table)
        for number, kind, channel, players, by, table in await db.rows(sql, tournament)
    }


async def remove(tx: Transaction, number: int) -> None:
    await tx.run("DELETE FROM news WHERE id = ?", number)


async def add_ballot(tx: Transaction, tournament: int, ballot: Ballot) -> None:
    await tx.run("REPLACE INTO ballots VALUES (?, ?, ?, ?)", tournament, *ballot)


async def ballots(db: Reader) -> list[tuple[int, Ballot]]:
    """Each with its tournament."""
    return [(tournament, Ballot(*ballot)) for tournament, *ballot in await db.rows("SELECT * FROM ballots")]


async def remove_ballot(tx: Transaction, ballot: Ballot) -> None:
    await tx.run("DELETE FROM ballots WHERE message = ?", ballot.message)
