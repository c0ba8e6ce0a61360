"""Many six-handed tables on the real process, with Discord's limits. Run: python -m benchmarks.load [PART…]

steady   25 tables, then 250 for 2,000 hands, then a restart (about 17 minutes)
limits   shorter hands, so that Discord's limit binds; more tables, until the process saturates (about 9 minutes)
"""

import asyncio
import gc
import random
import re
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil

from tests.process.rig import UPDATE, rig_in

LATENCY = 0.03
TABLES_A_SERVER = 25


def spread(took):
    return f"median {statistics.median(took):.0f} ms, p99 {statistics.quantiles(took, n=100)[-1]:.0f} ms"


class Load:
    def __init__(self, rig):
        self.rig, self.rng = rig, random.Random(1)
        self.channels, self.clicks = [], []
        self.folds = 0.45  # Which makes about 15 moves a hand.
        self.calls, self.posted, self.dm_lags = Counter(), {}, []
        rig.discord.on_call = self._count

    def _count(self, method, path, body):
        if not path.startswith("/channels"):
            return
        channel = self.rig.backend.channels[int(path.split("/")[2])]
        self.calls["table" if channel.guild_id else "dm"] += 1
        messages, now = self.rig.backend.messages[channel.id], time.perf_counter()
        if method == "POST" and (hand := re.search(r"[Hh]and #(\d+)", body["content"])):
            for old in list(messages)[:-2]:  # The rig would otherwise grow without end.
                del messages[old]
            if channel.guild_id:
                self.posted[channel.guild_id, hand[1]] = now
            elif (key := (self.rig.everyone[channel.recipient_ids[0]].guild.id, hand[1])) in self.posted:
                self.dm_lags.append(now - self.posted[key])

    async def grow_to(self, tables):
        rig = self.rig
        while len(self.channels) < tables:
            guild = rig.new_guild()
            channels = [rig.new_channel(guild) for _ in range(TABLES_A_SERVER)]
            names = [[f"Player {len(self.channels) + n}-{seat}" for seat in range(6)] for n in range(len(channels))]
            seating = (rig.seats(*each, at=at, clock="50m") for each, at in zip(names, channels, strict=True))
            members = [member for table in await asyncio.gather(*seating) for member in table]
            self.channels += channels
            await rig.until(lambda: members[-1].dms, patience=120)  # noqa: B023

    def click(self, channel):
        if not (player := self.rig.on_turn(channel)):
            return None
        table, roll = self.rig.table(channel), self.rng.random()
        labels = table.labels
        raises = [label for label in labels if label.startswith(("Bet", "Raise"))]
        stay = "Check" if "Check" in labels else "Call"
        return player.clicks(
            table, "Fold" if "Fold" in labels and roll < self.folds else raises[0] if raises and roll > 0.85 else stay
        )

    async def play(self, every, seconds, tables=None):
        """Each table acts every so many seconds."""

        async def at(channel, due):
            while due < began + seconds:
                await asyncio.sleep(max(due - time.perf_counter(), 0))
                due += every
                if asked := self.click(channel):
                    self.clicks.append(asked)
                else:
                    self.calls["skipped"] += 1

        self.clicks, self.calls, self.dm_lags = [], Counter(), []
        gc.collect()
        gc.disable()  # The rig's own pauses would be charged to the bot.
        began = time.perf_counter()
        await asyncio.gather(*(at(channel, began + self.rng.random() * every) for channel in self.channels[:tables]))
        await asyncio.gather(*self.clicks)
        gc.enable()

    async def measure(self, every, seconds):
        """Play, report, and return the times of the answers."""
        process = psutil.Process(self.rig.process.pid)
        cpu, refused = sum(process.cpu_times()[:2]), self.rig.discord.statuses[429]
        await self.play(every, seconds)
        cpu = sum(process.cpu_times()[:2]) - cpu
        took = [asked.seconds * 1000 for asked in self.clicks if asked.kind]
        print(
            f"{len(self.channels)} tables, a move every {every} s: {len(self.clicks) / seconds:.0f} clicks/s, "
            f"{self.calls['skipped']} moves skipped because the table showed no turn, "
            f"{len(self.clicks) - len(took)} of {len(self.clicks):,} missed the deadline, "
            f"{sum(asked.kind == UPDATE for asked in self.clicks) / len(self.clicks):.1%} answered by the edit; "
            f"{spread(took)}; "
            f"CPU {cpu / seconds:.0%}, {cpu / len(self.clicks) * 1000:.1f} ms a click; "
            f"{process.memory_info().rss / 2**20:.0f} MB; "
            f"{self.calls['table'] / seconds:.1f} table calls/s, {self.calls['dm'] / seconds:.1f} DMs/s, "
            f"median DM lag {statistics.median(self.dm_lags or [0]):.1f} s, "
            f"{self.rig.discord.statuses[429] - refused} answers of 429",
            flush=True,
        )
        return took

    def hands(self):
        return self.rig.query("SELECT count(*) FROM hands")[0][0]


async def steady(load):
    await load.grow_to(25)
    await load.play(1, 30)  # Warms the caches, and spreads the tables over their hands.
    await load.measure(5, 120)
    await load.grow_to(250)
    await load.play(5, 20)  # Clears the pings that were sent while the others sat down.
    first, took = load.hands(), []
    while load.hands() - first < 2_000:
        took += await load.measure(5, 120)
    print(f"in all, {load.hands() - first:,} hands and {len(took):,} answers: {spread(took)}")
    rig = load.rig
    began = time.perf_counter()
    for channel in load.channels:
        load.click(channel)
    code = await rig.stop(signal.SIGTERM)
    print(f"SIGTERM, with a click under way at every table: exit {code} after {time.perf_counter() - began:.1f} s")
    await rig.start()
    clicks = await asyncio.gather(*filter(None, map(load.click, load.channels)))
    ends = [asked.at + asked.seconds - rig.discord.logged_in_at for asked in clicks if asked.kind]
    print(f"restart: {len(ends)} of {len(clicks)} clicks answered, {min(ends):.1f} to {max(ends):.1f} s after log-in")


async def limits(load):
    await load.grow_to(250)
    usual, load.folds = load.folds, 1
    for tables in (50, 100, 150, 200):  # Or every table would end its hand at once.
        await load.play(5, 5, tables)
    await load.play(7, 21)
    print("With everybody folding, which asks for 50 calls a second:")
    await load.measure(7, 70)
    load.folds = usual
    print("With the usual hands:")
    for tables in (350, 450):
        await load.grow_to(tables)
        await load.play(5, 45)  # Until the pings of the tables that waited are cleared.
        await load.measure(5, 45)


async def main(parts):
    for part in parts:
        with tempfile.TemporaryDirectory() as folder:
            async with rig_in(Path(folder), LATENCY, LOG_LEVEL="INFO") as rig:
                await rig.start()
                await {"steady": steady, "limits": limits}[part](Load(rig))
                await rig.chips()
                assert " ERROR " not in rig.log, rig.log.partition(" ERROR ")[2][:3_000]


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or ["steady", "limits"]))
