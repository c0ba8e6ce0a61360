import asyncio
import random
from collections import defaultdict
from dataclasses import replace
from datetime import date, timedelta

import pytest

from bot.engine.refusal import Refusal
from bot.game.durations import DAY, HOUR
from bot.services.accounts import privacy, standings
from bot.services.records import rescoring, results
from bot.services.records.imports.desk import DRAFT_SECONDS, Imports
from bot.services.records.imports.draft import Upload
from bot.services.records.periods import day_number
from bot.services.records.results import Line, Result
from bot.sheets.sheet import mark
from bot.storage import imports as stored_imports
from bot.storage import totals
from bot.storage.totals import Score
from bot.ui.render.import_menus import next_step
from bot.ui.render.standings_text import standings_csv
from tests.services.club import GUILD, club_in, member
from tests.services.test_erasure import stored
from tests.services.test_results import table
from tests.sheets.samples import LEDGER, TODAY, as_bytes, as_csv, as_workbook

ADMIN, OTHER_ADMIN = member(0, admin=True), member(9, admin=True)
PLAYERS = {name: member(n)._replace(name=name) for n, name in enumerate(["Ann", "Bob", "Cy", "Dee", "Zoë"], start=1)}
WEEK = "Name,Date,Net / Ann,2/24/2026,20 / Bob,2/24/2026,-20"


class League:
    def __init__(self, club):
        self.club, self.context, self.desk = club, club.context, Imports(club.context)

    async def opens(self, file, admin=ADMIN, **options):
        return await self.desk.begin(admin, 1, Upload("league.csv", as_bytes(file), **options))

    async def confirms(self, plan):
        assert plan.is_ready, next_step(plan).text
        await self.desk.confirm(ADMIN, 1, plan.promise)

    async def imports(self, file, **options):
        await self.confirms(await self.opens(file, **options))

    async def answers(self, plan, replaces, totals=None):
        return await self.desk.answer(ADMIN, 1, plan.overlap.questions[0].key, None if replaces else [], totals)

    async def cash(self, **which):
        return {name: total / 100 for name, (total, _) in (await table(self.club, "cash", **which)).items()}

    async def points(self, **which):
        return await table(self.club, "tournaments", **which)

    async def has_from_format_2(self, nets, marks):
        async with self.context.db.transaction() as tx:
            lines = [Line(self.context.people.id_of(PLAYERS[name]), net * 100) for name, net in nets.items()]
            result = await results.record(
                tx, Result(GUILD, 0, "import", "old.csv", int(self.club.scheduler.time)), lines
            )
            await stored_imports.add_marks(tx, GUILD, result.number, marks)


@pytest.fixture
async def league(tmp_path):
    async with club_in(tmp_path) as club:
        for player in PLAYERS.values():
            await club.context.people.note(player)
        yield League(club)


async def test_a_grown_sheet_adds_what_is_new_and_corrects_what_changed(league):
    await league.imports(WEEK)
    grown = f"{WEEK} / Ann,3/3/2026,5 / Bob,3/3/2026,-5"
    await league.imports(grown)
    assert await league.cash() == {"Ann": 25, "Bob": -25}
    assert "nothing new. It is already counted in #1–#2" in next_step(await league.opens(grown)).text

    plan = await league.opens(grown.replace("20 /", "30 /"))
    assert "Ann +20 → +30, Bob -20 → -30" in next_step(plan).text and not plan.is_ready
    await league.confirms(await league.answers(plan, replaces=True))
    assert await league.cash() == {"Ann": 35, "Bob": -35}

    second_game = await league.opens("Name,Date,Net / Ann,2/24/2026,1 / Bob,2/24/2026,-1")
    await league.confirms(await league.answers(second_game, replaces=False))
    assert await league.cash() == {"Ann": 36, "Bob": -36}


async def test_one_mended_cell_is_shown_and_needs_only_confirm(league):
    sheet = "Name,Week 1,Week 2 / Ann,10,5 / Bob,7,7 / Cy,5,10"
    await league.imports(sheet)
    plan = await league.opens(sheet.replace("Bob,7", "Bob,7.5"))
    assert "Week 1: Bob 7 → 7.5" in next_step(plan).text
    await league.confirms(plan)
    assert await league.points() == {"Ann": (15, 2), "Bob": (14.5, 2), "Cy": (15, 2)}


async def test_a_night_whose_date_was_mended_is_asked_about(league):
    sheet = f"{WEEK} / Ann,3/3/2026,5 / Bob,3/3/2026,-5"
    await league.imports(sheet)
    await league.confirms(await league.answers(await league.opens(sheet.replace("3/3", "3/4")), replaces=True))
    assert await league.cash() == {"Ann": 25, "Bob": -25}
    await league.imports(WEEK.replace("2/24", "3/17"))
    assert await league.cash() == {"Ann": 45, "Bob": -45}


@pytest.mark.parametrize("dates", [(None, None), ("yesterday", "today")])
@pytest.mark.parametrize(("replaces", "ann", "last_week"), [(True, (37, 0), None), (False, (64, 2), (64, 2))])
async def test_an_undated_file_asks_whether_it_is_totals(league, dates, replaces, ann, last_week):
    await league.imports("Name,Points / Ann,27", date=dates[0])
    plan = await league.opens("Name,Points / Ann,37", date=dates[1])
    assert "another night, or totals" in next_step(plan).text
    await league.confirms(await league.answers(plan, replaces, totals=replaces))
    assert (await league.points())["Ann"] == ann
    assert (await league.points(period="7-days")).get("Ann") == last_week


@pytest.mark.parametrize(
    ("sheet", "first", "second"),
    [
        ("Name,Total Points,Last Played / Ann,{},{} / Bob,9,2026-12-05", "2026-12-12", "2026-12-19"),
        ("Name,Total Points,Date / Ann,{},{}", "2026-12-12", "2026-12-19"),
        ("Name,Total Points,Week / Ann,{},{}", 3, 4),
    ],
)
async def test_totals_that_say_how_far_they_go_are_asked_about(league, sheet, first, second):
    await league.imports(sheet.format(27, first))
    plan = await league.opens(sheet.format(37, second))
    assert "another night, or totals" in next_step(plan).text
    await league.confirms(await league.answers(plan, replaces=True, totals=True))
    assert (await league.points())["Ann"] == (37, 0)


async def test_nights_under_a_heading_of_total_are_asked_about_once(league):
    night = "Date,Name,Total Points / 2026-12-{0},Ann,{0}"
    await league.imports(night.format(12))
    await league.confirms(await league.answers(await league.opens(night.format(19)), replaces=False, totals=False))
    await league.imports(night.format(26))
    assert (await league.points())["Ann"] == (57, 3)


@pytest.mark.parametrize(
    ("first", "net"), [(LEDGER, 1250), (LEDGER, 1200), ("Name,8 Jan / Ann,1250 / Bob,-1250", 1250)], ids=range(3)
)
async def test_a_night_that_is_dated_a_day_apart_is_asked_about(league, first, net):
    await league.imports(first)
    plan = await league.opens(f"Name,7 Jan / Ann,{net} / Bob,-{net}")
    await league.confirms(await league.answers(plan, replaces=True))
    assert await league.cash() == {"Ann": net, "Bob": -net}


async def test_totals_and_their_nights_are_not_both_counted(league):
    totals, nights = "Name,Played,Points / Ann,2,17 / Bob,2,13", "Name,Jan 1,Jan 8 / Ann,10,7 / Bob,6,7"
    await league.imports(totals)
    await league.confirms(await league.answers(await league.opens(nights), replaces=True))
    assert await league.points() == {"Ann": (17, 2), "Bob": (13, 2)}
    assert "nothing new" in next_step(await league.opens(totals)).text
    await league.confirms(await league.answers(await league.opens(totals.replace("2,17", "3,20")), replaces=True))
    assert await league.points() == {"Ann": (20, 3), "Bob": (13, 2)}
    await league.club.scheduler.advance(7 * DAY)
    await league.imports("Name,Jan 22 / Ann,10 / Bob,5")


async def test_nights_count_under_best_of_and_totals_in_full(league):
    await standings.start_season(league.context, ADMIN, "", best=2)
    await league.club.scheduler.advance(3 * DAY)
    await league.imports("Date,Name,Points / 1/16/27,Ann,10 / 1/17/27,Ann,9 / 1/18/27,Ann,8")
    await league.imports("Pos,Player,Played,Wins,Points / 1,Cy,10,3,152")
    for points in (20, 30):
        await results.add(league.context, ADMIN, PLAYERS["Cy"], Line(0, points=points, tournaments=1), "")
    assert await league.points() == {"Ann": (19, 3), "Cy": (202, 12)}


async def test_a_night_counts_on_its_date_and_in_the_season_that_held_it(league):
    await standings.start_season(league.context, ADMIN, "")
    await league.club.scheduler.advance(10 * DAY)
    await standings.end_season(league.context, ADMIN, 1, reset=False, promised="")
    await standings.start_season(league.context, ADMIN, "")
    await league.club.scheduler.advance(DAY)
    sheet = "Date,Name,Points / 2026-06-01,Ann,1 / 2027-01-16,Ann,2 / 2027-01-25,Ann,4"
    await league.imports(sheet)
    await league.imports("Name,Points / Bob,8", date="17 Jan")
    await league.imports("Name,Points / Cy,16", season=1)
    assert await league.points(number=1) == {"Ann": (2, 1), "Bob": (8, 1), "Cy": (16, 1)}
    assert await league.points() == await league.points(period="7-days") == {"Ann": (4, 1)}
    await league.imports(sheet, season=2)
    assert not (await league.opens(sheet)).is_ready
    assert await league.points() == {"Ann": (7, 3)}
    with pytest.raises(Refusal, match="no such season"):
        await league.opens(sheet, season=3)


WINTER = "Name,Week 1,Week 2 / Ann,10,7 / Bob,7,10 / Cy,5,5 / Dee,3,3 / Zoë,2,2"


async def a_season_later(league, sheet):
    await standings.start_season(league.context, ADMIN, "Winter")
    await league.imports(sheet)
    await standings.end_season(league.context, ADMIN, 1, reset=False, promised="")
    await standings.start_season(league.context, ADMIN, "Spring")


@pytest.mark.parametrize("season", [None, 2])
@pytest.mark.parametrize(
    "spring",
    [
        "Name,Week 1 / Ann,10 / Bob,7 / Cy,5 / Dee,3 / Zoë,2",
        "Name,Week 1 / Ann,10 / Bob,7 / Cy,5 / Dee,2 / Zoë,3",
        "Name,Points / Ann,10 / Bob,7 / Cy,5 / Dee,3 / Zoë,2",
        "Name,Week 1,Week 2 / Ann,10, / Bob,7,2 / Cy,5,10 / Dee,3,7 / Zoë,2,5",
    ],
)
async def test_a_night_like_one_of_another_season_is_asked_about_once(league, spring, season):
    await a_season_later(league, WINTER)
    winter, plan = await league.points(number=1), await league.opens(spring, season=season)
    assert "#1 league.csv · Week 1 · Winter" in next_step(plan).text
    await league.confirms(await league.answers(plan, replaces=False))
    assert (await league.points(number=2))["Ann"] == (10, 1) and await league.points(number=1) == winter
    assert "nothing new" in next_step(await league.opens(spring)).text


async def test_a_sheet_that_goes_on_from_last_season_is_known_without_a_question(league):
    await a_season_later(league, WINTER)
    await league.imports("Name,Week 1,Week 2,Week 3 / Ann,10,7,9 / Bob,7,10,2 / Cy,5,5, / Dee,3,3, / Zoë,2,2,")
    assert await league.points() == {"Ann": (9, 1), "Bob": (2, 1)}


async def test_a_correction_goes_to_this_seasons_night_though_it_now_equals_last_seasons(league):
    await a_season_later(league, WINTER)
    spring = "Name,Week 1 / Ann,10 / Bob,7 / Cy,5 / Dee,3 / Zoë,2.5"
    await league.confirms(await league.answers(await league.opens(spring), replaces=False))
    await league.imports(spring.replace("Zoë,2.5", "Zoë,2"))
    assert (await league.points())["Zoë"] == (2, 1)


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


async def test_places_are_stored_and_a_skipped_guest_still_played(league):
    sheet = "Name,Place / Ann,1 / Guest,2 / Bob,3 / Cy,4"
    await league.opens(sheet)
    await league.confirms(await league.desk.skip_the_rest(ADMIN, 1))
    lines = (await results.look_up(league.context, GUILD, 1)).lines
    assert [(line.place, line.points) for _, line in lines] == [(1, 20), (3, 12), (4, 10)]
    assert "nothing new" in next_step(await league.opens(sheet)).text
    await league.context.servers.change(ADMIN, {"points": (9, 6, 3)})
    assert not (await league.opens(sheet)).unknown


async def test_places_earn_the_servers_points_and_keep_them_when_its_rule_changes(league):
    await league.context.servers.change(ADMIN, {"points": (9, 6, 3)})
    await league.imports("Name,Week 1 / Ann,1 / Bob,2 / Cy,2 / Dee,4")
    await league.context.servers.change(ADMIN, {"points": (100,)})
    await league.imports("Name,Week 1,Week 2 / Ann,1,1 / Bob,2,2 / Cy,2,3 / Dee,4,4")
    assert await league.points() == {"Ann": (109, 2), "Bob": (4.5, 2), "Cy": (4.5, 2), "Dee": (0, 2)}
    lines = (await results.look_up(league.context, GUILD, 1)).lines
    assert [(line.field, line.tied) for _, line in lines] == [(4, 1), (4, 2), (4, 2), (4, 1)]


async def test_knockouts_are_stored_corrected_and_not_lost_to_a_file_without_them(league):
    sheet = "Week,Name,Place,KOs / 1,Ann,1,2 / 1,Bob,2,1 / 1,Cy,3, / 1,Dee,4,"
    await standings.start_season(league.context, ADMIN, "")
    await league.imports(sheet)
    await league.imports(sheet.replace("1,2 /", "1,1 /"))
    await league.context.servers.change(ADMIN, {"knockout_points": 3})
    await rescoring.rescore(league.context, ADMIN, (await rescoring.offer(league.context, GUILD)).promise)
    assert (await league.points())["Ann"] == (23, 1)
    without = sheet.replace("KOs", "Notes")
    for file in (sheet.replace("1,2 /", "1,1 /"), without):
        assert "nothing new" in next_step(await league.opens(file)).text
    assert "so they earn no points" in next_step(await league.opens(without.replace("/ 1", "/ 2"))).text


async def test_a_ledger_is_known_by_its_sittings_and_a_player_by_their_id(league):
    await league.imports(LEDGER)
    await league.imports(LEDGER.replace(",,2000,,5250,0,3250", ",2027-01-08T23:10:00Z,2000,9000,0,0,7000"))
    assert await league.cash() == {"Ann": 5000, "Bob": -1250, "Cy": 0}
    assert not (await league.opens("name,net / Ann,5000 / Bob,-1250 / Cy,0")).is_ready
    await league.imports(LEDGER.replace("T2", "T0").replace("Bob", "riverrat"))
    assert await league.cash() == {"Ann": 6250, "Bob": -2500, "Cy": 0}


async def test_what_an_earlier_version_imported_is_not_counted_again(league):
    await league.has_from_format_2({"Ann": 1250, "Bob": -1250, "Cy": 0}, ["totals", mark("b2", "2027-01-08 20:01")])
    assert "nothing new" in next_step(await league.opens(LEDGER)).text
    await league.has_from_format_2({"Dee": 25, "Zoë": -25}, ["other totals"])
    plan = await league.opens("Name,2/24/26,3/3/26,3/10/26 / Dee,20,5,1 / Zoë,-20,-5,-1")
    await league.confirms(await league.answers(plan, replaces=True))
    assert await league.cash() == {"Ann": 1250, "Bob": -1250, "Cy": 0, "Dee": 26, "Zoë": -26}


async def test_choices_are_remembered_for_the_same_headings(league):
    sheet = "Wann,Wer,Wo,Zähler / 1/2/2026,Ann,Bonn,5"
    await league.opens(sheet)
    await league.desk.choose_columns(ADMIN, 1, "name", range(4), [1])
    plan = await league.desk.choose_columns(ADMIN, 1, "points", range(4), [3])
    await league.confirms(await league.desk.choose(ADMIN, 1, replace(plan.draft.reading.choices, day_first=True)))
    await league.imports("Wer,Wo,Zähler,Wann / Ann,Köln,6,1/1/2026")
    assert await league.points() == {"Ann": (11, 2)} and "Zähler".lower().encode() not in stored(league.club).lower()

    await league.opens("Name,Pub,Barn / Bob,9,8")
    await league.confirms(await league.desk.choose_columns(ADMIN, 1, "nightly", range(3), [1, 2]))
    await league.imports("Name,Pub,Barn,Boat / Bob,9,8,7")
    assert (await league.points())["Bob"] == (24, 3)


async def test_a_workbook_opens_at_its_nights_and_offers_its_other_sheets(league):
    book = as_workbook(
        Rules=[["Be on time"]],
        Table=[["Name", "Total Points"], ["Ann", 1.414 + 2]],
        Nights=[["Name", date(2027, 1, 1), date(2027, 1, 8)], ["Ann", 1.414, 2]],
    )
    plan = await league.opens(book)
    assert (plan.draft.reading.table.title, len(plan.to_record)) == ("Nights", 2)
    await league.confirms(await league.desk.choose_table(ADMIN, 1, 0))
    assert await league.points() == {"Ann": (3.41, 0)}


def a_season(rng, is_cash):
    """Each game is a date, its number on that date, and the scores."""
    games = []
    for week in range(6):
        for number in range(1, rng.choice([2, 2, 3])):
            names = rng.sample(list(PLAYERS), rng.randint(3, 5))
            scores = [each / 2 for each in rng.sample(range(1, 400), len(names))]
            if is_cash:
                scores[0] = -sum(scores[1:])
            games.append((TODAY + timedelta(7 * week), number, dict(zip(names, scores, strict=True))))
    return games


def saved(rng, games, is_cash):
    """In any order, shape and format. Returns whether the day is first, too."""
    games, style = rng.sample(games, len(games)), rng.choice(["%Y-%m-%d", "%m/%d/%Y", "%d/%m/%y", "%d-%b-%y", None])
    is_german = style and rng.random() < 0.4

    def day(each):
        return each.strftime(style) if style else each

    def figure(score):
        return str(score).replace(".", ",") if is_german and score else score

    measure, shape = "Net" if is_cash else "Points", rng.choice(["rows", "numbered rows", "columns", "players across"])
    if shape == "columns":
        rows = [["Player", *(day(each) for each, _, _ in games)]]
        rows += [[name, *(figure(scores.get(name)) for _, _, scores in games)] for name in PLAYERS]
    elif shape == "players across":
        rows = [["Date", *PLAYERS], *([day(each), *map(figure, map(scores.get, PLAYERS))] for each, _, scores in games)]
    else:
        lines = [[day(each), name, figure(scores[name]), number] for each, number, scores in games for name in scores]
        rows = [["Date", "Name", measure, "Game"], *(rng.sample(lines, len(lines)) if rng.random() < 0.5 else lines)]
        rows = [row[:3] for row in rows] if shape == "rows" else rows
    file = as_csv(rows, ";", "cp1252") if is_german else as_csv(rows) if style else as_workbook(Sheet1=rows)
    return file, style == "%d/%m/%y"


@pytest.mark.parametrize("seed", range(16))
async def test_the_standings_are_the_same_however_a_season_is_split_grown_reordered_or_saved(league, seed):
    rng, is_cash = random.Random(seed), seed % 2
    await standings.start_season(league.context, ADMIN, "", best=3)
    await league.club.scheduler.advance(36 * DAY)
    games, sent = a_season(rng, is_cash), []
    while len(sent) < len(games):
        days = rng.sample(sorted({each for each, _, _ in games}), rng.randint(1, 4))
        # A date's second game may come in a later file, beside its first.
        some = [game for game in games if game[0] in days and (game[1] == 1 or game in sent or rng.random() < 0.7)]
        sent += [game for game in some if game not in sent]
        file, day_first = saved(rng, some, is_cash)
        plan = await league.opens(file)
        if plan.draft.reading.problem:
            plan = await league.desk.choose(ADMIN, 1, replace(plan.draft.reading.choices, day_first=day_first))
        while plan.overlap.questions:
            plan = await league.answers(plan, replaces=True)
        if plan.is_ready:
            await league.confirms(plan)

    scores = defaultdict(list)
    for name, score in (line for _, _, each in games for line in each.items()):
        scores[name].append(score)
    if is_cash:
        assert await league.cash() == {name: sum(each) for name, each in scores.items()}
    else:
        assert await league.points() == {name: (sum(sorted(each)[-3:]), len(each)) for name, each in scores.items()}


async def test_confirm_checks_again(league):
    club, desk, night = league.club, league.desk, "name,net\nAnn,5\nBob,-5"
    plan = await league.opens(night)
    with pytest.raises(Refusal, match="Manage Server"):
        await desk.confirm(member(0), 1, plan.promise)
    await standings.start_season(club.context, ADMIN, "")
    with pytest.raises(Refusal, match="changed since"):
        await desk.confirm(ADMIN, 1, plan.promise)
    plan = await league.opens(night)
    await league.opens(night, OTHER_ADMIN)
    presses = [desk.confirm(admin, 1, plan.promise) for admin in (ADMIN, ADMIN, OTHER_ADMIN)]
    outcomes = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(isinstance(each, Refusal) for each in outcomes) == 2
    assert await league.cash() == {"Ann": 5, "Bob": -5}

    await standings.end_season(club.context, ADMIN, 1, reset=False, promised="")
    with pytest.raises(Refusal, match="season has ended"):
        await results.remove(club.context, ADMIN, 1, season_was_over=False)
    await results.remove(club.context, ADMIN, 1, season_was_over=True)
    with pytest.raises(Refusal, match="already been removed"):
        await results.remove(club.context, ADMIN, 1, season_was_over=True)
    assert await league.cash(number=1) == await league.cash() == {}

    plan = await league.opens(night)
    await club.scheduler.advance(DRAFT_SECONDS)
    with pytest.raises(Refusal, match="no longer open"):
        await league.confirms(plan)


@pytest.mark.parametrize("board", ["cash", "tournaments"])
async def test_our_own_csv_moves_the_standings_to_another_server(league, board):
    club, admin = league.club, ADMIN._replace(guild=2)
    for number, name in enumerate(["=1+1", 'a;@b,"c"', "'); DROP TABLE players; --", "42", "May"], start=1):
        player = member(number)._replace(name=name)
        line = Line(0, net=number * 1_050 - 2_100, hands=7, points=number * 10, tournaments=number - 1)
        await results.add(club.context, ADMIN, player, line, "")
        await club.context.people.note(player._replace(guild=2))
    plan = await league.opens(standings_csv(await standings.standings(club.context, GUILD, board)).data, admin)
    await league.desk.confirm(admin, 1, plan.promise)
    assert await table(club, board, guild=2) == await table(club, board)
    assert len(await table(club, board)) == 5


async def test_privacy_covers_imported_names(league):
    club, ann = league.club, PLAYERS["Ann"]
    await league.opens(LEDGER.replace("ann ", "riverrat").replace("Bob", "passerby").replace("a1", "a1-Xq"))
    await league.confirms(await league.desk.skip_the_rest(ADMIN, 1))
    await results.add(club.context, ADMIN, ann, Line(0, points=2), "Owed to Annabel")
    copy, _ = await privacy.export(club.context, ann)
    theirs = ("riverrat", "Annabel", "a1-Xq")
    assert all(each in copy and each.encode() in stored(club) for each in theirs) and '"net": 1250.0' in copy
    assert b"passerby" not in stored(club)
    await privacy.forget(club.context, ann, (await privacy.ask_to_forget(club.context, ann)).promise)
    assert not any(each.encode() in stored(club) for each in theirs)
    assert await league.cash() == {"Cy": 0, "Forgotten player": 1250}
    assert (await league.opens("name,net\nriverrat,6")).unknown == [0]


async def test_a_name_that_two_players_share_is_asked_about(league):
    for number, name in enumerate(["Sam", "SAM", "Mary Ann"], start=1):
        await league.context.people.meet(member(number)._replace(name=name))
    plan = await league.opens("name,net\nSam,5\nmaryann,-5")
    assert [match.who for match in plan.matches] == ["unknown", member(3)._replace(name="Mary Ann")]
