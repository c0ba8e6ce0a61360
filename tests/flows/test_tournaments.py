import pytest

from bot.game.durations import HOUR, MINUTE
from tests.engine.felt import stacked

FAST = {"betting": "no-limit", "stack": "100", "levels": "10/20"}


async def signed_up(server, count, **options):
    players = server.members(*(f"P{number}" for number in range(count)))
    lobby = await players[0].types("tournament create", **options)
    for player in players:
        await player.clicks(lobby, "Register")
    return lobby, players


async def all_come(players):
    """So that none is a no-show."""
    for player in players:
        await player.types("chips balance")


def places(server):
    return [server.handle(view.channel) for view in (each.view for each in server.directory.tables.values())]


async def shove(server, at=None):
    player, table = server.on_turn(at), server.table(at)
    await (player.types("raise", at=at, to="all in") if "All in" in table.labels else player.types("call", at=at))


async def play_until(server, done):
    for _ in range(500):
        if done():
            return
        if waiting := [place for place in places(server) if server.on_turn(place)]:
            await shove(server, waiting[0])
        else:
            await server.wait(4)
    raise AssertionError("stalled")


async def test_one_table_from_sign_up_to_payouts(server):
    lobby, players = await signed_up(server, 4, **FAST)
    assert lobby.labels == ["Register", "Unregister", "Start", "Schedule"]
    assert "Prize pool** 2,000 · pays 1st 65% (1,300), 2nd 35% (700)" in lobby.text and "roughly" in lobby.text
    assert await players[1].chips() == (9500, 500)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    assert "Join" not in server.table().labels
    assert "4 of 4 left" in (await players[2].types("tournament status")).text
    await server.restart()
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert sum([(await player.chips())[0] for player in players]) == 40_000
    assert "wins **1,300**" in server.messages()[-1].text
    assert "20 points" in (await players[0].types("standings", board="tournaments")).text
    assert "from a cash table" in (await players[0].types("standings", board="cash")).text


async def test_three_tables_play_in_threads_and_merge(server):
    lobby, players = await signed_up(server, 9, seats=3, **FAST)
    await players[0].clicks(lobby, "Start")
    threads = places(server)
    assert [server.backend.channels[thread.id].type for thread in threads] == [11] * 3
    await server.next_hand()
    assert [len(player.dms) for player in players] == [1] * 9
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert "The final table is in" in server.said()
    moves = [each for thread in threads for each in server.messages(thread) if "Your new table" in each.text]
    assert moves and all(each.message.ping_user_ids and "discord.com/channels" in each.text for each in moves)
    assert sum([(await player.chips())[0] for player in players]) == 90_000


async def test_a_deleted_thread_is_replaced_and_the_hand_goes_on(server):
    lobby, players = await signed_up(server, 4, seats=2)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    lost = places(server)[0]
    player = server.on_turn(lost)
    await server.wait(50)
    server.backend.delete_channel(lost.id)
    await server.wait(30)
    new = places(server)[0]
    assert new.id != lost.id and server.on_turn(new) is player
    assert (await player.types("cards", at=new)).cards == player.dms[0].cards


async def test_nonsense_is_refused_and_costs_nothing(server):
    ann, bob = server.members("Ann", "Bob")
    for options, cause in [
        ({"payouts": "50/30"}, "add up to 80%"),
        ({"levels": "20/40, 10/20"}, "Levels must rise"),
        ({"start": "8pm"}, "time zone"),
        ({"start": "<t:1000000000:f>"}, "in the future"),
        ({"game": "horse", "seats": 9}, "2 to 8"),
    ]:
        assert cause in (await ann.types("tournament create", **options)).text
    lobby = await ann.types("tournament create")
    assert "has a tournament already" in (await bob.types("tournament create")).text
    await ann.clicks(lobby, "Register")
    assert "already registered" in (await ann.clicks(lobby, "Register")).text
    assert "at least two" in (await ann.clicks(lobby, "Start")).text
    await bob.clicks(lobby, "Register")
    assert "Only the tournament's host" in (await bob.clicks(lobby, "Start")).text
    await bob.clicks(lobby, "Unregister")
    assert (await ann.chips(), await bob.chips()) == ((9500, 500), (10000, 0))


async def test_missing_thread_permissions_are_named(server):
    server.channel = server.channel_without("create_public_threads")
    lobby, players = await signed_up(server, 3, seats=2)
    assert "Create Public Threads" in (await players[0].clicks(lobby, "Start")).text


async def test_a_lobby_leaves_the_channel_to_a_cash_table(server):
    lobby, players = await signed_up(server, 2)
    await players[1].opens()
    await players[0].clicks(lobby, "Start")
    assert [place.is_thread for place in places(server)] == [False, True]


async def test_a_set_start_reminds_then_starts_and_takes_latecomers(server):
    lobby, players = await signed_up(server, 2, start="in 2h", buyin="0", late=1, clock="off")
    await server.wait(HOUR)
    await server.restart()
    await server.wait(50 * MINUTE)
    assert set(server.messages()[-1].message.ping_user_ids) == {player.id for player in players}
    await server.wait(10 * MINUTE)
    cy, dee = server.members("Cy", "Dee")
    register = lobby.route("Register")
    await cy.clicks(lobby, "Register")
    await server.next_hand()
    assert len(cy.dms) == 1 and await cy.chips() == (10000, 0)
    await server.wait(10 * MINUTE)
    assert "registration is closed" in (await dee.clicks_stale(lobby, register)).text


async def test_a_set_start_with_one_player_is_refunded(server):
    _, (ann,) = await signed_up(server, 1, start="30m")
    await server.wait(30 * MINUTE)
    assert await ann.chips() == (10000, 0) and "cancelled" in server.said()


async def test_levels_rise_with_play_and_not_with_pauses_breaks_or_downtime(server):
    lobby, (ann, bob) = await signed_up(server, 2, clock="off", level_length="30m", levels="10/20 20/40")
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    await ann.types("tournament pause")
    await server.wait(HOUR)
    await ann.types("tournament resume")
    await bob.clicks(server.table(), "I'm back")
    await server.restart(down_for=HOUR)
    await server.wait(20 * MINUTE)
    assert "20/40, in 9 min 52 s" in (await ann.types("tournament status")).text
    await server.wait(40 * MINUTE)
    await server.plays("Fold")
    assert "A break of 5 min" in server.said()
    await server.wait(4 * MINUTE)
    assert "taking a break" in server.table().text
    await server.wait(MINUTE + 8)
    assert "**Level 3**: 30/60" in server.said() and "30/60** · hand #2" in server.table().text
    assert "in 29 min 44 s" in (await ann.types("tournament status")).text


async def test_the_absent_pay_blinds_and_fold_and_if_all_are_absent_it_pauses(server):
    lobby, (ann, bob) = await signed_up(server, 2, level_length="2 hands")
    await ann.clicks(lobby, "Start")
    for command in ("poker sitout", "poker back", "poker sitout"):  # So that he is no no-show.
        await bob.types(command)
    for _ in range(3):
        await server.next_hand()
        if server.on_turn():
            await server.plays("Call")
        assert "P1 posts" in server.table().text and "P1 folds" in server.table().text
    assert "**Level 2**" in server.said()
    await ann.types("poker sitout")
    await server.wait(HOUR)
    assert "everybody is away" in server.table().text and "hand #3" in server.table().text
    await bob.clicks(server.table(), "I'm back")
    await server.next_hand()
    assert "hand #4" in server.table().text


@pytest.mark.parametrize("rebuys", [True, False])
async def test_the_last_player_out_has_a_minute_to_rebuy(server, rebuys):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    lobby, players = await signed_up(server, 2, rebuys=2, **FAST)
    await players[0].clicks(lobby, "Start")
    await play_until(server, lambda: "Rebuy for 500" in server.said())
    offer = next(each for each in server.messages() if "Rebuy for" in each.text)
    loser, winner = players if str(players[0].id) in offer.text else players[::-1]
    assert "lost all their chips" in (await winner.clicks(offer, "Rebuy")).text
    if rebuys:
        await loser.clicks(offer, "Rebuy")
    await server.wait(MINUTE)
    assert await loser.chips() == ((9000, 1000) if rebuys else (9500, 0))
    assert ("wins the tournament" in server.said()) != rebuys


async def started_by_an_onlooker(server, **options):
    host, *players = server.members("Host", "P0", "P1", "P2")
    lobby = await host.types("tournament create", **options)
    for player in players:
        await player.clicks(lobby, "Register")
    await host.clicks(lobby, "Start")
    return host, players


async def test_a_thread_that_is_reported_lost_twice_is_replaced_once(server):
    lobby, players = await signed_up(server, 4, seats=2)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    lost = places(server)[0]
    watch = server.watch

    def delete_under_the_edit(method, path, body):
        if method == "PATCH" and path.startswith(f"/channels/{lost.id}") and lost.id in server.backend.channels:
            server.backend.delete_channel(lost.id)
        elif "/interactions" not in path or lost.id in server.backend.channels:
            watch(method, path, body)

    server.watch = delete_under_the_edit
    await server.on_turn(lost).types("call", at=lost)
    assert "cancelled" not in server.said() and len(server.channel.threads) == 2


async def test_a_rebuy_works_from_the_thread_of_a_broken_table(server):
    lobby, players = await signed_up(server, 3, seats=2, rebuys=5, **FAST)
    await players[0].clicks(lobby, "Start")
    await all_come(players)
    threads = places(server)
    await server.next_hand()
    seated = server.on_turn(threads[0])
    assert f"Yours is in <#{threads[0].id}>" in (await seated.types("cards")).text

    def offers():
        return [each for thread in threads for each in server.messages(thread) if "Rebuy for" in each.text]

    await play_until(server, offers)
    loser = next(player for player in players if str(player.id) in offers()[0].text)
    await loser.clicks(offers()[0], "Rebuy")
    for thread in threads:
        assert "3 of 3 left" in (await loser.types("tournament status", at=thread)).text


async def test_the_hand_is_dealt_when_its_picker_is_removed(server):
    host, _ = await started_by_an_onlooker(server, game="dealers-choice")
    await server.next_hand()
    await host.clicks(await host.types("tournament remove", player=server.on_turn()), "Confirm")
    assert "hand #1" in server.table().text and server.on_turn()


async def test_an_outage_stops_the_level_clock(server):
    lobby, (ann, _) = await signed_up(server, 2, speed="turbo")
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    server.fail("*", "*", 503, times=None)
    await server.wait(30 * MINUTE)
    server.backend.faults.clear()
    await server.wait(MINUTE)
    await server.plays("Fold")
    await server.next_hand()
    assert "hand #2 · table 1, level 1" in server.table().text


async def test_a_tournament_that_cannot_make_its_threads_pauses_and_says_so(server):
    await signed_up(server, 3, seats=2, start="20m")
    server.fail("POST", "/channels/*/threads", 400, 50024, times=None)
    await server.wait(HOUR)
    assert "would not let me make a thread" in server.said()
    assert sum(call.path.endswith("/threads") for call in server.env.http_requests) < 12


async def test_the_hosts_payouts_are_paid_and_the_finish_shows_in_stats(server):
    lobby, players = await signed_up(server, 2, payouts="70/30", **FAST)
    await players[0].clicks(lobby, "Start")
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert sorted([(await player.chips())[0] for player in players]) == [9800, 10_200]
    assert "**Tournaments** 1 played" in (await players[0].types("stats")).text


async def test_a_freeroll_costs_nothing_and_its_bubble_is_announced(server):
    lobby, players = await signed_up(server, 3, buyin="0", seats=2, payouts="60/40", **FAST)
    assert "freeroll" in lobby.text and await players[0].chips() == (10_000, 0)
    await players[0].clicks(lobby, "Start")
    assert "hand for hand" in server.said()


@pytest.mark.parametrize("order", [1, -1])
async def test_two_rebuys_between_the_same_hands_leave_the_order_of_the_big_blinds(server, order):
    server.dice.decks.append(stacked(["Kc Kd", "Qc Qd", "Ac Ad", "3c 8d"], "x 2c 7d 9h x Js x 4c"))
    lobby, players = await signed_up(server, 4, rebuys=3, **FAST)
    await players[0].clicks(lobby, "Start")
    await server.next_hand()
    turns = []
    for label in ("All in", "Fold", "All in", "All in"):
        turns.append(server.on_turn())
        await (server.plays(label) if label == "Fold" else shove(server))
    await server.wait(4)
    for loser in turns[2:][::order]:
        await loser.clicks(lobby, "Rebuy")
    for big_blind in turns:
        await server.next_hand()
        assert f"{big_blind.name} posts 20" in server.table().text
        await server.plays("Fold", "Fold", "Fold")
