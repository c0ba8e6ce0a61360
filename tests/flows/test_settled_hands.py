"""A hand that is dealt is settled, whatever becomes of its channel."""

import pytest

from tests.engine.felt import stacked
from tests.flows.test_host_powers import BOARD, all_playing, confirms, with_one_out
from tests.flows.test_tournaments import FAST, shove


def stored_hands(server):
    return [number for (number,) in server.truth.rows("SELECT number FROM hands")]


def deny_access(server):
    server.fail("*", f"/channels/{server.channel.id}/*", 403, 50001, times=None)


@pytest.mark.parametrize("deleted", [True, False])
async def test_an_all_in_is_dealt_out_with_no_channel_and_its_result_goes_by_dm(server, deleted):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], BOARD))
    ann, bob = await server.seats("Ann", "Bob", betting="no-limit", stakes="100/200", buyin="1000")
    await shove(server)
    await shove(server)
    if deleted:
        server.backend.delete_channel(server.channel.id)
    else:
        deny_access(server)
    await server.wait(2)
    assert stored_hands(server) == [1]
    assert [sum(await ann.chips()), sum(await bob.chips())] == [9000, 11_000]
    assert ann.inbox[-1].text.startswith("You lost **1,000**") and bob.inbox[-1].text.startswith("You won **1,000**")
    assert "a pair of aces" in ann.inbox[-1].text


async def test_deleting_a_tournaments_channel_refunds_nobody_who_is_out(server):
    winner, folder, loser = await with_one_out(server)
    server.backend.delete_channel(server.channel.id)
    await server.wait(1)
    assert [await each.chips() for each in (winner, folder, loser)] == [(10_600, 0), (9900, 0), (9500, 0)]
    assert "You came 3rd of 3" in loser.inbox[-1].text and "wins **1,100**" in winner.inbox[-1].text


async def test_deleting_a_tournaments_channel_undoes_no_all_in(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], BOARD))
    await all_playing(server, 2, **FAST)
    kings = server.on_turn()
    await shove(server)
    await shove(server)
    server.backend.delete_channel(server.channel.id)
    await server.wait(1)
    assert stored_hands(server) == [1] and await kings.chips() == (9500, 0)


async def test_close_now_frees_a_channel_that_a_slow_hand_would_keep_for_a_week(server):
    (ann,) = await server.seats("Ann", computers=3, clock="7d")
    admin = server.admin()
    assert (await ann.types("poker close")).labels == []
    await admin.types("poker kick", player=ann)
    answer = await admin.types("poker close")
    assert "Manage Server" in (await ann.clicks_stale(server.table(), answer.route("Close now"))).text
    assert "the table is closed" in (await admin.clicks(answer, "Close now")).text
    assert stored_hands(server) == [1]
    await admin.opens()


async def test_close_now_settles_a_tournaments_hand_before_it_stops(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], BOARD))
    players = await all_playing(server, 2, clock="7d", **FAST)
    admin = server.admin()
    await server.plays("Call")
    await admin.clicks(await confirms(admin, "tournament cancel"), "Close now")
    assert stored_hands(server) == [1] and "wins 40 with a pair of aces" in server.said()
    assert [await player.chips() for player in players] == [(10_000, 0)] * 2
