"""From a tournament's first card no one person decides about its chips, and nobody can hold the others up."""

import pytest

from bot.game.durations import DAY, HOUR, MINUTE
from tests.engine.felt import stacked
from tests.flows.test_tournaments import FAST, all_come, places, play_until, shove, signed_up, started_by_an_onlooker

BOARD = "x 2c 7d 9h x Js x 4c"


async def dealt(server, count, **options):
    lobby, players = await signed_up(server, count, **options)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    return lobby, players


async def all_playing(server, count, **options):
    _, players = await dealt(server, count, **options)
    await all_come(players)
    return players


async def with_one_out(server, **options):
    """Of three, with stacks of 220 and 80 left. Returns their owners, and the one who is out."""
    server.dice.decks.append(stacked(["Kc Kd", "3c 8d", "Ac Ad"], BOARD))
    await all_playing(server, 3, **FAST, **options)
    winner = server.on_turn()
    await shove(server)
    loser = server.on_turn()
    await shove(server)
    folder = server.on_turn()
    await server.plays("Fold")
    await server.wait(4)
    return winner, folder, loser


async def confirms(member, command, **options):
    return await member.clicks(await member.types(command, **options), "Confirm")


def ballot(server):
    return next(each for each in reversed(server.messages()) if "Accept" in each.labels)


def stored(server):
    return server.truth.documents("tournaments")[0]


async def test_a_host_who_is_playing_removes_nobody(server):
    _, (ann, bob) = await dealt(server, 2)
    assert "Manage Server" in (await ann.types("tournament remove", player=bob)).text
    panel = await ann.types("cards")
    assert "Manage Server" in (await ann.clicks_stale(panel, f"remove:1:{bob.id}:place")).text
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


async def test_a_host_who_only_watches_cannot_decide_an_all_in(server):
    server.dice.decks.append(stacked(["Kc Kd", "3c 8d", "Ac Ad"], BOARD))
    host, players = await started_by_an_onlooker(server, **FAST)
    await server.next_hand()
    aces = server.on_turn()
    await shove(server)
    await shove(server)
    await server.plays("Fold")
    await server.wait(2)
    assert "Manage Server" in (await host.types("tournament remove", player=aces)).text
    assert "The vote begins when this hand ends" in (await confirms(host, "tournament cancel")).text
    await server.wait(2)
    assert f"{aces.name} wins 220" in server.said() and "cancelled" not in server.said()
    assert len(ballot(server).message.ping_user_ids) == 2
    assert [await player.chips() for player in players] == [(9500, 500)] * 3


async def test_a_host_who_is_refunded_as_a_no_show_gains_no_power(server):
    _, (host, ann, bob) = await signed_up(server, 3, start="5m", level_length="1 hand", clock="30")
    await server.wait(5 * MINUTE)
    await all_come([ann, bob])
    while await host.chips() != (10_000, 0):
        await (server.plays("Fold") if server.on_turn() in (ann, bob) else server.wait(10))
    assert "Manage Server" in (await host.types("tournament remove", player=ann)).text
    assert "Ask everybody" in (await host.types("tournament cancel")).text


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
    await all_come([bob])
    assert "nothing was done" in (await admin.clicks(removal, "Confirm")).text
    assert "nothing was done" in (await ann.clicks(cancel, "Confirm")).text
    assert "3 of 3 left" in (await ann.types("tournament status")).text and "asks to stop" not in server.said()


async def test_manage_server_stops_it_between_hands_with_no_vote_even_when_playing(server):
    lobby, (ann,) = await signed_up(server, 1)
    admin = server.admin()
    await admin.clicks(lobby, "Register")
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    assert "when this hand ends" in (await confirms(admin, "tournament cancel")).text
    assert await ann.chips() == (9500, 500)
    await server.plays("Fold")
    assert await ann.chips() == (10_000, 0) and "cancelled by Admin" in server.said()


@pytest.mark.parametrize("reset", [False, True])
async def test_who_busts_and_tops_up_gets_nothing_back_when_it_is_stopped(server, reset):
    admin = server.admin()
    await admin.types("season start")
    winner, folder, loser = await with_one_out(server, buyin="10000")
    await loser.types("chips topup")
    if reset:
        await confirms(admin, "season end", reset=True)
    (before, _) = await loser.chips()
    question = await admin.types("tournament cancel")
    assert "split by chips" in question.text and "refund" not in question.text
    await admin.clicks(question, "Confirm")
    assert await loser.chips() == (before, 0) and before == (10_000 if reset else 2000)
    assert [await winner.chips(), await folder.chips()] == [(22_000, 0), (8000, 0)]


async def test_anybody_still_in_ends_a_pause_after_ten_minutes_in_all(server):
    ann, bob = await all_playing(server, 2, clock="off")
    await ann.types("tournament pause")
    await server.wait(4 * MINUTE)
    await ann.types("tournament resume")
    await ann.types("tournament pause")
    await server.wait(5 * MINUTE)
    assert "in a minute" in (await bob.clicks(server.table(), "Resume")).text
    await server.wait(30)
    assert "host" in (await server.members("Cy")[0].types("tournament resume")).text
    await bob.clicks(server.table(), "Resume")
    await server.wait(30)
    assert server.on_turn() and "3 minutes of play" in (await ann.types("tournament pause")).text
    await server.wait(3 * MINUTE + 1)
    assert (await ann.types("tournament pause")).text.startswith("Paused")


@pytest.mark.parametrize("all_are_back", [False, True])
async def test_after_a_pause_everybody_is_pinged_and_has_half_a_minute(server, all_are_back):
    ann, bob, cy = await all_playing(server, 3)
    await ann.types("tournament pause")
    assert "Waiting for P1, P2" in (await ann.types("tournament resume")).text
    call = server.messages()[-1]
    assert set(call.message.ping_user_ids) == {bob.id, cy.id}
    assert "Waiting for P2" in (await bob.clicks(call, "I'm back")).text
    await ann.types("tournament resume")
    await server.wait(29)
    assert not server.on_turn()
    await (cy.clicks(call, "I'm back") if all_are_back else server.wait(1))
    assert server.on_turn()


async def test_a_break_ends_early_only_if_everybody_is_back(server):
    ann, bob = await all_playing(server, 2, levels="10/20, break 10m, 20/40", level_length="1 hand")
    await server.plays("Fold")
    notice = next(each for each in server.messages() if "A break of 10 min" in each.text)
    assert "Waiting for P1" in (await ann.types("tournament resume")).text
    assert "still in" in (await server.admin().types("tournament resume")).text
    await server.wait(MINUTE)
    assert "taking a break" in server.table().text
    await bob.clicks(notice, "I'm back")
    await server.next_hand()
    assert "hand #2" in server.table().text


async def test_an_abandoned_tournament_is_paid_by_the_stacks_and_earned_places_stand(server):
    server.dice.decks.append(stacked(["Kc Kd", "3c 8d", "Ac Ad", "4h 9s"], "x 2c 7d Th x Js x 5c"))
    players = await all_playing(server, 4, payouts="40/30/20/10", **FAST)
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


async def test_the_hand_in_play_is_settled_as_it_stands_when_a_tournament_is_abandoned(server):
    server.dice.decks.append(stacked(["Kc Kd", "Ac Ad"], BOARD))
    players = await all_playing(server, 2, **FAST)
    aces = server.on_turn()
    await server.plays("Call", "Raise")
    await players[0].types("tournament pause")
    await server.wait(7 * DAY)
    assert await aces.chips() == (10_100, 0)


async def test_a_removed_player_is_told_plays_the_hand_out_and_is_then_offered_nothing(server):
    lobby, players = await dealt(server, 3, rebuys=3, late=3)
    await all_come(players)
    gone = server.on_turn()
    await gone.types("poker sitout")
    await confirms(server.admin(), "tournament remove", player=gone)
    told = server.messages()[-1]
    assert "Admin is removing you" in told.text and told.message.ping_user_ids == [gone.id]
    assert "I'm back" not in server.table().labels
    assert "3 of 3 left" in (await gone.types("tournament status")).text
    await server.plays("Fold")
    assert f"3rd {gone.name}" in (await gone.types("tournament status")).text
    assert "Rebuy for" not in server.said() and "I'm back" not in server.table().labels
    assert "lost all their chips" in (await gone.clicks(lobby, "Rebuy")).text
    assert "cannot enter" in (await gone.clicks(lobby, "Register")).text


async def test_who_must_go_home_leaves_once_they_confirm_and_takes_the_lowest_place(server):
    await all_playing(server, 3)
    gone = server.on_turn()
    question = await gone.types("tournament leave")
    assert "Nothing is refunded" in question.text and "leaving" not in server.table().text
    assert "when this hand ends" in (await gone.clicks(question, "Confirm")).text
    await server.plays("Fold", "Fold")
    assert f"{gone.name} has left the tournament" in server.said()
    assert f"3rd {gone.name}" in (await gone.types("tournament status")).text
    await server.next_hand()
    assert f"**{gone.name}**" not in server.table().text and (await gone.chips())[0] == 9500


@pytest.mark.parametrize("others", [1, 2])
async def test_removing_a_player_decides_no_all_in(server, others):
    """With the pot they win the tournament, if it was the last. Otherwise they go, and the loser is still out."""
    server.dice.decks.append(stacked(["Kc Kd", *["3c 8d"] * (others - 1), "Ac Ad"], BOARD))
    await all_playing(server, 1 + others, **FAST)
    aces = server.on_turn()
    await shove(server)
    await confirms(server.admin(), "tournament remove", player=aces)
    kings = server.on_turn()
    await shove(server)
    await server.plays(*["Fold"] * (others - 1))
    await server.wait(4)
    assert "with a pair of aces" in server.said() and "wins the tournament" in server.said()
    assert [await aces.chips(), await kings.chips()] == [(10_500 if others == 1 else 9500, 0), (9500, 0)]


async def test_a_pause_puts_off_the_last_minute_to_rebuy_only_by_the_hosts_reserve(server):
    ann, _ = await all_playing(server, 2, rebuys=3, **FAST)
    await play_until(server, lambda: "one player is left" in server.said())
    (winner,) = server.directory.tournaments[server.channel.id].view.contenders
    await server.wait(50)
    await ann.types("tournament pause")
    await server.wait(10 * MINUTE)
    await server.everyone[winner.person.user].types("tournament resume")
    assert "used up" in (await ann.types("tournament pause")).text
    await server.wait(30 + MINUTE)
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


@pytest.mark.parametrize("kicks", [False, True])
async def test_a_pause_is_no_way_to_escape_a_bet(server, kicks):
    ann, bob = await server.seats("Ann", "Bob", betting="no-limit", deal=False)
    server.dice.decks.append(stacked(["As Ah", "2c 7c"], "x 3c 8c 9h x Jc x Qd"))
    await ann.clicks(server.table(), "Deal")
    await ann.types("raise", to="200")
    await bob.types("call")
    await bob.clicks(await bob.clicks(server.table(), "All in"), "Confirm")
    await ann.types("poker pause")
    if kicks:
        await ann.types("poker kick", player=bob)
        await server.wait(10 * MINUTE)
        assert "Play goes on" in (await bob.types("poker resume")).text
    await server.wait(25 * HOUR)
    assert await bob.chips() == (10_200, 0)  # Ann's flush would have won a free run-out.
