import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.refusal import Refusal
from bot.services.accounts import standings
from bot.services.records import rescoring, results
from bot.services.records.results import Line, Result
from bot.ui.render import results_text
from tests.services.club import GUILD, club_in, member

ADMIN = member(0, admin=True)


async def table(club, board, guild=GUILD, **which):
    rows = (await standings.standings(club.context, guild, board, **which)).rows
    return {row.person.name: (row.total, row.played) for row in rows}


async def test_a_dropped_result_counts_again_when_a_better_one_is_removed(tmp_path):
    async with club_in(tmp_path) as club:
        await standings.start_season(club.context, ADMIN, "", best=2)
        for points, tournaments in ((30, 1), (10, 1), (20, 1), (-3, 0)):
            await results.add(club.context, ADMIN, member(1), Line(0, points=points, tournaments=tournaments), "")
        assert await table(club, "tournaments") == {"P1": (47, 3)}
        assert await table(club, "tournaments", period="all-time") == {"P1": (57, 3)}
        await results.remove(club.context, ADMIN, 1, season_was_over=False)
        assert await table(club, "tournaments") == {"P1": (27, 2)}


async def test_a_tournament_that_the_first_release_recorded_is_listed_and_can_be_removed(tmp_path):
    with closing(sqlite3.connect(tmp_path / "homegame.db")) as db:
        db.executescript((Path(__file__).parents[1] / "releases/v1.sql").read_text(encoding="utf-8"))
        finishes = db.execute("SELECT player, place, prize, points FROM finishes ORDER BY place").fetchall()
    async with club_in(tmp_path) as club:
        (view,), _ = await results.page(club.context, GUILD, 1, 5)
        assert [(line.player, line.place, line.prize, line.points) for _, line in view.lines] == finishes != []
        periods = ("season", "30-days", "all-time")
        assert all([await table(club, "tournaments", period=period) for period in periods])
        await results.remove(club.context, ADMIN, view.result.number, season_was_over=True)
        assert not any([await table(club, "tournaments", period=period) for period in periods])


async def test_a_tournament_that_the_second_release_recorded_can_be_scored_again(tmp_path):
    with closing(sqlite3.connect(tmp_path / "homegame.db")) as db:
        db.executescript((Path(__file__).parents[1] / "releases/v2.sql").read_text(encoding="utf-8"))
        db.execute("UPDATE league_lines SET place = min(place, 2), points = 12")  # As if it had given some, with a tie.
        db.commit()
    async with club_in(tmp_path) as club:
        await club.context.servers.change(ADMIN, {"points": (10, 7, 5)})
        await rescoring.rescore(club.context, ADMIN, (await rescoring.offer(club.context, GUILD)).promise)
        assert [line.points for _, line in (await results.look_up(club.context, GUILD, 1)).lines] == [10, 6, 6]
        assert await rescoring.offer(club.context, GUILD) is None


async def test_a_friendly_is_listed_by_its_name_and_is_in_no_standings(tmp_path):
    async with club_in(tmp_path) as club:
        winner = await club.context.people.meet(member(1))
        friendly = Result(GUILD, 0, "friendly", "*Eve", int(club.scheduler.time), tournament=7, game="holdem")
        async with club.context.db.transaction() as tx:
            await results.record(tx, friendly, [Line(winner.id, place=1, prize=200)])
        views, more = await results.page(club.context, GUILD, 1, 5)
        title, facts, place = results_text.listing(views, 1, more).text.splitlines()
        assert (title, place) == ("**#1 \\*Eve**", "` 1st` P1 · won 2") and facts.endswith("a friendly")
        assert await table(club, "tournaments") == {}
        with pytest.raises(Refusal, match="a friendly"):
            await results.to_remove(club.context, ADMIN, 1)
