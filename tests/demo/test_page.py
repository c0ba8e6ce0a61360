"""The real demo, played in a real browser."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import DESKTOP, PHONE, Tab, seeded_demo
from tests.demo.sight import MOVES, in_sight, table_is_readable, turn_in_sight

# With no pause, a result is gone before a test could ask. So the page notes each as it is drawn.
NOTE_RESULTS = """() => {
    window.results = {};
    const channel = document.getElementById("channel");
    new MutationObserver(() => {
        const text = document.querySelector("#held .text");
        const winner = [...text.querySelectorAll("strong")].find(each => / wins /.test(each.textContent));
        if (!winner) return;
        const box = winner.getClientRects()[0];
        const inSight = winner.contains(document.elementFromPoint(box.left + 2, box.top + box.height / 2));
        results[text.textContent.match(/hand #(\\d+)/)[1]] = [winner.textContent, inSight];
    }).observe(channel, { childList: true, subtree: true });
}"""


async def moves(tab, button):
    said = await tab.table.locator(".text").text_content()
    if await button.inner_text() == "Draw":
        await button.click()
        await tab.presses("Cards to throw", tab.answer)
        await tab.dialog.get_by_role("checkbox").last.check()
        await tab.presses("Done", tab.dialog)
        button = tab.button("Throw", tab.answer)
        await in_sight(button, tab.table.locator(".controls"))
    await button.click()
    await tab.page.wait_for_function(
        "said => !document.querySelector('#held .text').textContent.startsWith(said)", arg=said.split(" runs out")[0]
    )


@pytest.mark.parametrize(("game", "betting", "size"), [("holdem", "no-limit", PHONE), ("draw", "limit", DESKTOP)])
async def test_cards_price_buttons_and_winner_stay_in_sight(browser, game, betting, size):
    async with seeded_demo("--game", game, "--betting", betting) as address:
        tab = await Tab.open(browser, address, size)
        await tab.page.evaluate(NOTE_RESULTS)
        await tab.presses("Deal")
        wanted = {"Call", "Draw"} if game == "draw" else {"Call"}
        while True:
            number, button = await turn_in_sight(tab)
            results = (await tab.page.evaluate("results")).values()
            if not wanted and any(" with " in winner for winner, _ in results):  # There has been a showdown.
                break
            assert number < 10
            wanted.discard((await button.inner_text()).split()[0])
            await moves(tab, button)
        assert [seen for _, seen in results] == [True] * (number - 1)

        await tab.page.reload()
        assert (await turn_in_sight(tab))[0] == number
        assert tab.errors == []


async def test_two_people_play_a_tournament_and_each_sees_only_their_own_cards(browser):
    async with seeded_demo() as address:
        ann, ben = await Tab.open(browser, address, PHONE), await Tab.open(browser, address, PHONE)
        await ben.plays_as("Ben")
        for tab in ann, ben:
            await tab.goes_to("tournament")
        await ben.types("/tournament create betting:no-limit late:1")
        for tab, name in (ann, "Ann"), (ben, "Ben"):
            await tab.presses("Register", tab.page)
            await expect(ann.page.locator(".embed")).to_contain_text(re.compile(rf"Players \(\d\)[\w\s,]*{name}"))
        await ann.goes_to("cash-game")
        await ben.presses("Start", ben.page)
        await expect(ann.page.get_by_role("alert")).to_contain_text("You are wanted in tournament")
        await ann.goes_to("tournament")
        assert await ann.page.locator("#notice").text_content() == ""
        await expect(ann.table).to_contain_text("to act")
        first, second = (ann, ben) if "Ann to act" in await ann.table.inner_text() else (ben, ann)

        await first.types("/tournament status")
        await expect(first.answer).to_contain_text("2 of 2 left")
        await table_is_readable(first)
        await first.page.reload()
        await turn_in_sight(first)
        await expect(second.dm).to_contain_text("Your cards")
        for tab, other in (ann, ben), (ben, ann):
            cards = await tab.dm.locator("code").text_content()
            assert cards in await tab.page.content() and cards not in await other.page.content()

        await ben.types("/tournament cancel")  # He is no admin, so it takes a vote.
        await ben.presses("Confirm", ben.answer)
        await expect(ann.page.locator("#now")).to_contain_text("when this hand ends")
        await first.types("/fold")
        await in_sight(ann.button("Decline", ann.answer), ann.answer.locator(".text"))
        await table_is_readable(ann)
        await ann.presses("Decline", ann.answer)
        await expect(ann.table).to_contain_text("hand #2")
        first, second = second, first
        await turn_in_sight(first)

        await first.presses("All in")
        await first.presses("Confirm", first.answer)
        await expect(second.table).to_contain_text("all in")
        await (await turn_in_sight(second))[1].click()
        await second.presses("Confirm", second.answer)
        for tab in ann, ben:
            await in_sight(tab.page.locator("#later").get_by_text("wins the tournament!").last)
            await expect(tab.page.locator("#later")).to_contain_text(re.compile(r"1st \w+ wins"))
            assert tab.errors == []


async def test_keyboard_forms_files_and_links(browser):
    async with seeded_demo("--betting", "no-limit") as address:
        tab = await Tab.open(browser, address, PHONE)
        page, keys = tab.page, tab.page.keyboard
        await tab.presses("Deal")
        _, stay_in = await turn_in_sight(tab)
        said = await tab.table.locator("img").get_attribute("alt")
        await stay_in.press("Enter")
        await expect(tab.table.locator("img")).not_to_have_attribute("alt", said)
        await expect(tab.button(MOVES)).to_be_focused()

        amount = int((await tab.button("Bet|Raise to").inner_text()).split()[-1]) + 1
        await tab.button("Amount").press("Enter")
        await expect(tab.dialog.get_by_role("textbox")).to_be_focused()
        await keys.type(f"{amount}\n")
        await expect(page.locator("#channel")).to_contain_text(re.compile(f"Ann (bets|raises to) {amount}"))

        await tab.types("<img src=x> **hello**")
        await expect(page.locator("article", has_text="<img src=x> hello")).to_have_count(1)

        await page.locator("#typed").fill("/poker op")
        await expect(page.get_by_role("listbox")).to_contain_text("Open a table in this channel")
        await keys.press("Enter")
        await expect(tab.dialog.get_by_role("combobox").first).to_contain_text("Five Card Draw")
        await keys.press("Escape")

        await tab.types("/privacy export")
        async with page.expect_download() as download:
            await page.get_by_role("link", name="me.json").click()
        assert "Ann" in (await (await download.value).path()).read_text()

        await tab.goes_to("cash-game")
        await expect(tab.table).to_have_count(0)
        await expect(tab.dm).to_have_count(0)  # Those cards are for another table.
        await tab.goes_to("poker")
        await tab.dm.get_by_role("link", name="Go to the table").click()
        await in_sight(tab.table.locator(".controls"))
        assert tab.errors == []
