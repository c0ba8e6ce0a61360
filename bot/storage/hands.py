"""Finished hands."""

import zlib
from collections.abc import AsyncIterator

from bot.game.played import PlayedHand
from bot.storage.database import Reader, Transaction
from bot.storage.forms import Form, Unreadable

HAND_FORM = Form("hand", PlayedHand)


def pack(hand: PlayedHand) -> bytes:
    return zlib.compress(HAND_FORM.write(hand).encode())


def unpack(packed: bytes) -> PlayedHand:
    try:
        text = zlib.decompress(packed)
    except zlib.error:
        raise Unreadable("it does not decompress") from None
    return HAND_FORM.read(text)


async def add(tx: Transaction, guild: int, hand: PlayedHand) -> None:
    await tx.run("INSERT INTO hands (guild, number, record) VALUES (?, ?, ?)", guild, hand.number, pack(hand))
    await tx.run_many(
        "INSERT INTO results VALUES (?, ?, ?)",
        [
            (player, hand.number, hand.record.net(index) if hand.counts else None)
            for index, player in enumerate(hand.players)
            if player > 0
        ],
    )


async def replace(tx: Transaction, guild: int, hand: PlayedHand) -> None:
    await tx.run("UPDATE hands SET record = ? WHERE guild = ? AND number = ?", pack(hand), guild, hand.number)


async def find(db: Reader, guild: int, number: int) -> PlayedHand | None:
    """Raises Unreadable if the hand is damaged."""
    packed = await find_packed(db, guild, number)
    return None if packed is None else unpack(packed)


async def find_packed(db: Reader, guild: int, number: int) -> bytes | None:
    sql = "SELECT CAST(record AS BLOB) FROM hands WHERE guild = ? AND number = ?"
    packed: bytes | None = await db.value(sql, guild, number)
    return packed


async def latest_number(db: Reader, guild: int, player: int | None) -> int | None:
    """Of the player's last hand or, if they have none, the server's."""
    number: int | None = await db.value(
        """SELECT ifnull((SELECT max(number) FROM results WHERE player = ?),
                         (SELECT max(number) FROM hands WHERE guild = ?))""",
        player,
        guild,
    )
    return number


async def packed_of(
    db: Reader, guild: int, player: int, limit: int, before: int | None = None
) -> list[tuple[int, bytes]]:
    """Number and packed record of the player's newest hands, the oldest of them first."""
    rows = await db.rows(
        """SELECT hands.number, CAST(record AS BLOB)
           FROM results CROSS JOIN hands ON (guild, hands.number) = (?, results.number)
           WHERE player = ? AND results.number < ifnull(?, 1 << 62) ORDER BY results.number DESC LIMIT ?""",
        guild,
        player,
        before,
        limit,
    )
    return rows[::-1]


async def later_without_bankroll(db: Reader, guild: int, player: int, after: int) -> list[int]:
    """Numbers of the player's later tournament and practice hands, in the order that they ended."""
    rows = await db.rows(
        """SELECT hands.number FROM results CROSS JOIN hands ON (guild, hands.number) = (?, results.number)
           WHERE player = ? AND results.number > ? AND net IS NULL ORDER BY hands.id""",
        guild,
        player,
        after,
    )
    return [number for (number,) in rows]


async def every_packed(db: Reader) -> AsyncIterator[tuple[int, int, bytes]]:
    """Guild, number and packed record of all hands, fetched a few at a time."""
    sql = "SELECT id, guild, number, CAST(record AS BLOB) FROM hands WHERE id > ? ORDER BY id LIMIT 1000"
    last_id = 0
    while rows := await db.rows(sql, last_id):
        last_id = rows[-1][0]
        for _, guild, number, packed in rows:
            yield guild, number, packed


async def results(db: Reader, player: int, limit: int = -1) -> list[tuple[int, int]]:
    """Number and net of the player's cash hands, the newest first."""
    sql = "SELECT number, net FROM results WHERE player = ? AND net IS NOT NULL ORDER BY number DESC LIMIT ?"
    return await db.rows(sql, player, limit)
