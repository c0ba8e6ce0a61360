"""Settings that cannot be read lift no limit, and make no chips."""

import pytest

from tests.flows.test_faults import tamper

WAITS = "cannot read all of this server's poker settings"


async def damage(server, settings):
    tamper(server, f"UPDATE servers SET settings = {settings}")
    server.errors_expected = 1
    await server.restart()


@pytest.mark.parametrize("settings", ["json_set(settings, '$.channels', 'x')", "'nonsense'"])
async def test_a_game_plays_on_and_nothing_opens_until_an_admin_mends_them(server, settings):
    admin, other = server.admin(), server.guild.create_text_channel("other")
    await admin.types("settings set", channels=f"<#{server.channel.id}>")
    ann, _ = await server.seats("Ann", "Bob")
    await damage(server, settings)
    await server.restart()
    for command in ("poker open", "tournament create"):
        refusal = await ann.types(command, at=other)
        assert WAITS in refusal.text and "/settings set" in refusal.text
    await server.check_down()
    assert "`channels`" in (await admin.types("settings show")).text

    mended = await admin.types("settings set", channels=f"<#{other.id}>")
    assert "mended" in mended.text and "`channels`" not in mended.text
    await server.restart()
    await ann.opens(at=other)
    assert "could not be read" not in (await admin.types("settings show")).text


async def test_the_other_settings_hold_and_the_admin_is_told_which_went_back_to_its_default(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await admin.types("settings set", bankroll="500", topup_below="600", topup_to="700", cap=6)
    await damage(server, "json_set(settings, '$.cap', -1)")
    await ann.types("chips topup")
    assert await ann.chips() == (700, 0)
    mended = await admin.types("settings set", clock="90")
    assert "now have their defaults: `cap`." in mended.text and "**Starting bankroll** 500" in mended.text


async def test_no_top_up_or_reset_goes_by_a_lost_setting(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await admin.types("settings set", bankroll="500", topup_below="off")
    await admin.types("season start", name="Spring")
    await admin.types("chips grant", player=ann, amount="1")
    await damage(server, "json_set(settings, '$.topup_below', 'x', '$.bankroll', 'x')")
    assert WAITS in (await ann.types("chips topup")).text
    assert WAITS in (await admin.clicks(await admin.types("season end", reset=True), "Confirm")).text
    assert await ann.chips() == (501, 0)
