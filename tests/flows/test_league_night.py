import discord

from bot.game.durations import DAY, HOUR
from tests.flows.test_tournaments import FAST, play_until, signed_up


def role_pings(server):
    posts = [each.json for each in server.env.http_requests if each.method == "POST" and each.json]
    mentions = [post.get("data", post).get("allowed_mentions", {}) for post in posts]
    return [str(role) for each in mentions for role in (*each.get("roles", ()), *each.get("parse", ()))]


async def test_a_weekly_league_from_the_invitation_to_its_end(server):
    admin, (ann, bob) = server.admin(), server.members("Ann", "Bob")
    role = server.guild.create_role("League", mentionable=True)
    league = {"name": "Friday *League*", "repeat": "weekly", "notify": role}
    assert "no time zone" in (await ann.types("tournament create", start="fri 8pm", **league)).text
    (zone,) = await admin.actor.autocomplete(server.channel, "settings set", "timezone", "berl")
    assert "Europe/Berlin" in (await admin.types("settings set", timezone=zone["value"])).text
    lobby = await ann.types("tournament create", start="tomorrow 11pm", **league)
    assert r"Friday \*League\*: sign up" in lobby.text and "at 23:00 Berlin time" in lobby.text
    await bob.clicks(lobby, "Register")
    await bob.types("tournament status")
    assert role_pings(server) == [str(role.id)]

    await ann.types("tournament reschedule", start="in 25h")
    assert f"<@{bob.id}>" in server.messages()[-1].text and "moved by Ann" in server.messages()[-1].text
    await server.wait(DAY)
    assert len(role_pings(server)) == 2
    await server.restart(down_for=HOUR)
    await server.wait(1)
    *_, result, lobby = server.messages()
    assert "refunded" in result.text and "Players (0)" in lobby.text and len(role_pings(server)) == 3

    assert "Stop repeating" in (await ann.types("privacy forget")).text
    assert "Only the tournament's host" in (await bob.clicks(lobby, "Stop repeating")).text
    await ann.clicks(await ann.types("tournament cancel"), "Only this one")
    lobby = server.messages()[-1]
    await ann.clicks(await ann.clicks(lobby, "Stop repeating"), "Confirm")
    assert "Repeats" not in lobby.text and "stopped from repeating by Ann" in server.messages()[-1].text
    await server.restart(down_for=20 * DAY)
    assert not server.directory.tournaments


async def test_a_role_is_pinged_only_while_the_host_may_mention_it(server):
    everyone, quiet = server.guild.default_role, server.guild.create_role("Quiet")
    server.backend.guilds[server.guild.id].roles[everyone.id].permissions &= ~discord.Permissions.mention_everyone.flag
    crier = server.guild.create_role("Crier", permissions=discord.Permissions(mention_everyone=True))
    (ann,), (bob,) = server.members("Ann", roles=[crier]), server.members("Bob")
    for role in (quiet, everyone):
        assert "You may not mention" in (await bob.types("tournament create", notify=role)).text
    await ann.types("tournament create", notify=everyone, start="tomorrow 11pm utc", repeat="weekly")
    await ann.clicks(await ann.types("tournament cancel"), "Only this one")
    assert role_pings(server) == ["everyone"] * 2
    server.backend.guilds[server.guild.id].members[ann.id].role_ids.remove(crier.id)
    await ann.clicks(await ann.types("tournament cancel"), "Only this one")
    assert "Players (0)" in server.messages()[-1].text and len(role_pings(server)) == 2


async def test_cancelling_for_good_leaves_the_channel_free(server):
    (ann,) = server.members("Ann")
    await ann.types("tournament create", start="fri 8pm Berlin", repeat="fortnightly")
    assert "every other Friday at 20:00 Berlin time" in server.said()
    await ann.clicks(await ann.types("tournament cancel"), "This and all later ones")
    assert not server.directory.tournaments


async def test_a_friendly_with_one_rebuy_each_refuses_a_second_and_is_in_no_standings(server):
    lobby, players = await signed_up(server, 4, rebuys=5, max_rebuys=1, counts=False, **FAST)
    await players[0].clicks(lobby, "Start")
    director = server.directory.tournaments[server.channel.id]
    await play_until(server, lambda: director.view.placed)
    loser = next(player for player in players if player.id == director.view.placed[0].person.user)
    await loser.clicks(lobby, "Rebuy")
    assert await loser.chips() == (9000, 1000)
    await play_until(server, lambda: any(each.person.user == loser.id for each in director.view.placed))
    assert not director.view.over and "rebuy" in (await loser.clicks(lobby, "Rebuy")).text
    assert await loser.chips() == (9000, 1000)  # The audit counts an entry until the pool is paid.
    await play_until(server, lambda: director.view.over)
    board = (await players[0].types("standings", board="tournaments")).text
    assert not any(player.name in board for player in players)
