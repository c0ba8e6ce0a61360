"""A sheet that may hold games which were played here."""

import pytest

from bot.game.durations import DAY, HOUR
from bot.services.accounts import standings
from bot.services.records import results
from bot.services.records.periods import day_number
from bot.services.records.results import Line, Result
from bot.storage import totals
from bot.storage.totals import Score
from bot.ui.render.import_menus import next_step
from bot.ui.render.standings_text import standings_csv
from tests.services.club import GUILD
from tests.services.league import ADMIN, PLAYERS
from tests.sheets.samples import TODAY


async def played_here(league):
    """On Friday 15 January, until after midnight."""
    await standings.start_season(league.context, ADMIN, "Winter")
    await league.club.scheduler.advance(17 * HOUR)
    ids = [league.context.people.id_of(each) for each in PLAYERS.values()]
    lines = [
        Line(ids[n], points=points, tournaments=1, place=n + 1, field=4) for n, points in enumerate((20, 14, 12, 10))
    ]
    async with league.context.db.transaction() as tx:
        await results.record(tx, Result(GUILD, 0, "tournament", "Friday", int(league.club.scheduler.time)), lines)
        await totals.add_scores(tx, GUILD, day_number(TODAY), [Score(ids[0], 9, 500), Score(ids[1], 9, -500)])
    await league.club.scheduler.advance(7 * DAY)


FRIDAY = "Date,Name,Place / 2027-01-15,Ann,1 / ,Bob,2 / ,Cy,3 / ,Dee,4"


@pytest.mark.parametrize(
    "file",
    [
        FRIDAY,
        "Name,15 Jan / Ann,10 / Bob,7 / Cy,5 / Dee,3",
        "Date,Name,Points / 2027-01-15,Ann,20 / ,Bob,14",
        "Name,15 Jan / Ann,5 / Bob,-5",
    ],
)
async def test_a_night_that_was_played_here_is_known(league, file):
    await played_here(league)
    assert "nothing new" in next_step(await league.opens(file)).text
    plan = await league.desk.ask_again(ADMIN, 1)
    assert (await league.answers(plan, replaces=False)).is_ready


@pytest.mark.parametrize(
    "file",
    [
        FRIDAY.replace("-15", "-16"),
        FRIDAY.replace("-15", "-12"),
        FRIDAY.replace("Cy,3 / ,Dee,4", "Cy,4 / ,Dee,3"),
        "Name,Week 1 / Ann,10 / Bob,7 / Cy,5 / Dee,3",
        "Name,Played,Points / Ann,3,50 / Bob,3,55",
        "Name,15 Jan / Ann,6 / Bob,-6",
    ],
)
async def test_what_may_have_been_played_here_is_asked_about_and_never_replaces_it(league, file):
    await played_here(league)
    plan = await league.opens(file)
    assert "Leave it out, or count both?" in next_step(plan).text
    assert "nothing new" in next_step(await league.answers(plan, replaces=True)).text
    plan = await league.answers(await league.opens(file), replaces=False)
    assert not plan.to_remove
    await league.confirms(plan)
    assert "already counted in #2" in next_step(await league.opens(file)).text


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Week 1,Week 2,Week 3 / Ann,10,3,{} / Bob,7,5,{} / Cy,5,7, / Dee,3,10,",
        "Name,15 Jan,19 Jan,22 Jan / Ann,6,-1,{} / Bob,-6,1,-{}",
    ],
)
async def test_a_night_that_was_left_out_stays_out_of_the_next_file(league, sheet):
    await played_here(league)
    await league.confirms(await league.answers(await league.opens(sheet.format(0, 0)), replaces=True))
    plan = await league.opens(sheet.format(4, 9))
    assert plan.is_ready and len(plan.to_record) == 1
    assert "Leave it out" in next_step(await league.desk.ask_again(ADMIN, 1)).text


async def test_other_nights_are_added_beside_one_that_was_played_here(league):
    await played_here(league)
    rows = FRIDAY.removeprefix("Date,Name,Place")
    await league.imports(FRIDAY + rows + rows.replace("-15", "-22"))
    assert (await league.points())["Ann"] == (60, 3)


async def test_a_night_played_here_does_not_hide_that_the_others_came_as_totals(league):
    await league.imports("Name,Played,Points / Ann,2,17 / Bob,2,13")
    await played_here(league)
    await league.opens("Name,Week 1,Week 2,Week 3 / Ann,8,9,20 / Bob,10,3,14 / Cy,,,12 / Dee,,20,10")
    plan = await league.desk.answer_the_rest(ADMIN, 1, "own", replaces=True)
    assert "already part of #1" in next_step(plan).text


async def test_a_removed_tournament_may_be_imported(league):
    await played_here(league)
    await results.remove(league.context, ADMIN, 1, season_was_over=False)
    assert (await league.opens(FRIDAY)).is_ready


async def test_a_place_that_was_added_by_hand_is_asked_about(league):
    await results.add(league.context, ADMIN, PLAYERS["Ann"], Line(0, points=20, tournaments=1, place=1), "")
    assert "Leave it out" in next_step(await league.opens(FRIDAY)).text


@pytest.mark.parametrize("board", ["cash", "tournaments"])
async def test_the_servers_own_csv_is_not_new_even_a_season_later(league, board):
    await played_here(league)
    await league.imports(FRIDAY.replace("-15", "-22"))
    file = standings_csv(await standings.standings(league.context, GUILD, board)).data
    await standings.end_season(league.context, ADMIN, 1, reset=False, promised="")
    await standings.start_season(league.context, ADMIN, "Spring")
    assert "nothing new" in next_step(await league.opens(file)).text
    assert "`/standings`" in next_step(await league.desk.ask_again(ADMIN, 1)).text
