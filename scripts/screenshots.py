"""Screenshots of the real bot in the demo's page. It needs Chromium on the PATH.

python -m scripts.screenshots            makes the pictures of the README and the manual again
python -m scripts.screenshots FOLDER     every kind of table, at phone and desktop width
"""

import asyncio
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from bot.engine.rules import Format
from bot.ui.pictures.hand_ranks import ranks_picture
from bot.ui.render import guide
from scripts.scenes import SCENES, league_night
from tests.browser import DESKTOP, PHONE, Tab, chromium, seeded_demo
from tests.flows.onlooker import page_of
from tests.flows.sim import simulated

SEED = 9  # The player wins its first hand with a straight.
STEP_SECONDS = 1.5  # Long enough to shoot each move.
GAP = 30  # Pixels between two pictures.
FRAME_MS, TURN_MS, RESULT_MS = 900, 1_600, 4_000


async def film_a_hand(browser, animation, picture):
    """A frame for each change of the table, while the player checks and calls."""
    frames, durations = [], []
    async with seeded_demo("--game", "holdem", seed=SEED, step_pause=STEP_SECONDS, hand_pause=60) as address:
        tab = Tab(await browser.new_page(viewport=PHONE, device_scale_factor=1.5))
        await tab.loads(address)
        await tab.presses("Deal")
        await tab.page.mouse.move(0, 0)
        await tab.dm.get_by_alt_text("Your cards").wait_for()
        while True:
            shown = await tab.table.locator("img").get_attribute("src")
            stay_in, over = tab.button("Check|Call"), "🏆" in await tab.table.inner_text()
            on_turn = await stay_in.count()
            frames.append(Image.open(BytesIO(await tab.screenshot())).convert("RGB"))
            durations.append(RESULT_MS if over else TURN_MS if on_turn else FRAME_MS)
            if over:
                break
            if on_turn:
                last_turn = frames[-1]
                await stay_in.dispatch_event("click")
            await tab.table.locator(f'img:not([src="{shown}"])').wait_for()
    last_turn.save(picture, optimize=True)
    frames[0].save(animation, save_all=True, append_images=frames[1:], duration=durations, loop=0)
    print(f"{picture}\n{animation}: {len(frames)} frames, {animation.stat().st_size:,} bytes")


async def shoot_the_way_in(browser, folder):
    """What the admin sees, from the bot's hello to a league's first lobby."""
    async with seeded_demo() as address:
        tab = Tab(await browser.new_page(viewport=PHONE, device_scale_factor=1.5))
        await tab.loads(address)

        def message(words):
            return tab.page.locator("article", has_text=words).last

        async def save(shown, name):
            await tab.page.mouse.move(0, 0)
            await shown.screenshot(path=folder / name)
            print(folder / name)

        await save(message("Hello!"), "hello.png")
        await tab.presses("Set up", tab.page)
        await save(message("Set up this server"), "server.png")
        await tab.presses("Dismiss", message("Set up this server"))

        await tab.presses("Tournament", tab.page)
        card = message("Set up a tournament")
        for menu, choice in ("Betting", "Betting: No-limit"), ("Start", "Fri"):
            await tab.presses(menu, card)
            await tab.presses(choice, tab.dialog)
            await tab.button(f".*{choice}", card).wait_for()
        await tab.presses("Repeat weekly", card)
        await card.get_by_text("again every week").wait_for()
        await save(card, "set-up.png")
        await tab.presses("Open", card)
        await save(message("Unregister"), "lobby.png")


def draw_the_hands(picture):
    """As `/rules` shows them."""
    picture.write_bytes(ranks_picture(guide.examples_on(Format("holdem"), guide.HANDS)))
    print(picture)


async def shoot(browser, scene, folder):
    with tempfile.TemporaryDirectory() as data, pytest.MonkeyPatch.context() as patch:
        async with simulated(Path(data), patch) as server:
            viewer = await scene(server) or next(iter(server.everyone.values()))
            for name, size in {"phone": PHONE, "desktop": DESKTOP}.items():
                async with page_of(server, viewer, browser, size) as tab:
                    await tab.screenshot(path := folder / f"{scene.__name__}-{name}.png")
                print(path)


async def shoot_a_recap(picture):
    """The two pictures that a league night ends with, side by side."""
    with tempfile.TemporaryDirectory() as data, pytest.MonkeyPatch.context() as patch:
        async with simulated(Path(data), patch) as server:
            await league_night(server)
            posted = [each.files["recap.png"] for each in server.messages() if "recap.png" in each.files]
    result, table = (Image.open(BytesIO(each)) for each in posted[-2:])
    both = Image.new("RGBA", (result.width + GAP + table.width, result.height))
    both.paste(result)
    both.paste(table, (result.width + GAP, 0))
    both.save(picture, optimize=True)
    print(picture)


async def main():
    async with chromium() as browser:
        if sys.argv[1:]:
            for scene in SCENES:
                await shoot(browser, scene, Path(sys.argv[1]))
        else:
            await film_a_hand(browser, Path("docs/hand.gif"), Path("docs/table.png"))
            await shoot_the_way_in(browser, Path("docs"))
            draw_the_hands(Path("docs/hands.png"))
            await shoot_a_recap(Path("docs/recap.png"))


if __name__ == "__main__":
    asyncio.run(main())
