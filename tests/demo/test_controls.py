"""Each kind of control, from discord.py to the page and back, in commands that are made up for it."""

import asyncio
from io import BytesIO

import discord
import pytest
from discord import ui
from PIL import Image
from playwright.async_api import expect

from tests.browser import PHONE, Tab
from tests.demo.sight import in_sight, table_is_readable
from tests.demo.tabs import demo_in

WORKBOOK = b"PK\x03\x04" + bytes(range(256))


@pytest.fixture
async def demo(tmp_path, monkeypatch):
    async with demo_in(tmp_path, monkeypatch) as demo, asyncio.timeout(120):
        await demo.host.open_table()
        demo.heard = asyncio.Queue()
        monkeypatch.setattr(demo.bot._connection, "dispatch", without_the_router(demo.bot.dispatch))
        yield demo


def without_the_router(dispatch):
    """The bot's own listener would answer these controls as out of date."""
    return lambda event, *details: None if event == "interaction" else dispatch(event, *details)


def menus(community, heard):
    view = ui.View()
    games = [discord.SelectOption(label="Stud", default=True), discord.SelectOption(label="Draw", description="Five")]
    regulars = discord.Object(max(community.guild.roles))
    for menu in (
        ui.Select(options=games),
        ui.ChannelSelect(
            channel_types=[discord.ChannelType.text], max_values=2, default_values=[discord.Object(community.home.id)]
        ),
        ui.RoleSelect(min_values=0, default_values=[regulars]),
        ui.UserSelect(default_values=[discord.Object(community.people[1].id)]),
    ):

        async def picked(interaction, menu=menu):
            await interaction.response.defer()
            heard.put_nowait([getattr(each, "name", each) for each in menu.values])

        menu.callback = picked
        view.add_item(menu)
    return view


def animation():
    first, second = (Image.new("RGB", (400, 300), colour) for colour in ("green", "red"))
    first.save(data := BytesIO(), "GIF", save_all=True, append_images=[second], duration=500, loop=0)
    return discord.File(BytesIO(data.getvalue()), "replay.gif", description="A replay")


async def test_menus_with_defaults(browser, demo):
    @demo.bot.tree.command(description="Show the menus")
    async def trial(interaction):
        await interaction.response.send_message("Pick.", view=menus(demo.community, demo.heard), ephemeral=True)

    await demo.bot.tree.sync()
    tab = await Tab.open(browser, demo.address, PHONE)
    await tab.types("/trial")
    await expect(tab.answer.locator(".menu")).to_have_text(["Stud", "#poker", "@Regulars", "@Ben"])
    await table_is_readable(tab)
    for menu, choice, heard in [
        ("Stud", "Draw", ["Draw"]),
        ("@Regulars", "@Regulars", ["Regulars"]),
        ("@Regulars", "None", []),
        ("@Ben", "@Cleo", ["Cleo"]),
    ]:
        await tab.presses(menu, tab.answer)
        await tab.presses(choice, tab.dialog)
        assert await demo.heard.get() == heard

    await tab.presses("#poker", tab.answer)
    for name in "#cash-game", "#tournament":
        await tab.dialog.get_by_label(name).check()
    await tab.presses("Done", tab.dialog)  # One too many, so it stays open.
    await tab.dialog.get_by_label("#cash-game").uncheck()
    await tab.presses("Done", tab.dialog)
    assert await demo.heard.get() == ["poker", "tournament"]
    assert tab.errors == []


async def test_an_animation_a_mention_a_file_and_forms(browser, demo):
    class Form(ui.Modal, title="A night"):
        name = ui.Label(text="Name", description="For the standings", component=ui.TextInput(default="Friday"))
        note = ui.Label(text="Note", component=ui.TextInput(style=discord.TextStyle.paragraph, required=False))

        async def on_submit(self, interaction):
            await interaction.response.defer()
            demo.heard.put_nowait((self.name.component.value, self.note.component.value))

    class Choices(ui.Modal, title="A league"):
        words = ui.TextDisplay("Whoever is picked is told.")
        sheet = ui.Label(text="Sheet", component=ui.FileUpload())
        ben = discord.Object(demo.community.people[1].id)
        who = ui.Label(text="Who", component=ui.UserSelect(max_values=3, default_values=[ben]))
        paces = (discord.RadioGroupOption(label="Slow"), discord.RadioGroupOption(label="Fast"))
        speed = ui.Label(text="Speed", component=ui.RadioGroup(options=list(paces)))
        weekly = ui.Label(text="Weekly", component=ui.Checkbox())

        async def on_submit(self, interaction):
            await interaction.response.defer()
            sheet, who, speed, weekly = (each.component for each in (self.sheet, self.who, self.speed, self.weekly))
            names = sorted(each.name for each in who.values)
            demo.heard.put_nowait((await sheet.values[0].read(), names, speed.value, weekly.value))

    @demo.bot.tree.command(description="Ask for the rest")
    async def choices(interaction):
        await interaction.response.send_modal(Choices())

    @demo.bot.tree.command(description="Take a file")
    async def upload(interaction, word: str, file: discord.Attachment):
        demo.heard.put_nowait((word, file.filename, await file.read()))
        await interaction.response.send_modal(Form())

    @upload.autocomplete("word")
    async def words(interaction, typed: str):
        return [discord.app_commands.Choice(name="An apple", value="apple")]

    mention = next(each.mention for each in await demo.bot.tree.sync() if each.name == "upload")
    await demo.bot.get_partial_messageable(demo.community.home.id).send(f"Try {mention}.", file=animation())
    tab = await Tab.open(browser, demo.address, PHONE)
    await in_sight(tab.button("Deal"))  # A newer picture does not take the table's place.
    await tab.presses("homegame: Try", tab.page)
    await expect(tab.answer.get_by_alt_text("A replay")).to_have_js_property("naturalWidth", 400)

    await tab.presses(r"\/upload", tab.answer)
    await tab.presses("An apple", tab.dialog)
    await tab.dialog.get_by_label("file").set_input_files({"name": "night.xlsx", "mimeType": "", "buffer": WORKBOOK})
    await tab.presses("Send", tab.dialog)
    assert await demo.heard.get() == ("apple", "night.xlsx", WORKBOOK)

    await expect(tab.dialog.get_by_label("For the standings")).to_have_value("Friday")
    await tab.dialog.get_by_label("Note").fill("Two\nlines")
    await tab.presses("Submit", tab.dialog)
    assert await demo.heard.get() == ("Friday", "Two\nlines")

    await tab.types("/choices")
    await expect(tab.dialog).to_contain_text("Whoever is picked is told.")
    await tab.dialog.get_by_label("Sheet").set_input_files({"name": "a.xlsx", "mimeType": "", "buffer": WORKBOOK})
    await tab.dialog.get_by_label("Speed").select_option("Fast")
    for label in "@Cleo", "Weekly":
        await tab.dialog.get_by_label(label).check()
    await tab.presses("Submit", tab.dialog)
    assert await demo.heard.get() == (WORKBOOK, ["Ben", "Cleo"], "Fast", True)
    assert tab.errors == []


async def test_a_card_with_pages_stays_open_while_play_goes_on(browser, demo):
    class Card(ui.View):
        @ui.button(label="Next")
        async def turn(self, interaction, button):
            await interaction.response.edit_message(content="Page two" + "\nMore" * 40)

    @demo.bot.tree.command(description="Show a card")
    async def card(interaction):
        await interaction.response.send_message("Page one" + "\nMore" * 40, view=Card(), ephemeral=True)

    await demo.bot.tree.sync()
    tab = await Tab.open(browser, demo.address, PHONE)
    await tab.types("/card")
    await tab.answer.locator(".text").evaluate("text => text.scrollIntoView(false)")
    await expect(tab.answer.locator(".byline")).not_to_be_in_viewport()
    await tab.presses("Next", tab.answer)
    await expect(tab.answer).to_contain_text("Page two")
    await in_sight(tab.answer.locator(".byline"))

    channel = demo.bot.get_partial_messageable(demo.community.home.id)
    table = await channel.send("Stud · hand #1", view=ui.View().add_item(ui.Button(label="Fold")))
    await table.edit(content="Stud · hand #1, later")
    await expect(tab.table).to_contain_text("hand #1, later")
    await in_sight(tab.answer.get_by_text("used /card"), tab.button("Next", tab.answer))

    await tab.presses("Back to the table", tab.page)
    await channel.send("The result\n-# It comes before the table closes.")
    await expect(tab.page.locator("#newer")).to_contain_text("The result")
    await table.edit(view=None)
    await in_sight(tab.answer.get_by_text("It comes before"))
    assert tab.errors == []
