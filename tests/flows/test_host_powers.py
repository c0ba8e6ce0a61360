"""A tournament's host can win nothing by their commands, and cannot hold the others up."""

import pytest

from bot.game.durations import DAY, MINUTE
from tests.engine.felt import stacked
from tests.flows.test_tournaments import FAST, places, play_until, shove, signed_up


async def dealt(server, count, **options):
    lobby, players = await signed_up(server, count, **options)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    return lobby, players


async def confirms(member, command, **options):
    return await member.clicks(await member.types(command, **options), "Confirm")


def ballot(server):
    return next(each for each in reversed(server.messages()) if "Accept" in each.labels)


def stored(server):
    return server.truth.documents("tournaments")[0]


async def test_a_host_who_is_playing_removes_nobody(server):
    _, (ann, bob) = await dealt(server, 2)
    assert "that you are playing in" in (await ann.types("tournament remove", player=bob)).text
    panel = await ann.types("cards")
    assert "Manage Server" in (await ann.clicks_stale(panel, f"remove:1:{bob.id}")).text
    assert await bob.chips() == (9500, 500)


async def test_nor_does_a_player_with_the_host_role(server):
    role = server.guild.create_role("Host")
    lobby, (_, bob) = await signed_up(server, 2)
    await server.admin().types("settings set", host_role=role)
    (cy,) = server.members("Cy", roles=[role])
    await cy.clicks(lobby, "Register")
    await cy.clicks(lobby, "Start")
    await server.next_hand()
    assert "Manage Server" in (await cy.types("tournament remove", player=bob)).text
    assert "Ask everybody" in (await cy.types("tournament cancel")).text


async def test_a_host_who_has_removed_a_player_cannot_enter_late(server):
    host, *players = server.members("Host", "Ann", "Bob", "Cy")
    lobby = await host.types("tournament create", late=2)
    for player in players:
        await player.clicks(lobby, "Register")
    await host.clicks(lobby, "Start")
    await confirms(host, "tournament remove", player=players[0])
    assert "cannot enter" in (await host.clicks(lobby, "Register")).text
    assert "cannot enter" in (await players[0].clicks(lobby, "Register")).text


async def test_a_player_removed_from_the_lobby_is_refunded_and_stays_out(server):
    lobby, (ann, bob) = await signed_up(server, 2)
    assert "refunded" in (await confirms(ann, "tournament remove", player=bob)).text
    assert "cannot enter" in (await bob.clicks(lobby, "Register")).text
    assert await bob.chips() == (10_000, 0)


async def test_a_refund_or_a_cancel_promised_before_the_start_is_not_turned_into_something_else(server):
    lobby, (ann, bob, _) = await signed_up(server, 3)
    admin = server.admin()
    removal, cancel = await admin.types("tournament remove", player=bob), await ann.types("tournament cancel")
    assert "refunded" in removal.text
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    assert "nothing was done" in (await admin.clicks(removal, "Confirm")).text
    assert "nothing was done" in (await ann.clicks(cancel, "Confirm")).text
    assert "3 of 3 left" in (await ann.types("tournament status")).text and "asks to cancel" not in server.said()


async def test_a_cancel_is_a_vote_of_everybody_still_in_and_survives_a_restart(server):
    _, (ann, bob, cy) = await dealt(server, 3, clock="off")
    await confirms(ann, "tournament cancel")
    vote = ballot(server)
    assert set(vote.message.ping_user_ids) == {bob.id, cy.id}
    assert "still in have a vote" in (await server.admin().clicks(vote, "Accept")).text
    for _ in range(2):
        assert "Waiting for P2" in (await bob.clicks(vote, "Accept")).text
    await server.restart()
    assert await ann.chips() == (9500, 500)
    await cy.clicks(await cy.types("tournament status"), "Accept")
    assert [await player.chips() for player in (ann, bob, cy)] == [(10_000, 0)] * 3


@pytest.mark.parametrize("declined", [True, False])
async def test_a_vote_ends_by_one_no_or_by_silence_and_cannot_be_asked_again_at_once(server, declined):
    _, (ann, bob) = await dealt(server, 2, clock="off")
    await confirms(ann, "tournament cancel")
    vote = ballot(server)
    await (bob.clicks(vote, "Decline") if declined else server.wait(2 * MINUTE))
    assert "the tournament goes on" in server.said()
    assert "too soon" in (await ann.types("tournament cancel")).text
    await server.wait(10 * MINUTE)
    await confirms(ann, "tournament cancel")
    assert "vote is over" in (await bob.clicks(vote, "Accept")).text
    assert await bob.chips() == (9500, 500)


async def test_the_last_voter_cannot_wait_to_see_an_all_in(server):
    _, (ann, bob) = await dealt(server, 2, **FAST)
    await confirms(ann, "tournament cancel")
    await shove(server)
    assert "vote is over" in (await bob.clicks(ballot(server), "Accept")).text
    assert "The vote on cancelling is off" in server.said()


async def test_manage_server_cancels_at_once_even_when_playing(server):
    lobby, (ann,) = await signed_up(server, 1)
    admin = server.admin()
    await admin.clicks(lobby, "Register")
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    await confirms(admin, "tournament cancel")
    assert await ann.chips() == (10_000, 0)


async def test_anybody_still_in_ends_a_pause_after_ten_minutes_in_all(server):
    _, (ann, bob) = await dealt(server, 2, clock="off")
    await ann.types("tournament pause")
    await server.wait(9 * MINUTE)
    assert "in a minute" in (await bob.clicks(server.table(), "Resume")).text
    await ann.types("tournament resume")
    assert "when this one ends" in (await ann.types("tournament pause")).text
    await server.plays("Fold")
    await server.wait(MINUTE)
    assert "hand #1" in server.table().text
    assert "host" in (await server.members("Cy")[0].types("tournament resume")).text
    await bob.clicks(server.table(), "Resume")
    await server.next_hand()
    assert "hand #2" in server.table().text
    assert "30 minutes of play" in (await ann.types("tournament pause")).text
    await server.wait(30 * MINUTE)
    assert (await ann.types("tournament pause")).text.startswith("Paused")


async def test_an_abandoned_tournament_is_paid_by_the_stacks_and_earned_places_stand(server):
    server.dice.decks.append(stacked(["Kc Kd", "3c 8d", "Ac Ad", "4h 9s"], "x 2c 7d Th x Js x 5c"))
    _, players = await dealt(server, 4, payouts="40/30/20/10", **FAST)
    winner = server.on_turn()
    await shove(server)
    await server.plays("Fold")
    loser = server.on_turn()
    await shove(server)
    folded_big_blind = server.on_turn()
    await server.plays("Fold")
    await play_until(server, lambda: "Out:" in server.said())
    await players[0].types("tournament pause")
    await server.wait(7 * DAY)
    (untouched,) = set(players) - {winner, loser, folded_big_blind}
    # 400 each, and the other 600 by stacks of 220, 100 and 80.
    paid = [(await player.chips())[0] - 9500 for player in (winner, untouched, folded_big_blind, loser)]
    assert paid == [730, 550, 520, 200]
    assert "by the stacks" in server.said()


async def test_the_hand_in_play_is_played_out_when_a_tournament_is_abandoned(server):
    _, players = await dealt(server, 2, **FAST)
    await server.plays("Call")
    raiser = server.on_turn()
    await server.plays("Raise")
    await players[0].types("tournament pause")
    await server.wait(7 * DAY)
    assert await raiser.chips() == (10_100, 0)


async def test_a_removed_player_folds_at_once_and_is_offered_nothing(server):
    lobby, players = await dealt(server, 3, rebuys=3, late=3)
    on_turn = server.on_turn()
    gone = next(player for player in players if player is not on_turn)
    await confirms(server.admin(), "tournament remove", player=gone)
    assert f"{gone.name} folds" in server.table().text and server.on_turn() is on_turn
    assert f"3rd {gone.name}" in (await on_turn.types("tournament status")).text
    assert "removed" in (await gone.types("poker back")).text
    await server.plays("Fold")
    assert "Rebuy for" not in server.said()
    assert "lost all their chips" in (await gone.clicks(lobby, "Rebuy")).text
    assert "cannot enter" in (await gone.clicks(lobby, "Register")).text


async def test_a_removed_player_who_wins_an_all_in_is_still_last(server):
    server.dice.decks.append(stacked(["Kc Kd", "Ac Ad"], "x 2c 7d 9h x Js x 4c"))
    await dealt(server, 2, **FAST)
    gone = server.on_turn()
    await shove(server)
    await confirms(server.admin(), "tournament remove", player=gone)
    other = server.on_turn()
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert f"{gone.name} wins 200 with a pair of aces" in server.said()
    assert [await gone.chips(), await other.chips()] == [(9500, 0), (10_500, 0)]


async def test_a_pause_cannot_put_off_the_end_of_the_last_minute_to_rebuy(server):
    _, (ann, _) = await dealt(server, 2, rebuys=3, **FAST)
    await play_until(server, lambda: "one player is left" in server.said())
    await server.wait(50)
    assert "cannot be paused" in (await ann.types("tournament pause")).text
    await server.wait(10)
    assert "wins the tournament" in server.said()


async def test_being_forgotten_is_no_way_back_into_a_lobby(server):
    _, (ann, bob) = await signed_up(server, 2)
    await confirms(ann, "tournament remove", player=bob)
    assert "Ask again when" in (await bob.types("privacy forget")).text
    await confirms(ann, "tournament cancel")
    assert "You are forgotten" in (await confirms(bob, "privacy forget")).text


async def test_anybody_still_in_calls_the_clock_at_another_table(server):
    await dealt(server, 4, seats=2, clock="off")
    here, there = places(server)
    await server.wait(5 * MINUTE)
    slow = server.on_turn(there)
    assert "not seated" in (await server.admin().clicks(server.table(there), "Call the clock")).text
    await server.on_turn(here).clicks(server.table(there), "Call the clock")
    await server.wait(MINUTE)
    assert f"{slow.name} folds" in server.said(there)
