"""Chips that are promised to a table arrive there, and chips that were won there stay for an hour."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.flows.test_missed_blinds import fold_round


async def dealt(server, **options):
    return await server.seats("Ann", "Bob", "Cy", betting="no-limit", stakes="10/20", **options)


async def left_with_2010(server):
    *_, cy = await dealt(server, clock="off")
    await fold_round(server)
    await cy.types("poker leave")
    assert await cy.chips() == (10_010, 0)
    return cy


async def test_who_returns_within_an_hour_brings_what_they_left_with(server):
    cy = await left_with_2010(server)
    await server.restart(down_for=1830)
    assert (await cy.types("poker join", buyin="2009")).text == (
        "You left a table in this channel with 2,010, so for 30 min more you must bring at least 2,010. "
        "Sit down with 2,010?"
    )
    assert await cy.chips() == (10_010, 0)
    assert "Your stack is 2,010" in (await cy.clicks(await cy.types("poker join"), "Confirm")).text
    await cy.types("poker leave")
    question = await cy.clicks(server.table(), "Join")
    assert await cy.chips() == (10_010, 0)
    await cy.clicks(question, "Confirm")
    assert await cy.chips() == (8000, 2010)


@pytest.mark.parametrize(("away", "buyin"), [(0, 2010), (0, 5000), (3601, 20)])
async def test_more_may_be_brought_at_once_and_less_after_the_hour(server, away, buyin):
    cy = await left_with_2010(server)
    await server.restart(down_for=away)
    await cy.types("poker join", buyin=str(buyin))
    assert await cy.chips() == (10_010 - buyin, buyin)


async def test_who_has_less_than_they_left_with_brings_it_all(server):
    cy = await left_with_2010(server)
    await server.admin().types("chips grant", player=cy, amount="9500", take_back=True)
    question = await cy.types("poker join", buyin="500")
    assert "at least 510" in question.text
    await cy.clicks(question, "Confirm")
    assert await cy.chips() == (0, 510)


async def test_who_left_with_less_than_the_buy_in_is_given_the_buy_in(server):
    _, bob, _ = await dealt(server)
    await fold_round(server)
    await bob.types("poker leave")
    assert "at least 1,990" in (await bob.types("poker join", buyin="100")).text
    await bob.clicks(server.table(), "Join")
    assert await bob.chips() == (7990, 2000)


async def test_a_kick_takes_no_chips_off_the_table_either(server):
    ann, bob, _ = await dealt(server, deal=False)
    await ann.clicks(await ann.types("poker kick", player=bob), "Let back")
    assert "at least 2,000" in (await bob.types("poker join", buyin="20")).text


async def test_practice_chips_do_not_follow_a_player(server):
    _, bob, _ = await dealt(server, deal=False, computers=1)
    await bob.types("poker leave")
    assert "Your stack is 20." in (await bob.types("poker join", buyin="20")).text


async def test_chips_added_in_a_hand_cannot_be_spent_elsewhere_and_all_arrive(server):
    ann, *_ = await dealt(server)
    assert (await ann.types("poker addchips", amount="7500")).text == "7,500 chips will arrive when this hand ends."
    assert await ann.chips() == (500, 9500)
    await server.restart()
    assert "**Ann** 2,000 · button · adding 7,500" in server.table().text
    assert "has only 500" in (await ann.types("poker open", at=server.channel_without())).text
    assert "has only 500" in (await ann.types("poker addchips", amount="501")).text
    await fold_round(server)
    assert "**Ann** 9,500" in server.table().text and await ann.chips() == (500, 9500)


@pytest.mark.parametrize("ending", ["leave", "kick", "close"])
async def test_chips_that_never_arrive_go_back_to_the_bankroll(server, ending):
    ann, *_ = await dealt(server)
    await ann.types("poker addchips", amount="7500")
    await ann.types(f"poker {ending}", **({"player": ann} if ending == "kick" else {}))
    refusal = (await ann.types("poker addchips", amount="1")).text
    assert refusal.startswith("This table closes" if ending == "close" else "You leave")
    await server.restart()
    await fold_round(server)
    assert await ann.chips() == (10_000, 0)


@pytest.mark.parametrize(("adding", "arrives"), [(3000, 3000), (9000, 8000)])
async def test_an_order_that_was_stored_unreserved_is_paid_for_once(server, adding, arrives):
    ann, *_ = await dealt(server)
    with closing(sqlite3.connect(server.settings.database)) as db, db:
        state = json.loads(db.execute("SELECT state FROM tables").fetchone()[0])
        state["seats"][0]["adding"] = adding * 100
        db.execute("UPDATE tables SET state = ?", [json.dumps(state)])
    await server.restart()
    await fold_round(server)
    assert await ann.chips() == (8000 - arrives, 2000 + arrives)


async def test_joining_with_an_amount_while_leaving_tops_the_stack_up_to_it(server):
    ann, *_ = await dealt(server)
    await ann.types("poker leave")
    assert "You have 2,000 at this table" in (await ann.types("poker join", buyin="500")).text
    assert "`/poker join buyin:10,000`" in (await ann.types("poker join", buyin="20k")).text
    assert "leaving" in (await ann.types("poker table")).text
    assert "3,000 more chips will arrive" in (await ann.types("poker join", buyin="5000")).text
    await fold_round(server)
    assert await ann.chips() == (5000, 5000)


@pytest.mark.parametrize("parked_in", ["a table", "a lobby"])
async def test_parking_chips_elsewhere_does_not_escape_the_hour(server, parked_in):
    cy = await left_with_2010(server)
    other = server.guild.create_text_channel("other")
    if parked_in == "a table":
        await cy.opens(other, buyin="9500")
    else:
        await cy.clicks(await cy.types("tournament create", at=other, buyin="9500"), "Register")
    refusal = await cy.types("poker join", buyin="510")
    assert "at least 2,010" in refusal.text and "in other games" in refusal.text and not refusal.labels
    assert await cy.chips() == (510, 9500)


async def test_reopening_the_table_does_not_escape_the_hour(server):
    cy = await left_with_2010(server)
    await server.admin().types("poker close")
    question = await cy.types("poker open", stakes="10/20", buyin="200")
    assert "at least 2,010" in question.text and await cy.chips() == (10_010, 0)
    await cy.clicks(question, "Confirm")
    assert await cy.chips() == (8000, 2010)


@pytest.mark.parametrize("pictures", [False, True])
async def test_the_table_says_what_join_and_rebuy_take_in_the_middle_of_play(server, pictures):
    await server.set_pictures(pictures)
    await dealt(server, buyin="9000")
    assert "Join" in server.table().labels and "buy-in 9,000" in server.table().text.splitlines()[0]
