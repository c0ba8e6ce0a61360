"""The table's height on a phone, in the demo's page. It needs Chromium. Run: python -m benchmarks.screen"""

import asyncio
import tempfile
from pathlib import Path

import pytest

from bot.engine.games import GAMES
from tests.browser import PHONE, chromium
from tests.flows.crowded import crowded_hand
from tests.flows.onlooker import page_of
from tests.flows.sim import simulated

# The page would shrink the picture to fit a phone's height, so it is given more.
TALL = PHONE | {"height": 2_000}


async def height(server, viewer, browser):
    async with page_of(server, viewer, browser, TALL) as tab:
        return await tab.table.evaluate("each => each.offsetHeight")


async def heights(server, game, browser):
    """At the first turn of a crowded hand, which has the most buttons, and at its end, which has the most words."""
    found, (viewer,) = [], server.members("Guest")
    wordiest = {"wild": "3 7 Q"} if GAMES[game].takes_wild else {}
    async for table in crowded_hand(server, game, run_twice=bool(GAMES[game].board_size), **wordiest):
        if "🏆" in table.text or (server.on_turn() and not found):
            found.append(await height(server, viewer, browser))
    return found[:2]


async def main():
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
            async with simulated(Path(folder), patch) as server, chromium() as browser:
                turn, end = await heights(server, game, browser)
        print(f"{game}: {turn} pixels at the first turn and {end} at the end, of {PHONE['height']}")


if __name__ == "__main__":
    asyncio.run(main())
