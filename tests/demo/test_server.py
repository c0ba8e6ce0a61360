import asyncio
import base64
import json
import logging

import aiohttp
import discord
import pytest

from bot.demo import community
from bot.game.table import hosting, waits
from bot.services.common.servers import Member
from tests.demo.tabs import demo_in


@pytest.fixture
async def demo(tmp_path, monkeypatch, caplog):
    async with demo_in(tmp_path, monkeypatch) as demo:
        yield demo
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING] == []


async def heads_up(demo):
    ann, ben = await demo.tab("Ann"), await demo.tab("Ben")
    await ann.types("poker open", betting="no-limit")
    await ben.presses("Join")
    await ann.presses("Deal")
    return ann, ben


async def test_cards_reach_only_their_owner(demo):
    ann, ben = await heads_up(demo)
    by_dm = await ann.sees("Your cards:")
    await ann.presses("My cards")
    panel = await ann.until(lambda: next((m for m in ann.messages.values() if m["private"] and m["files"]), None))
    await ben.sees("Your cards:")
    await ben.asks("say", channel=ben.channel("poker"), text="Good luck")
    heard = json.dumps([ben.heard, (await demo.tab("Ben")).hello])
    for secret in by_dm, panel:
        assert secret["id"] in (await demo.tab("Ann")).messages
        picture = secret["files"][0]
        assert picture["alt"].startswith("Your cards:") and picture["width"]
        assert secret["id"] not in heard and json.dumps(picture["alt"]) not in heard
        assert (await (await demo.browser.get(picture["url"])).read()).startswith(b"\x89PNG")
        assert (await demo.browser.get(picture["url"].replace(ann.hello["me"], ben.hello["me"]))).status == 404
        assert (await ben.asks("press", message=secret["id"], custom_id="dismiss"))["why"] == "That message is gone."
    await ann.asks("dismiss", message=panel["id"])
    assert panel["id"] not in ann.messages and panel["id"] not in (await demo.tab("Ann")).messages


async def test_a_raise_is_typed_into_a_form(demo):
    tabs = await heads_up(demo)
    table = await tabs[0].sees("to act")
    player = tabs["<strong>Ben</strong> to act" in table["html"]]
    form = await player.presses("Amount…")
    assert (await player.asks("submit", modal_ref=form["ref"], values={}))["why"] == "Fill in the box first."
    assert (await player.asks("submit", modal_ref=form["ref"], values={"text": "77"}))["type"] == "answered"
    await player.sees("raises to 77")
    assert "has closed" in (await player.asks("submit", modal_ref=form["ref"], values={"text": "99"}))["why"]


async def test_a_tournament_brings_its_threads(demo):
    tabs = [await demo.tab(name) for name in community.PEOPLE]
    await tabs[0].types("tournament create", at="tournament", seats="2")
    for tab in tabs:
        await tab.presses("Register")
    await tabs[0].presses("Start")
    dev = tabs[-1]
    await dev.sees("Your cards:")
    threads = [each for each in dev.channels if each["kind"] == "thread"]
    assert threads and {each["parent"] for each in threads} == {dev.channel("tournament")}
    await dev.until(lambda: any(m["channel"] == threads[0]["id"] and m["components"] for m in dev.messages.values()))


async def test_commands_are_checked_as_discord_would(demo):
    ann, ben = await demo.tab("Ann"), await demo.tab("Ben")
    assert {each["name"] for each in ann.hello["commands"]} == {each.name for each in demo.bot.tree.get_commands()}
    assert "settings" not in [each["name"] for each in ben.hello["commands"]]
    for name, options, why in [
        ("selfcheck", {}, "Ben has no command /selfcheck here."),
        ("poker open", {"seats": "six"}, "The option seats must be a whole number."),
        ("poker open", {"seats": 11}, "Option 'seats' of 'poker open' must be ≤ 10, got 11."),
        ("poker open", {"colour": "red"}, "/poker open has no option colour."),
        ("chips grant", {"amount": "5"}, "The option player is needed."),
        ("stats", {"player": "Zed"}, "Pick player from the list."),
    ]:
        assert (await ben.types(name, **options))["why"] == why
    assert "does not know" in (await ben.asks("press"))["why"]
    await ben.socket.send_str("{")
    await ben.until(lambda: ben.heard[-1]["ref"] is None)
    await ann.types("chips grant", player=ben.hello["me"], amount=" 50 ", take_back="False")
    assert (await ann.sees("Ben"))["command"] == {"name": "chips grant", "user": ann.hello["me"]}


async def test_files_go_both_ways_and_options_are_suggested(demo):
    @demo.bot.tree.command(description="Send a file back")
    async def echo(interaction, name: str, file: discord.Attachment):
        await interaction.response.send_message(file=await file.to_file(filename=name))

    @echo.autocomplete("name")
    async def names(interaction, typed: str):
        return [discord.app_commands.Choice(name=f"{typed}.txt", value=f"{typed}.txt")]

    await demo.bot.tree.sync()
    ann = await demo.tab("Ann")
    found = await ann.asks("suggest", channel=ann.hello["home"], name="echo", options={"name": "a"}, focused="name")
    assert [choice["value"] for choice in found["choices"]] == ["a.txt"]
    upload = {"name": "my page#1.html", "base64": base64.b64encode(b"<p>\r\n").decode()}
    await ann.types("echo", name="page.html", file=upload)
    [message] = ann.messages.values()
    download = await demo.browser.get(message["files"][0]["url"])
    assert (await download.read(), download.content_type) == (b"<p>\r\n", "application/octet-stream")


async def test_another_website_is_refused(demo):
    page = await demo.browser.get("/socket")
    port = page.url.port
    assert page.status == 400  # Let in, but it is no socket.
    assert (await demo.browser.get("/socket", headers={"Host": f"localhost:{port}"})).status == 400
    assert (await demo.browser.get("/socket", headers={"Host": f"elsewhere.test:{port}"})).status == 403
    for origin in "http://elsewhere.test", "null", f"http://127.0.0.1:{port + 1}":
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await demo.browser.ws_connect("/socket", origin=origin)
    assert (await demo.browser.get("/page/..%2Fsite.py")).status == 404
    async with aiohttp.ClientSession() as browser:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await browser.ws_connect(demo.community.discord.gateway.address, origin="http://elsewhere.test")


async def test_old_pictures_and_messages_are_forgotten(demo, monkeypatch):
    monkeypatch.setattr(community, "SPARE_FILES", 2)
    monkeypatch.setattr(community, "MESSAGES_KEPT", 3)
    await demo.host.open_table()
    ann = await demo.tab("Ann")
    table = await ann.sees("Seated")
    message = await demo.bot.get_partial_messageable(int(ann.channel("cash-game"))).send("A picture")
    for number in range(6):
        await message.edit(attachments=[discord.File(__file__, f"{number}.txt")])
        await ann.asks("say", channel=ann.channel("tournament"), text=f"Line {number}")
    assert len(demo.community.discord.files.contents) == 3
    assert (await demo.browser.get(table["files"][0]["url"])).status == 200
    said = [each["html"] for each in ann.messages.values() if "Line" in each["html"]]
    assert said == [f"<p>Line {number}</p>\n" for number in (3, 4, 5)]


async def test_a_table_that_closed_while_the_visitor_was_away_is_opened_again(demo):
    keeping = asyncio.create_task(demo.host.keep_a_table())
    ann = await demo.tab("Ann")
    await ann.types("poker open")
    await ann.until(lambda: ann.control("Deal"))
    await ann.types("poker close")
    await ann.until(lambda: not ann.control("Deal"))
    await ann.types("help")
    assert not ann.control("Deal")

    old_hand = discord.ui.View().add_item(discord.ui.Button(label="My cards", custom_id="cards:0"))
    await demo.bot.get_partial_messageable(demo.community.home.id).send("It keeps its buttons.", view=old_hand)
    await demo.host.open_table()
    await ann.until(lambda: ann.control("Deal"))
    session = demo.bot.directory.channels[demo.community.home.id]
    demo.community.backend.advance_clock(waits.IDLE_SECONDS)
    await session.ask(Member(demo.community.guild.id, int(ann.hello["me"]), "Ann"), hosting.close)
    await ann.until(lambda: ann.control("Deal") and ann.control("Deal")["custom_id"] != f"deal:{session.view.id}")
    await ann.presses("Deal")
    await ann.sees("Your cards:")
    keeping.cancel()


async def test_a_member_is_picked_for_an_imported_name(demo):
    ann = await demo.tab("Ann")
    sheet = {"name": "night.csv", "base64": base64.b64encode(b"name,net\nriverrat,5").decode()}
    await ann.types("results import", file=sheet)
    question = await ann.sees("Who is")
    menu = {"message": question["id"], "custom_id": question["components"][0]["components"][0]["custom_id"]}
    assert (await ann.asks("press", **menu, values=["1"]))["why"] == "Pick from the list."
    await ann.asks("press", **menu, values=[ann.hello["me"]])
    await ann.sees("<strong>Ann</strong> (as riverrat) +5")
