"""Who reads which language. Amounts show it, whatever the catalogues hold."""

import pytest

from bot.ui.message import Message

ENGLISH, GERMAN, FRENCH = "1,500", "1.500", "1\u202f500"
SEATED = {"stakes": "10/20", "buyin": "1500"}


async def test_a_servers_language_redraws_its_table_and_its_lobby_at_once(server):
    ann, _ = await server.seats("Ann", "Bob", deal=False, **SEATED)
    hall = server.guild.create_text_channel("hall")
    lobby = await ann.types("tournament create", at=hall, buyin="1500")
    assert ENGLISH in server.table().text and ENGLISH in lobby.text
    answer = await server.admin().types("settings set", language="de")
    assert "Deutsch" in answer.text and "10.000" in answer.text
    for shown in (server.table(), lobby):
        assert GERMAN in shown.text and ENGLISH not in shown.text


async def test_a_members_own_language_is_for_what_is_private_and_outlasts_a_restart(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await admin.types("settings set", language="de", bankroll="1500")
    assert "Français" in (await ann.types("preferences", language="fr")).text
    await server.restart()
    assert FRENCH in (await ann.types("chips balance")).text
    assert GERMAN in (await admin.types("chips balance")).text
    await ann.types("preferences", language="server")
    assert GERMAN in (await ann.types("chips balance")).text


async def test_what_a_member_causes_in_public_is_in_the_servers_language(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await admin.types("preferences", language="de")
    assert ENGLISH in (await admin.types("chips grant", player=ann, amount="1500")).text
    assert ENGLISH in (await admin.types("poker open", **SEATED)).text


async def test_an_open_panel_follows_its_reader_whoever_moves(server):
    ann, bob = await server.seats("Ann", "Bob", stakes="1000/2000", buyin="9000", betting="no-limit")
    panel = await bob.clicks(server.table(), "My cards")
    assert ",000" in panel.text
    await bob.types("preferences", language="de")
    assert ".000" in panel.text and ",000" not in panel.text
    await ann.clicks(server.table(), "Call")
    assert "4.000" in panel.text and "4,000" in server.table().text


@pytest.mark.parametrize("format", ["pokerstars", "phh"])
async def test_an_export_is_the_same_whoever_asks(server, format):
    ann, _ = await server.seats("Ann", "Bob", stakes="0.50/1", buyin="1500")
    await server.check_down()
    english = (await ann.types("hands", format=format)).files
    await ann.types("preferences", language="de")
    await server.wait(60)
    assert (await ann.types("hands", format=format)).files == english and english


async def test_the_rig_notices_a_post_that_was_made_for_nobody(server):
    with server.env._bot_scope():
        await server.env.bot._display.api.notify(server.channel.id, Message("Hello"))
    assert "for_server" in server.faults.pop()


async def test_an_admin_picks_the_language_on_the_set_up_card(server):
    await server.seats("Ann", "Bob", deal=False, **SEATED)
    admin = server.admin()
    card = await admin.clicks(await admin.types("help"), "Set up")
    await admin.picks(card, "fr")
    assert FRENCH in server.table().text


async def test_a_member_types_in_their_own_language_and_in_the_servers(server):
    admin, (ann, bob) = server.admin(), server.members("Ann", "Bob")
    await admin.types("settings set", language="de", timezone="Berlin")
    await ann.types("preferences", language="en")
    await ann.types("poker open", stakes="0,5/1", buyin="1,500")
    assert "0,50/1" in server.table().text and GERMAN in server.table().text
    await bob.types("poker join", buyin="1,200")
    await bob.types("poker join", buyin="1.100")
    assert await bob.chips() == (8_900, 1_100)
    hall = server.guild.create_text_channel("hall")
    assert "<t:" in (await ann.types("tournament create", at=hall, start="Freitag 20 Uhr")).text


@pytest.mark.parametrize(("code", "typed"), [("de", "Gestern"), ("es", "anoche"), ("fr", "hier"), ("pt-BR", "ontem")])
async def test_an_import_may_be_dated_yesterday_in_the_servers_language(server, code, typed):
    await server.seats("Ann", "Bob", deal=False)
    admin, file = server.admin(), ("night.csv", b"Player,Net\nAnn,50\nBob,-50\n")
    await admin.types("settings set", language=code)
    shown = [(await admin.types("results import", file=file, date=day)).text for day in (typed, "yesterday", "today")]
    assert shown[0] == shown[1] != shown[2]
