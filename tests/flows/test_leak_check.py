"""The leak check catches what is planted, and lets by what a player may know."""

import json
from io import BytesIO

import discord
import pytest

from bot.engine.cards import BY_CODE, codes, show
from bot.engine.record import Record
from bot.ui.pictures.cards import hand_picture
from tests.engine.felt import cards, stacked
from tests.flows.spelling import cards_spelt_in
from tests.flows.sprites import cards_drawn_in

# With two players the host has the button, so Bob is dealt to first.
ACES_FOR_BOB = stacked(["Ac Ad", "Kc Kd"], "x 2c 7d 9h x Js x 4c")
ACES = cards("Ac Ad")


def caught(server):
    """What the check has found, which then fails the test no more."""
    found, server.faults = "\n".join(server.faults), []
    return found


async def deals_aces_to_bob(server):
    server.dice.decks.append(ACES_FOR_BOB)
    return await server.seats("Ann", "Bob")


@pytest.fixture
def unmask(monkeypatch):
    """Once it is called, the bot hides no card from anybody."""
    return lambda: monkeypatch.setattr(Record, "seen_by", lambda record, viewer: record)


async def test_a_table_that_hides_nothing_is_caught_in_its_text_and_its_picture(server, unmask):
    unmask()
    ann, _ = await deals_aces_to_bob(server)
    assert "content shows A♣ A♦ to everybody" in caught(server)
    await server.set_pictures(True)
    await ann.types("poker table")
    found = caught(server)
    assert "description shows K♣ K♦ A♣ A♦ to everybody" in found
    assert ".png shows K♣ K♦ A♣ A♦ to everybody" in found


async def test_folded_cards_stay_secret_after_the_hand_and_after_the_table(server, unmask):
    ann, bob = await deals_aces_to_bob(server)
    await server.plays("Call", "Raise", "Fold")
    await ann.types("poker close")
    await server.restart()
    await ann.types("hand")
    assert caught(server) == ""
    unmask()
    await bob.types("hand")
    found = caught(server)
    assert f"content shows K♣ K♦ to {bob.id}" in found and f"hand-1.phh shows K♣ K♦ to {bob.id}" in found
    await ann.types("privacy export")
    assert f"my-hands.phhs shows A♣ A♦ to {ann.id}, in hand 1" in caught(server)


async def test_thrown_cards_stay_secret_after_a_showdown(server, unmask):
    ann, bob = await server.seats("Ann", "Bob", game="draw")
    thrown = bob.dms[0].cards[:1]
    await server.plays("Call", "Check")
    await bob.types("draw", cards=codes(thrown))
    await server.check_down()
    await bob.types("hand")
    await ann.types("hand")
    assert caught(server) == ""
    unmask()
    await ann.types("hand")
    assert f"hand-1.phh shows {show(thrown)} to {ann.id}" in caught(server)


async def test_a_card_is_judged_by_its_own_hand_and_not_by_the_one_in_play(server, unmask):
    ann, _ = await deals_aces_to_bob(server)
    await server.plays("Fold")
    server.dice.decks.append(ACES_FOR_BOB)  # The button has moved, so these aces are Ann's.
    await server.next_hand()
    assert set(ann.dms[-1].cards) == set(ACES)
    assert "Hand #1" in (await ann.types("hand")).text and caught(server) == ""
    unmask()
    await ann.types("hand")
    assert f"shows A♣ A♦ to {ann.id}, in hand 1" in caught(server)


async def test_a_private_answer_that_goes_out_in_public_is_caught(server, monkeypatch):
    _, bob = await deals_aces_to_bob(server)
    send = discord.InteractionResponse.send_message
    monkeypatch.setattr(
        discord.InteractionResponse, "send_message", lambda *given, **more: send(*given, **more | {"ephemeral": False})
    )
    await bob.types("cards")
    found = caught(server)
    for where in ("content", "description", "cards.png"):
        assert f"{where} shows A♣ A♦ to everybody" in found


async def test_a_dm_to_the_wrong_player_is_caught(server):
    ann, bob = await deals_aces_to_bob(server)
    await server.env.bot.get_partial_messageable(bob.dm_channel).send(bob.dms[0].text, silent=True)
    assert caught(server) == ""
    await server.env.bot.get_partial_messageable(ann.dm_channel).send(bob.dms[0].text, silent=True)
    assert f"shows A♣ A♦ to {ann.id}" in caught(server)


def _view(item):
    return {"view": discord.ui.View(timeout=None).add_item(item)}


def _file(name, data, **more):
    return {"file": discord.File(BytesIO(data), name, **more)}


def _plants():
    """By where each should be found. All are the ace of clubs."""
    menu = discord.ui.Select
    yield "content", {"content": "A♣\N{VARIATION SELECTOR-15}"}
    yield "content", {"content": "High card for the button: A♣"}
    yield "content", {"content": "**Poker hands, highest first**\n-# Pair: A♣"}
    yield "content", {"content": "Bob won hand #1 holding A♣."}
    yield "content", {"content": "Hand #99: Ac"}
    yield "title", {"embed": discord.Embed(title="A♣")}
    yield "value", {"embed": discord.Embed().add_field(name="Bob", value="A♣")}
    yield "label", _view(discord.ui.Button(label="Throw A♣", custom_id="throw"))
    yield "custom_id", _view(discord.ui.Button(label="Throw", custom_id="throw:1:Ac"))
    yield "label", _view(menu(custom_id="pick", options=[discord.SelectOption(label="Ace of clubs", value="0")]))
    yield "value", _view(menu(custom_id="pick", options=[discord.SelectOption(label="First", value="Ac")]))
    yield "description", _file("empty.txt", b"", description="A♣")
    yield "hand.phh", _file("hand.phh", b'actions = ["d dh p1 ??Ac"]\nhand = 1')
    yield "me.json", _file("me.json", json.dumps({"cards": "A♣"}).encode())
    yield "table.csv", _file("table.csv", b"name,card\nBob,Ac")
    yield "hand.png", _file("hand.png", hand_picture(ACES[:1], (), (), "a card"))


async def test_a_card_is_caught_wherever_in_a_request_it_is(server, monkeypatch):
    ann, bob = await deals_aces_to_bob(server)
    send, planted = discord.InteractionResponse.send_message, {}
    monkeypatch.setattr(
        discord.InteractionResponse, "send_message", lambda response, **_: send(response, ephemeral=True, **planted)
    )
    for where, planted in _plants():  # noqa: B007
        await ann.types("help")
        assert f"{where} shows A♣ to {ann.id}" in caught(server)
    for _, planted in _plants():
        await bob.types("help")
        assert bool(caught(server)) == ("#99" in planted.get("content", ""))


async def test_a_card_with_no_hand_to_account_for_it_is_caught(server):
    await server.env.bot.get_partial_messageable(server.channel.id).send("A♣")
    assert "shows A♣ to everybody, in hand None" in caught(server)


async def test_a_picture_of_unknown_making_is_caught(server):
    await server.env.bot.get_partial_messageable(server.channel.id).send(**_file("new.png", b"\x89PNG\r\n"))
    assert "new.png cannot be searched" in caught(server)


async def test_the_cards_of_a_picture_are_known(server):
    await server.set_pictures(True)
    _, bob = await deals_aces_to_bob(server)
    await server.plays("Call", "Check")
    assert [cards_drawn_in(png) for png in server.table().files.values()] == [set(cards("2c 7d 9h"))]
    assert [cards_drawn_in(png) for png in bob.dms[0].files.values()] == [set(ACES)]


@pytest.mark.parametrize("text", ["10♦", "10♦\ufe0e", "10♦\ufe0f", "Td", "??Td", "Ten of Diamonds", "10 diamonds"])
def test_every_spelling_of_a_card_is_read(text):
    assert cards_spelt_in(f"Bob has {text}.") == [BY_CODE["Td"]]


def test_times_and_words_are_not_cards():
    assert cards_spelt_in("As you like: in 2h, 5s or 12h. Ask the Admin. 7S/FQ") == []


async def test_the_last_card_of_an_open_stud_hand_is_no_leak(server):
    await server.seats("Ann", "Bob", game="stud", buyin="20")
    while server.on_turn():
        labels = server.table().labels
        await server.plays(next(word for word in ("Complete", "Raise", "Call") if word in " ".join(labels)))
    assert len(cards_spelt_in((await server.check_down()).text.split("Third street")[0])) == 14
    assert caught(server) == ""
