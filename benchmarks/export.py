"""How long the costliest requests hold the event loop. Run: python -m benchmarks.export

A task that wakes every millisecond notes its longest wait while a request runs. Waiting for the GIL and the garbage
collector count, and so does any other program on the machine. The collector is set as `bot.serving` sets it.
"""

import asyncio
import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

from bot.engine.cards import DECK
from bot.engine.dealer import Dealer
from bot.engine.record import Record
from bot.engine.rules import Format, Setup, Stakes
from bot.game.accounts import HOUSE, Transfer, bankroll
from bot.game.played import PlayedHand
from bot.services.accounts import bank, privacy, standings
from bot.services.records import histories, scoring, stats
from bot.services.records.hand_files import hand_file
from bot.storage import hands, ledger, players, totals
from bot.ui.render import hand_text, standings_text
from tests.engine.felt import play_out, raising_war, shuffler
from tests.services.club import GUILD, START, club_in, member

PLAYERS, HANDS, OLDER_RESULTS, TRANSFERS, ROUNDS = 5_000, 2_000, 50_000, 5_000, 5
LONG_HAND, RAISES = 1, 8_000
ASKER = member(0, admin=True)


async def seed(context):
    """A large server, in which the asker has a long history."""
    rng = random.Random(1)
    me = (await context.people.meet(ASKER)).id
    setup = Setup.usual(Format("holdem").rules(Stakes(1000, 2000)), (10**6,) * 6)
    async with context.db.transaction() as tx:
        others = [(await players.add(tx, GUILD, 10**6 + n, f"Player {n}")).id for n in range(PLAYERS - 1)]
        await totals.add_scores(
            tx, GUILD, START // totals.DAY, [totals.Score(each, 1, rng.randrange(10**6)) for each in others]
        )
        gifts = [Transfer(f"gift:{n}", "grant", HOUSE, bankroll(me), 100) for n in range(TRANSFERS)]
        await ledger.post(tx, GUILD, START, gifts)
        await tx.run_many(
            "INSERT INTO results VALUES (?, ?, 100)", [(me, n) for n in range(LONG_HAND + 1, OLDER_RESULTS)]
        )
        for number in range(OLDER_RESULTS, OLDER_RESULTS + HANDS):
            record = Record.of(play_out(Dealer(setup, rng.sample(DECK, 52), shuffler(rng)), rng))
            hand = PlayedHand(number, "cash", int(START), (me, *rng.sample(others, 5)), record)
            await hands.add(tx, GUILD, hand)
            await scoring.count_hand(tx, GUILD, hand)
        record = Record.of(raising_war(RAISES).hand)
        await hands.add(tx, GUILD, PlayedHand(LONG_HAND, "practice", int(START), tuple(others[:3]), record))


async def nothing(context):
    await asyncio.sleep(1)


async def export(context):
    for file in await privacy.export(context, ASKER):
        file.encode()


async def standings_page(context):
    standings_text.standings_text(await standings.standings(context, GUILD, "cash"), 1, ASKER.user)


async def standings_csv(context):
    await asyncio.to_thread(standings_text.standings_csv, await standings.standings(context, GUILD, "bankrolls"))


async def past_hand(context, number=None):
    await asyncio.to_thread(hand_text.hand_message, *await histories.look_up(context, ASKER, number), ASKER.user)


async def forget(context):
    await context.people.meet(member(1))
    await privacy.forget(context, member(1), (await privacy.ask_to_forget(context, member(1))).promise)


async def season_reset(context):
    season = await standings.start_season(context, ASKER, "")
    await standings.end_season(context, ASKER, season.number, reset=True, promised=str(context.servers[GUILD].bankroll))


REQUESTS = {
    "no request": nothing,
    "/privacy export": export,
    "/hands": lambda context: hand_file(context, ASKER, "pokerstars", "all-time", 10**7),
    "/standings": standings_page,
    "/standings bankrolls, with csv": standings_csv,
    "/season end, with reset": season_reset,
    "/stats, without its graph": lambda context: stats.career(context, ASKER, None),
    "/chips history, last page": lambda context: bank.history(context, ASKER, 11, TRANSFERS - 10),
    "/hand": past_hand,
    f"/hand, of {RAISES:,} raises": lambda context: past_hand(context, LONG_HAND),
    "/privacy forget": forget,
}


async def longest_wait(request):
    """The longest wait of the loop, and the time of the whole request, in milliseconds."""
    task, longest = asyncio.create_task(request), 0
    began = time.perf_counter()
    while not task.done():
        slept = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - slept)
    task.result()
    return longest * 1000, (time.perf_counter() - began) * 1000


async def main():
    gc.freeze()
    gc.set_threshold(5_000)
    with tempfile.TemporaryDirectory() as folder:
        async with club_in(Path(folder)) as club:
            await seed(club.context)
            for name, request in REQUESTS.items():
                rounds = []
                for _ in range(ROUNDS):
                    await club.restart()  # So that no name is in memory.
                    rounds.append(await longest_wait(request(club.context)))
                waits, times = zip(*rounds, strict=True)
                print(
                    f"{name}: holds the loop {statistics.median(waits):.0f} ms (at worst {max(waits):.0f}), "
                    f"of {statistics.median(times):.0f} ms in all"
                )


if __name__ == "__main__":
    asyncio.run(main())
