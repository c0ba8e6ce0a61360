"""Who is stored, and under what name."""

import pytest
from discord import app_commands

from bot.services.common.impostors import shown_name
from bot.storage import players

PLAYING = ("poker open", "poker join", "poker practice", "tournament create", "Join", "Register")


async def stored_names(server):
    return {name for _, _, name in await players.named(server.context.db.reader, server.guild.id)}


def rename(server, member, name):
    server.backend.edit_member(server.guild.id, member.id, {"nick": name})


async def test_nothing_but_playing_stores_an_onlooker(server):
    await server.seats("Ann", "Bob")
    (cy,) = server.members("Cy")
    elsewhere = server.channel_without()
    lobby = await cy.types("tournament create", at=elsewhere)
    (eve,) = server.members("Eve")
    commands = [
        command.qualified_name
        for command in server.env.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        and (command.root_parent or command).default_permissions is None
        and not any(each.required for each in command.parameters)
    ]
    assert {"chips balance", "chips topup", "preferences", "tournament pause"} <= set(commands)
    for channel, shown in ((server.channel, server.table()), (elsewhere, lobby)):
        for label in (each for each in shown.labels if each not in PLAYING):
            await eve.clicks(shown, label)
            assert await stored_names(server) == {"Ann", "Bob", "Cy"}, label
        for command in (each for each in commands if each not in PLAYING):
            await eve.types(command, at=channel)
            assert await stored_names(server) == {"Ann", "Bob", "Cy"}, command
            (eve,) = server.members("Eve")  # Or the limit on requests would answer first.


async def test_a_forgotten_member_may_look_and_is_told_of_the_backups(server):
    (ann,) = server.members("Ann")
    await server.admin().types("chips grant", player=ann, amount="9,900", take_back=True)
    assert "Backups" in (await ann.clicks(await ann.types("privacy forget"), "Confirm")).text
    assert "**100**" in (await ann.types("chips balance")).text
    assert "DM: **on**" in (await ann.types("preferences")).text
    assert "Backups" in (await ann.types("privacy export")).text
    assert "Admins can read your chip history" in (await ann.types("privacy show")).text
    assert await stored_names(server) == {"Admin"}


async def test_a_new_name_follows_from_any_request(server):
    ann, bob = await server.seats("Ann", "Bob")
    (cy,) = server.members("Cy")
    await cy.types("preferences", dms=False)
    await server.restart()
    for member, name in ((ann, "Anna"), (bob, "Bit (bot)"), (cy, "Cyrus")):
        rename(server, member, name)
        await member.types("help")
    assert await stored_names(server) == {"Anna", "Bit (bot)", "Cyrus"}
    await server.plays("Call")
    assert "Anna" in server.table().text and "(member) Bit" in server.table().text


async def test_a_turn_does_not_look_for_a_name(server, monkeypatch):
    await server.seats("Ann", "Bob")
    with monkeypatch.context() as patch:
        for query in ("find", "load", "save"):
            patch.delattr(players, query)
        await server.plays("Call")
    assert "Check" in server.table().labels


@pytest.mark.parametrize(
    "name",
    ["Bit (bot)", "Ann （ＢＯＴ）", "Bit (b\u200bot)", "Bit (b\u043et)", "Forgotten player", "🎲forgotten  Player2"],
)
def test_no_member_passes_for_a_computer_or_the_forgotten(name):
    assert shown_name(name) == f"(member) {name}"


@pytest.mark.parametrize("name", ["Bit", "Abbot", "Robot (Bo)", "Forgotten Hero", "🎲"])
def test_other_names_are_left_alone(name):
    assert shown_name(name) == name
