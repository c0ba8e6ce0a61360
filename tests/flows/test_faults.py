"""Restarts, and Discord's errors one at a time."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.engine.dealer import Dealer
from bot.game.durations import MINUTE
from bot.services import opening
from bot.storage import database
from tests.engine.felt import stacked

EDIT = "PATCH", "/channels/*/messages/*"
ANSWER = "POST", "/interactions/*/callback"


def tamper(server, sql):
    with closing(sqlite3.connect(server.settings.database)) as db, db:
        db.execute(sql)


async def test_a_restart_keeps_the_cards_the_buttons_and_gives_a_fresh_clock(server):
    ann, bob = await server.seats("Ann", "Bob", game="triple-draw")
    await server.plays("Call", "Check")
    menu = await bob.clicks(server.table(), "Draw")
    await bob.picks(menu, "1")
    await server.wait(50)
    await server.restart(down_for=30)
    await server.wait(59)
    await bob.clicks(menu, "Throw")
    assert len(set(menu.cards) & set(bob.dms[0].cards)) == 4
    assert (await ann.types("cards")).cards == ann.dms[0].cards and len(ann.dms) == 1
    await server.check_down()
    assert len([each for each in server.messages() if "hand #1" in each.text]) == 1


async def test_after_long_downtime_a_short_clock_comes_back_paused(server):
    ann, bob = await server.seats("Ann", "Bob")
    await server.restart(down_for=3 * MINUTE)
    assert "bot was down" in server.table().text
    await bob.clicks(server.table(), "Resume")
    assert server.on_turn() is ann


async def test_a_long_think_is_not_downtime(server):
    ann, _ = await server.seats("Ann", "Bob", clock="10m")
    await server.wait(5 * MINUTE)
    await server.restart(down_for=10)
    assert server.on_turn() is ann


async def test_a_fault_stops_its_own_table_alone(server, monkeypatch):
    other = server.guild.create_text_channel("other")
    ann, _ = await server.seats("Ann", "Bob")
    await server.seats("Cy", "Dee", at=other, clock="off")
    server.errors_expected = 2
    with monkeypatch.context() as broken:
        broken.setattr(Dealer, "_carry_on", lambda self: self.no_such_thing if self.hand.phase == "over" else None)
        assert "went wrong" in (await ann.types("fold")).text
        await server.wait(60)
        await server.plays("Call", at=other)
    assert "something went wrong" in server.table().text
    await ann.types("poker resume")
    await server.plays("Fold")
    assert await ann.chips() == (9000, 995)


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_a_failed_dm_points_to_my_cards_once(server, code):
    ann, bob = await server.seats("Ann", "Bob", deal=False)
    server.fail("POST", f"/channels/{bob.dm_channel}/messages", 400, code, times=None)
    await ann.clicks(server.table(), "Deal")
    await server.plays("Fold")
    await server.next_hand()
    assert server.said().count("I couldn't DM you") == 1 and server.on_turn() is bob


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_table_that_cannot_be_edited_is_posted_again(server, code):
    ann, bob = await server.seats("Ann", "Bob")
    server.fail(*EDIT, 400, code)
    await ann.types("call")
    assert server.on_turn() is bob and len(server.messages()) == 1


async def test_a_deleted_table_comes_back_at_once_with_a_fresh_clock(server):
    ann, _ = await server.seats("Ann", "Bob")
    await server.wait(50)
    server.backend.delete_message(server.channel.id, server.table().id)
    await server.wait(59)
    assert server.on_turn() is ann


@pytest.mark.parametrize("how", ["event", "error", "removed"])
async def test_a_lost_channel_settles_the_hand_and_returns_the_chips(server, how):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    ann, bob = await server.seats("Ann", "Bob")
    await server.plays("Call")
    if how == "event":
        server.backend.delete_channel(server.channel.id)
    elif how == "error":
        server.fail("*", f"/channels/{server.channel.id}/*", 404, 10003, times=None)
        await bob.types("raise")
    else:
        server.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.wait(0)
    assert [await ann.chips(), await bob.chips()] == [(9990, 0), (10_010, 0)]
    assert server.directory.tables == {}


@pytest.mark.parametrize("code", [50001, 50013, 160005])
async def test_lost_access_pauses_the_table_without_hammering_discord(server, code):
    await server.set_pictures(True)
    ann, bob = await server.seats("Ann", "Bob")
    server.fail(*EDIT, 403, code, times=None)
    await ann.types("call")
    await server.wait(30 * MINUTE)
    assert sum(call.method == "PATCH" for call in server.env.http_requests) <= 4
    server.backend.faults.clear()
    await bob.types("poker resume")
    assert server.on_turn() is bob and "table.png" in server.table().files


@pytest.mark.parametrize("code", [10062, 40060])
async def test_an_answer_that_is_too_late_still_counts_once(server, code):
    ann, bob = await server.seats("Ann", "Bob")
    server.fail(*ANSWER, 404, code)
    await ann.clicks(server.table(), "Call")
    assert server.on_turn() is bob and server.table().text.count("Ann calls") == 1
    ann.result._interaction.responded = True


@pytest.mark.parametrize("code", [10015, 50027])
async def test_a_dead_token_ends_a_panel_and_nothing_else(server, code):
    ann, _ = await server.seats("Ann", "Bob")
    await ann.clicks(server.table(), "My cards")
    server.fail("PATCH", "/webhooks/*", 404, code, times=None)
    await server.check_down()
    assert sum(call.path.endswith("@original") for call in server.env.http_requests) == 1


@pytest.mark.parametrize("code", [40005, 400001])
async def test_a_refused_upload_shows_the_text_alone(server, code):
    await server.set_pictures(True)
    ann, bob = await server.seats("Ann", "Bob")
    server.fail(*ANSWER, 400, code)
    assert len((await ann.clicks(server.table(), "My cards")).cards) == 2
    server.fail(*ANSWER, 400, code)
    server.fail(*EDIT, 400, code)
    await ann.clicks(server.table(), "Call")
    assert server.on_turn() is bob and not server.table().files


async def test_play_goes_on_without_attach_files(server):
    await server.set_pictures(True)
    channel = server.channel_without("attach_files")
    ann, _ = await server.seats("Ann", "Bob", at=channel)
    assert not (await ann.clicks(server.table(channel), "My cards")).files
    assert not (await server.check_down(channel)).files


async def test_a_turn_that_was_never_shown_has_no_clock(server):
    ann, bob = await server.seats("Ann", "Bob")
    server.fail(*EDIT, 503, times=None)
    await ann.types("raise")
    await server.wait(10 * MINUTE)
    server.backend.faults.clear()
    await server.wait(MINUTE)
    assert server.on_turn() is bob


async def test_nobody_is_timed_out_while_discord_is_down(server):
    ann, _ = await server.seats("Ann", "Bob")
    server.fail("*", "*", 503, times=None)
    await server.wait(10 * MINUTE)
    server.backend.faults.clear()
    await server.wait(45)
    assert server.on_turn() is ann and "Ann folds" not in server.said()


async def test_one_members_flood_is_turned_away_and_spends_few_calls(server):
    ann, _ = await server.seats("Ann", "Bob")
    (pest,) = server.members("Pest")
    before = len(server.env.http_requests)
    answers = [await pest.types("poker table") for _ in range(60)]
    assert "too many requests" in answers[-1].text
    assert sum(call.path.startswith("/channels") for call in server.env.http_requests[before:]) < 10
    assert "You call" in (await ann.types("call")).text


async def test_a_command_that_had_to_be_deferred_still_gets_its_table(server, monkeypatch):
    open_table = opening.open_table

    async def slowly(*arguments):
        await asyncio.sleep(2)
        return await open_table(*arguments)

    monkeypatch.setattr(opening, "open_table", slowly)
    await server.members("Ann")[0].types("poker open")
    await server.wait(2)
    assert "Deal" in server.table().labels


async def test_a_start_with_a_locked_database_still_shows_its_tables(server, monkeypatch):
    ann, _ = await server.seats("Ann", "Bob")
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(server.settings.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        await server.restart(down_for=10 * MINUTE)
    assert "You call" in (await ann.types("call")).text
