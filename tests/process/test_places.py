"""The real process, in threads and announcement channels."""

import discord
from simcord.backend.models import Overwrite

from bot.demo.loopback.threads import ANNOUNCEMENTS
from tests.process.loopback import MODAL

PUBLIC, PRIVATE = 11, 12


def thread_of(rig, member, kind):
    return rig.backend.create_thread(rig.channel.id, "game", member.id, type=kind)


async def answer(rig, asked):
    return await rig.until(lambda: asked.private)


async def test_a_private_thread_without_the_bot_is_found_out_at_open_and_at_resume(rig):
    await rig.start()
    (host,), bot = rig.members("Host"), rig.backend.bot_user.id
    thread = thread_of(rig, host, PRIVATE)
    for command in ("poker open", "tournament create"):
        assert f"Mention <@{bot}> here to add me" in await answer(rig, host.types(command, at=thread))
    assert rig.stored_tables() == []

    rig.backend.add_thread_member(thread.id, bot)
    players = await rig.seats("Ann", "Bob", at=thread)
    first = rig.on_turn(thread)
    (second,) = set(players) - {first}
    rig.backend.remove_thread_member(thread.id, bot)
    await first.types("call", at=thread)
    await rig.until(lambda: rig.stored_tables()[0].get("paused") == "access")
    for command in ("check", "poker resume"):
        assert (await answer(rig, second.types(command, at=thread))).count("to add me") == 1
    rig.backend.add_thread_member(thread.id, bot)
    await second.types("poker resume", at=thread)
    await rig.until(lambda: rig.on_turn(thread) is second)


async def test_a_thread_locked_during_a_pause_is_found_out_at_resume(rig):
    await rig.start()
    thread = thread_of(rig, *rig.members("Host"), PUBLIC)
    ann, _ = await rig.seats("Ann", "Bob", at=thread, deal=False)
    await ann.types("poker pause", at=thread)
    rig.backend.edit_channel(thread.id, {}, thread_metadata={"locked": True})
    assert "Ask a moderator to unlock it" in await answer(rig, ann.types("poker resume", at=thread))


async def test_a_thread_has_pictures_though_its_channel_is_read_only(rig):
    await rig.start()
    read_only = Overwrite(rig.guild.id, 0, allow=0, deny=discord.Permissions(send_messages=True).value)
    rig.backend.edit_channel(rig.channel.id, {}, overwrites=[read_only])
    thread = thread_of(rig, *rig.members("Host"), PUBLIC)
    await rig.seats("Ann", "Bob", at=thread)
    assert rig.table(thread).message.attachments


async def test_a_tournament_in_an_announcement_channel_keeps_to_one_table(rig):
    await rig.start()
    news = rig.backend.create_channel(rig.guild.id, "news", type=ANNOUNCEMENTS)
    players = rig.members("Ann", "Bob", "Cy")
    await players[0].types("tournament create", at=news, seats=2)
    (lobby,) = await rig.until(lambda: rig.messages(news))
    for player in players:
        await answer(rig, player.clicks(lobby, "Register"))
    assert "announcement channel" in await answer(rig, players[0].clicks(lobby, "Start"))


async def test_the_box_for_an_amount_has_a_label_of_its_own(rig):
    await rig.start()
    await rig.seats("Ann", "Bob", betting="no-limit")
    table, bodies = rig.table(), []
    rig.discord.on_call = lambda method, path, body: bodies.append(body)
    label = next(each for each in table.labels if table.route(each).startswith("box"))
    assert (await rig.on_turn().clicks(table, label)).kind == MODAL
    (row,) = next(body for body in bodies if body and body.get("type") == MODAL)["data"]["components"]
    assert row["type"] == 18 and row["label"]
