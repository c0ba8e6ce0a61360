"""The real process, against what Discord refuses or delays, and against a thumb that taps twice."""

import asyncio

import discord
from simcord.backend.models import Overwrite

from bot.demo.loopback.refusals import VOICE
from tests.process.rig import THINKING


async def test_a_tap_that_overlaps_the_first_or_follows_it_is_answered_and_ignored(rig):
    rig.environment["DOUBLE_TAP_SECONDS"] = "600"  # So that a busy machine cannot outlast it.
    await rig.start()
    ann, bob = await rig.seats("Ann", "Bob", deal=False)
    await ann.types("poker deal")
    await rig.until(rig.on_turn)
    if rig.on_turn() is bob:  # He has pressed Join.
        await bob.types("raise", to="20")
        await rig.until(lambda: rig.on_turn() is ann)
    table = rig.table()
    taps = await asyncio.gather(ann.clicks(table, "Fold"), ann.clicks(table, "Fold"))
    await rig.until(lambda: "Show cards" in table.labels)
    before = table.text
    taps.append(await ann.clicks(table, "Show cards"))
    assert all(tap.kind and not tap.private for tap in taps) and table.text == before


async def test_the_draw_menu_is_accepted_and_a_file_is_never_the_first_answer(rig):
    await rig.start()
    await rig.seats("Ann", "Bob", game="draw")
    await rig.plays("Call")
    await rig.plays("Check")
    player = rig.on_turn()
    assert "Pick the cards" in (await player.clicks(rig.table(), "Draw")).private
    for label in ("Stand pat", "Stand pat", "Check", "Check"):
        await rig.plays(label)

    ann, bob = rig.everyone.values()
    for member, command in ((ann, "hands"), (ann, "hand"), (bob, "privacy export")):
        asked = await member.types(command)
        await rig.until(lambda asked=asked: asked.private)
        answer = [each for each in rig.backend.messages[rig.channel.id].values() if each.is_ephemeral][-1]
        assert (asked.kind, asked.upload) == (THINKING, 0) and answer.attachments
        assert not answer.attachments[0]["filename"].endswith(".png")

    asked = await ann.types("standings", csv=True)
    await rig.until(lambda: "standings.csv" in rig.messages()[-1].files)
    assert asked.upload == 0


async def test_a_table_outlives_a_dead_connection_and_too_many_edits(rig):
    rig.environment |= {"SILENCE_SECONDS": "1", "CLOCK_SPEED": "10"}
    await rig.start()
    await rig.seats("Ann", "Bob", clock="10m")
    first, socket = rig.on_turn(), rig.discord.gateway.socket
    rig.discord.swallows = "PATCH"
    await first.types("call")
    await rig.until(lambda: rig.on_turn() is not first)
    assert not rig.discord.swallows and rig.discord.gateway.socket is socket  # A quiet gateway is not timed out.

    old = rig.table().id
    rig.discord.worn_out.add(old)
    await rig.on_turn().types("check")
    await rig.until(lambda: rig.table().id != old)
    assert rig.discord.statuses[429] == 1


async def test_a_voice_channels_chat_needs_connect(rig):
    await rig.start()
    barred = Overwrite(rig.backend.bot_user.id, 1, allow=0, deny=discord.Permissions(connect=True).value)
    voice = rig.backend.create_channel(rig.guild.id, "talk", type=VOICE)
    rig.backend.edit_channel(voice.id, {}, overwrites=[barred])
    asked = await rig.members("Host")[0].types("poker open", at=voice)
    assert "Connect" in asked.private and rig.stored_tables() == []

    allowed = Overwrite(rig.backend.bot_user.id, 1, allow=barred.deny, deny=0)
    rig.backend.edit_channel(voice.id, {}, overwrites=[allowed])
    await rig.seats("Ann", "Bob", at=voice)
    await rig.plays("Call", at=voice)
