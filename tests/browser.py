"""The demo's page in headless Chromium."""

import asyncio
import os
import re
import shutil
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
PHONE, DESKTOP = {"width": 390, "height": 780}, {"width": 1280, "height": 800}
PATIENCE_MS = 20_000
_PICTURES_LOADED = """() => [...document.querySelectorAll('#now img, #dms .current img')]
    .every(each => each.complete || !each.checkVisibility())"""


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        yield browser
        await browser.close()


@asynccontextmanager
async def seeded_demo(*options, seed=1, samples=False, hand_pause=0, step_pause=0):
    """Runs `homegame demo`, and gives its address."""
    command = sys.executable, "-m", "tests.seeded_demo", str(seed), str(samples), "demo", "--no-browser", *options
    pauses = {"HAND_PAUSE_SECONDS": str(hand_pause), "STEP_PAUSE_SECONDS": str(step_pause), "DOUBLE_TAP_SECONDS": "0"}
    demo = await asyncio.create_subprocess_exec(
        *command, cwd=Path(__file__).parents[1], env=os.environ | pauses, stdout=-1, stderr=-1
    )
    try:
        yield re.search(r"http://127\.0\.0\.1:\S+", (await demo.stdout.readline()).decode())[0]
    finally:
        demo.terminate()
        _, errors = await demo.communicate()
        assert errors.decode() == "", errors.decode()


class Tab:
    """One person at the page. `table` is the message that it holds in sight, and `answer` the newest below that."""

    def __init__(self, page):
        self.page, self.errors = page, []
        self.table, self.answer = page.locator("#held article"), page.locator("#later article").last
        self.dm, self.dialog = page.locator("#dms .current"), page.get_by_role("dialog")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    @classmethod
    async def open(cls, browser, address, size):
        tab = cls(await browser.new_page(viewport=size))
        await tab.loads(address)
        return tab

    async def loads(self, address):
        await self.page.goto(address)
        await self.page.locator("#people option").first.wait_for(state="attached")

    def button(self, label, within=None):
        """`label` is a pattern for how it starts."""
        return (within or self.table).get_by_role("button", name=re.compile(f"^({label})"), disabled=False).first

    async def presses(self, label, within=None):
        await self.button(label, within).click()

    async def types(self, line):
        await self.page.locator("#typed").fill(line)
        await self.page.keyboard.press("Enter")

    async def plays_as(self, name):
        async with self.page.expect_navigation(url=re.compile(r"\?as=")):
            await self.page.get_by_label("Play as").select_option(label=name)
        await self.page.locator("#people option").first.wait_for(state="attached")

    async def goes_to(self, channel):
        await self.page.get_by_label("Channel", exact=True).select_option(label=f"# {channel}")

    async def screenshot(self, path=None):
        await self.page.wait_for_function(_PICTURES_LOADED)
        return await self.page.screenshot(path=path)
