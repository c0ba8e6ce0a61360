"""A table whose terms change."""

import pytest

from tests.engine.felt import stacked
from tests.flows.test_a_season import shove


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
        ({"clock": "7d"}, True),
        ({"bomb_every": 5}, True),
    ],
)
async def test_only_what_risks_more_must_be_accepted(server, change, costs_more):
    ann, _ = await server.seats("Ann", "Bob", deal=False)
    notice = await ann.types("poker edit", **change)
    assert ("Accept" in notice.labels, "sitting out" in server.table().text) == (costs_more, costs_more)
    assert "changes nothing" in (await ann.types("poker edit", **change)).text


async def test_an_edit_drops_the_options_that_the_new_game_cannot_have_and_unseats_nobody(server):
    ann, *_ = await server.seats(*"ABCDEFG", deal=False, run_twice=True, bomb_every=3)
    assert "6 seats, and 7 are taken" in (await ann.types("poker edit", game="draw")).text
    assert "bomb" not in (await ann.types("poker edit", game="stud")).text


async def test_an_edit_that_is_taken_back_needs_no_accepting(server):
    ann, *_ = await server.seats("Ann", "Bob", "Cy")
    await ann.types("poker edit", stakes="100/200")
    assert "Accept" in (await ann.types("poker edit", stakes="50/100")).labels
    assert "Accept" not in (await ann.types("poker edit", stakes="10/20")).labels
    await server.plays("Fold", "Fold")
    assert "sitting out" not in server.table().text
    await ann.types("poker edit", game="razz", stakes="100/200")
    assert server.table().text.count("sitting out") == 2 and "Razz" in (await ann.types("rules")).text
    await ann.types("poker edit", game="holdem", stakes="10/20")
    assert "sitting out" not in server.table().text


async def test_an_edit_cannot_leave_a_buy_in_that_is_too_small_to_sit_down_with(server):
    ann, _ = await server.seats("Ann", "Bob", stakes="1/2", buyin="50", betting="no-limit", deal=False)
    assert "`buyin` must be at least 100" in (await ann.types("poker edit", stakes="50/100")).text


@pytest.mark.parametrize("pictures", [True, False])
async def test_what_offers_a_seat_names_the_terms_of_the_next_hand(server, pictures):
    await server.set_pictures(pictures)
    ann, _ = await server.seats("Ann", "Bob")
    (cy,) = server.members("Cy")
    await ann.types("poker edit", betting="no-limit", stakes="50/100", buyin="9000", ante="5", clock="7d")
    card = await cy.clicks(await cy.types("help"), "Play")
    assert "No-limit Texas Hold'em 50/100" in card.text and "with 9,000 chips" in card.text
    await cy.clicks(card, "Join")
    assert await cy.chips() == (1_000, 9_000)
    await server.plays("Fold")
    shown = server.table().text
    assert "buy-in 9,000" in shown and "From the next hand it is **No-limit Texas Hold'em 50/100**" in shown
    assert "ante 5" in shown and "7 d a turn" in shown
    await server.next_hand()
    assert "From the next hand" not in server.table().text and cy.dms


async def test_a_button_from_before_an_edit_takes_no_chips_and_accepts_nothing(server):
    ann, bob, _ = await server.seats("Ann", "Bob", "Cy", betting="no-limit", deal=False)
    server.dice.decks.append(stacked(["2c 7d", "Ks Kh", "As Ah"], "x 3c 8d 9h x Jc x Qd"))
    await ann.clicks(server.table(), "Deal")
    await shove(server)
    await shove(server)
    await server.plays("Fold")
    await server.check_down()
    await bob.types("poker sitout")
    table = server.table()
    seen = [table.route("Rebuy"), table.route("I'm back")]
    await ann.types("poker edit", buyin="8000")
    for route in seen:
        assert "has changed since" in (await bob.clicks_stale(table, route)).text
    assert await bob.chips() == (8_000, 0)
    await bob.clicks(server.table(), "Rebuy")
    assert await bob.chips() == (0, 8_000)
