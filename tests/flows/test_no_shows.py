"""Those who register and never come hold nobody up, and win nothing."""

import re

import pytest

from bot.game.durations import DAY, MINUTE
from tests.engine.felt import stacked
from tests.flows.test_host_powers import confirms, dealt
from tests.flows.test_tournaments import FAST, play_until, signed_up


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
    assert "never came" in server.said()
    status = (await present[0].types("tournament status")).text
    assert "2 of 2 left" in status and "Prize pool** 1,000" in status


async def test_a_no_show_has_until_registration_closes_and_coming_back_keeps_the_seat(server):
    _, (ann, bob, cy, dee) = await dealt(server, 4, level_length="2m", late=2)
    await play_for(server, [ann, bob], 3 * MINUTE)
    await cy.clicks(server.table(), "I'm back")
    await play_for(server, [ann, bob, cy], 90)
    assert [await cy.chips(), await dee.chips()] == [(9500, 500), (10_000, 0)]


async def test_a_no_show_who_is_blinded_away_takes_no_place(server):
    _, (ann, bob, cy) = await dealt(server, 3, payouts="50/30/20", **FAST)
    await cy.types("poker sitout")
    await play_for(server, [ann, bob], 3 * MINUTE, ("Check", "Call"))
    assert await cy.chips() == (10_000, 0) and "Out: 3rd" not in server.said() and "Level 2" not in server.said()


FLIP = FAST | {"levels": "100/200"}


async def test_sitting_out_of_a_lost_all_in_gets_no_refund(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    _, players = await dealt(server, 2, **FLIP)
    loser = next(player for player in players if "K" in player.dms[-1].text.split("Your cards:")[1][:8])
    await loser.types("poker sitout")
    await server.wait(20)
    assert await loser.chips() == (9500, 0)


async def test_a_no_show_is_not_dealt_an_all_in_that_they_could_only_win(server):
    lobby, (ann, bob) = await signed_up(server, 2, **FLIP)
    await ann.clicks(lobby, "Start")
    await ann.types("poker sitout")
    await server.wait(30)
    assert server.truth.rows("SELECT number FROM hands") == []
    assert [await ann.chips(), await bob.chips()] == [(10_000, 0)] * 2


async def test_the_only_one_who_came_wins_nothing_from_the_others(server):
    _, (ann, bob) = await dealt(server, 2, speed="turbo")
    await play_for(server, [ann], 6 * MINUTE)
    assert [await ann.chips(), await bob.chips()] == [(10_000, 0)] * 2
    gone, why, end = (
        each.text for each in server.messages() if re.search("Taken out|Fewer|refunded in full", each.text)
    )
    assert f"never came: {bob.name}." in gone and "Fewer than two players are left" in why and "cancelled" in end


@pytest.mark.parametrize("field", [2, 4])
async def test_players_paused_before_their_first_move_are_not_said_to_have_stayed_away(server, field):
    _, players = await dealt(server, field)
    await server.restart(down_for=10 * MINUTE)
    await server.wait(7 * DAY)
    assert "play stopped for seven days before their first move" in server.said()
    assert "never came" not in server.said() and "Fewer than two players are left" in server.said()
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
    await dealt(server, 3, buyin="0", **FAST)
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert points(server) == [0, 0, 0] and "No points" in server.said()


async def test_four_entrants_earn_no_points_if_one_never_moved(server):
    lobby, players = await signed_up(server, 4, buyin="0", **FAST)
    await players[0].clicks(lobby, "Start")
    await confirms(server.admin(), "tournament remove", player=players[3])
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert points(server) == [0, 0, 0, 0]
