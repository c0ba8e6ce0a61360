import discord

from bot.ui.transport import permissions
from tests.screen import Shown


async def test_the_self_check_passes_with_only_the_permissions_of_the_invite(rig):
    rig.environment["CLOCK_SPEED"] = "4"
    rig.guild.default_message_notifications = discord.NotificationLevel.only_mentions.value
    for role in rig.guild.roles.values():
        role.permissions = discord.Permissions(**dict.fromkeys(permissions.ALL, True)).value
    (admin,) = rig.members("Admin")
    rig.guild.owner_id = admin.id
    await rig.start()

    def showing(words):
        shown = [Shown(rig, each) for each in rig.backend.messages[rig.channel.id].values()]
        return next((each for each in shown if words in each.text), None)

    rig.backend.advance_clock(max(0, (discord.utils.utcnow() - rig.backend.clock.now()).total_seconds()))
    await admin.types("selfcheck")
    await admin.clicks(await rig.until(lambda: showing("1 of 4")), "Begin")
    menu = await rig.until(lambda: showing("2 of 4"))
    await admin.picks(menu, menu.rows[0][0]["custom_id"], "change")
    await admin.clicks(await rig.until(lambda: showing("3 of 4")), "It was steady")
    last = await rig.until(lambda: showing("4 of 4"))
    await admin.clicks(last, "Open the box")
    await admin.fills_in(last, last.route("Open the box").replace("box", "typed"), "hello")
    report = await rig.until(lambda: showing("```"))

    assert "all 25 steps passed" in report.text, report.text
    assert list(rig.backend.messages[rig.channel.id]) == [report.id] and report.private and not admin.dms
    (thread,) = rig.guild.thread_ids
    assert rig.backend.channels[thread].thread_metadata.archived and not rig.backend.messages[thread]
    assert rig.discord.statuses[400] == 1  # The edit in the archived thread.


async def test_doctor_finds_an_endpoint_url_which_would_keep_the_command_from_the_bot(rig):
    rig.discord.application = {"interactions_endpoint_url": "https://example.com/secret"}
    code, printed = await rig.command("doctor")
    assert code == 1 and "Clear the Interactions Endpoint URL" in printed and "secret" not in printed
