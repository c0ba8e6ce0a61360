import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.engine.refusal import Refusal
from bot.services.accounts import privacy, standings
from bot.services.records import results, scoring
from bot.services.records.imports import DRAFT_SECONDS, Draft, Imports
from bot.services.records.results import Line
from bot.storage.totals import Finish
from bot.ui.render import results_text
from bot.ui.render.standings_text import standings_csv
from bot.ui.sheets.reading import read_sheet
from tests.services.club import GUILD, club_in, member
from tests.services.test_erasure import stored

ADMIN, OTHER_ADMIN = member(0, admin=True), member(9, admin=True)


def draft(text):
    return Draft(1, "night.csv", read_sheet(text.encode()))


async def table(club, board, guild=GUILD, **which):
    rows = (await standings.standings(club.context, guild, board, **which)).rows
    return {row.person.name: (row.total, row.played) for row in rows}


async def test_confirm_checks_again(tmp_path):
    async with club_in(tmp_path) as club:
        imports, night = Imports(club.context), "name,net\nP1,5\nP2,-5"
        for number in (1, 2):
            await club.context.people.meet(member(number))
        plan = await imports.begin(ADMIN, draft(night))
        with pytest.raises(Refusal, match="Manage Server"):
            await imports.confirm(member(0), 1, plan.promise)
        await standings.start_season(club.context, ADMIN, "")
        with pytest.raises(Refusal, match="changed since"):
            await imports.confirm(ADMIN, 1, plan.promise)
        plan = await imports.begin(ADMIN, draft(night))
        await imports.begin(OTHER_ADMIN, draft(night))
        presses = [imports.confirm(admin, 1, plan.promise) for admin in (ADMIN, ADMIN, OTHER_ADMIN)]
        outcomes = await asyncio.gather(*presses, return_exceptions=True)
        assert sum(isinstance(each, Refusal) for each in outcomes) == 2
        assert await table(club, "cash") == {"P1": (500, 0), "P2": (-500, 0)}

        await standings.end_season(club.context, ADMIN, 1, reset=False)
        with pytest.raises(Refusal, match="season has ended"):
            await results.remove(club.context, ADMIN, 1, season_was_over=False)
        await results.remove(club.context, ADMIN, 1, season_was_over=True)
        with pytest.raises(Refusal, match="already been removed"):
            await results.remove(club.context, ADMIN, 1, season_was_over=True)
        assert await table(club, "cash", number=1) == await table(club, "cash") == {}

        plan = await imports.begin(ADMIN, draft(night))
        await club.scheduler.advance(DRAFT_SECONDS)
        with pytest.raises(Refusal, match="no longer open"):
            await imports.confirm(ADMIN, 1, plan.promise)


async def test_a_dropped_result_counts_again_when_a_better_one_is_removed(tmp_path):
    async with club_in(tmp_path) as club:
        await standings.start_season(club.context, ADMIN, "", best=2)
        for points, tournaments in ((30, 1), (10, 1), (20, 1), (-3, 0)):
            await results.add(club.context, ADMIN, member(1), Line(0, points=points, tournaments=tournaments), "")
        assert await table(club, "tournaments") == {"P1": (47, 3)}
        assert await table(club, "tournaments", period="all-time") == {"P1": (57, 3)}
        await results.remove(club.context, ADMIN, 1, season_was_over=False)
        assert await table(club, "tournaments") == {"P1": (27, 2)}


@pytest.mark.parametrize("board", ["cash", "tournaments"])
async def test_our_own_csv_moves_the_standings_to_another_server(tmp_path, board):
    async with club_in(tmp_path) as club:
        for number, name in enumerate(["=1+1", 'a;@b,"c"', "'); DROP TABLE players; --"], start=1):
            player = member(number)._replace(name=name)
            line = Line(0, net=number * 1_050 - 2_100, hands=7, points=number * 10, tournaments=number)
            await results.add(club.context, ADMIN, player, line, "")
            await club.context.people.note(player._replace(guild=2))
        file = standings_csv(await standings.standings(club.context, GUILD, board))
        imports, admin = Imports(club.context), ADMIN._replace(guild=2)
        plan = await imports.begin(admin, Draft(1, file.name, read_sheet(file.data)))
        await imports.confirm(admin, 1, plan.promise)
        assert await table(club, board, guild=2) == await table(club, board)
        assert len(await table(club, board)) == 3


async def test_privacy_covers_imported_names(tmp_path):
    async with club_in(tmp_path) as club:
        imports = Imports(club.context)
        await imports.begin(ADMIN, draft("name,net\nriverrat,5\npasserby,-5"))
        await imports.pick(ADMIN, 1, 0, member(1))
        await imports.confirm(ADMIN, 1, (await imports.skip_the_rest(ADMIN, 1)).promise)
        await results.add(club.context, ADMIN, member(1), Line(0, points=2), "Owed to Annabel")
        copy, _ = await privacy.export(club.context, member(1))
        assert all(each in copy for each in ("riverrat", "Annabel", '"net": 5.0'))
        assert b"riverrat" in stored(club) and b"passerby" not in stored(club)
        await privacy.forget(club.context, member(1))
        assert b"riverrat" not in stored(club) and b"Annabel" not in stored(club)
        assert await table(club, "cash") == {"Forgotten player": (500, 0)}
        assert (await imports.begin(ADMIN, draft("name,net\nriverrat,6"))).unknown == [0]


async def test_a_name_that_two_players_share_is_asked_about(tmp_path):
    async with club_in(tmp_path) as club:
        for number, name in enumerate(["Sam", "SAM", "Mary Ann"], start=1):
            await club.context.people.meet(member(number)._replace(name=name))
        plan = await Imports(club.context).begin(ADMIN, draft("name,net\nSam,5\nmaryann,-5"))
        assert [match.who for match in plan.matches] == ["unknown", member(3)._replace(name="Mary Ann")]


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


async def test_a_friendly_is_listed_by_its_name_and_is_in_no_standings(tmp_path):
    async with club_in(tmp_path) as club:
        winner = await club.context.people.meet(member(1))
        finish = Finish(winner.id, 7, "holdem", 1, 2, 100, 200, 0, int(club.scheduler.time), "*Eve", counts=False)
        async with club.context.db.transaction() as tx:
            await scoring.count_tournament(tx, GUILD, [finish])
        views, more = await results.page(club.context, GUILD, 1, 5)
        title, facts, place = results_text.listing(views, 1, more).text.splitlines()
        assert (title, place) == ("**#1 \\*Eve**", "` 1st` P1 · won 2") and facts.endswith("a friendly")
        assert await table(club, "tournaments") == {}
        with pytest.raises(Refusal, match="a friendly"):
            await results.to_remove(club.context, ADMIN, 1)
