"""Who gets a seat: the line at a full table, a role, and a ban."""

import json

from bot.game.durations import DAY, MINUTE
from tests.flows.test_league_terms import LEAGUE, newest, view
from tests.flows.test_tournaments import FAST, signed_up


async def test_a_free_seat_is_held_for_the_next_in_line_for_two_minutes(server):
    _, bob = await server.seats("Ann", "Bob", seats=2, deal=False)
    cy, di, eve = server.members("Cy", "Di", "Eve")
    assert "Join" not in server.table().labels
    assert "1st in line" in (await cy.clicks(server.table(), "Wait for a seat")).text
    assert "2nd in line" in (await di.clicks(await di.types("poker join"), "Wait for a seat")).text
    await eve.clicks(server.table(), "Wait for a seat")
    assert "waiting for a seat" in (await eve.types("privacy forget")).text
    assert "out of the line" in (await eve.types("poker leave")).text
    await bob.types("poker leave")
    assert f"<@{cy.id}> A seat is free" in server.messages()[-1].text
    assert "full" in (await eve.types("poker join")).text and "full" in (await bob.types("poker join")).text
    await server.restart()
    await server.wait(2 * MINUTE)
    offer = server.messages()[-1]
    assert f"<@{di.id}> A seat is free" in offer.text and "full" in (await cy.clicks(offer, "Join")).text
    await di.clicks(offer, "Join")
    assert [await cy.chips(), await di.chips()] == [(10_000, 0), (9_000, 1_000)]
    assert server.said().count("A seat is free") == 2


async def test_a_role_shuts_the_door_of_a_table_and_a_tournament(server):
    league = server.guild.create_role("League")
    (ann, bob), (cy,) = server.members("Ann", "Bob", roles=[league]), server.members("Cy")
    table = await ann.opens(role=league)
    lobby = await ann.types("tournament create", role=league)
    assert f"<@&{league.id}>" in table.text and f"<@&{league.id}>" in lobby.text
    for shown, label in ((table, "Join"), (lobby, "Register")):
        assert f"only for <@&{league.id}>" in (await cy.clicks(shown, label)).text
        await bob.clicks(shown, label)
    assert await bob.chips() == (8_500, 1_500) and await cy.chips() == (10_000, 0)
    await ann.types("tournament edit", role=server.guild.default_role)
    assert "You are registered" in (await cy.clicks(lobby, "Register")).text


async def test_a_role_that_an_edit_adds_asks_everybody_to_register_again(server):
    league = server.guild.create_role("League")
    (ann,), (cy,) = server.members("Ann", roles=[league]), server.members("Cy")
    lobby = await ann.types("tournament create", start="in 2h")
    for each in (ann, cy):
        await each.clicks(lobby, "Register")
    await ann.types("tournament edit", role=league)
    notice = newest(server, "Register")
    assert f"is now only for <@&{league.id}>" in notice.text and f"<@{cy.id}>" in notice.text
    for each in (ann, cy):
        await each.clicks(notice, "Register")
    assert [await ann.chips(), await cy.chips()] == [(9_500, 500), (10_000, 0)]


async def test_a_banned_hosts_league_passes_to_the_admin_and_an_unbanned_player_may_register(server):
    admin = server.admin()
    _, (ann, bob) = await signed_up(server, 2, **LEAGUE)
    await admin.types("moderate ban", player=bob)
    await admin.types("moderate unban", player=bob)
    assert "You are registered" in (await bob.clicks(newest(server, "Register"), "Register")).text
    await admin.types("moderate ban", player=ann)
    assert view(server).host.user == admin.id and view(server).terms.repeat
    assert "Confirm" in (await ann.types("privacy forget")).labels


async def test_a_banned_members_practice_lobby_frees_the_channel(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await ann.types("tournament create", computers=1, start="in 29d")
    await admin.types("moderate ban", player=ann)
    assert "Register" in (await admin.types("tournament create")).labels


async def test_a_ban_unseats_after_the_hand_takes_no_chips_and_shuts_every_door(server):
    admin, other = server.admin(), server.guild.create_text_channel("other")
    bob, ann = await server.seats("Bob", "Ann")
    lobby = await ann.types("tournament create")
    await bob.clicks(lobby, "Register")
    assert "banned until" in (await admin.types("moderate ban", player=bob, days=2)).text
    assert await bob.chips() == (9_000, 1_000) and "banned" in (await bob.types("poker pause")).text
    await server.plays("Fold")
    assert await bob.chips() == (9_995, 0)
    await server.restart()
    for command, options in (("poker open", {}), ("poker open", {"computers": 1}), ("tournament create", {})):
        assert "banned" in (await bob.types(command, at=other, **options)).text
    assert "banned" in (await bob.types("poker join")).text and "banned" in (await bob.clicks(lobby, "Register")).text
    assert f"<@{bob.id}> is banned until" in (await admin.types("moderate list")).text
    await server.wait(2 * DAY)
    assert (await admin.types("moderate list")).text == "Nobody is banned."
    assert not server.truth.rows("SELECT * FROM bans") and await bob.opens(at=other)


async def test_a_ban_in_a_tournament_is_a_removal_and_outlasts_being_forgotten(server):
    admin = server.admin()
    lobby, (ann, bob) = await signed_up(server, 2, **FAST)
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    await bob.types("cards")
    await admin.types("moderate ban", player=bob)
    assert await bob.chips() == (9_500, 500)
    await server.plays("Fold")
    assert await ann.chips() == (10_500, 0)
    (data,) = [each for name, each in (await bob.types("privacy export")).files.items() if name.endswith(".json")]
    assert json.loads(data)["banned_until"] == "never"
    await bob.clicks(await bob.types("privacy forget"), "Confirm")
    await server.wait(MINUTE)
    assert "banned" in (await bob.types("poker open")).text and "ban" in (await bob.types("privacy export")).text
    assert len(server.truth.rows("SELECT * FROM players WHERE user = ?", bob.id)) == 0
    await admin.types("moderate unban", player=bob)
    assert await bob.opens()


async def test_one_press_keeps_my_cards_below_the_table_with_dms_on(server):
    ann, _ = await server.seats("Ann", "Bob")
    await ann.clicks(server.table(), "My cards")
    await server.plays("Fold")
    await server.next_hand()
    newest = [each for each in server.backend.messages[server.channel.id].values() if "Your cards" in each.content][-1]
    assert "Hand #2" in newest.content and newest.id > server.table().message.id and len(ann.dms) == 2
