import csv
import json
import sqlite3
from contextlib import closing

from bot.engine.cards import codes
from bot.game.durations import DAY


async def a_hand(server, *names, **options):
    """The first gives the second 5, and the table closes."""
    players = await server.seats(*names, **options)
    await players[0].types("poker close")
    await server.plays("Fold")
    return players


async def test_standings_are_paged_share_ranks_and_always_show_the_asker(server):
    pairs = [await a_hand(server, f"Loser{n}", f"Winner{n}") for n in range(6)]
    asker, other = pairs[-1][0], pairs[0][1]
    shown = await asker.types("standings")
    assert shown.text.count("` 1`") == 6 and "` 7` **Loser5** (you) -5" in shown.text and "Loser4" not in shown.text
    theirs = await other.clicks(shown, "Next")
    assert theirs.private and "Winner0** (you)" in theirs.text and "Page 1" in shown.text
    await asker.clicks(shown, "Next")
    assert "Loser4" in shown.text and "Page 2 of 2" in shown.text


async def test_periods_and_seasons(server):
    admin = server.admin()
    ann, bob = await a_hand(server, "Ann", "Bob")
    await server.wait(8 * DAY)
    assert "Manage Server" in (await ann.types("season start")).text
    await admin.types("season start", name="**Winter**")
    cy, _ = await a_hand(server, "Cy", "Dee")
    for options, has_ann in [({}, False), ({"period": "7-days"}, False), ({"period": "30-days"}, True)]:
        shown = (await bob.types("standings", **options)).text
        assert "Cy" in shown and ("Ann" in shown) == has_ann

    table = await ann.opens()
    await bob.clicks(table, "Join")
    await ann.clicks(table, "Deal")
    await admin.clicks(await admin.types("season end", reset=True), "Confirm")
    assert r"\*\*Winter\*\* is over" in server.said() and "Cash winnings: **Dee**, +5" in server.said()
    assert (await ann.chips(), await cy.chips()) == ((9000, 1000), (10000, 0))
    await server.plays("Fold")
    assert "Ann" not in (await bob.types("standings", season=1)).text
    assert "**Dee** 10,005" in (await bob.types("standings", season=1, board="bankrolls")).text
    assert "season ended" in (await bob.types("standings")).text and "Winter" in (await bob.types("season list")).text


async def test_a_button_checks_permission_again(server):
    admin = server.admin()
    await admin.types("season start")
    question = await admin.types("season end")
    server.backend.guilds[server.guild.id].members[admin.id].role_ids.clear()
    assert "Manage Server" in (await admin.clicks(question, "Confirm")).text


async def test_a_formula_stays_text_in_the_csv(server):
    ann, _ = await a_hand(server, "=1+1", 'Zoë, "Z";@x')
    file = (await ann.types("standings", csv=True)).files["standings.csv"]
    assert list(csv.reader(file.decode("utf-8-sig").splitlines())) == [
        ["rank", "name", "net", "hands"],
        ["1", 'Zoë, "Z";\'@x', "5", "1"],
        ["2", "'=1+1", "-5", "1"],
    ]


async def test_stats_with_a_graph_outlast_a_members_leaving(server):
    ann, bob = await server.seats("Ann", "Bob")
    await server.plays("Raise", "Fold")
    await server.next_hand()
    await server.plays("Fold")
    shown = await bob.types("stats", player=ann)
    for line in (
        "+15 in 2 hands",
        "per 100 hands: +75.0",
        "Plays 50% of hands, raises 50%",
        "Biggest pots: 20 (#1), 10 (#2)",
    ):
        assert line in shown.text
    assert shown.files["winnings.png"].startswith(b"\x89PNG")
    server.guild.remove_member(ann.actor)
    assert "**Ann** +15" in (await bob.types("standings")).text


async def test_settings_apply_to_new_tables_and_last(server):
    admin = server.admin()
    ann, _ = await server.seats("Ann", "Bob", stakes="2/4")
    await admin.types("settings set", bankroll="5k", game="draw", stakes="1/2", clock="2m", cap=2)
    await server.restart()
    assert "capped at 4 bets" in await ann.reads_rules()
    other = server.guild.create_text_channel("other")
    cy, _ = await server.seats("Cy", "Dee", at=other)
    assert "Five Card Draw 1/2" in server.table(other).text and await cy.chips() == (4900, 100)
    await server.plays("Raise", at=other)
    await server.plays("Raise", "Raise")
    assert server.table(other).labels[:3] == ["Fold", "Call 1", "My cards"]
    assert "Texas Hold'em" in (await admin.types("settings set", reset="everything")).text


async def test_allowed_channels_and_the_host_role(server):
    admin, role = server.admin(), server.guild.create_role("Dealer")
    (ann,), (bob, cy) = server.members("Ann"), server.members("Bob", "Cy", roles=[role])
    await admin.types("settings set", channels=f"<#{server.channel.id}>", host_role=role)
    assert "role to host" in (await ann.types("poker open")).text
    assert "played only in" in (await bob.types("tournament create", at=server.guild.create_text_channel("chat"))).text
    await ann.clicks(await bob.opens(), "Join")
    assert "is closed" in (await cy.types("poker close")).text


async def test_an_export_holds_no_hidden_card_of_anybody_else(server):
    ann, bob = await a_hand(server, "Ann", "Bob")
    files = (await ann.types("privacy export")).files
    assert json.loads(files["me.json"])["cash_hands"] == [{"number": 1, "net": -5}]
    hands = files["my-hands.phhs"].decode()
    assert all(codes([card]) in hands for card in ann.dms[0].cards)
    assert not any(codes([card]) in hands for card in bob.dms[0].cards)


async def test_forgetting_leaves_no_trace_and_whole_histories(server):
    ann, bob = await server.seats("Annabel", "Bob")
    assert "seated" in (await ann.types("privacy forget")).text
    await server.plays("Fold")
    await ann.types("poker leave")
    question = await ann.types("privacy forget")
    lobby = await bob.types("tournament create")
    await ann.clicks(lobby, "Register")
    assert "registered" in (await ann.clicks(question, "Confirm")).text
    await ann.clicks(lobby, "Unregister")
    await ann.clicks(question, "Confirm")
    with closing(sqlite3.connect(server.settings.database)) as db:
        dump = "".join(db.iterdump())
    assert "Annabel" not in dump and str(ann.id) not in dump and str(ann.dm_channel) not in dump
    assert "**Forgotten player** -5" in (await bob.types("standings")).text
    assert "Forgotten player folds" in (await bob.types("hand")).text
    assert "Nothing is stored" in (await ann.types("privacy export")).text


async def test_the_top_up_rule_and_the_short_all_in_rule_are_settings(server):
    admin, (ann,) = server.admin(), server.members("Ann")
    await admin.types("settings set", topup_below="20k", topup_to="25k", short_all_in="half-bet")
    assert "to 25,000 when below 20,000" in (await admin.types("settings show")).text
    assert "**15,000**" in (await ann.types("chips topup")).text
    assert "half a bet or more" in await ann.reads_rules()
