"""A click in another language against one in English, in one run. Run: python -m benchmarks.languages [CODE]"""

import asyncio
import statistics
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import discord
import psutil

from benchmarks.click import CLICKS, REST_SECONDS
from bot import locale
from tests.process.rig import UPDATE, rig_in


def passive_move(rig):
    """The player on turn, the table, and the route that checks or calls. It reads no words."""
    if table := rig.table():
        routes = [route for route in map(table.route, table.labels) if route.endswith((":check", ":call"))]
        clock = "".join(line for line in table.text.splitlines() if "<t:" in line)
        on_turn = [member for member in rig.everyone.values() if member.name in clock]
        if routes and on_turn:
            return on_turn[0], table, routes[0]
    return None


async def click(rig):
    player, table, route = await rig.until(lambda: passive_move(rig))
    await asyncio.sleep(REST_SECONDS)
    before = table.rows
    asked = await player.presses(table, route)
    await rig.until(lambda: table.rows != before)
    return asked


def processor_seconds(rig):
    times = psutil.Process(rig.process.pid).cpu_times()
    return times.user + times.system


async def table_in(rig, code):
    await rig.start()
    host, *_ = await rig.seats(*(f"Player {number}" for number in range(6)), buyin="9000")
    rig.backend.get_role(rig.guild.id, rig.guild.id).permissions |= discord.Permissions(manage_guild=True).value
    await host.types("settings set", language=code)
    assert f'"{code}"' in rig.query("SELECT settings FROM servers")[0][0]


async def main(code="de"):
    """A second bot in English shows how far two runs of the same thing differ."""
    codes = ("en", code, "en")
    async with AsyncExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in codes]
        rigs = [
            await stack.enter_async_context(rig_in(each, channel_limits=False, LOG_LEVEL="INFO")) for each in folders
        ]
        took = {rig: [] for rig in rigs}
        for rig, each in zip(rigs, codes, strict=True):
            await table_in(rig, each)
        before = list(map(processor_seconds, rigs))
        for _ in range(CLICKS):
            for rig in rigs:
                if (asked := await click(rig)).kind == UPDATE:
                    took[rig].append(asked.seconds)
        used = [processor_seconds(rig) - then for rig, then in zip(rigs, before, strict=True)]
    english, other, again = (statistics.median(each) * 1000 for each in took.values())
    print(f"The catalogue of {code} has {len(locale.load(code).sentences):,} sentences")
    print(f"median: en {english:.2f} ms, {code} {other:.2f} ms: {other / english:.3f} times")
    print(f"processor time: {used[1] / used[0]:.3f} times")
    print(f"English against itself: median {again / english:.3f} times, processor time {used[2] / used[0]:.3f} times")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
