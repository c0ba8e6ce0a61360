"""The real process, against a Discord on loopback."""

import asyncio
import signal
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest
from simcord.backend.errors import BackendError

from tests.process.chaos import Chaos
from tests.process.rig import UPDATE


async def told(rig, asked, words):
    await rig.until(lambda: asked.private)
    assert words in asked.private


@pytest.mark.parametrize(("how", "code"), [(signal.SIGKILL, -9), (signal.SIGTERM, 0)])
async def test_a_hand_goes_on_with_the_same_cards_and_buttons(rig, how, code):
    await rig.start()
    players = await rig.seats("Ann", "Bob")
    await rig.until(lambda: all(player.dms for player in players))
    await rig.plays("Raise")
    table = rig.table()
    assert await rig.stop(how) == code
    await rig.start()
    await rig.plays("Call")
    for player in players:
        await told(rig, await player.clicks(table, "My cards"), player.dms[0].text.splitlines()[0])
    for _ in range(6):
        await rig.plays("Check")
    assert "Pot: **40**" in table.text and "🏆" in table.text
    assert "table 1 hand 1: finished" in rig.log


@pytest.mark.parametrize("discord_took_it", [False, True])
async def test_a_tournaments_news_is_posted_once_after_a_kill(rig, discord_took_it):
    await rig.start()
    ann, bob = rig.members("Ann", "Bob")
    await ann.types("tournament create")
    (lobby,) = await rig.until(rig.messages)
    for player in (ann, bob):
        await player.clicks(lobby, "Register")
    admit, tries = rig.discord.admit, []

    def kill_at_the_news(call):
        admit(call)
        if "has begun" in str(call.body):
            tries.append(call)
            if len(tries) == 1:
                rig.process.kill()
                if not discord_took_it:
                    raise BackendError(503, 0, "down")

    rig.discord.admit = kill_at_the_news
    ann.clicks(lobby, "Start")
    await rig.process.wait()
    await rig.until(lambda: not rig.discord.gateway.connected)
    assert rig.said().count("has begun") == discord_took_it
    await rig.start()
    await rig.until(lambda: len(tries) == 2 and not rig.query("SELECT * FROM news"))
    assert rig.said().count("has begun") == 1


async def test_sigterm_answers_a_click_that_is_under_way(rig):
    await rig.start()
    players = await rig.seats("Ann", "Bob")
    await rig.until(lambda: all(player.dms for player in players))
    rig.discord.failures = [500]  # discord.py tries again a second later.
    click = rig.on_turn().clicks(rig.table(), "Call")
    await rig.until(lambda: not rig.discord.failures)
    assert await rig.stop(signal.SIGTERM) == 0
    assert click.kind == UPDATE and "calls 5" in rig.table().text
    assert " ERROR " not in rig.log


async def test_requests_at_the_same_instant(rig):
    await rig.start()
    await rig.seats("Ann", "Bob", seats=3)
    await rig.plays("Call")
    player, table = rig.on_turn(), rig.table()
    doubled = await asyncio.gather(player.clicks(table, "Check"), player.clicks(table, "Check"))
    await told(rig, doubled[1], "moved on")
    assert table.text.count("checks") == 1 and rig.on_turn() is player

    joins = await asyncio.gather(*(member.clicks(table, "Join") for member in rig.members("Cy", "Dee")))
    await rig.until(lambda: all(asked.private for asked in joins))
    assert sorted("table is full" in asked.private for asked in joins) == [False, True]

    (eli,) = rig.members("Eli")
    opens = await asyncio.gather(*(eli.types("poker open", at=rig.new_channel(), buyin="6000") for _ in range(2)))
    assert sorted("only 4,000" in asked.private for asked in opens) == [False, True]

    channel = rig.new_channel()
    opens = await asyncio.gather(*(member.types("poker open", at=channel) for member in rig.members("Fay", "Gus")))
    assert sorted("has a table already" in asked.private for asked in opens) == [False, True]
    assert (await rig.chips())["Eli"] == (4000, 6000)


async def test_a_click_racing_the_clock_counts_once(rig):
    rig.environment |= {"CLOCK_SPEED": "100", "HAND_PAUSE_SECONDS": "600"}
    await rig.start()
    await rig.seats("Ann", "Bob", clock="60")
    player, table, clicks = rig.on_turn(), rig.table(), []
    # The bot asks after the channel just as the clock runs out, and that sets off the click.
    rig.discord.on_call = lambda method, *_: method == "GET" and clicks.append(player.clicks(table, "Fold"))
    await rig.until(lambda: clicks and clicks[0].kind and "🏆" in table.text)
    assert table.text.count("folds") == 1
    assert sorted((await rig.chips()).values()) == [(9000, 995), (9000, 1005)]


async def test_nobody_is_timed_out_while_the_gateway_is_down(rig):
    rig.environment |= {"CLOCK_SPEED": "100"}
    await rig.start()
    await rig.seats("Ann", "Bob", clock="100")
    player, checks = rig.on_turn(), []
    rig.discord.gateway.accepts = False
    rig.discord.on_call = lambda method, *_: method == "GET" and checks.append(method)
    await rig.discord.gateway.drop()
    await rig.until(lambda: len(checks) >= 2)
    rig.discord.gateway.accepts = True
    await rig.until(lambda: rig.discord.gateway.connected)
    assert rig.on_turn() is player and "out of time" not in rig.log
    await rig.plays("Call")


async def test_rate_limits_and_server_errors_only_delay_the_table(rig):
    rig.environment |= {"CLOCK_SPEED": "100"}
    await rig.start()
    players = await rig.seats("Ann", "Bob", clock="off")
    await rig.until(lambda: all(player.dms for player in players))
    for status, move in [(429, "call"), (503, "raise"), (500, "raise")]:
        player = rig.on_turn()
        rig.discord.failing = "PATCH"
        rig.discord.failures.append(status)
        await player.types(move)
        await rig.until(lambda player=player: rig.on_turn() is not player)
        assert rig.discord.statuses[status] == 1


@contextmanager
def locked(rig):
    with closing(sqlite3.connect(rig.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(rig):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("the size of another process's files cannot be limited here")
    process, unlimited = psutil.Process(rig.process.pid), psutil.RLIM_INFINITY
    process.rlimit(psutil.RLIMIT_FSIZE, (rig.database.with_name("homegame.db-wal").stat().st_size, unlimited))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))


@pytest.mark.parametrize("trouble", [locked, full])
async def test_an_action_that_cannot_be_stored_is_refused_and_play_goes_on(rig, trouble):
    await rig.start()
    players = await rig.seats("Ann", "Bob")
    await rig.until(lambda: all(player.dms for player in players))
    player, table = rig.on_turn(), rig.table()
    with trouble(rig):
        await told(rig, await player.clicks(table, "Fold"), "nothing has changed")
    assert "folds" not in table.text
    await rig.plays("Fold")
    assert sorted((await rig.chips()).values()) == [(9000, 995), (9000, 1005)]


async def test_on_a_slow_disk_forty_tables_share_their_commits(rig):
    await rig.start()
    channels = [rig.new_channel() for _ in range(40)]
    await asyncio.gather(*(rig.seats("Ann", "Bob", at=channel) for channel in channels))
    await rig.stop()
    rig.environment["COMMIT_SECONDS"] = "0.1"
    await rig.start()
    # One after another, their commits would take longer than Discord's deadline.
    clicks = await asyncio.gather(*(rig.plays("Call", at=channel) for channel in channels))
    assert all(asked.kind and not asked.private for asked in clicks)


async def test_a_flood_is_answered_and_spends_no_rate_limit(rig):
    await rig.start()
    other = rig.new_channel()
    await rig.seats("Ann", "Bob")
    await rig.seats("Cy", "Dee", at=other)
    (pest,), calls = rig.members("Pest"), []
    rig.discord.on_call = lambda method, path, _: path.startswith(f"/channels/{other.id}") and calls.append(path)
    flood = [pest.types("poker table", at=other) for _ in range(200)]
    assert (await rig.plays("Call")).kind
    assert all(asked.kind for asked in await asyncio.gather(*flood))
    assert len(calls) < 20 and rig.discord.statuses[429] == 0


async def test_kills_and_faults_at_random(rig):
    played = await Chaos(rig, seed=1).run(kills=4)
    assert played["tournaments"] and played["moves"]
