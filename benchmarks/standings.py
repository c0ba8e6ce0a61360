"""Standings, stats and storing a hand, at 100,000 and 1,000,000 hands. Run: python -m benchmarks.standings"""

import asyncio
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from bot.game.durations import DAY
from bot.game.played import PlayedHand
from bot.game.table import hosting, requests
from bot.game.table.intents import Intent
from bot.game.tournament.points import PointsRule
from bot.services.accounts import standings
from bot.services.opening import open_table
from bot.services.options.table import TableOptions
from bot.services.records import results, scoring, stats
from bot.services.records.results import Line, Result
from bot.storage import hands, totals
from bot.ui.pictures.graph import graph_picture
from bot.ui.render import results_text, standings_text, stats_text
from tests.engine.felt import play_out, shuffler
from tests.services.club import GUILD, START, club_in, member

SIZES = (100_000, 1_000_000)
PLAYERS, HANDS_A_DAY, ROUNDS = 50, 1_000, 200
SEASON_DAYS = 50


async def seed(club, count):
    """The rows of many six-handed hands, written in bulk: a longer history of the same server."""
    rng = random.Random(1)
    ids = [(await club.context.people.meet(member(number))).id for number in range(PLAYERS)]
    setup = Setup.usual(Format("holdem").rules(Stakes(1000, 2000)), (10**6,) * 6)
    samples = []
    for _ in range(HANDS_A_DAY):
        record = Record.of(play_out(Dealer(setup, rng.sample(DECK, 52), shuffler(rng)), rng))
        hand = PlayedHand(0, "cash", 0, tuple(rng.sample(ids, 6)), record)
        samples.append((hands.pack(hand), scoring.stats_of(hand)))
    days = count // HANDS_A_DAY
    with closing(sqlite3.connect(club.path)) as db, db:
        db.executemany(
            "INSERT INTO hands VALUES (NULL, ?, ?, ?)",
            ((GUILD, n + 1, samples[n % HANDS_A_DAY][0]) for n in range(count)),
        )
        lines = ((n + 1, line) for n in range(count) for line in samples[n % HANDS_A_DAY][1])
        db.executemany("INSERT INTO results VALUES (?, ?, ?)", ((line.player, n, line.net) for n, line in lines))
        db.execute("INSERT INTO servers VALUES (?, NULL, ?)", (GUILD, count))
        # A transfer for each loser, there for its bulk alone: it moves nothing.
        (trigger,) = db.execute("SELECT sql FROM sqlite_master WHERE name = 'transfers_move_chips'").fetchone()
        db.execute("DROP TRIGGER transfers_move_chips")
        db.execute(
            """INSERT INTO transfers SELECT NULL, 'table:0:' || (number * 100 + player), 1, 'hand', abs(net),
                   'seat', player, 0, 'seat', player, 0, NULL, NULL, 0 FROM results WHERE net < 0
               ORDER BY number ON CONFLICT DO NOTHING"""
        )
        db.execute(trigger)
    day_lines = [line for _, lines in samples for line in lines]
    scores = [
        totals.Score(
            p, sum(line.player == p for line in day_lines), sum(line.net for line in day_lines if line.player == p)
        )
        for p in ids
    ]
    async with club.context.db.transaction() as tx:
        await totals.add_stats(tx, day_lines)
        for day in range(days):
            await totals.add_scores(tx, GUILD, START // DAY - day, scores)
        for day in range(days):
            at = START - (days - day) * DAY
            if day % SEASON_DAYS == 0:
                await totals.save_season(tx, GUILD, totals.Season(day // SEASON_DAYS + 1, "Season", at, None, best=8))
            placed = enumerate(rng.sample(ids, 14), start=1)
            lines = [Line(p, points=PointsRule().points(place, 14), tournaments=1, place=place) for place, p in placed]
            await results.record(tx, Result(GUILD, 0, "tournament", "", at, game="holdem"), lines)
    await club.restart()  # The next hand's number is read at the start.
    await club.context.db._writer.executescript("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA synchronous = FULL")


async def works(club):
    session = await open_table(club.directory, member(0), 5, TableOptions(buy_in=500_000))
    await session.join(member(1), None)

    async def one_more_hand():
        await session.ask(member(0), hosting.start_dealing)
        await session.ask(member(session.view.actor.user - member(0).user), requests.act, Intent("fold"))

    async def table_of(period, board="cash"):
        standings_text.standings_text(await standings.standings(club.context, GUILD, board, period), 1, 0)

    async def past_results():
        views, more = await results.page(club.context, GUILD, 1, results_text.RESULTS_LISTED)
        results_text.listing(views, 1, more)

    async def a_result_added_and_removed():
        admin = member(0, admin=True)
        added = await results.add(club.context, admin, member(2), Line(0, points=30, tournaments=1), "")
        await results.remove(club.context, admin, added.result.number, season_was_over=False)

    async def career():
        found = await stats.career(club.context, member(2), None)
        stats_text.career_text(found)
        graph_picture(found.graph)

    async def hand_beside_a_long_read():
        reading = asyncio.create_task(club.context.db.reader.rows("SELECT sum(net) FROM results WHERE player < 4"))
        await asyncio.sleep(0)
        began = time.perf_counter()
        await one_more_hand()
        took = time.perf_counter() - began
        await reading
        return took

    return {
        "/standings, all time": lambda: table_of("all-time"),
        "/standings, 30 days": lambda: table_of("30-days"),
        "/standings, a season's best 8": lambda: table_of("season", "tournaments"),
        "/results list": past_results,
        "adding and removing a result": a_result_added_and_removed,
        "/stats, with its graph": career,
        "dealing and storing a hand": one_more_hand,
        "the same, beside a long read": hand_beside_a_long_read,
    }


async def main():
    async with AsyncExitStack() as stack:
        sizes = []
        for count in SIZES:
            club = await stack.enter_async_context(club_in(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
            await seed(club, count)
            print(f"{count:,} hands: {club.path.stat().st_size / count:,.0f} bytes a hand", flush=True)
            sizes.append(await works(club))
        for name in sizes[0]:
            times = [[], []]
            for _ in range(ROUNDS):
                for size, took in zip(sizes, times, strict=True):
                    began = time.perf_counter()
                    took.append(await size[name]() or time.perf_counter() - began)
            small, large = (statistics.median(took) * 1000 for took in times)
            print(f"{name}: {small:.1f} ms and {large:.1f} ms: {large / small:.2f} times")


if __name__ == "__main__":
    asyncio.run(main())
