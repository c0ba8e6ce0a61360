import asyncio
import re
import sys
from contextlib import asynccontextmanager

import pytest

from tests.browser import CHROMIUM, chromium_page


@asynccontextmanager
async def demo_page(folder, *options):
    command = sys.executable, "-m", "bot", "demo", "--no-browser", *options
    demo = await asyncio.create_subprocess_exec(*command, cwd=folder, stdout=-1, stderr=-1)
    try:
        address = re.search(r"http://127\.0\.0\.1:\S+", (await demo.stdout.readline()).decode())[0]
        async with chromium_page(address, 1000, 900) as page:
            yield page
    finally:
        demo.terminate()
        _, errors = await demo.communicate()
    assert errors.decode() == "", errors.decode()


async def press(page, label):
    button = page.get_by_role("button", name=re.compile(label), disabled=False).last
    async with page.expect_response(lambda response: response.request.method == "POST" and "action" in response.url):
        await button.click()


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
async def test_a_demo_hand_is_played_in_the_browser(tmp_path):
    async with demo_page(tmp_path, "--game", "draw") as page:
        await press(page, "^Deal$")
        await press(page, "^My cards$")
        await page.get_by_text("Your cards:").last.wait_for()
        for _ in range(20):
            if await page.get_by_text("Last hand:").count():
                break
            await press(page, "^(Check$|Call \\d|Stand pat)")
        assert await page.get_by_text(re.compile(r"wins \d")).count()
        assert await page.get_by_alt_text(re.compile("A poker table: Limit Five Card Draw")).count()
    assert list(tmp_path.iterdir()) == []
