"""Turn pings in a simulated hour at eight seats. Run: python -m benchmarks.pings [SEEDS]"""

import asyncio
import math
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from bot.game.durations import HOUR
from tests.flows.sim import simulated

MEDIAN_THINK, SPREAD, LONGEST_THINK = 7, 0.9, 58  # Log-normal, in seconds, against a clock of 60.


def choose(rng, labels):
    roll = rng.random()
    if roll < 0.15:
        wishes = ("Bet", "Raise", "Check", "Call")
    else:
        wishes = ("Check", "Fold") if roll < 0.65 else ("Check", "Call")
    return next(wish for wish in wishes if any(label.startswith(wish) for label in labels))


async def an_hour(server, rng):
    counts, watch = Counter(), server.watch

    def count(method, path, body):
        watch(method, path, body)
        if method == "POST" and path == f"/channels/{server.channel.id}/messages":
            ping = "[your turn]" in body["content"]
            counts["turn pings"] += ping
            counts["other posts that buzz"] += not ping and not body.get("flags")

    server.watch = count
    await server.seats(*"ABCDEFGH")
    played = 0
    while played < HOUR:
        on_turn = server.on_turn()
        seconds = min(rng.lognormvariate(math.log(MEDIAN_THINK), SPREAD), LONGEST_THINK) if on_turn else 1
        await server.wait(seconds)
        played += seconds
        if on_turn:
            await server.plays(choose(rng, server.table().labels))
            counts["turns"] += 1
    return counts


async def main(seeds=3):
    for seed in range(1, seeds + 1):
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
            async with simulated(Path(folder), monkeypatch) as server:
                counts = await an_hour(server, random.Random(seed))
        print(f"Seed {seed}:", ", ".join(f"{number} {what}" for what, number in sorted(counts.items())), flush=True)


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
