"""What an admin has done to the standings or a bankroll, kept from that change until it is posted."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction

Kind = Literal["season begun", "season ended", "recorded", "removed", "file removed", "scored again", "granted"]


class Announcement(NamedTuple):
    id: int
    guild: int
    channel: int
    kind: Kind
    numbers: list[int]  # Of the season, or of the results. For a grant, the player and the amount.
    replaced: list[int]  # The results that an import took out.
    reset_to: int | None  # The bankroll from which everybody starts again.
    admin: int | None  # Who made the grant or the correction, or had the season scored again.


async def add(
    tx: Transaction,
    guild: int,
    channel: int | None,
    kind: Kind,
    numbers: Iterable[int],
    replaced: Iterable[int] = (),
    reset_to: int | None = None,
    admin: int | None = None,
) -> None:
    """With no channel, there is nobody to tell."""
    if channel:
        sql = """INSERT INTO announcements (guild, channel, kind, numbers, replaced, reset_to, admin)
                 VALUES (?, ?, ?, ?, ?, ?, ?)"""
        await tx.run(sql, guild, channel, kind, json.dumps(list(numbers)), json.dumps(list(replaced)), reset_to, admin)


async def unposted(db: Reader) -> list[Announcement]:
    """The oldest first."""
    sql = "SELECT id, guild, channel, kind, numbers, replaced, reset_to, admin FROM announcements ORDER BY id"
    return [
        Announcement(number, guild, channel, kind, json.loads(numbers), json.loads(replaced), reset_to, admin)
        for number, guild, channel, kind, numbers, replaced, reset_to, admin in await db.rows(sql)
    ]
