"""The real demo, played in a real browser."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from bot.demo.run import new_community
from bot.demo.site import Site
from tests.browser import CHROMIUM, DESKTOP, PATIENCE_MS, PHONE, Tab, chromium, seeded_demo

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
expect.set_options(timeout=PATIENCE_MS)

MOVES = r"Check$|Call \d|Draw"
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


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


async def in_sight(*things):
    for each in things:
        await expect(each).to_be_in_viewport(ratio=0.98)


async def turn_in_sight(tab):
    """Waits for the player's turn, and gives the hand's number and the button that stays in."""
    button = tab.button(MOVES)
    await button.wait_for()
    number = int(re.search(r"hand #(\d+)", await tab.table.inner_text())[1])
    await expect(tab.dm).to_contain_text(f"Hand #{number},")
    cards, picture = tab.dm.get_by_alt_text("Your cards"), tab.table.get_by_alt_text("A poker table")
    await in_sight(cards, picture, button, tab.table.locator(".text"), tab.table.locator(".controls"))
    return number, button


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
        ann, ben = await Tab.open(browser, address, DESKTOP), await Tab.open(browser, address, PHONE)
        await ben.plays_as("Ben")
        for tab in ann, ben:
            await tab.goes_to("tournament")
        await ann.types("/tournament create betting:no-limit late:1")
        for tab, name in (ann, "Ann"), (ben, "Ben"):
            await tab.presses("Register", tab.page)
            await expect(ann.page.locator(".embed")).to_contain_text(re.compile(rf"Players \(\d\)[\w\s,]*{name}"))
        await ann.presses("Start", ann.page)
        await expect(ann.table).to_contain_text("to act")
        first, second = (ann, ben) if "Ann to act" in await ann.table.inner_text() else (ben, ann)

        await first.types("/tournament status")
        await expect(first.answer).to_contain_text("2 of 2 left")
        await in_sight(first.button("All in"))
        await first.page.reload()
        await turn_in_sight(first)
        await expect(second.dm).to_contain_text("Your cards")
        for tab, other in (ann, ben), (ben, ann):
            cards = await tab.dm.locator("code").text_content()
            assert cards in await tab.page.content() and cards not in await other.page.content()

        await first.presses("All in")
        await first.presses("Confirm", first.answer)
        await expect(second.table).to_contain_text("all in")
        await (await turn_in_sight(second))[1].click()
        await second.presses("Confirm", second.answer)
        for tab in ann, ben:
            await in_sight(tab.page.get_by_text(re.compile(r"1st \w+ wins")).last)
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
        await tab.dm.get_by_role("link").click()
        await in_sight(tab.table.locator(".controls"))
        assert tab.errors == []


async def test_suggestions_uploads_and_menus_of_people(browser):
    """The bot has none of these, so the page is given a made-up command and message."""
    options = [{"name": "word", "type": 3, "autocomplete": True}, {"name": "file", "type": 11, "required": True}]
    menu = {"type": 5, "custom_id": "who", "placeholder": "Pick somebody"}
    message = {"id": "9", "channel": "1", "author": {"name": "bot"}, "html": "", "embeds": [], "files": []}
    hello = {
        "type": "hello",
        "me": "2",
        "home": "1",
        "people": [{"id": "2", "name": "Ann"}, {"id": "3", "name": "<b>Ben</b>"}],
        "channels": [{"id": "1", "name": "poker", "kind": "text"}],
        "commands": [{"name": "try", "description": "A trial", "options": options}],
        "messages": [message | {"components": [{"components": [menu]}]}],
    }
    requests = asyncio.Queue()

    def serve(socket):
        def hear(text):
            request = json.loads(text)
            if request["type"] == "suggest":
                choices = [{"name": "An apple", "value": "apple"}]
                socket.send(json.dumps({"type": "choices", "ref": request["ref"], "choices": choices}))
            else:
                requests.put_nowait(request)

        socket.on_message(hear)
        socket.send(json.dumps(hello))

    async with new_community() as community, Site(community).listening(0) as address, asyncio.timeout(60):
        tab = Tab(await browser.new_page())
        await tab.page.route_web_socket("**/socket", serve)
        await tab.loads(address)
        await tab.types("/try")
        await tab.dialog.get_by_role("textbox").focus()
        await tab.presses("An apple", tab.dialog)
        await tab.dialog.get_by_label("file").set_input_files({"name": "a.txt", "mimeType": "", "buffer": b"hi"})
        await tab.presses("Send", tab.dialog)
        assert (await requests.get())["options"] == {"word": "apple", "file": {"name": "a.txt", "base64": "aGk="}}
        await tab.presses("Pick somebody")
        await tab.presses("<b>Ben", tab.dialog)
        assert (await requests.get())["values"] == ["3"]
