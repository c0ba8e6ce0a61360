"""How wild cards, two boards and the table's options look, in public and in private."""

import re

import pytest

from tests.engine.felt import stacked
from tests.flows.crowded import crowded_hand
from tests.flows.sim import STEP_PAUSE

NO_LIMIT = {"betting": "no-limit", "stakes": "1/2", "buyin": "50"}


@pytest.fixture
async def server(server):
    await server.set_pictures(True)
    return server


def alt(shown):
    return shown.message.attachments[0]["description"].replace("\ufe0e", "")


async def full_text(server, member):
    await server.set_pictures(False)
    await member.types("poker table")
    return server.table().text


async def test_wild_cards_are_marked_everywhere_and_can_be_pasted_back(server):
    server.dice.decks.append(stacked(["7c 7d 7h 2s 2d", "3d Kd 4h Qs 2c"]))
    ann, bob = await server.seats("Ann", "Bob", game="draw", wild="deuces")
    for private in (bob.dms[0], await bob.types("cards")):
        assert "`7♥ 7♦ 7♣ 2♠★ 2♦★`**\nYou " in private.text
        assert " five sevens, ★★ as sevens.\n★ Deuces wild." in private.text
        assert "7♣ 2♠ (wild) 2♦ (wild)" in alt(private)
    await server.plays("Call", "Check", "Stand pat")
    await ann.types("draw", cards=re.search("Your cards: (.*)", ann.dms[0].message.content)[1])
    assert "Ann draws 5" in server.table().text
    table = await server.check_down()
    assert "deuces wild** · hand #1" in table.text and "with five sevens" in table.text
    assert "2♠ (wild) 2♦ (wild) 7♥ 7♦ 7♣" in alt(table)
    assert "`7♥ 7♦ 7♣ 2♠★ 2♦★` · five sevens" in await full_text(server, ann)
    assert "Bob shows `7♣ 7♦ 7♥ 2♠★ 2♦★`: five sevens, ★★ as sevens" in (await ann.types("hand")).text


async def test_a_hand_is_renamed_in_private_when_a_new_queen_ends_its_wild_cards(server):
    server.dice.decks.append(stacked(["Kc Kd Qh", "5c Ad 5h"], "x 8c 9d x Qs Jc"))
    ann, bob = await server.seats("Ann", "Bob", game="follow-the-queen")
    panel = await bob.types("cards")
    for private in (bob.dms[-1], panel):
        assert "three of a kind, aces, ★★ as aces.\n★ Queens and fives wild" in private.text
    await server.plays("Bring in", "Call")
    assert len(bob.dms) == 1
    await server.plays("Check", "Check")
    for private in (bob.dms[-1], panel):
        assert "three of a kind, fives, ★ as a five.\n★ Queens and jacks wild" in private.text
        assert "5♣ A♦ 5♥ 9♦ J♣ (wild)" in alt(private)
    assert "wild, for now." in panel.text and "wild at that point." in bob.dms[-1].text
    assert "queens and jacks wild**" in server.table().text and len(ann.dms) == 2


async def test_an_extra_card_is_counted_in_public_and_named_in_private(server):
    server.dice.decks.append(stacked(["Kc Kd 8h", "5c Ad 4h"], "9s"))
    ann, bob = await server.seats("Ann", "Bob", game="baseball")
    assert "`5♣ A♦ 9♠★`** down" in bob.dms[-1].text
    assert "`4♥` (1 extra card)" in (await ann.types("cards")).text
    assert "`4♥` · 1 extra card" in await full_text(server, ann)


async def test_two_boards_are_shown_with_who_won_each(server):
    server.dice.decks.append(stacked(["Kc Kd", "Ac Ad"], "x 2c 7d 9h x Js x 4c x Ks 3d 8h x Qs x 5c"))
    ann, bob = await server.seats("Ann", "Bob", run_twice=True, **NO_LIMIT)
    await ann.clicks(await ann.clicks(server.table(), "All in"), "Confirm")
    await bob.clicks(await bob.clicks(server.table(), "Call"), "Confirm")
    for member in (ann, bob):
        await member.clicks(server.table(), "Accept")
    while "K♠" not in server.table().text:
        await server.wait(STEP_PAUSE)
    assert "Board 2: K♠ 3♦ 8♥, being dealt" in alt(server.table())
    table = await server.check_down()
    boards = "First board: **`2♣ 7♦ 9♥ J♠ 4♣`**\nSecond board: **`K♠ 3♦ 8♥ Q♠ 5♣`**"
    assert boards in table.text and "4♣, won by Ann, pair of aces" in alt(table) and "5♣, won by Bob" in alt(table)
    panel = (await bob.types("cards")).text
    assert boards in panel and "kings on the first board, and three of a kind, kings on the second" in panel


async def test_a_straddle_a_muck_and_a_fold_shown_afterwards(server):
    server.dice.decks.append(stacked(["Ac Ad", "Qc Qd", "7h 2d"], "x 2c 8d 9h x Js x 4c"))
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy", deal=False, straddle=True, muck=True, **NO_LIMIT)
    await ann.clicks(server.table(), "Straddle")
    await ann.clicks(server.table(), "Deal")
    assert "button, Straddle 4" in alt(server.table())
    await server.plays("Call", "Call", "Check", "Bet", "Call", "Fold")
    assert "Cy has 44, Mucked" in alt(await server.check_down())
    assert "You mucked a pair of queens" in (await cy.types("cards")).text
    await ann.clicks(server.table(), "Show cards")
    assert "Ann shows `7♥ 2♦`" in server.table().text and "7♥ 2♦, Folded" in alt(server.table())
    assert "Ann `7♥ 2♦` (folded)" in (await bob.types("cards")).text
    told = await full_text(server, ann)
    assert "folded · showed `7♥ 2♦`" in told and "**Cy** 44 · mucked" in told


async def test_a_bomb_pot_and_a_throw_are_in_the_picture(server):
    await server.seats("Ann", "Bob", game="pineapple", bomb_every=1, **NO_LIMIT)
    await server.throws()
    assert "Before the flop: Bob throws a card" in server.table().text
    assert re.search("Bomb pot 8.*Ann has 46, button, To throw.*Bob has 46, Threw a card", alt(server.table()))


async def test_a_crowded_hand_that_is_run_twice_takes_no_more_than_seven_lines(server):
    told = [table.text async for table in crowded_hand(server, "holdem", wild="2 3 10", run_twice=True)]
    result = next(each for each in told if "🏆" in each)
    assert all(words in result for words in ("on the first board", "on the second board", "more wins"))
    assert max(len(each.splitlines()) for each in told) <= 7
