"""Who gets a seat: the line at a full table, a role, and a ban. And a table whose terms change."""

import json

import pytest

from bot.game.durations import DAY, MINUTE
from tests.flows.test_tournaments import FAST, signed_up


async def test_a_free_seat_is_held_for_the_next_in_line_for_two_minutes(server):
    _, bob = await server.seats("Ann", "Bob", seats=2, deal=False)
    cy, di, eve = server.members("Cy", "Di", "Eve")
    assert "Join" not in server.table().labels
    assert "1st in line" in (await cy.clicks(server.table(), "Wait for a seat")).text
    assert "2nd in line" in (await di.clicks(await di.types("poker join"), "Wait for a seat")).text
    await eve.clicks(server.table(), "Wait for a seat")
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


async def test_an_edit_waits_for_the_hand_and_whoever_has_not_accepted_more_sits_out(server):
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy")
    first_hand, (di,) = server.table(), server.members("Di")
    old_join = next(each["custom_id"] for row in first_hand.rows for each in row if each.get("label") == "Join")
    assert "Only the table's host" in (await bob.types("poker edit", stakes="1/2")).text
    notice = await ann.types("poker edit", game="omaha", stakes="50/100")
    assert "Pot-limit Omaha 50/100" in notice.text and f"<@{bob.id}> <@{cy.id}>" in notice.text
    assert "Limit Texas Hold'em 10/20" in first_hand.text
    await bob.clicks(notice, "Accept")
    await server.restart()
    await server.plays("Fold", "Fold")
    await server.next_hand()
    assert "Pot-limit Omaha 50/100" in server.table().text and [len(each.dms) for each in (ann, bob, cy)] == [2, 2, 1]
    assert "has changed since" in (await di.clicks_stale(first_hand, old_join)).text
    await cy.clicks(notice, "Accept")
    assert "sitting out" not in server.table().text


@pytest.mark.parametrize(
    ("change", "costs_more"),
    [
        ({"stakes": "2/4"}, False),
        ({"clock": "off", "muck": True}, False),
        ({"game": "draw"}, False),
        ({"betting": "no-limit", "stakes": "5/10"}, True),
        ({"ante": "1"}, True),
        ({"bomb_every": 5}, True),
    ],
)
async def test_only_what_costs_more_must_be_accepted(server, change, costs_more):
    ann, _ = await server.seats("Ann", "Bob", deal=False)
    notice = await ann.types("poker edit", **change)
    assert ("Accept" in notice.labels, "sitting out" in server.table().text) == (costs_more, costs_more)
    assert "changes nothing" in (await ann.types("poker edit", **change)).text


async def test_an_edit_drops_the_options_that_the_new_game_cannot_have_and_unseats_nobody(server):
    ann, *_ = await server.seats(*"ABCDEFG", deal=False, run_twice=True, bomb_every=3)
    assert "6 seats, and 7 are taken" in (await ann.types("poker edit", game="draw")).text
    assert "bomb" not in (await ann.types("poker edit", game="stud")).text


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
