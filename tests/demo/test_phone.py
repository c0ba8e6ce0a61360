"""What stays in sight on a phone, where there is room for little."""

from playwright.async_api import expect

from tests.browser import PHONE, Tab, seeded_demo
from tests.demo.sight import in_sight, table_is_readable, turn_in_sight


async def test_answers_leave_the_table_readable_and_leaving_is_no_dead_end(browser):
    async with seeded_demo("--game", "holdem", "--betting", "no-limit") as address:
        tab = await Tab.open(browser, address, PHONE)
        page, again = tab.page, tab.button("Open a new practice table", tab.page)
        await tab.presses("Deal")
        await turn_in_sight(tab)
        await expect(again).to_be_hidden()

        await tab.presses("My cards")
        await in_sight(tab.button("Fold", tab.answer), tab.answer.locator(".byline"))
        await table_is_readable(tab)
        await tab.presses("Hint", tab.answer)
        await expect(tab.answer).to_contain_text("The computer would")
        text, buttons = [await tab.answer.locator(part).first.bounding_box() for part in (".text", ".controls")]
        assert text["y"] + text["height"] <= buttons["y"]
        await tab.types("/rules")
        await in_sight(tab.answer.get_by_text("used /rules"))
        await table_is_readable(tab)
        await tab.presses("Enlarge", page)
        await in_sight(tab.answer.get_by_text("used /rules"), tab.answer.get_by_text("best first"))
        await tab.presses("Back to the table", page)
        await turn_in_sight(tab)

        await tab.types("/poker leave")
        await expect(tab.answer).to_contain_text("You leave")
        await tab.types("/fold")
        await expect(page.locator("#newer")).to_contain_text("You fold.")
        await expect(tab.answer).to_be_hidden()
        await expect(tab.table).to_contain_text("closed")
        await table_is_readable(tab)
        await in_sight(again)
        await again.click()
        await in_sight(tab.button("Deal"))
        await expect(tab.table).to_contain_text("No-limit Texas Hold'em")
        await expect(tab.dm).to_have_count(0)  # The last table's cards.

        await tab.goes_to("cash-game")
        await tab.types("/rules")
        await in_sight(page.get_by_text("used /rules"))
        await page.locator("#typed").fill("/settings se")
        await page.keyboard.press("Enter")
        for label in "#cash-game", "#tournament", "Send":
            await tab.presses(label, tab.dialog)
        await expect(page.locator("#channel article").last.locator("a")).to_have_text(["#cash-game", "#tournament"])
        assert tab.errors == []


async def test_it_opens_on_the_hello_and_two_presses_bring_cards(browser):
    async with seeded_demo() as address:
        tab = await Tab.open(browser, address, PHONE)
        await in_sight(*(tab.button(label, tab.page) for label in ("Play$", "Tournament", "Practice", "Set up")))
        await expect(tab.button("Open a new", tab.page)).to_be_hidden()
        await tab.presses("Practice", tab.page)
        await in_sight(tab.page.get_by_text("against 3 computers"), tab.button("Open$", tab.page))
        await tab.presses("Open$", tab.page)
        await expect(tab.dm).to_contain_text("Your cards")

        await tab.goes_to("tournament")
        await tab.types("/help")
        await tab.presses("Tournament", tab.page)
        await tab.presses("Start", tab.page)
        await expect(tab.dialog).to_contain_text("20:00")  # So the server has a time zone.
        assert tab.errors == []
