import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, PATIENCE_MS, chromium

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
async def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not on the PATH")
    async with chromium() as browser:
        yield browser
