"""What must be on the screen."""

import re

from playwright.async_api import expect

MOVES = r"Check$|Call \d|Draw"
READABLE = 250  # Pixels of height, for the table's picture.


async def in_sight(*things):
    for each in things:
        await expect(each).to_be_in_viewport(ratio=0.98)


async def table_is_readable(tab):
    picture = tab.table.get_by_alt_text("A poker table")
    await in_sight(picture, tab.table.locator(".text"))
    assert (await picture.bounding_box())["height"] >= READABLE


async def turn_in_sight(tab):
    """Waits for the player's turn, and gives the hand's number and the button that stays in."""
    button = tab.button(MOVES)
    await button.wait_for()
    number = int(re.search(r"hand #(\d+)", await tab.table.inner_text())[1])
    await expect(tab.dm).to_contain_text(f"Hand #{number},")
    cards, picture = tab.dm.get_by_alt_text("Your cards"), tab.table.get_by_alt_text("A poker table")
    await in_sight(cards, picture, button, tab.table.locator(".text"), tab.table.locator(".controls"))
    return number, button
