"""Those who register and never come hold nobody up, and win nothing."""

import re

import pytest

from bot.game.durations import DAY, MINUTE
from tests.engine.felt import stacked
from tests.flows.test_host_powers import dealt
from tests.flows.test_tournaments import FAST, all_come, play_until, shove


async def play_for(server, present, seconds, moves=("Fold", "Check")):
    for _ in range(seconds // 10):
        while server.on_turn() in present:
            await server.plays(next(label for label in server.table().labels if label.startswith(moves)))
        await server.wait(10)


async def test_a_no_show_costs_one_clock_gets_one_dm_and_is_refunded_after_level_one(server):
    _, players = await dealt(server, 4, speed="turbo")
    present, absent = players[:2], players[2:]
    await play_for(server, present, 4 * MINUTE)
    assert server.table().text.count("sitting out") == 2
    assert server.truth.rows("SELECT count(*) FROM hands")[0][0] >= 10
    assert all(len(player.dms) <= 2 for player in absent)
    assert await absent[0].chips() == (9500, 500)
    await play_for(server, present, 90)
    assert [await player.chips() for player in absent] == [(10_000, 0)] * 2
    assert "pressed nothing" in server.said()
    status = (await present[0].types("tournament status")).text
    assert "2 of 2 left" in status and "Prize pool** 1,000" in status


async def test_coming_during_level_one_keeps_the_seat_and_a_no_show_may_register_again(server):
    _, (ann, bob, cy, dee) = await dealt(server, 4, level_length="2m", late=2, clock="30")
    await play_for(server, [ann, bob], 90)
    await cy.clicks(server.table(), "I'm back")
    await play_for(server, [ann, bob, cy], MINUTE)
    assert [await cy.chips(), await dee.chips()] == [(9500, 500), (10_000, 0)]
    await dee.clicks(next(each for each in server.messages() if "Taken out" in each.text), "Register")
    assert await dee.chips() == (9500, 500)


async def test_a_no_show_who_is_blinded_away_takes_no_place(server):
    _, (ann, bob, cy) = await dealt(server, 3, payouts="50/30/20", **FAST)
    await play_for(server, [ann, bob], 4 * MINUTE, ("Check", "Call"))
    assert await cy.chips() == (10_000, 0) and "Out: 3rd" not in server.said() and "Level 2" not in server.said()


FLIP = FAST | {"levels": "100/200"}


async def test_sitting_out_of_a_lost_all_in_gets_no_refund(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    _, players = await dealt(server, 2, **FLIP)
    await all_come(players)
    loser = next(player for player in players if "K" in player.dms[-1].text.split("Your cards:")[1][:8])
    await loser.types("poker sitout")
    await server.wait(20)
    assert await loser.chips() == (9500, 0)


@pytest.mark.parametrize("hands", [["Ac Ad", "Kc Kd"], ["Kc Kd", "Ac Ad"]])
async def test_a_no_show_whose_blind_puts_them_all_in_neither_wins_nor_loses(server, hands):
    server.dice.decks.append(stacked(hands, "x 2c 7d 9h x Js x 4c"))
    _, players = await dealt(server, 2, **FLIP)
    await server.wait(20)
    assert server.truth.rows("SELECT number FROM hands") == [(1,)]
    assert [await player.chips() for player in players] == [(10_000, 0)] * 2


async def test_the_only_one_who_came_wins_nothing_from_the_others(server):
    _, (ann, bob) = await dealt(server, 2, speed="turbo")
    await play_for(server, [ann], 6 * MINUTE)
    assert [await ann.chips(), await bob.chips()] == [(10_000, 0)] * 2
    gone, why, end = (
        each.text for each in server.messages() if re.search("Taken out|Fewer|refunded in full", each.text)
    )
    assert f"since the start: {bob.name}." in gone and "Fewer than two players are left" in why and "cancelled" in end


@pytest.mark.parametrize("field", [2, 4])
async def test_players_who_were_paused_before_they_had_come_are_refunded(server, field):
    _, players = await dealt(server, field)
    await server.restart(down_for=10 * MINUTE)
    await server.wait(7 * DAY)
    assert "pressed nothing since the start" in server.said() and "Fewer than two players are left" in server.said()
    assert [await player.chips() for player in players] == [(10_000, 0)] * field


async def test_if_nobody_comes_everybody_is_refunded(server):
    _, players = await dealt(server, 3)
    await server.wait(10 * MINUTE)
    assert "everybody is away" in server.table().text
    await server.wait(7 * DAY)
    assert [await player.chips() for player in players] == [(10_000, 0)] * 3


def points(server):
    return sorted(each for (each,) in server.truth.rows("SELECT points FROM finishes"))


async def test_three_players_earn_no_points(server):
    _, players = await dealt(server, 3, buyin="0", **FAST)
    await all_come(players)
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert points(server) == [0, 0, 0] and "No points" in server.said()


async def test_four_entrants_earn_no_points_if_one_never_moved(server):
    _, players = await dealt(server, 4, buyin="0", **FAST)
    await all_come(players)
    await players[3].types("poker sitout")
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert points(server) == [0, 0, 0, 0]


async def test_who_sits_out_while_others_bust_has_their_buy_in_at_stake(server):
    _, (ann, bob, cy) = await dealt(server, 3, speed="turbo")
    await cy.types("poker sitout")
    await play_for(server, [ann, bob], 6 * MINUTE)
    assert "**Level 2**" in server.said() and await cy.chips() == (9500, 500)


async def test_who_only_reads_their_cards_is_not_refunded(server):
    _, (ann, bob, cy) = await dealt(server, 3, level_length="1 hand", clock="30")
    await cy.types("cards")
    await play_for(server, [ann, bob], 50)
    assert "**Level 2**" in server.said() and await cy.chips() == (9500, 500)


async def test_a_no_show_cannot_wait_for_others_to_bust_and_then_come_for_a_prize(server):
    _, (ann, bob, cy, dee) = await dealt(server, 4, payouts="50/30/20", **FAST)
    while not server.directory.tournaments[server.channel.id].view.placed:
        await (shove(server) if server.on_turn() in (ann, bob) else server.wait(4))
        if server.on_turn() is cy:
            await server.plays("Fold" if "Fold" in server.table().labels else "Check")
    assert await dee.chips() == (10_000, 0) and "Level 2" not in server.said()
    assert "registration is closed" in (await dee.types("poker join")).text
