"""The table's height on a phone, in simcord's page. It needs Chromium. Run: python -m benchmarks.screen"""

import asyncio
import tempfile
from pathlib import Path

import pytest

from bot.engine.games import GAMES
from tests.browser import chromium_page
from tests.flows.crowded import crowded_hand
from tests.flows.sim import simulated

WIDTH, HEIGHT = 390, 780


async def height(server, viewer):
    async with (
        server.env.preview(server.channel, viewers=[viewer.actor], layout="channel") as preview,
        chromium_page(preview.url, WIDTH, HEIGHT) as page,
    ):
        picture = page.get_by_alt_text("A poker table")
        await picture.last.scroll_into_view_if_needed()
        await page.wait_for_function("each => each.naturalWidth", arg=await picture.last.element_handle())
        return await page.locator("article:visible").filter(has=picture).last.evaluate("each => each.offsetHeight")


async def heights(server, game):
    """At the first turn of a crowded hand, which has the most buttons, and at its end, which has the most words."""
    found, (viewer,) = [], server.members("Guest")
    async for table in crowded_hand(server, game):
        if "🏆" in table.text or (server.on_turn() and not found):
            found.append(await height(server, viewer))
    return found[:2]


async def main():
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
            async with simulated(Path(folder), patch) as server:
                turn, end = await heights(server, game)
        print(f"{game}: {turn} pixels at the first turn and {end} at the end, of {HEIGHT}")


if __name__ == "__main__":
    asyncio.run(main())
