"""The real process, when the gateway fails or is late."""

from types import SimpleNamespace

import pytest

from bot.demo.loopback.server import DEADLINE
from bot.game.durations import DAY
from bot.gateway import login_wait
from tests.process.rig import THINKING
from tests.screen import Shown


async def test_no_fault_of_the_gateway_ends_the_process(rig):
    rig.environment["SLEEP_SPEED"] = "1000"
    await rig.start()
    await rig.seats("Ann", "Bob", stakes="1/2", betting="no-limit")
    faults = [(4000, [503, 4000]), (4000, [503, 1000]), (4000, ["not JSON"]), (4010, []), (4000, [4012])]
    for (code, then), move in zip(faults, ["Call", "Check", "Check", "Check", "Check"], strict=True):
        rig.discord.gateway.faults = then
        await rig.discord.gateway.drop(code)
        await rig.until(lambda: rig.discord.gateway.connected or rig.process.returncode is not None)
        assert rig.process.returncode is None and not rig.discord.gateway.faults, rig.log
        await rig.plays(move)


@pytest.mark.parametrize(
    ("code", "cause"), [(4004, "rejected DISCORD_TOKEN"), (4013, "intents"), (4014, "intents"), (4010, "DISCORD_TOKEN")]
)
async def test_a_refused_token_or_intent_stops_it_with_the_cause(rig, code, cause):
    rig.environment["SLEEP_SPEED"] = "1000"
    await rig.start()
    rig.discord.gateway.token = "reset.by.its.owner"
    await rig.discord.gateway.drop(code)
    await rig.until(lambda: rig.process.returncode is not None)
    assert rig.process.returncode == 1 and cause in rig.log.splitlines()[-1]


async def test_lost_sessions_do_not_use_up_the_log_ins(rig):
    rig.environment["SLEEP_SPEED"] = "1000"
    await rig.start()
    rig.discord.gateway.keeps_sessions = False
    await rig.discord.gateway.drop()
    await rig.until(lambda: rig.discord.gateway.logins_left == 998)
    assert "daily limit" not in rig.log

    rig.discord.gateway.logins_left = 864
    await rig.discord.gateway.drop()
    await rig.until(lambda: rig.discord.gateway.logins_left == 863)
    assert "Waiting 100 seconds to log in" in rig.log


def test_a_day_of_failures_leaves_a_log_in():
    limits, left = SimpleNamespace(total=1000, remaining=1000), DAY
    while left > 0:
        limits.reset_after = left * 1000
        left -= login_wait(limits) + 0.001
        limits.remaining -= left > 0
    assert 1 <= limits.remaining < 10


def late(rig, *commands):
    """Typed longer ago than Discord's deadline."""
    rig.backend.clock.elapsed -= DEADLINE + 1
    asked = [member.types(command) for member, command in commands]
    rig.backend.clock.elapsed += DEADLINE + 1
    for each in asked:
        each.at -= DEADLINE + 1


@pytest.mark.parametrize("outage", ["dropped", "stalled"])
async def test_commands_that_come_after_their_deadline_are_dropped(rig, outage):
    await rig.start()
    await rig.seats("Ann", "Bob")
    await rig.plays("Call")
    player = rig.on_turn()
    if outage == "stalled":
        release = rig.discord.gateway.stall()
    else:
        rig.discord.gateway.accepts = False
        await rig.discord.gateway.drop()
    late(rig, (player, "check"), (player, "check"))
    if outage == "stalled":
        release()
    rig.discord.gateway.accepts = True
    await rig.until(lambda: rig.log.count("after its deadline") == 2)
    assert "checks" not in rig.table().text
    assert (await player.types("check")).kind != THINKING
    await rig.until(lambda: "checks" in rig.table().text)


async def test_a_replayed_request_that_is_still_in_time_is_carried_out_in_private(rig):
    await rig.start()
    ann, bob = await rig.seats("Ann", "Bob")
    await rig.until(lambda: ann.dms and bob.dms)
    rig.discord.gateway.accepts = False
    await rig.discord.gateway.drop()
    asked = [ann.types("cards"), bob.clicks(rig.table(), "My cards")]
    rig.discord.gateway.accepts = True
    await rig.until(lambda: all(each.private for each in asked))
    assert asked[0].kind == THINKING
    everything = [Shown(rig, each) for each in rig.backend.messages[rig.channel.id].values()]
    for player in (ann, bob):
        held = player.dms[0].text.splitlines()[0]
        assert [each.private for each in everything if held in each.text] == [True]


async def test_a_change_of_discords_clock_drops_nothing(rig):
    await rig.start()
    (ann,) = rig.members("Ann")
    await ann.types("help")
    rig.backend.clock.elapsed -= 3600
    first = await ann.types("help")
    await rig.until(lambda: first.private)
    assert first.kind == THINKING and (await ann.types("help")).kind != THINKING
