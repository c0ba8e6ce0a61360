import random
import re

import pytest

from bot.game.durations import MINUTE
from tests.engine.felt import stacked
from tests.screen import Shown

BOB_WINS = stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c")


def panels_of(server, member):
    """Their private messages that have ever been a panel, the oldest first."""
    asked = [each for each in server.backend.interactions.values() if each.user_id == member.id]
    theirs = {each.message_id for each in asked} | {sent for each in asked for sent in each.followup_ids}
    shown = [Shown(server, each) for each in server.backend.messages[server.channel.id].values() if each.id in theirs]
    return [each for each in shown if each.private and ("expires at" in each.text or has_expired(each))]


def has_expired(panel):
    emptied = panel.labels == ["My cards"] and not panel.files
    return "has expired" in panel.text and (emptied or "the bot stopped" in panel.text)


def assert_true_or_expired(server, member):
    """Judged by the engine and the database, and not by the views."""
    live = [panel for panel in panels_of(server, member) if not has_expired(panel)]
    assert len(live) <= 1
    (table,) = server.truth.documents("tables")
    player = server.truth.player(server.guild.id, member.id)
    for panel in live:
        asks = any(words in panel.text for words in ("Your turn", "Pick the cards", "?**"))
        assert asks == (server.on_turn() is member and not table["paused"]), panel.text
        if table["hand"] and player in table["hand"]["players"]:
            held = server.truth.engine_hand(table).players[table["hand"]["players"].index(player)]
            assert f"Hand #{table['hand']['number']} " in panel.text and "cards.png" in panel.files
            assert sorted(panel.cards) == sorted(held.cards) and ("You folded" in panel.text) == held.folded
            assert set(re.findall(r"your stack ([\d,]+)", panel.text)) <= {f"{held.stack // 100:,}"}
    return len(live)


@pytest.mark.parametrize(("game", "betting"), [("holdem", "no-limit"), ("draw", "pot-limit"), ("stud", "limit")])
async def test_whatever_is_pressed_a_panel_is_true_or_says_that_it_has_expired(server, game, betting):
    rng, judged = random.Random(game), 0
    players = await server.seats("Ann", "Bob", "Cy", game=game, betting=betting, clock="20m")
    await players[0].types("preferences", dms=False)
    for step in range(70):
        player = server.on_turn() if server.on_turn() and rng.random() < 0.7 else rng.choice(players)
        shown = rng.choice([server.table(), *panels_of(server, player)[-1:] * 2])
        labels = [label for label in shown.labels if label not in ("Leave", "Join", "Amount…")]
        if step == 30:
            await server.wait(14 * MINUTE)
        elif step == 50:
            await server.restart()
        elif not server.on_turn() and rng.random() < 0.5:
            await server.next_hand()
        elif not labels or rng.random() < 0.15:
            await player.types("cards")
        else:
            await player.clicks(shown, rng.choice(labels))
        judged += sum(assert_true_or_expired(server, each) for each in players)
    assert judged > 50


async def at_the_draw(server):
    ann, bob = await server.seats("Ann", "Bob", game="draw")
    await server.plays("Call", "Check")
    return ann, bob


async def test_a_draw_from_the_table_expires_the_panel_and_its_menu_keeps_the_picture(server):
    _, bob = await at_the_draw(server)
    panel = await bob.types("cards")
    menu = await bob.clicks(server.table(), "Draw")
    dealt, picture = menu.cards, menu.files
    assert has_expired(panel) and "cards.png" in picture
    await bob.picks(menu, "0", "1")
    assert menu.files == picture
    await bob.clicks(menu, "Throw")
    assert set(menu.cards) & set(dealt) == set(dealt[2:]) and menu.files != picture


async def test_cards_come_next_hand_after_draw_on_the_panel_and_stand_pat_on_the_table(server):
    _, bob = await at_the_draw(server)
    await bob.types("preferences", dms=False)
    panel = await bob.types("cards")
    await bob.clicks(panel, "Draw")
    await bob.clicks(server.table(), "Stand pat")
    assert "Waiting for Ann" in panel.text
    await server.check_down()
    await server.next_hand()
    newest = panels_of(server, bob)[-1]
    assert has_expired(panel) and "Hand #2" in newest.text and len(newest.cards) == 5


async def test_a_panel_expires_fourteen_minutes_after_its_last_click_and_comes_back(server):
    ann, _ = await server.seats("Ann", "Bob", clock="1h")
    panel = await ann.types("cards")
    await server.wait(10 * MINUTE)
    await ann.clicks(panel, "Time bank")
    await server.wait(13 * MINUTE)
    assert "Your turn" in panel.text
    await server.wait(MINUTE)
    assert has_expired(panel)
    await ann.clicks(panel, "My cards")
    assert "Your turn" in panel.text and "cards.png" in panel.files


async def test_a_panel_that_could_not_be_expired_is_mended_by_its_next_click(server):
    ann, _ = await server.seats("Ann", "Bob")
    panel = await ann.types("cards")
    server.fail("PATCH", "/webhooks/*", 503)
    await server.restart()
    await server.plays("Call")
    assert "Your turn" in panel.text and "expires at" in panel.text
    assert "nothing was done" in (await ann.clicks(panel, "Call 5")).text
    assert "Waiting for Bob" in panel.text


async def test_a_failed_edit_is_made_again(server):
    _, bob = await server.seats("Ann", "Bob")
    panel = await bob.types("cards")
    server.fail("PATCH", "/webhooks/*", 503, times=2)
    await server.plays("Call")
    assert "Your turn" not in panel.text
    await server.wait(6)
    assert "Your turn" in panel.text


async def test_a_folded_hand_is_not_named_by_a_later_board(server):
    server.dice.decks.append(stacked(["Ac Ad", "Kc Kd", "5h 2h"], "x 7h 9h Jh x Js x 4c"))
    ann, *_ = await server.seats("Ann", "Bob", "Cy")
    panel = await ann.types("cards")
    await server.plays("Fold", "Call", "Check")
    assert "5♥" in panel.text and "J♥" in panel.text and "You folded.\n" in panel.text and "flush" not in panel.text


async def go_broke(server, ann, bob):
    mine, theirs = await ann.types("cards"), await bob.types("cards")
    await ann.clicks(mine, "All in")
    await ann.clicks(mine, "Confirm")
    assert "Ann raises to 100 (all in)" in theirs.text
    await bob.clicks(theirs, "Call")
    for _ in range(4):
        await server.wait(1)
    assert re.search("Bob `A♣\ufe0e? A♦\ufe0e?`: a pair of aces", mine.text) and "Bob wins 200" in mine.text
    return mine, theirs


async def test_a_cash_player_goes_broke_rebuys_and_deals_from_the_panel(server):
    server.dice.decks.append(BOB_WINS)
    ann, bob = await server.seats("Ann", "Bob", betting="no-limit", stakes="5/10", buyin="100")
    mine, theirs = await go_broke(server, ann, bob)
    assert mine.labels == ["Refresh", "Rebuy"] and not theirs.labels
    assert "Join" not in server.table().text + mine.text + theirs.text
    await ann.clicks(mine, "Rebuy")
    await ann.clicks(mine, "Deal")
    assert "Hand #2" in mine.text and re.search("Last hand #1: Bob wins 200.*A♣.*board `2♣", mine.text)
    await server.plays("Fold")
    await ann.types("poker close")
    assert "Last hand #2" in mine.text and mine.text.endswith("This table has closed.")
    assert not mine.labels and not mine.files


async def test_a_tournament_player_rebuys_from_the_panel(server):
    server.dice.decks.append(BOB_WINS)
    ann, bob = server.members("Ann", "Bob")
    lobby = await ann.types("tournament create", betting="no-limit", stack="100", levels="5/10", rebuys=2)
    for player in (ann, bob):
        await player.clicks(lobby, "Register")
    await ann.clicks(lobby, "Start")
    await server.next_hand()
    mine, _ = await go_broke(server, ann, bob)
    await ann.clicks(mine, "Rebuy")
    await server.next_hand()
    mine = await ann.clicks(mine, "My cards")  # It has followed the table down, and left this button.
    assert "Hand #2" in mine.text and "Rebuy" not in mine.labels and len(mine.cards) == 2


async def test_stopping_the_bot_expires_every_panel(server):
    players = await server.seats("Ann", "Bob")
    panels = [await player.types("cards") for player in players]
    await server.restart()
    assert all(map(has_expired, panels))
    await players[0].clicks(panels[0], "Call 5")
    assert "Waiting for Bob" in panels[0].text and not has_expired(panels[0])
