import re

import pytest

from bot.engine.games import GAMES
from tests.engine.felt import cards, stacked
from tests.flows.spelling import cards_in
from tests.history.test_export import replayed

# With two players the host has the button, so the second is dealt to first.
BOB_WINS = stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c")


async def test_holdem_from_one_command_to_the_standings(server):
    server.dice.decks.append(BOB_WINS)
    ann, bob = await server.seats("Ann", "Bob")
    table = server.table()
    assert re.search(r"\*\*Ann\*\* to act · 60 s clock runs out <t:\d+:R>", table.text)
    assert "High card for the button: Ann" in table.text
    assert [[each["label"] for each in row] for row in table.rows] == [
        ["Fold", "Call 5", "Raise to 20"],
        ["My cards", "Time bank", "Join", "Leave"],
    ]
    assert (ann.dms[0].cards, bob.dms[0].cards) == (list(cards("Kd Kc")), list(cards("Ad Ac")))
    await server.plays("Raise to 20", "Call 10", "Bet 10", "Call 10", "Check", "Check", "Bet 20", "Call 20")
    assert "Bob wins 100 with a pair of aces" in table.text
    assert len(server.messages()) == 1

    await server.next_hand()
    assert "Last hand: Bob wins 100" in server.table().text
    assert "Bob wins 100" in table.text
    assert (await ann.chips(), await bob.chips()) == ((9000, 950), (9000, 1050))
    assert re.search(r"Bob\*\* \+50.*\n.*Ann\*\* \(you\) -50", (await ann.types("standings")).text)


async def test_five_card_draw_by_menu_and_by_command(server):
    ann, bob = await server.seats("Ann", "Bob", game="draw", stakes="2/4")
    await server.plays("Call 1", "Check")
    before = bob.dms[-1].cards
    menu = await bob.clicks(server.table(), "Draw")
    await bob.picks(menu, "0", "3")
    assert cards_in(menu.labels[0]) == [before[0], before[3]]
    await bob.clicks(menu, "Throw")
    assert menu.cards == bob.dms[-1].cards
    assert set(menu.cards) & set(before) == set(before[1:3] + before[4:])

    held = re.findall(r"\w+[♣♦♥♠]", ann.dms[-1].text)
    answer = await ann.types("draw", cards=f"{held[0]}\ufe0f, {held[1].lower()}")
    assert answer.private and len(answer.cards) == 5
    assert "Bob draws 2, Ann draws 2" in server.table().text
    assert server.table().labels[:2] == ["Check", "Bet 4"]
    await server.check_down()


@pytest.mark.parametrize("key", GAMES)
async def test_every_game_reaches_a_showdown_that_replays(server, key):
    players = await server.seats("Ann", "Bob", "Cy", game=key)
    game = GAMES[key]
    up = cards_in(re.sub("High card.*", "", server.table().text))
    assert len(up) == 3 * game.streets[0].up
    table = await server.check_down()
    for player in players:
        extra_cards = len(player.dms) - sum(bool(street.down or street.throw) for street in game.streets)
        down = sum(street.down for street in game.streets)
        assert extra_cards == (len(player.dms[-1].cards) - down if game.bonus else 0)
        assert set(player.dms[-1].cards) <= set(cards_in(table.text))
    hand = replayed((await players[0].types("hand")).files["hand-1.phh"].decode())
    assert sorted(p.stack / 100 for p in hand.players) == sorted([(await p.chips())[1] for p in players])


async def test_the_reference_hand_costs_at_most_22_calls(server):
    await server.set_pictures(True)
    await server.seats(*"ABCDEF")
    await server.plays(*["Fold"] * 5)
    before = len(server.env.http_requests)
    await server.next_hand()
    await server.plays("Fold", "Fold", "Raise", "Fold", "Fold", "Call")
    await server.plays("Check", "Bet", "Call", "Check", "Check", "Check", "Bet", "Call")
    assert " with " in server.table().text.partition("🏆")[2]
    await server.wait(7)
    assert len(server.env.http_requests) - before == 21


async def test_closed_dms_do_not_stop_the_deal(server):
    ann, bob = await server.seats("Ann", "Bob", game="draw", deal=False)
    bob.close_dms()
    before = len(server.env.http_requests)
    await ann.clicks(server.table(), "Deal")
    assert len((await bob.clicks(server.table(), "My cards")).cards) == 5
    await server.plays("Fold")
    await server.next_hand()
    assert server.said().count("I couldn't DM you") == 1
    assert sum(f"/channels/{bob.dm_channel}/" in call.path for call in server.env.http_requests[before:]) == 1


async def test_my_cards_is_enough_to_play_from(server):
    ann, bob = await server.seats("Ann", "Bob")
    mine, theirs = [await player.clicks(server.table(), "My cards") for player in (ann, bob)]
    assert mine.private and "5 to call" in mine.text and "cards.png" in mine.files
    assert f"/{server.channel.id}/{server.table().id})" in mine.text
    await ann.clicks(mine, "Call 5")
    assert server.on_turn() is bob and "Your turn" in theirs.text
    await bob.clicks(theirs, "Check")
    assert "Board:" in mine.text and "Pot 20" in mine.text and "cards.png" in mine.files


async def test_without_dms_each_hands_cards_follow_the_table(server):
    ann, _ = await server.seats("Ann", "Bob")
    await ann.types("preferences", dms=False)
    first = await ann.clicks(server.table(), "My cards")
    await ann.clicks(first, "Fold")
    await server.next_hand()
    newest = list(server.backend.messages[server.channel.id].values())[-1]
    assert "Hand #1" in first.text
    assert newest.is_ephemeral and "Hand #2" in newest.content and newest.id > server.table().id


async def test_no_limit_sizes_the_box_and_all_in(server):
    server.dice.decks.append(BOB_WINS)
    ann, bob = await server.seats("Ann", "Bob", betting="no-limit", stakes="1/2")
    table = server.table()
    assert table.labels[:7] == ["¾ pot 5", "Pot 6", "Amount…", "All in", "Fold", "Call 1", "Raise to 4"]
    await ann.clicks(table, "Amount…")
    await ann.fills_in("$10")
    assert "Ann raises to 10" in table.text
    question = await bob.clicks(table, "All in")
    assert question.private and server.on_turn() is bob
    await bob.clicks(question, "Confirm")
    await ann.clicks(await ann.clicks(table, "Call 190"), "Confirm")
    assert "`A♣ A♦` · 8" in table.text and "% to win" in table.text and "Board" not in table.text
    for board in ("2♣ 7♦ 9♥`", "J♠`", "4♣`"):
        await server.wait(1)
        assert board in table.text
    assert "Bob wins 400" in table.text and "Deal" in table.labels
    assert "still have chips" in (await bob.clicks(table, "Rebuy")).text
    await ann.clicks(table, "Rebuy")
    assert await ann.chips() == (9600, 200)
    await bob.clicks(table, "Deal")
    assert "hand #2" in server.table().text and table.labels == []


async def test_coming_going_and_adding_chips_wait_for_the_hand(server):
    ann, bob, cy = await server.seats("Ann", "Bob", "Cy")
    (dee,) = server.members("Dee")
    await dee.types("poker join", buyin="1.5k")
    assert "when this hand ends" in (await bob.types("poker addchips", amount="250")).text
    assert "when this hand ends" in (await ann.clicks(server.table(), "Leave")).text
    assert [await player.chips() for player in (ann, bob, dee)] == [(9000, 1000), (8750, 1250), (8500, 1500)]
    await server.plays("Fold", "Fold")
    assert [await player.chips() for player in (ann, bob)] == [(10000, 0), (8750, 1245)]
    await server.next_hand()
    assert len(dee.dms) == 1
    assert "Only the table's host" in (await cy.types("poker close")).text
    assert "when this hand ends" in (await bob.types("poker close")).text
    await server.plays("Fold", "Fold")
    assert [(await player.chips())[1] for player in (bob, cy, dee)] == [0, 0, 0]
    summary = server.messages()[-1].text
    assert "2 hands dealt" in summary and "**Bob** -5 · bought in for 1,250" in summary
    await ann.opens()


async def test_a_kick_takes_no_pot(server):
    ann, bob = await server.seats("Ann", "Bob")
    await ann.types("poker kick", player=bob)
    assert "You were kicked" in (await bob.clicks(server.table(), "Join")).text
    await server.plays("Fold")
    assert await bob.chips() == (10005, 0)


@pytest.mark.parametrize("away", ["poker sitout", "poker leave"])
async def test_who_missed_the_big_blind_posts_on_coming_back(server, away):
    *_, dee = await server.seats("Ann", "Bob", "Cy", "Dee")
    await dee.types(away)
    await server.plays("Fold", "Fold", "Fold")
    for _ in range(2):
        await server.next_hand()
        assert "Dee posts" not in server.table().text
        await server.plays("Fold", "Fold")
    await dee.types("poker back" if away == "poker sitout" else "poker join")
    await server.next_hand()
    assert "Bob posts 5, Cy posts 10, Dee posts 10" in server.table().text


async def test_a_winner_may_show(server):
    ann, bob = await server.seats("Ann", "Bob")
    table = server.table()
    await server.plays("Fold")
    assert '"d dh p1 ????"' in (await ann.types("hand", number=1)).files["hand-1.phh"].decode()
    await bob.clicks(table, "Show cards")
    assert set(bob.dms[0].cards) <= set(cards_in(table.text))
    assert "Bob shows" in (await ann.types("hand", number=1)).text
    await server.next_hand()
    second = server.table()
    await server.plays("Fold")
    await server.next_hand()
    assert set(cards_in((await ann.clicks(second, "Show cards")).text)) == set(ann.dms[1].cards)


async def test_horse_changes_game_each_orbit(server):
    await server.seats("Ann", "Bob", game="horse")
    dealt = []
    for _ in range(11):
        dealt.append(re.search(r"HORSE · \*\*(.*) 10/20", server.table().text)[1])
        await server.plays(*(["Fold"] if "Fold" in server.table().labels else ["Bring in", "Fold"]))
        await server.next_hand()
    games = ["Limit Texas Hold'em", "Limit Omaha hi-lo", "Razz", "Seven Card Stud", "Stud hi-lo"]
    assert dealt == [game for game in games for _ in range(2)] + games[:1]


async def test_practice_chips_count_for_nothing(server):
    (ann,) = await server.seats("Ann", computers=3, game="draw", stakes="1k/2k")
    for _ in range(3):
        await server.check_down()
        await server.next_hand()
    assert "hand #4" in server.table().text
    await ann.types("poker leave")
    await server.check_down()
    assert "closed" in server.table().text
    assert await ann.chips() == (10000, 0)
    assert "Nobody has a result" in (await ann.types("standings")).text


async def test_a_player_who_goes_broke_at_practice_is_asked_to_rebuy(server):
    server.dice.decks.append(stacked(["As Ad", "Ks Kd", "7c 2d"], "x Ah Kh 9c x 4s x Jd"))
    (ann,) = await server.seats("Ann", computers=2, buyin="20")
    assert "You were dealt seven high." in ann.dms[0].text
    await server.check_down()
    await server.next_hand()
    assert "Waiting for a **Rebuy**" in server.table().text
    assert (await ann.types("cards")).labels == ["Refresh", "Rebuy"]


async def test_tables_in_channels_threads_and_servers_are_apart(server):
    ann, _ = await server.seats("Ann", "Bob")
    thread = server.handle(server.backend.create_thread(server.channel.id, "side game", ann.id).id)
    await ann.opens(thread, game="stud")
    other = server.env.create_guild("Strangers")
    elsewhere = other.create_text_channel("poker")
    cy, _ = server.members("Cy", "Dee", guild=other)
    await cy.opens(elsewhere)
    await server.plays("Fold")
    assert await ann.chips() == (8000, 1995)
    assert "Nobody has a result" in (await cy.types("standings", at=elsewhere)).text
    assert "no finished hand #1" in (await cy.types("hand", at=elsewhere, number=1)).text


async def test_hosting_passes_on_when_the_host_leaves(server):
    ann, _, _ = await server.seats("Ann", "Bob", "Cy", deal=False)
    await ann.clicks(server.table(), "Leave")
    assert "**Bob** 1,000 · host" in server.table().text


async def test_pictures_have_alt_text_and_private_cards_link_to_the_table(server):
    await server.set_pictures(True)
    ann, _ = await server.seats("Ann", "Bob")
    panel = await ann.clicks(server.table(), "My cards")
    assert "Pot 15" in server.table().message.attachments[0]["description"]
    for private in (panel, ann.dms[0]):
        assert private.message.attachments[0]["description"].startswith("Your cards: ")
        assert f"/channels/{server.guild.id}/{server.channel.id}" in private.text


@pytest.mark.parametrize("pictures", [False, True])
async def test_the_kicker_that_decided_is_named_at_the_table_and_in_the_hand(server, pictures):
    await server.set_pictures(pictures)
    server.dice.decks.append(stacked(["Ac Qd", "Ah Js"], "x As 9d 7c x 4h x 2s"))
    ann, _ = await server.seats("Ann", "Bob")
    await server.check_down()
    for shown in (server.table(), await ann.types("hand")):
        assert "Bob wins 20 with a pair of aces, queen kicker" in shown.text
