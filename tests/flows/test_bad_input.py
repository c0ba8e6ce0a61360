"""Each gets a private answer that names the cause, and changes nothing."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.engine.games import OFFERED
from bot.ui.render import text
from tests.flows.sim import HAND_PAUSE


@pytest.fixture
def refused(server):
    def stored():
        with closing(sqlite3.connect(server.settings.database)) as db:
            tables = db.execute("SELECT state FROM tables").fetchall()
            moves = db.execute("SELECT * FROM transfers WHERE reason != 'start'").fetchall()
            return tables, moves, server.said()

    async def refused(request, cause):
        before = stored()
        answer = await request
        assert answer.private and cause in answer.text
        assert stored() == before

    return refused


async def test_at_a_table_in_play(server, refused):
    ann, bob = await server.seats("Ann", "Bob", seats=2)
    (cy,) = server.members("Cy")
    table = server.table()
    await refused(bob.clicks(table, "Call"), "not your turn")
    await refused(cy.clicks(table, "Call"), "not seated")
    await refused(cy.clicks(table, "My cards"), "not seated")
    await refused(cy.types("poker join"), "table is full")
    await refused(cy.types("poker open"), "has a table already")
    await refused(ann.types("poker join"), "already seated")
    await refused(ann.types("check"), "It is 5 to you")
    await refused(ann.types("bet", amount="20"), "There is a bet already")
    await refused(ann.types("raise", to="25"), "only raise to 20")
    await refused(ann.types("raise", to="all in"), "only raise to 20")
    await refused(ann.types("raise", to="lots"), "can't read `lots`")
    await refused(ann.types("draw"), "not a draw")
    await refused(ann.types("poker deal"), "under way")
    await refused(ann.types("poker addchips", amount="9,001"), "only 9,000")
    await refused(ann.types("poker kick", player=cy), "not seated")
    await refused(ann.types("poker resume"), "not paused")
    await refused(bob.types("poker pause"), "Only the table's host")
    await refused(ann.types("chips topup"), "You have 10,000")
    await refused(ann.types("chips grant", player=ann, amount="5"), "Manage Server")
    await ann.types("call")
    await refused(bob.types("fold"), "check for free")


async def test_a_doubled_click_does_not_act_on_the_next_street(server, refused):
    _, bob = await server.seats("Ann", "Bob")
    await server.plays("Call")
    table = server.table()
    check = table.route("Check")
    await bob.clicks(table, "Check")
    assert server.on_turn() is bob
    await refused(bob.clicks_stale(table, check), "moved on")


async def test_a_join_spoils_nobodys_call(server):
    ann, bob = await server.seats("Ann", "Bob")
    table = server.table()
    call = table.route("Call 5")
    await server.members("Cy")[0].clicks(table, "Join")
    await ann.clicks_stale(table, call)
    assert server.on_turn() is bob


async def test_a_closed_tables_buttons_do_not_reach_the_next_table(server, refused):
    ann, bob = server.members("Ann", "Bob")
    table = await ann.opens()
    join = table.route("Join")
    await refused(ann.clicks(table, "Deal"), "It takes two")
    await ann.types("poker close")
    await ann.opens()
    await refused(bob.clicks_stale(table, join), "has closed")


async def test_cards_not_held(server, refused):
    _, bob = await server.seats("Ann", "Bob", game="draw")
    await server.plays("Call", "Check")
    own = re.search(r"\w+[♣♦♥♠]", bob.dms[0].text)[0]
    other = re.search(r"\w+[♣♦♥♠]", server.everyone[min(server.everyone)].dms[0].text)[0]
    await refused(bob.types("draw", cards=other), "cards that you hold")
    await refused(bob.types("draw", cards=f"{own} {own}"), "each once")
    await refused(bob.types("draw", cards="2 3"), "rank and suit")
    await refused(bob.types("check"), "your draw")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stakes": "20/10"}, "smaller amount first"),
        ({"stakes": "1k/2k"}, "bankroll has only 10,000"),
        ({"stakes": "9" * 500}, "too long"),
        ({"buyin": "5"}, "at least 10"),
        ({"clock": "1"}, "from 5 seconds"),
        ({"game": "razz", "betting": "no-limit"}, "played limit"),
        ({"game": "draw", "seats": 7}, "2 to 6"),
        ({"game": "draw", "computers": 6}, "at most 5 computers"),
        ({"ante": "500"}, "at most 20"),
    ],
)
async def test_a_table_that_cannot_open(server, refused, options, cause):
    await refused(server.members("Ann")[0].types("poker open", **options), cause)


async def test_a_missing_permission_is_named(server, refused):
    await refused(
        server.members("Ann")[0].types("poker open", at=server.channel_without("send_messages")),
        "Send Messages",
    )


async def test_every_command_answers_in_a_dm_and_where_there_is_no_game(server):
    admin = server.admin()
    for root in server.env.bot.tree.get_commands():
        for command in getattr(root, "commands", [root]):
            if required := {each.name: each.type.name for each in command.parameters if each.required}:
                values = {"user": admin, "integer": 5, "string": "5"}
                if "attachment" not in required.values():
                    await admin.types(command.qualified_name, **{name: values[kind] for name, kind in required.items()})
                continue
            options = [{"name": command.name, "type": 1}] if command is not root else []
            data = {"id": "1", "name": root.name, "type": 1, "options": options}
            answer = await admin.sends_raw(2, data, admin.dm_channel)
            assert answer.private and ("in a server" in answer.text or root.name in ("help", "rules", "privacy"))
            fresh = server.guild.create_text_channel("fresh")
            assert (await server.admin().types(command.qualified_name, at=fresh)).text


async def test_help_leads_to_real_commands_and_every_game_has_its_rules(server):
    (ann,) = server.members("Ann")
    named = re.findall(r"`/([a-z ]+)`", (await ann.types("help")).text)
    assert {"rules", "stats", "hand", "privacy show"} <= set(named)
    assert set(named) <= {command.qualified_name for command in server.env.bot.tree.walk_commands()}
    razz, holdem = [await ann.reads_rules(game=key) for key in ("razz", "holdem")]
    assert razz.index("The best") < razz.index("Seven-five") < razz.index("A pair") and "Full house" not in razz
    assert all(word in holdem for word in ("The button", "An ante", "A kicker", "The shuffle"))
    for key, offer in OFFERED.items():
        rules = await server.members("Reader")[0].reads_rules(game=key)
        assert offer.name in rules
        assert "1. The best" in rules or (rules.index("Flush:") < rules.index("Full house")) == (key == "short-deck")


async def test_names_stay_text(server):
    await server.seats("@everyone", "**x**", "<@1> to act", "[a](https://b.c)")
    await server.plays("Fold", "Fold", "Fold")
    await server.wait(HAND_PAUSE)
    for raw in ("@everyone", " **x**", "<@1>", "[a](", "https://"):
        assert raw not in server.said()
    assert r"\*\*x\*\*" in server.said()
    assert not any(message.message.ping_user_ids or message.message.mention_everyone for message in server.messages())


async def test_the_longest_table_fits_in_a_message(server):
    admin = server.admin()
    await admin.types("settings set", bankroll="1,000,000,000", cap=0)
    players = server.members(*(f"{n}" + "_😀*" * 10 for n in range(10)))
    table = await players[0].opens(game="omaha8", betting="limit", stakes="1,000,000.25/2,000,000.50", buyin="9m")
    for number, player in enumerate(players[1:]):
        await player.types("poker join", buyin=f"{number + 10}.123456m")
    await players[0].clicks(table, "Deal")
    while server.on_turn():
        await server.plays(
            next((each for each in table.labels if each.startswith(("Raise", "Complete", "Bet"))), "Call")
        )
        assert text.length(table.text) <= 2000 and table.text.count("\n") > 10
    assert "wins" in (await server.check_down()).text
    assert (await players[0].types("hand")).files
