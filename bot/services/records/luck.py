"""Adds all-in hands to the stats. Their chances take a while to work out, so no table waits for that."""

import asyncio
from contextlib import suppress

from bot.game.played import PlayedHand
from bot.services.common.context import Context
from bot.services.records import histories
from bot.storage import all_ins
from bot.storage.all_ins import AllIns
from bot.storage.database import StorageError
from bot.strategy.all_in import luck


async def catch_up(context: Context, guild: int) -> None:
    """If the disk fails, the hands stay due until the next time."""
    with suppress(StorageError):
        for number in await all_ins.due(context.db.reader, guild):
            hand = await histories.if_readable(context, guild, number)
            lines = await asyncio.to_thread(_lines, hand) if hand else []
            async with context.db.transaction() as tx:
                await all_ins.add(tx, guild, number, lines)


def _lines(hand: PlayedHand) -> list[AllIns]:
    game = hand.record.game.key
    return [AllIns(hand.players[index], game, 1, *each, hand.at) for index, each in luck(hand.record).items()]
