import asyncio
from dataclasses import replace
from datetime import date

import pytest

from bot.engine.refusal import Refusal
from bot.game.durations import DAY
from bot.services.accounts import privacy, standings
from bot.services.records import rescoring, results
from bot.services.records.imports.desk import DRAFT_SECONDS
from bot.services.records.results import Line
from bot.sheets.sheet import mark
from bot.ui.render.import_menus import next_step
from bot.ui.render.standings_text import standings_csv
from tests.services.club import GUILD, member
from tests.services.league import ADMIN, OTHER_ADMIN, PLAYERS
from tests.services.test_erasure import stored
from tests.services.test_results import table
from tests.sheets.samples import LEDGER, as_workbook

WEEK = "Name,Date,Net / Ann,2/24/2026,20 / Bob,2/24/2026,-20"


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
