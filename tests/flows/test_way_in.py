"""Getting to a game with nothing to type."""

import re

import discord
import pytest

from bot.engine.games import OFFERED
from bot.services.options.declaring import declared
from bot.services.options.table import TableOptions
from bot.services.options.tournament import TournamentOptions
from bot.ui.render import text

LIST = "Pick an option"
COMMANDS = {
    "Play": (TableOptions, "poker open", "poker edit"),
    "Practice": (TableOptions, "poker open", "poker edit"),
    "Tournament": (TournamentOptions, "tournament create", "tournament edit"),
}


async def card_for(member, button, at=None):
    return await member.clicks(await member.types("help", at=at), button)


async def sets(member, card, option, typed):
    await member.chooses(card, LIST, option)
    await member.chooses(card, option, "Something else")
    return await member.fills_in(typed)


def menus(card):
    return [each for row in card.rows for each in row if "label" not in each]


def picked(card):
    return [each["label"] for menu in menus(card) for each in menu.get("options", ()) if each.get("default")]


async def test_play_opens_the_table_that_the_card_describes(server):
    ann, bob = server.members("Ann", "Bob")
    assert (await ann.types("help")).labels == ["Play", "Tournament", "Practice"]
    card = await card_for(ann, "Play")
    assert card.private and picked(card) == ["Texas Hold'em", "Betting: Limit", "Stakes: 10/20"]
    await ann.chooses(card, "Betting", "No-limit")
    await ann.chooses(card, "Stakes", "5/10")
    assert "**No-limit Texas Hold'em 5/10** for up to 10 players, who each bring **1,000**" in card.text
    assert not server.messages()
    await ann.clicks(card, "Open")
    assert "No-limit Texas Hold'em 5/10" in server.table().text and not card.labels
    assert await ann.chips() == (9_000, 1_000)

    offer = await card_for(bob, "Play")
    assert "has a table already" in offer.text and "1,000 chips" in offer.text
    await bob.clicks(offer, "Join")
    assert await bob.chips() == (9_000, 1_000)


async def test_play_at_a_practice_table_leads_on_to_a_real_one(server):
    (ann,) = server.members("Ann")
    await ann.clicks(await card_for(ann, "Practice"), "Open")
    way_out = await card_for(ann, "Play")
    assert "practice table" in way_out.text and way_out.labels == ["Leave"]
    await ann.clicks(way_out, "Leave")
    await server.wait(600)
    await ann.clicks(await card_for(ann, "Play"), "Open")
    assert "**Join** takes a seat" in server.table().text and await ann.chips() == (9_000, 1_000)


async def test_a_lobby_says_what_its_length_assumes_and_what_registering_took(server):
    (ann,) = server.members("Ann")
    await ann.clicks(await card_for(ann, "Tournament"), "Open")
    (lobby,) = (each for each in server.messages() if "Register" in each.labels)
    assert ", with 2 players" in lobby.text
    assert "have paid 500 from your bankroll" in (await ann.clicks(lobby, "Register")).text
    assert await ann.chips() == (9_500, 500)


async def test_practice_reaches_cards_in_three_presses_with_no_host_role_or_dms(server):
    ann, bob = server.members("Ann", "Bob")
    await server.admin().types("settings set", host_role=server.guild.create_role("Host"))
    ann.close_dms()
    assert "role to host" in (await card_for(ann, "Play")).text
    await ann.clicks(await card_for(ann, "Practice"), "Open")
    assert len((await ann.clicks(server.table(), "My cards")).cards) == 2

    card = await card_for(bob, "Practice")
    await bob.clicks(card, "Open")
    thread = server.handle(int(re.search(r"yours is in <#(\d+)>", card.text)[1]))
    assert len((await bob.clicks(server.table(thread), "My cards")).cards) == 2
    assert "practice table already" in (await bob.clicks(await card_for(bob, "Practice"), "Open")).text

    elsewhere = server.guild.create_text_channel("elsewhere")
    assert "role to host" in (await bob.types("poker open", at=elsewhere, computers=0)).text
    await bob.opens(elsewhere, computers=1)
    assert "Start" not in (await bob.types("tournament create")).labels
    await bob.types("tournament create", computers=2)
    assert server.directory.tournaments[server.channel.id].view.terms.is_practice


async def test_a_weekly_league_takes_only_presses_in_any_order(server):
    admin = server.admin()
    settings = await admin.clicks(await admin.types("help"), "Set up")
    await admin.chooses(settings, "Time zone", "Europe/Berlin")
    card = await card_for(admin, "Tournament")
    await admin.clicks(card, "Repeat weekly")
    assert "needs a day and a time" in card.text and "Open" not in card.labels
    await admin.chooses(card, "Start", "Fri")
    await admin.chooses(card, "Speed", "Turbo")
    assert "again every week" in card.text and "every 5 min" in card.text
    await admin.clicks(card, "Open")
    terms = server.directory.tournaments[server.channel.id].view.terms
    assert (f"{terms.repeat.slot:%a %H:%M}", terms.repeat.zone, terms.level_length) == (
        "Fri 20:00",
        "Europe/Berlin",
        300,
    )
    assert "Register" in server.messages()[-1].labels


@pytest.mark.parametrize("button", COMMANDS)
async def test_no_option_is_missing_from_the_card_the_command_or_edit(server, button):
    options, *names = COMMANDS[button]
    commands = {each.qualified_name: each for each in server.env.bot.tree.walk_commands()}
    for name in names:
        assert [each.name for each in commands[name].parameters] == [each.name for each in declared(options).values()]

    (ann,) = server.members("Ann")
    card = await card_for(ann, button)
    reached = [menu["custom_id"].rpartition(":")[2] for menu in menus(card)]
    await ann.clicks(card, "More options")
    for choice in menus(card)[0]["options"]:
        await ann.picks(card, choice["value"])
        reached.append(menus(card)[1]["custom_id"].rpartition(":")[2])
    assert sorted(reached) == sorted(declared(options))


async def test_the_second_page_reads_what_is_typed_as_the_command_does(server):
    (ann,), league = server.members("Ann"), server.guild.create_role("League", mentionable=True)
    typed = {"Levels": "10/20, 20/40/40, break 10m, 1k/2k", "Payouts": "70/30", "Name": "**Friday**", "Rebuys": "3"}
    card = await card_for(ann, "Tournament")
    await ann.clicks(card, "More options")
    for option, words in typed.items():
        await sets(ann, card, option, words)
    assert "from 0 to 40" in (await sets(ann, card, "Rebuys", "41")).text
    assert "could mean two things" in (await sets(ann, card, "Buy-in", "1.000")).text
    await ann.chooses(card, LIST, "Role to ping")
    assert "may not mention" in (await ann.chooses(card, "Role to ping", server.admin_role)).text
    await ann.chooses(card, "Role to ping", league)
    await ann.chooses(card, LIST, "Counts for points")
    await ann.chooses(card, "Counts for points", "No")
    assert text.safe("**Friday**") in card.text and "Rebuys: 3" in card.text
    await ann.clicks(card, "Open")

    other = server.guild.create_text_channel("other")
    options = {"levels": typed["Levels"], "payouts": "70/30", "name": "**Friday**", "rebuys": 3}
    await ann.types("tournament create", at=other, notify=league, counts=False, **options)
    by_card, by_command = (each.view.terms for each in server.directory.tournaments.values())
    assert by_card == by_command


async def test_another_game_drops_only_what_it_cannot_have(server):
    (ann,) = server.members("Ann")
    card = await card_for(ann, "Play")
    await ann.chooses(card, "Betting", "No-limit")
    await ann.clicks(card, "More options")
    for option, value in {"Straddles": "Yes", "Seats": "10", "Turn clock": "2 min"}.items():
        await ann.chooses(card, LIST, option)
        await ann.chooses(card, option, value)
    await ann.clicks(card, "Back")
    await ann.chooses(card, "Game", "Razz")
    assert "**Razz 10/20** for up to 8" in card.text and card.text.endswith("-# Turn clock: 2 min")
    for offer in OFFERED:
        await ann.picks(card, offer)
        assert "Open" in card.labels


async def test_a_card_begins_from_the_channels_last_game_and_play_again_from_its_own_night(server):
    ann, bob = await server.seats("Ann", "Bob", game="omaha", stakes="1/2", buyin="150", muck=True)
    await server.plays("Fold")
    await ann.types("poker close")
    summary = server.messages()[-1]
    await ann.opens(game="stud")
    await ann.types("poker close")
    await ann.types("tournament create", game="draw", speed="slow", buyin="70", name="Final", start="in 2h")
    await ann.clicks(await ann.types("tournament cancel"), "Confirm")
    await server.wait(3_600)
    await server.restart()

    assert "Seven Card Stud" in (await card_for(bob, "Play")).text
    assert "Hold'em" in (await card_for(bob, "Play", server.guild.create_text_channel("other"))).text
    card = await card_for(bob, "Tournament")
    assert picked(card) == ["Five Card Draw", "Betting: Limit", "Speed: Slow", "Start: when I press Start"]
    assert "**70**" in card.text and "Final" not in card.text and "Level length" not in card.text

    before = await bob.chips()
    card = await bob.clicks(summary, "Play again")
    assert "Omaha 1/2" in card.text and "**150**" in card.text and "Losers muck: Yes" in card.text
    assert card.private and await bob.chips() == before
    await bob.clicks(card, "Open")
    assert "Omaha 1/2" in server.table().text and (await bob.chips())[1] == 150


async def test_more_than_the_card_showed_is_never_taken_unasked(server):
    ann, bob = await server.seats("Ann", "Bob", buyin="100")
    await server.plays("Fold")
    await ann.types("poker close")
    card = await bob.clicks(server.messages()[-1], "Play again")
    await bob.clicks(card, "Open")
    assert "Sit down with 105?" in card.text and (await bob.chips())[1] == 0
    await bob.clicks(card, "Confirm")
    assert (await bob.chips())[1] == 105

    card = await card_for(ann, "Play", server.guild.create_text_channel("other"))
    await server.admin().types("settings set", stakes="50/100")
    assert "buy-in has changed" in (await ann.clicks(card, "Open")).text
    assert "**5,000**" in card.text and (await ann.chips())[1] == 0


async def test_a_card_from_before_a_restart_says_that_it_has_expired(server):
    (ann,) = server.members("Ann")
    card = await card_for(ann, "Play")
    await server.restart()
    assert "has expired" in (await ann.clicks(card, "Open")).text and not server.table()


async def test_a_ban_that_comes_after_the_card_still_holds(server):
    (ann,) = server.members("Ann")
    cards = [await card_for(ann, button) for button in COMMANDS]
    await server.admin().types("moderate ban", player=ann)
    for card in cards:
        assert "banned" in (await ann.clicks(card, "Open")).text
    assert not server.directory.tables and not server.directory.tournaments


async def test_it_says_hello_once_where_everybody_may_chat(server):
    guild, closed = server.env.create_guild("New"), discord.PermissionOverwrite(send_messages=False)
    rules = guild.create_text_channel("rules", overwrites={guild.default_role: closed})
    muted = guild.create_text_channel("muted", overwrites={server.env.bot.user: closed})
    general = guild.create_text_channel("general")
    for _ in range(2):
        await server.env.settle()
        with server.env._bot_scope():
            server.env.bot.dispatch("guild_join", server.env.bot.get_guild(guild.id))
        await server.env.settle()
        await server.restart()
    (hello,) = [*server.messages(rules), *server.messages(muted), *server.messages(general)]
    assert hello.message.channel_id == general.id and hello.labels == ["Play", "Tournament", "Practice", "Set up"]

    manager = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    (ann,), (admin,) = server.members("Ann", guild=guild), server.members("Al", roles=[manager], guild=guild)
    assert "Manage Server" in (await ann.clicks(hello, "Set up")).text
    card = await admin.clicks(hello, "Set up")
    await admin.chooses(card, "Time zone", "Somewhere else")
    await admin.fills_in("madrid")
    await admin.chooses(card, "Default game", "Razz")
    assert server.context.servers[guild.id].timezone == "Europe/Madrid" and "</selfcheck:" in card.message.content
    assert "Razz" in (await ann.clicks(hello, "Play")).text


async def test_commands_can_be_pressed_but_options_and_peoples_words_stay_as_they_are(server):
    (ann,) = server.members("`/poker close`")
    (poker,) = [each for each in await server.env.bot.tree.fetch_commands() if each.name == "poker"]
    assert f"Open one with </poker open:{poker.id}>." in (await ann.types("poker deal")).message.content
    assert "`/settings set timezone`" in (await ann.types("tournament create", start="fri 8pm")).message.content
    assert "</poker close" not in (await ann.opens()).message.content


async def test_rules_begin_with_how_to_win_and_a_picture(server):
    await server.set_pictures(True)
    (ann,) = server.members("Ann")
    rules = await ann.types("rules", game="omaha8")
    assert rules.text.split("\n")[1].startswith("Win the pot") and len(rules.text) < 450
    assert "Flush: five of one suit." in rules.message.attachments[0]["description"]
    await ann.clicks(rules, "Low hands")
    assert "No low" in rules.message.attachments[0]["description"]
    await ann.clicks(rules, "Betting")
    assert "**Pot-limit**" in rules.text and not rules.files
