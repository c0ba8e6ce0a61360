"""What a table, a lobby or a panel says is so at the moment that it is read."""

import re

from bot.game.durations import MINUTE
from tests.engine.felt import stacked
from tests.flows.test_host_powers import dealt
from tests.flows.test_missed_blinds import fold_round
from tests.flows.test_table_options import NO_LIMIT, all_in_for_101
from tests.flows.test_tournaments import FAST, play_until


async def test_a_computer_that_loses_everything_is_shown_with_nothing_until_the_next_deal(server):
    server.dice.decks.append(stacked(["Kc Kd", "Ac Ad"], "x 2c 7d 9h x Js x 4c"))
    await server.set_pictures(True)
    (ann,) = await server.seats("Ann", computers=1, buyin="10", **NO_LIMIT)
    await ann.types("raise", to="all in")
    table = await server.check_down()
    (picture,) = table.message.attachments
    assert "Bit (bot) has 0" in picture["description"] and "dding 10" in picture["description"]
    assert "Rebuy" not in table.labels
    await server.next_hand()
    assert "dding" not in server.table().message.attachments[0]["description"]


async def test_an_empty_lobby_gives_the_payouts_as_they_were_typed(server):
    (ann,) = server.members("Ann")
    lobby = await ann.types("tournament create", payouts="50/30/20")
    assert "pays 1st 50%, 2nd 30%, 3rd 20%\n" in lobby.text and "62.5" not in lobby.text


async def test_a_latecomer_is_told_that_registration_has_closed(server):
    lobby, _ = await dealt(server, 2, late=1, level_length="1m", clock="off")
    await server.plays("Call")
    await server.wait(MINUTE)
    await server.plays("Check")
    assert "Late registration is closed." in server.said() and "**Registration** is closed" in lobby.text
    (cy,) = server.members("Cy")
    assert "registration is closed" in (await cy.types("poker join")).text


async def test_a_table_closed_while_paused_says_what_it_waits_for(server):
    ann, _ = await server.seats("Ann", "Bob")
    await ann.types("poker pause")
    words = "The table closes when this hand ends: press **Resume** to play it out."
    assert words in (await ann.types("poker close")).text and words in server.table().text


async def test_no_straddle_is_offered_when_a_bomb_pot_is_due(server):
    ann, *_ = await server.seats("Ann", "Bob", "Cy", game="dealers-choice", straddle=True, bomb_every=2, deal=False)
    await ann.clicks(server.table(), "Deal")
    await server.on_turn().picks(server.table(), "omaha")
    await server.plays("Deal pot-limit")
    await fold_round(server)
    assert "bomb pot" in server.table().text and "Straddle" not in server.table().labels
    elsewhere = server.guild.create_text_channel("other")
    refusal = await ann.types("poker open", at=elsewhere, straddle=True, bomb_every=1, **NO_LIMIT)
    assert "every hand would be one" in refusal.text


async def test_the_panel_of_a_finished_tournament_points_to_its_result(server):
    _, (ann, _) = await dealt(server, 2, **FAST)
    panel = await ann.types("cards")
    await play_until(server, lambda: "wins the tournament" in server.said())
    assert f"See <#{server.channel.id}>" in panel.text and "/tournament status" not in panel.text


async def test_an_agreement_to_run_it_twice_stays_before_the_flop(server):
    ann, bob, _ = await all_in_for_101(server)
    panel = await ann.types("cards")
    for member in (ann, bob):
        await member.clicks(server.table(), "Accept")
    told = set()
    while "🏆" not in server.table().text:
        told.update(re.findall(r"([\w -]+): they run it twice", f"{server.table().text}\n{panel.text}"))
        await server.wait(1)
    assert {each.strip() for each in told} == {"Before the flop"}
    assert "\nBefore the flop: they run it twice\nFlop " in (await ann.types("hand")).text


async def test_a_pineapple_throw_stays_before_the_flop(server):
    await server.seats("Ann", "Bob", game="pineapple")
    await server.plays("Call", "Check")
    await server.throws()
    assert "Before the flop: Bob throws a card\n" in server.table().text
    await server.throws()
    await server.plays("Check")
    assert "Before the flop: Bob throws a card, Ann throws a card\n-# Flop: Bob checks" in server.table().text
