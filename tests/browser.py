"""Headless Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@asynccontextmanager
async def chromium_page(url, width, height):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-background-networking"])
        page = await browser.new_page(viewport={"width": width, "height": height})
        await page.goto(url)
        await page.locator("article:visible").first.wait_for()
        yield page
        await browser.close()
