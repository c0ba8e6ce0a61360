import csv
import threading

import pytest

from bot.engine.record import Record
from bot.services.records import histories
from bot.storage import hands, totals
from bot.ui.render import hand_text
from tests.flows.test_admin import a_hand
from tests.flows.test_tournaments import FAST, play_until, signed_up


async def test_the_stats_of_a_mix_are_those_of_its_games(server):
    ann, _ = await a_hand(server, "Ann", "Bob", game="horse")
    await server.members("Cy")[0].clicks(table := await ann.opens(game="draw"), "Join")
    await ann.clicks(table, "Deal")
    await server.plays("Fold")
    horse, choice, razz = [(await ann.types("stats", game=game)).text for game in ("horse", "dealers-choice", "razz")]
    assert "-5 in 1 hand" in horse and "games of HORSE" in horse and "Draw" not in horse
    assert "in 2 hands" in choice and "Five Card Draw" in choice
    assert "No cash hands or tournaments of Razz yet" in razz


async def test_standings_open_on_the_board_that_is_mostly_played(server):
    lobby, players = await signed_up(server, 4, **FAST)
    await players[0].clicks(lobby, "Start")
    await play_until(server, lambda: "wins the tournament" in server.said())
    shown = (await players[0].types("standings")).text
    assert shown.startswith("**Tournament points**") and "1 played" in shown
    await a_hand(server, "Ann", "Bob")
    shown = await players[0].types("standings", csv=True)
    assert shown.text.startswith("**Tournament points**") and shown.labels == ["Cash", "Bankrolls"]
    assert (await players[1].clicks(shown, "Bankrolls")).private and shown.files
    await players[0].clicks(shown, "Cash")
    assert shown.text.startswith("**Cash winnings**") and shown.labels == ["Tournaments", "Bankrolls"]
    assert not shown.files
    await server.seats("Cy", "Dee", "Eve", at=(other := server.guild.create_text_channel("other")))
    await server.plays("Fold", "Fold", at=other)
    assert (await players[0].types("standings")).text.startswith("**Cash winnings**")


@pytest.mark.parametrize(
    ("command", "options", "words", "untrue"),
    [
        ("privacy export", {}, "couldn't send your data", "Your data"),
        ("hand", {}, "no PHH file.\n**Hand #1**", "The file"),
        ("standings", {"csv": True}, "no CSV file.\n**Cash winnings**", "Nobody"),
    ],
)
async def test_an_answer_says_so_if_its_file_is_refused(server, command, options, words, untrue):
    ann, _ = await a_hand(server, "Ann", "Bob")
    server.fail("PATCH", "/webhooks/*", 400, 400001)
    shown = await ann.types(command, **options)
    assert words in shown.text and untrue not in shown.text and not shown.files


async def test_a_forgotten_player_takes_no_rank_medal_or_title(server):
    admin = server.admin()
    await admin.types("season start")
    _, gone = await a_hand(server, "Ann", "Gone", stakes="20/40")
    cy, _ = await a_hand(server, "Cy", "Dee")
    await gone.clicks(await gone.types("privacy forget"), "Confirm")
    shown = await cy.types("standings", csv=True)
    assert shown.text.splitlines()[1:] == [
        "` 1` **Dee** +5 · 1 hand 🥇",
        "` 2` **Cy** (you) -5 · 1 hand",
        "` 3` **Ann** -10 · 1 hand",
        "` -` **Forgotten player** +10 · 1 hand",
    ]
    rows = list(csv.reader(shown.files["standings.csv"].decode().splitlines()))
    assert rows[-1] == ["", "Forgotten player", "10", "1"]
    await admin.clicks(await admin.types("season end"), "Confirm")
    assert "Cash winnings: **Dee**, +5" in server.said()


async def test_no_points_earn_no_medal_or_title(server):
    admin, context = server.admin(), server.directory.context
    await admin.types("season start")
    ann, _ = await a_hand(server, "Ann", "Bob")
    ((guild, first), (_, second)) = await context.db.reader.rows("SELECT guild, id FROM players ORDER BY name")

    async def finish(player, points):
        async with context.db.transaction() as tx:
            score = totals.Score(player, tournaments=1, points=points)
            await totals.add_scores(tx, guild, int(context.scheduler.now() // totals.DAY), [score])

    await finish(first, 0)
    await admin.clicks(await admin.types("season end"), "Confirm")
    assert "🏆 Cash winnings" in server.said() and "🏆 Tournament" not in server.said()
    await finish(second, 14)
    _, bob_row, ann_row = (await ann.types("standings", board="tournaments", period="all-time")).text.splitlines()
    assert bob_row.endswith("🥇") and "Ann" in ann_row and ann_row.endswith("1 played")


async def test_a_past_hand_is_read_and_told_off_the_event_loop(server, monkeypatch):
    ann, _ = await a_hand(server, "Ann", "Bob")
    steps = [(hands, "unpack"), (Record, "seen_by"), (histories, "export"), (hand_text, "story")]
    on_the_loop = {}

    def watched(name, work):
        def run(*arguments):
            on_the_loop[name] = threading.current_thread() is threading.main_thread()
            return work(*arguments)

        return run

    for owner, name in steps:
        monkeypatch.setattr(owner, name, watched(name, getattr(owner, name)))
    assert "Hand #1" in (await ann.types("hand")).text
    assert on_the_loop == {name: False for _, name in steps}
