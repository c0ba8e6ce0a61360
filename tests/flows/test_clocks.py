import re

import pytest

from bot.game.durations import DAY, HOUR, MINUTE
from tests.engine.felt import stacked


def pings(server):
    return [each.message.ping_user_ids for each in server.messages() if "your turn" in each.text]


async def test_the_clock_checks_or_folds_and_two_time_outs_sit_a_player_out(server):
    ann, bob = await server.seats("Ann", "Bob")
    await server.plays("Call")
    await server.wait(59)
    assert server.on_turn() is bob and "Board" not in server.table().text
    await server.wait(1)
    assert "Bob checks" in server.table().text
    await server.wait(60)
    assert "sitting out" in server.table().text and server.on_turn() is ann
    await server.plays("Bet")
    assert "Bob folds" in server.table().text and "Waiting for **I'm back**" in server.table().text
    await bob.clicks(server.table(), "I'm back")
    await bob.clicks(server.table(), "Deal")
    assert server.on_turn() is bob


@pytest.mark.parametrize(
    ("game", "first", "then"), [("draw", ["Call", "Check"], "stands pat"), ("stud", [], "brings it in")]
)
async def test_the_clock_stands_pat_and_posts_the_bring_in(server, game, first, then):
    await server.seats("Ann", "Bob", game=game)
    await server.plays(*first)
    await server.wait(60)
    assert then in server.table().text


async def test_the_ping_follows_each_players_preference_and_goes_with_the_turn(server):
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy")
    await bob.types("preferences", ping="now")
    await cy.types("preferences", ping="never", dms=False)
    await server.wait(9)
    assert pings(server) == []
    await server.wait(1)
    assert pings(server) == [[ann.id]]
    await server.plays("Fold")
    assert pings(server) == [[bob.id]]
    await server.plays("Fold")
    await server.next_hand()
    await server.plays("Call")
    await server.wait(30)
    assert server.on_turn() is cy and pings(server) == [] and len(cy.dms) == 1


async def test_the_time_bank_doubles_the_clock_once_a_hand(server):
    ann, _ = await server.seats("Ann", "Bob")
    table = server.table()
    deadline = int(re.search(r"<t:(\d+)", table.text)[1])
    await server.wait(50)
    await ann.clicks(table, "Time bank")
    assert f"<t:{deadline + 60}:" in table.text
    await server.wait(69)
    await server.plays("Call", "Check", "Check")
    assert server.on_turn() is ann and "Time bank" not in table.labels


async def test_a_move_chosen_ahead_shows_nothing_until_its_turn(server):
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy")
    bobs, cys = [await player.clicks(server.table(), "My cards") for player in (bob, cy)]
    before = len(server.env.http_requests)
    await bob.clicks(bobs, "Call any")
    await cy.clicks(cys, "Check/fold")
    assert "✓ Call any" in bobs.labels
    assert not any(call.path.startswith("/channels") for call in server.env.http_requests[before:])
    await ann.types("raise")
    assert server.on_turn() is bob
    await server.wait(1)
    await server.wait(1)
    assert "Bob calls 15, Cy folds" in server.table().text
    await server.wait(5)
    assert server.on_turn() is bob


async def test_calling_this_amount_is_dropped_when_the_bet_changes(server):
    _, bob, _ = await server.seats("Ann", "Bob", "Cy")
    panel = await bob.clicks(server.table(), "My cards")
    await bob.clicks(panel, "Call 5")
    await server.plays("Raise")
    await server.wait(5)
    assert server.on_turn() is bob and "Call 15" in panel.labels


async def test_a_pause_stops_the_clock_and_any_player_resumes(server):
    ann, bob = await server.seats("Ann", "Bob")
    await server.wait(50)
    await ann.types("poker pause")
    await server.wait(HOUR)
    assert "paused" in (await ann.types("call")).text
    await bob.clicks(server.table(), "Resume")
    await server.wait(9)
    assert server.on_turn() is ann


async def test_an_idle_table_closes_after_half_an_hour(server):
    (ann,) = await server.seats("Ann", deal=False)
    await server.wait(29 * MINUTE)
    assert await ann.chips() == (9000, 1000)
    await server.wait(MINUTE)
    assert await ann.chips() == (10000, 0) and "closed" in server.table().text


@pytest.mark.parametrize(("by_the_host", "left"), [(True, 10_010), (False, 9_990)])
async def test_after_a_day_a_hosts_pause_is_played_out_and_an_outage_is_settled_as_it_stands(server, by_the_host, left):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c"))
    ann, _ = await server.seats("Ann", "Bob")
    await server.plays("Raise")
    await (ann.types("poker pause") if by_the_host else server.restart(down_for=10 * MINUTE))
    await server.wait(DAY - MINUTE)
    assert await ann.chips() == (9000, 1000)
    await server.wait(2 * MINUTE)
    assert await ann.chips() == (left, 0)  # Bob timed out, or else the raise that nobody matched went back.


async def test_a_slow_game_pings_at_once_and_survives_nights_restarts_and_archiving(server):
    ann, bob = await server.seats("Ann", "Bob", clock="12h")
    assert pings(server) == [[ann.id]]
    await server.wait(11 * HOUR)
    await server.restart(down_for=2 * HOUR)
    old = server.table()
    server.fail("PATCH", "/channels/*/messages/*", 400, 50083)
    await ann.types("call")
    assert server.table().id != old.id and server.on_turn() is bob


async def test_a_buried_table_is_posted_again_at_the_next_turn(server):
    ann, bob = await server.seats("Ann", "Bob")
    old = server.table()
    for _ in range(6):
        await ann.says("chat")
    assert server.table().id == old.id
    await server.plays("Call")
    assert server.messages()[-1].id == server.table().id != old.id
    assert old.id not in [each.id for each in server.messages()]
    await bob.types("poker table")
    await server.plays("Check")
    assert len(server.messages()) == 7 and "Board" in server.table().text


async def test_a_top_up_is_daily_and_no_winning(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await admin.types("chips grant", player=ann, amount="9,900", take_back=True)
    assert "1,900" in (await ann.types("chips topup")).text
    await admin.types("chips grant", player=ann, amount="2k", take_back=True)
    assert "one top-up a day" in (await ann.types("chips topup")).text
    await server.wait(DAY)
    await ann.types("chips topup")
    assert "**2,000**" in (await ann.types("chips balance")).text
    assert "**-9,900** grant by Admin" in (await ann.types("chips history")).text
    assert "Nobody has a result" in (await ann.types("standings")).text
