"""A click and the memory, against an earlier release's, in one run. Run: python -m benchmarks.earlier CHECKOUT"""

import argparse
import asyncio
import statistics
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import psutil

from benchmarks.click import REST_SECONDS, checking_down
from tests.process.rig import ROOT, UPDATE, rig_in


async def seated(stack, checkout):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    rig = await stack.enter_async_context(rig_in(folder, channel_limits=False, LOG_LEVEL="INFO", PYTHONPATH=checkout))
    await rig.start()
    await rig.seats(*(f"Player {number}" for number in range(6)), buyin="9000")
    return rig


async def measure(checkout, moves):
    async with AsyncExitStack() as stack:
        took = {await seated(stack, each): [] for each in (ROOT, checkout)}
        for _ in range(moves):
            for rig, seconds in took.items():
                await rig.until(rig.on_turn)
                await asyncio.sleep(REST_SECONDS)
                asked = await rig.plays(checking_down(rig.table().labels))
                if asked.kind == UPDATE:
                    seconds.append(asked.seconds)
        now, earlier = (statistics.median(seconds) * 1000 for seconds in took.values())
        print(f"median click: {now:.2f} ms against {earlier:.2f}: {now / earlier:.2f} times")
        now, earlier = (psutil.Process(rig.process.pid).memory_info().rss / 1e6 for rig in took)
        print(f"memory after {moves:,} moves: {now:.0f} MB against {earlier:.0f}: {now / earlier:.2f} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays the same moves on this checkout's bot and on another's.")
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--moves", type=int, default=6_000)
    args = parser.parse_args()
    asyncio.run(measure(args.checkout.resolve(), args.moves))
