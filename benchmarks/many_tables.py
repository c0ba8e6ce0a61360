"""A move in a tournament of twelve tables, against one at a single table. Run: python -m benchmarks.many_tables"""

import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from bot.game.table import requests
from bot.game.table.intents import Intent
from tests.services.club import club_in
from tests.services.test_tournaments import started

MOVES = 6_000
FIELDS = (8, 96)


async def timed_move(club, director, number):
    """Everybody checks and calls, so the field stays whole. The moves that end a hand are counted too."""
    tables = club.tables_of(director)
    session = tables[number % len(tables)]
    while not session.view.actor:
        await club.scheduler.advance(8)
    player = club.on_turn(session)
    start = time.perf_counter()
    await session.ask(player, requests.act, Intent("call"))
    return time.perf_counter() - start


async def main():
    async with AsyncExitStack() as stack:
        games = []
        for field in FIELDS:
            club = await stack.enter_async_context(club_in(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
            games.append((club, await started(club, field, seats=8, level_length=(999, True)), []))
        for number in range(MOVES):
            for club, director, took in games:
                took.append(await timed_move(club, director, number))
    for average in (statistics.mean, statistics.median):
        one, twelve = (1000 * average(took) for _, _, took in games)
        print(f"{average.__name__}: {one:.2f} ms at one table, {twelve:.2f} ms at twelve: {twelve / one:.2f} times")


if __name__ == "__main__":
    asyncio.run(main())
