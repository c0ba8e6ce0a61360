"""Mucking, straddles, bomb pots and running it twice."""

import pytest

from bot.engine.record import Record
from tests.engine.felt import cards, stacked
from tests.flows.sim import STEP_PAUSE
from tests.flows.spelling import cards_spelt_in
from tests.flows.test_leak_check import caught
from tests.flows.test_missed_blinds import fold_round

NO_LIMIT = {"betting": "no-limit", "stakes": "1/2"}
DAY = 86_400


async def test_an_option_asked_for_in_vain_is_refused_but_a_default_is_left_out(server):
    admin = server.admin()
    for options, reason in [
        ({"straddle": True}, "this table would be limit"),
        ({"straddle": True, "game": "razz"}, "Razz is only played limit"),
        ({"straddle": True, "seats": 2, **NO_LIMIT}, "three players"),
        ({"run_twice": True, "game": "stud"}, "Seven Card Stud has none"),
        ({"bomb_every": 3, "game": "draw"}, "Five Card Draw has none"),
        ({"wild": "2", "game": "omaha"}, "not in Omaha"),
        ({"wild": "2 3 4 5"}, "At most 3"),
    ]:
        assert reason in (await admin.types("poker open", **options)).text
    settings = await admin.types("settings set", muck=True, straddle=True, run_twice=True)
    assert "**Default options** losers muck, straddles, run it twice" in settings.text
    for options, terms in [
        ({"game": "stud", "wild": "Deuces"}, "a turn · losers muck · cards"),
        ({"muck": False, "bomb_every": 3, **NO_LIMIT}, "a turn · straddles · run it twice · a bomb pot every 3rd hand"),
    ]:
        server.channel = server.guild.create_text_channel("next")
        table = await admin.opens(**options)
        assert terms in table.text and ("deuces wild" in table.text) == ("wild" in options)
        await admin.types("poker close")
    lobby = await admin.types("tournament create", betting="no-limit", wild="threes and nines")
    assert "threes and nines wild" in lobby.text and "a turn · losers muck · cards" in lobby.text


# Straddles


async def test_case_22_the_straddler_acts_last_and_raises_to_twice_the_straddle(server):
    di, _, _, cy = await server.seats("Di", "Ann", "Bob", "Cy", deal=False, straddle=True, **NO_LIMIT)
    for member in (di, cy):  # Nobody knows yet where the button will be.
        await member.clicks(server.table(), "Straddle")
    await di.clicks(server.table(), "Deal")
    await server.restart()
    assert "Ann posts 1, Bob posts 2, Cy straddles for 4" in server.table().text and server.on_turn() is di
    await server.plays("Call 4", "Call 3", "Call 2")
    assert server.on_turn() is cy and {"Check", "Raise to 8"} <= set(server.table().labels)
    assert "8" in (await cy.types("raise", to="7")).text and server.on_turn() is cy


async def test_a_straddle_is_for_one_player_and_one_hand_and_can_be_taken_back(server):
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy", straddle=True, **NO_LIMIT)
    await fold_round(server)
    first = server.table()
    assert "Bob may straddle" in first.text
    assert "Only the player who will be left" in (await ann.clicks(first, "Straddle")).text
    assert "Straddle" not in (await ann.types("cards")).labels
    asking = first.route("Straddle")
    panel = await bob.clicks(await bob.types("cards"), "Straddle")
    await bob.clicks(panel, "✓ Straddle")
    assert "Bob may straddle" in first.text
    for _ in range(2):  # A double tap.
        await bob.clicks_stale(first, asking)
    assert "Bob will straddle" in first.text
    await server.restart()
    await server.next_hand()
    assert "Bob straddles for 4" in server.table().text
    assert "has been dealt" in (await cy.clicks_stale(first, asking)).text
    await server.plays("Fold")
    await cy.clicks(await cy.types("cards"), "Straddle")  # While the hand goes on.
    await server.plays("Fold")
    await ann.types("poker sitout")
    assert "straddle" not in server.table().text.splitlines()[-1]
    await server.next_hand()
    assert "straddle" not in server.table().text


async def test_a_straddle_does_not_settle_a_missed_blind(server):
    *_, di = await server.seats("Ann", "Bob", "Cy", "Di", straddle=True, **NO_LIMIT)
    await fold_round(server)
    await di.types("poker sitout")
    for _ in range(2):
        await server.next_hand()
        await fold_round(server)
    await di.types("poker back")
    assert "Straddle" not in server.table().labels
    assert "owe no big blind" in (await di.clicks_stale(server.table(), "straddle:1:4:yes")).text
    await server.next_hand()
    assert "Bob posts 1, Cy posts 2, Di posts 2" in server.table().text


# Bomb pots


async def test_a_bomb_pot_starts_on_the_flop_and_leaves_the_blinds_and_debts_as_they_were(server):
    *_, di = await server.seats("Ann", "Bob", "Cy", "Di", bomb_every=3, **NO_LIMIT)
    await fold_round(server)
    await di.types("poker sitout")
    await server.next_hand()
    assert "Cy posts 1, Ann posts 2" in server.table().text
    await fold_round(server)
    await di.types("poker back")
    assert "It will be a **bomb pot**" in server.table().text
    await server.next_hand()
    await server.restart()
    text = server.table().text
    assert "Board:" in text and "Pot: **16**" in text and "posts" not in text
    assert "**Bob** 195 · button" in text and "**Cy** to act" in text
    await server.check_down()
    await server.next_hand()
    assert "Ann posts 1, Bob posts 2" in server.table().text and "Di" in server.table().text
    await fold_round(server)
    await server.next_hand()
    assert "Di posts 2" in server.table().text


async def test_the_button_moves_when_every_hand_is_a_bomb_pot(server):
    ann, bob = await server.seats("Ann", "Bob", bomb_every=1)
    assert server.on_turn() is bob
    await server.plays("Bet", "Fold")
    await server.next_hand()
    assert server.on_turn() is ann and "Pot: **40**" in server.table().text


# Running it twice


async def all_in_for_101(server):
    """Ann's aces win the first board, and Bob's kings the second. Cy folds a small blind of 1."""
    boards = "x 2c 7d 9h x Js x 4c x Ks 3d 8h x Qs x 5c"
    server.dice.decks.append(stacked(["6s 2d", "Kc Kd", "Ac Ad"], boards))
    ann, cy, bob = await server.seats("Ann", "Cy", "Bob", run_twice=True, buyin="50", **NO_LIMIT)
    await ann.clicks(await ann.clicks(server.table(), "All in"), "Confirm")
    await server.plays("Fold")
    await bob.clicks(await bob.clicks(server.table(), "Call"), "Confirm")
    assert "**Run it twice?** Waiting for Bob, Ann" in server.table().text
    return ann, bob, cy


async def test_case_23_a_pot_of_101_is_run_twice_through_a_pause_a_leaver_and_restarts(server):
    ann, bob, cy = await all_in_for_101(server)
    assert "still in" in (await cy.clicks(server.table(), "Decline")).text
    declining = server.table().route("Decline")
    await ann.clicks(server.table(), "Accept")
    assert "accepted already" in (await ann.clicks(server.table(), "Decline")).text
    await ann.types("poker pause")
    await server.wait(60)
    assert "paused" in (await bob.clicks_stale(server.table(), declining)).text
    await bob.types("poker leave")
    await server.restart()
    await ann.types("poker resume")
    assert "Waiting for Bob ·" in server.table().text
    await bob.clicks(await bob.types("cards"), "Accept")
    assert "over" in (await bob.clicks_stale(server.table(), declining)).text
    for _ in range(4):
        await server.wait(STEP_PAUSE)
    await server.restart()
    result = (await server.check_down()).text
    assert "Ann wins 51 on the first board" in result and "Bob wins 50 on the second board" in result
    assert await bob.chips() == (10_000, 0)


@pytest.mark.parametrize("answer", ["no", "silence", "idle"])
async def test_anything_but_everybodys_yes_is_one_board_and_is_asked_once(server, answer):
    ann, bob, _ = await all_in_for_101(server)
    await server.wait(6)
    await ann.clicks(server.table(), "Accept")
    if answer == "no":
        await bob.clicks(server.table(), "Decline")
    elif answer == "silence":
        await server.wait(3.9)
        assert "Accept" in server.table().labels
        await server.wait(0.1)
    else:
        await ann.types("poker pause")
        await server.wait(DAY)
        await server.wait(4)
    assert "Board:" in server.table().text and "Accept" not in server.table().labels
    assert "Ann wins 101 with" in (await server.check_down()).text


async def test_computers_accept(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd"]))
    (ann,) = await server.seats("Ann", computers=1, run_twice=True, buyin="10", **NO_LIMIT)
    await ann.types("raise", to="all in")
    await server.wait(STEP_PAUSE)
    assert "Waiting for Ann ·" in server.table().text
    await ann.clicks(server.table(), "Accept")
    assert "they run it twice" in server.table().text


# Mucking and showing

QUEENS = cards("Qc Qd")


async def cy_mucks_queens(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd", "Qc Qd"], "x 2c 7d 9h x Js x 4c"))
    cy, ann, bob = await server.seats("Cy", "Ann", "Bob", muck=True, clock="12h")
    await server.plays("Call", "Call", *["Check"] * 8, "Bet", "Call", "Call")
    return ann, bob, cy


async def test_case_24_a_beaten_hand_is_mucked_and_stays_secret_until_its_owner_shows(server):
    _, bob, cy = await cy_mucks_queens(server)
    table = server.table()
    ((*_, first, second, third),) = [record["events"] for record in server.truth.finished_records(skip=0)]
    assert [(kind, player) for kind, _, player, *_ in (first, second, third)] == [("show", 1), ("muck", 2), ("show", 0)]
    assert "Cy mucks" in table.text and "Ann wins" in table.text
    await server.set_pictures(True)
    seen = [await bob.types(command) for command in ("poker table", "cards", "hand", "privacy export")]
    seen += [await bob.types("stats", player=cy), *bob.inbox, *server.messages()]
    for shown in seen:  # The leak check has searched them, and their files, for the cards. This is for their name.
        assert "queens" not in shown.text + str(shown.message.attachments)
    await server.set_pictures(False)
    await cy.clicks(await cy.types("cards"), "Show cards")
    assert set(QUEENS) <= set(cards_spelt_in(server.table().text))
    assert "queens" in (await bob.types("stats", player=cy)).text
    assert "Show cards" not in server.table().labels


async def test_the_leak_check_catches_a_mucked_hand(server, monkeypatch):
    seen_by = Record.seen_by

    def with_mucked_hands(record, viewer):
        return record if any(map(record.mucked, record.live)) else seen_by(record, viewer)

    monkeypatch.setattr(Record, "seen_by", with_mucked_hands)
    _, bob, _ = await cy_mucks_queens(server)
    assert "content shows Q♣ Q♦ to everybody" in caught(server)
    await bob.types("hand")
    assert f"hand-1.phh shows Q♣ Q♦ to {bob.id}" in caught(server)


async def test_who_folded_may_show_once_the_hand_is_over_and_it_is_nobodys_best_hand(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd", "Qc Qd"], "x Qh Qs 9h x Js x 4c"))
    cy, ann, bob = await server.seats("Cy", "Ann", "Bob")
    (di,) = server.members("Di")
    table = server.table()
    await server.plays("Fold")
    assert "Show cards" not in (await cy.types("cards")).labels
    await cy.clicks_stale(table, "show:1:1")
    await server.plays("Call", "Check", "Bet", "Fold")
    assert not set(QUEENS) & set(cards_spelt_in(table.text))
    assert "not dealt in" in (await di.clicks(table, "Show cards")).text
    await cy.clicks(table, "Show cards")
    assert "`Q♣ Q♦`" in table.text and "`Q♣ Q♦`" in (await ann.types("cards")).text
    assert "After the hand, Cy shows `Q♣ Q♦`" in (await ann.types("hand")).text
    assert "already" in (await cy.clicks(table, "Show cards")).text
    assert "Best hand" not in (await cy.types("stats")).text
    await server.next_hand()
    assert (await bob.clicks(table, "Show cards")).text == "Bob folded `K♣ K♦` in hand #1."
