import io
import re
import zipfile
from datetime import date, datetime

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.refusal import Refusal
from bot.sheets.dates import DayOrderUnknown, find_date, typed_date
from bot.sheets.files import check_size
from tests.sheets.samples import LEDGER, TODAY, as_csv, as_workbook, reading, sheet_of, told

CASH = "2026-02-24: Ann +20, Bob -20; 2026-03-03: Ann -5, Cy +5"
POINTS = "2026-02-24: Ann 10, Bob 7.5; 2026-03-03: Ann 7, Cy 10"
WEEKS = "Week 1: Ann 10, Bob 7.5; Week 2: Ann 7, Cy 10"
FOUR = "Ann 20, Bob 14, Cy 12, Dee 10"


def test_a_ledger_is_one_night_and_an_id_one_player():
    assert told(LEDGER, cents=True) == "2027-01-08: Ann +12.5, Bob -12.5, Cy +0"
    for saved in (
        LEDGER.replace(",0,3250", ",0,"),
        LEDGER.replace('"ann "', "Zed"),
        LEDGER.replace("08T21:30", "09T01:30"),
    ):
        assert told(saved) == "2027-01-08: Ann +1250, Bob -1250, Cy +0"
    assert told(LEDGER.replace('"ann "', "Bob")) == told(LEDGER)
    assert sheet_of(LEDGER).still_seated == 1
    assert len(sheet_of(LEDGER + LEDGER.replace("01-08", "01-09")).nights) == 2


@pytest.mark.parametrize(
    "file",
    [
        "name,net\nZoë,1234.5\nBob,-1234.50",
        "\ufeffFriday night;;\r\n;;\r\nName;Net (€);\r\nZoë;1.234,50 €;\r\n;;\r\nBob;−1\u00a0234,5;\r\n",
        'sep=,\nNet, Player\n"+$1,234.50", Zoë\n"($1,234.50)", Bob\n0,Total\n',
        "name\tnet\rZoë\t1234.5000000000002\rname\tnet\rBob\t1234.5-\r",
        'name,net\nZoë,"1,000"\nZoë,234.5\nBob,-1234.5',
        "name,net\nZoë,1.2345E+03\nBob,-1234.5\n,2.8E-14",
        "name;net\nZoë;1.000\nZoë;234,5\nBob;-1234,5",
        "Name;Gewinn\r\nZoë;1.234,50 €\r\nBob;-1.234,50 EUR\r\n".encode("cp1252"),
        "Name\t+/-\r\nZoë\t1234.5\r\nBob\t-1234.5\r\n".encode("utf-16"),
        "Zoë,1234.5 / Bob,-1234.5",
        "Rank,Who's who,Bottom line / 1,Zoë,1234.5 / 2,Bob,-1234.5",
        "Player,Winnings / Zoë,1234.5 / Bob,-1234.5 / Cy, / Dee,-",
        "Player,Buy-in,Rebuy,Cash-out / Zoë,1000,,2234.5 / Bob,1000,500,265.5",
        "Player,Buy-in,Rebuys,Cash-out / Zoë,1000,0,2234.5 / Bob,500,2,265.5",
        "Player,Buy-in,Rebuy,Total buy-in,Cash-out / Zoë,1000,0,1000,2234.5 / Bob,1000,234.5,1234.5,",
        "Name,Net / Zoë,1234.5 / Bob,-1234.5 /  / Knockouts / Zoë,3",
        "Name,Net / Zoë,1234.5 / Bob,-1234.5 / Name,Wins / Zoë,3",
        "Name,Net / Zoë,1234.5 / Bob,-1234.5 /  / Updated,2/24/2026 / 1st,50 / Next game at Bob's",
        "Name,Net,,Name,Wins / Zoë,1234.5,,Bob,3 / Bob,-1234.5,,Zoë,1 / ,,,Cy,1",
        "Players,2 / Buy-in,20 / Name,Net / Zoë,1234.5 / Bob,-1234.5",
        pytest.param(as_workbook(Cash=[["Friday"], [], ["Name", "Net"], ["Zoë", 1234.5], ["Bob", -1234.5]]), id="xlsx"),
    ],
)
def test_a_night_reads_the_same_however_it_is_saved(file):
    assert told(file) == "Bob -1234.5, Zoë +1234.5"


@pytest.mark.parametrize(
    ("file", "nights"),
    [
        ("Date,Name,Net / 2/24/26,Ann,20 / ,Bob,-20 /  / 3/3/26,Ann,-5 / ,Cy,5 / ,Bob,", CASH),
        ("Name,Net / Tuesday 2/24/2026 / Ann,20 / Bob,-20 /  / 3/3/2026 / Ann,-5 / Cy,5", CASH),
        ("24 Feb 2026 / Name,Net / Ann,20 / Bob,-20 /  / 3 Mar 2026 / Name,Net / Ann,-5 / Cy,5", CASH),
        ("Player,2/24,3/3,3/10,Total / Ann,20,-5,0,15 / Bob,-20,,0,-20 / Cy,,5,0,5 / Total,0,0,0,0", CASH),
        ("Date,Ann,Bob,Cy,Total,Host / 2/24/2026,20,-20,,0,Ann / 3/3/2026,-5,,5,0,Cy / Total,15,-20,5,0,", CASH),
        ("Spieler;Datum;Punkte / Ann;24.02.2026;10 / Bob;24.02.2026;7,5 / Ann;3.3.2026;7 / Cy;3.3.2026;10", POINTS),
        (",24-Feb,3-Mar / Ann,10,7 / Bob,7½,DNP / Cy,-,10", POINTS),
        (",2/24/26,,3/3/26, / Name,Place,Pts,Place,Pts / Ann,1,10,2,7 / Bob,2,7.5,, / Cy,,,1,10", POINTS),
        ("Rank,Name,Total Points,Week 1,Week 2,Wins / 1,Ann,17,10,7,1 / 2,Cy,10,,10,1 / 3,Bob,7.5,7.5,,0", WEEKS),
        ("Week,Player,Score / 1,Ann,10 / 1,Bob,7.5 / 2,Ann,7 / 2,Cy,10", WEEKS),
        ("Week,Player,Score / 1.0,Ann,10 / 1,Bob,7.5 / 02,Ann,7 / 2,Cy,10", WEEKS),
        ("Name,Position,Winnings,Date / Ann,1,20,2/24/26 / Bob,2 / Cy,3 / Dee,4 / Eve,", f"2026-02-24: {FOUR}"),
        ("Week,Name,Points,Total Points / 1,Ann,10,10 / 1,Bob,7.5,7.5 / 2,Ann,7,17 / 2,Cy,10,10", WEEKS),
        ("Week,Name,Points,Bonus,Total / 1,Ann,9,1,10 / 1,Bob,7.5,,7.5 / 2,Ann,7,,7 / 2,Cy,8,2,10", WEEKS),
        ("Name,2/24/26,,3/3/26, / ,Place,Pts,Place,Pts / Ann,1,10,2,7 / Bob,2,7.5,, / Cy,,,1,10", POINTS),
        ("Name,Week 1,Week 2 / Date,2/24/26,3/3/26 / Ann,10,7", "2026-02-24 Week 1: Ann 10; 2026-03-03 Week 2: Ann 7"),
        ("Name,2/24 in,2/24 out,3/3 in,3/3 out / Ann,20,40,20,15 / Bob,20,,, / Cy,,,20,25", CASH),
        ("Date,Name,Played,Points / 2/24/26,Ann,1,10 / 2/24/26,Bob,1,5 / 3/3/26,Ann,2,15", "totals: Ann 15, Bob 5"),
        ("Week,Name,Total Points / 1,Ann,1 / 2,Ann,3 / 3,Ann,4 / 4,Ann,8 / 5,Ann,9", "totals: Ann 9"),
        ("Week,Name,Total Points / 1,Ann,10 / 1,Bob,7.5 / 2,Ann,7 / 2,Cy,10", WEEKS),
        ("First name,Last name,Points / Ann,Lee,5 / Ann,Roe,7", "Ann Lee 5, Ann Roe 7"),
        ("Name,Buy In 1,Buy In 2,Cash Out / Ann,20,20,10 / Bob,20,,50", "Ann -30, Bob +30"),
        ("Name,Points / Ann,5 / Cy,4 / Bob,did not play / Next game,at the pub", "Ann 5, Cy 4"),
        ("Name,Week 1 / A,-4 / B,1 / C,1 / D,1 / E,1", "Week 1: A -4, B +1, C +1, D +1, E +1"),
        ("Week,Ann,Bob,Cy / 1,10,7.5, / 2,7,,10", WEEKS),
        ("Name,Week 1 KOs,Week 1 Pts,Week 2 KOs,Week 2 Pts / Ann,1,10,0,7 / Bob,0,7.5,, / Cy,,,1,10", WEEKS),
        ("Name,Week 1,Final / Ann,10,7 / Bob,7,10", "Week 1: Ann 10, Bob 7; Final: Ann 7, Bob 10"),
        ("Name,1,2,3 / Ann,10,,5 / Bob,7,5,", "1: Ann 10, Bob 7; 2: Bob 5; 3: Ann 5"),
        ("Name,Place / Ann,1st / Bob,2nd / Cy,3rd / Dee,4th", FOUR),
        ("Name,Place / Ann,T1 / Bob,T1 / Cy,3 / Dee,4", "Ann 17, Bob 17, Cy 12, Dee 10"),
        ("Name,Place / Ann,1 / Bob,2", "Ann 0, Bob 0"),
        ("Name,Place,Entrants / Ann,1,9 / Bob,9,9", "Ann 30, Bob 10"),
        ("Name,Game 1 / Ann,1 / Bob,2 / Cy,3 / Dee,4", f"Game 1: {FOUR}"),
        ("Name,Game 1,Total / Ann,1,1 / Bob,2,2 / Cy,3,3", "Game 1: Ann 1, Bob 2, Cy 3"),
        ("Date,1st,2nd,3rd,4th / 2/24/2026,Ann,Bob,Cy,Dee", f"2026-02-24: {FOUR}"),
        ("Name,Finish,Buy-in,Prize / Ann,1,5,20 / Bob,2,5, / Cy,3,5, / Dee,4,5,", FOUR),
        ("Pos,Player,Played,Wins,Points / 1,Cleo,10,3,152", "totals: Cleo 152"),
        ("Name,Games,Total Points / Cleo,1,152", "totals: Cleo 152"),
        ("Name,Tournaments,Points,Buy-ins,Winnings,Profit / Ann,4,50,80,120,40", "totals: Ann 50"),
        (
            "Date,Name,Points / 2/24/26,Ann,10 / 2/24/26,Bob,7 / 2/24/26,Bob,10 / 2/24/26,Ann,6",
            "2026-02-24: Ann 10, Bob 7; 2026-02-24: Ann 6, Bob 10",
        ),
        (
            "Date,Name,Net / 2/24/26,Ann,1 / 2/24/26,Bob,-1 / 2/24/26,Ann,3 / 2/24/26,Bob,-3",
            "2026-02-24: Ann +1, Bob -1; 2026-02-24: Ann +3, Bob -3",
        ),
        (
            "Date,Name,Place / 2/24/26,Ann,1 / ,Bob,2 / ,Cy,3 / ,Dee,4 / ,Eve,1 / ,Fay,2 / ,Gus,3 / ,Hal,4",
            f"2026-02-24: {FOUR}; 2026-02-24: Eve 20, Fay 14, Gus 12, Hal 10",
        ),
    ],
)
def test_the_usual_sheets_need_no_correction(file, nights):
    assert told(file) == nights


@pytest.mark.parametrize(
    "file",
    [
        ",Week 1,Week 2 / Ann,10,7 / Rick,7,10 / Bob,5,3",
        "League,Week 1,Week 2 / Rick,, / Ann,10,7",
        "Date,Ann,Rick,Bob / 2/24/26,20,-5,-15",
        "Date,Rick,Ann / 2/24/26,20,-20",
        "Date,1st,2nd,3rd,4th / 2/24/26,Ann,Bob,Cy,Rick / 3/3/26,Rick,Ann,Bob,Cy",
        "Place,2/24,3/3 / 1st,Rick,Ann / 2nd,Ann,Rick",
        "Ann,5 / Rick,-5",
    ],
)
def test_a_player_called_nick_is_no_heading(file):
    assert told(file.replace("Rick", "Nick")) == told(file).replace("Rick", "Nick")


@pytest.mark.parametrize(
    ("file", "nights"),
    [
        ("Buy-in,20 / Nick,Week 1,Week 2 / Ann,10,7 / Bob,7.5, / Cy,,10", WEEKS),
        ("Nick,Points / Nick,5 / Ann,3", "Ann 3, Nick 5"),
        ("Date,Ann,Ko,Bob / 2/24/26,9,7,5", "2026-02-24: Ann 9, Bob 5, Ko 7"),
        (
            "Date,Name,Points,Timestamp / 2/24/26,Ann,9,2/25/26 9:00 / 2/24/26,Bob,5,2/25/26 9:05",
            "2026-02-24: Ann 9, Bob 5",
        ),
        ("Date,How many players?,Who won?,2nd,3rd / 2/24/26,4,Ann,Bob,Cy", "2026-02-24: Ann 20, Bob 14, Cy 12"),
        ("Name,Week 1 / Ann,9 / Bob,5 / Runners,2", "Week 1: Ann 9, Bob 5"),
        (",Week 1 / Ann,1st / Bob,2nd / Cy,3rd / Dee,4th", f"Week 1: {FOUR}"),
        ("Name,Total Points,Last Played / Ann,27,2/24/26 / Bob,9,2/17/26", "totals: Ann 27, Bob 9"),
        ("Name,Total Points,Date / Ann,27,2/24/26 / Bob,9,2/17/26", "totals: Ann 27, Bob 9"),
        ("Name,Points,Updated / Ann,27,2/24/26 / Bob,9,2/24/26", "totals: Ann 27, Bob 9"),
        ("Name,Points,Joined / Ann,27,2/24/21 / Bob,9,2/17/23", "Ann 27, Bob 9"),
        ("Week,Name,Points,Updated / 1,Ann,10,3/3/26 / 1,Bob,7.5,3/4/26 / 2,Ann,7,3/3/26 / 2,Cy,10,3/3/26", WEEKS),
        (
            "Date,Name,Points / Week 1 Dec 12,Ann,10 / Week 2 Dec 19,Ann,7",
            "2026-12-12 Week 1: Ann 10; 2026-12-19 Week 2: Ann 7",
        ),
        ("Date,Name,Points / 2026-02-24T19:59:00,Ann,10 / 2026-02-24T20:01:00,Bob,7", "2026-02-24: Ann 10, Bob 7"),
        ("Date,Winner,Runner-up,3rd,4th / 2/24/26,Ann,Bob,Cy,Dee", f"2026-02-24: {FOUR}"),
        ("Date,First,Bridesmaid,Third place,Fourth,5th / 2/24/26,Ann,Bob,Cy,Dee,-", f"2026-02-24: {FOUR}"),
        ("Datum;Sieger;2. Platz;Platz 3;Vierter / 24.2.26;Ann;Bob;Cy;Dee", f"2026-02-24: {FOUR}"),
        ("Place,2/24,3/3 / 1,Ann, / 2,Bob, / 3,Cy, / 4,Dee,", f"2026-02-24: {FOUR}"),
        ("Place,Points,Week 1,Week 2 / 1,10,Ann,Cy / 2,7,Bob,Ann", WEEKS.replace("7.5", "7")),
    ],
)
def test_a_column_is_not_taken_for_what_it_only_resembles(file, nights):
    assert told(file) == nights


@pytest.mark.parametrize(
    ("heading", "running"),
    [("Balance", (20, -20, 15, 5)), ("Total profit", (20, -20, 15, 5)), ("Net", (120, 80, 115, 105))],
)
def test_a_running_balance_is_not_each_nights_net(heading, running):
    rows = "2/24/26,Ann,20,40,{} / 2/24/26,Bob,20,0,{} / 3/3/26,Ann,20,15,{} / 3/3/26,Cy,20,25,{}".format(*running)
    assert told(f"Date,Name,Buy-in,Cash-out,{heading} / {rows}") == CASH


@pytest.mark.parametrize(
    ("file", "nights"),
    [
        ("Date,Name,Net / 2/24/26,Ann,20 / ,Bob,-20 /  / Half term /  / 3/3/26,Ann,-5 / ,Cy,5", CASH),
        ("Name,Net / 2/24/26 / Ann,20 / Bob,-20 /  / No game,snow /  / 3/3/26 / Ann,-5 / Cy,5", CASH),
        ("Week,Name,Points / 1,Ann,10 / 1,Bob,7.5 /  / Break / 2,Ann,7 / 2,Cy,10 /  / Knockouts / 1,Ann,3", WEEKS),
        ("Name,Week 1,Week 2 / Ann,10,7 / Bob,7.5, /  / Dee,, / Cy,,10", WEEKS),
        ("Name,Week 1,Week 2 / Ann,10,7 / Bob,7.5, / Cy,,10 /  / Knockouts / Dee,1, / Ann,2,1", WEEKS),
        ("Name,Points / Ann,5 / Bob,3 /  / Prizes / Winner,50 / Bubble,5", "Ann 5, Bob 3"),
        ("Game,1st,2nd / G1,Ann,Bob / G2,Ann,Bob /  / G3,Bob,Ann", "; ".join(f"G{n}: Ann 0, Bob 0" for n in "123")),
    ],
)
def test_results_go_on_below_a_note_but_another_table_is_left_out(file, nights):
    assert told(file) == nights


@pytest.mark.parametrize(
    "file",
    [
        "Week,Name,Place,Knockouts / 1,Ann,1,2.5 / 1,Bob,2,½ / 1,Cy,3,0 / 1,Dee,4, / 1,Eve,,0",
        "Woche;Name;K.O.s;Platz;Total KOs / 1;Ann;2,5;1;9 / 1;Bob;0,5;2;9 / 1;Cy;-;3;9 / 1;Dee;;4;9",
        "Name,Week 1,KOs / Ann,1,2.5 / Bob,2,0.5 / Cy,3, / Dee,4,",
        "Name,Wk 1 KOs,Week 1 Place,Total KOs / Ann,2.5,1,9 / Bob,0.5,2,9 / Cy,,3,9 / Dee,,4,9",
        "Name,2/24 Place,2/24 KOs / Ann,1,2.5 / Bob,2,0.5 / Cy,3, / Dee,4,",
        ",Week 1,,Week 2, / Name,Place,KOs,Place,KOs / Ann,1,2.5,, / Bob,2,0.5,, / Cy,3,,, / Dee,4,,,",
    ],
)
def test_knockouts_beside_places_earn_the_servers_points(file):
    assert told(file, knockout=2).endswith(": Ann 25, Bob 15, Cy 12, Dee 10")


def test_knockouts_add_nothing_to_a_sheets_own_points_or_to_one_night_of_several():
    assert told("Name,Place,KOs,Points / Ann,1,2,9", knockout=2) == "Ann 9"
    sheet = "Name,Week 1,Week 2,KOs / Ann,1,1,6 / Bob,2,2, / Cy,3,3, / Dee,4,4,"
    assert told(sheet, knockout=2) == f"Week 1: {FOUR}; Week 2: {FOUR}"


@pytest.mark.parametrize(
    ("file", "missing"),
    [
        ("rank,name,chips / 1,Ann,50", "points"),
        ("Wer,Wo,Punkte / Ann,Bonn,5", "name"),
        ("Name,Tournaments,Buy-ins,Winnings,Profit / Ann,4,80,120,40", "points"),
    ],
)
def test_an_unknown_heading_is_a_question(file, missing):
    assert reading(file).layout.missing == missing


@pytest.mark.parametrize(
    "written",
    [
        *("2026-02-24", "2026/2/24", "20260224", "2/24/2026", "24/02/26", "24.2.26", "24.02.", "24-02-2026", "46077"),
        *("24-Feb-26", "Feb 24", "24th February", "Tuesday, February 24, 2026", "24. Februar 2026", "Feb-24-2026"),
        *("2/24/2026 7:30 PM", "2026-02-24 19:30:00", "24 Feb 19:30", datetime(2026, 2, 24, 19, 30), date(2026, 2, 24)),
    ],
    ids=str,
)
def test_a_date_is_read_as_spreadsheets_write_it(written):
    save = as_csv if isinstance(written, str) else lambda rows: as_workbook(Results=rows)
    assert told(save([["Date", "Name", "Points"], [written, "Ann", 5]])) == "2026-02-24: Ann 5"
    assert told(save([["Name", written], ["Ann", 5]])) == "2026-02-24: Ann 5"


def test_the_whole_column_says_whether_the_day_is_first():
    sheet = "Date,Name,Points / 3/4/2026,Ann,5"
    assert told(f"{sheet} / 13/4/2026,Ann,6").startswith("2026-04-03")
    assert told(f"{sheet} / 4/13/2026,Ann,6", day_first=True).startswith("2026-03-04")
    assert told(sheet, day_first=True).startswith("2026-04-03")
    with pytest.raises(DayOrderUnknown):
        told(sheet)
    with pytest.raises(Refusal, match="has the day first"):
        told(f"{sheet} / 13/4/2026,Ann,6 / 4/14/2026,Ann,6")


def test_a_typed_date():
    assert [typed_date(each, TODAY) for each in ("Yesterday", "14 jan", "1/14/27")] == [date(2027, 1, 14)] * 3
    for words, cause in (("3/4", "two dates"), ("2027-02-30", "can't read"), ("2027-02-01", "not come yet")):
        with pytest.raises(Refusal, match=cause):
            typed_date(words, TODAY)


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "pt"])
@pytest.mark.parametrize("length", ["medium", "long"])
def test_every_month_is_read_as_each_language_writes_it(code, length):
    days = [date(2026, month, 13) for month in range(1, 13)]
    assert [typed_date(format_date(day, length, code), TODAY) for day in days] == days


def test_a_portuguese_month_that_is_also_a_word_needs_a_date_around_it():
    written = ("12/out", "5-set-26", "1º de março", "12 out 2026", "24 fev")
    assert [f"{typed_date(each, TODAY):%d.%m}" for each in written] == ["12.10", "05.09", "01.03", "12.10", "24.02"]
    assert not any(map(find_date, ("Week 3 out", "1st out", "Set 2", "1 Marco", "Marco 5")))


def zipped(**parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "no table"),
        (b"name,net\n", "no table"),
        (b"name,net\nAnn,12,50", "Line 2 has more cells"),
        (b"name;net\n\nAnn;1.500", "Line 3: `1.500` could mean two things"),
        (b"name,net\nAnn,5\nBob,nan", "can't read `nan`"),
        (b"name,place,kos\nAnn,1,-1", "Line 2: knockouts cannot be below zero"),
        (b"name,place,kos\nAnn,1,1\nBob,,1", "Line 3 has knockouts but no place"),
        (b"name,net\nAnn,9999999999", "out of range"),
        (b"date,name,net\n2026-02-24,Ann,5\n2026-02-24,Bob,5\n2026-02-31,Ann,5", "Line 4: I can't read `2026-02-31`"),
        (b'name,net,remark\nAnn,5,"late\nBob,-5,', "Line 2 opens a quotation mark"),
        (b'entry,at,order\n"-- starting hand #1 --",2027-01-08T20:00:00.000Z,1', "Download the game's ..ledger"),
        pytest.param(b"name,net\n" + b"a" * 200_000 + b",1", "Line 2 has a cell of over", id="cell"),
        pytest.param(b"name,net\n" + b"a,1\n" * 5_001, "over 5,000 rows", id="rows"),
        pytest.param(b"name,net\na," + b"1," * 501, "over 500 columns", id="columns"),
        pytest.param(b"Place" + b",Week 1" * 201 + (b"\n1" + b",a" * 201) * 100, "over 20,000 results", id="results"),
        pytest.param(b"\xff" * 1_000_001, "over 1 MB", id="bytes"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "save it as", id="xls"),
        pytest.param(zipped(content=b"<table/>"), "save it as", id="ods"),
        pytest.param(as_workbook(Cash=[["Name", "Net"]])[:-99], "save it as", id="cut short"),
        pytest.param(zipped(sheet=b"<c/>" * 300_001), "too many cells", id="cells"),
        pytest.param(zipped(styles=b"<xf/>" * 40_001), "too much formatting", id="styles"),
        pytest.param(zipped(styles=b"<xf" + b' a=""' * 40_001 + b"/>"), "too much formatting", id="attributes"),
        pytest.param(zipped(sheet=b" " * 8_000_001), "unpacks to over 8 MB", id="unpacked"),
    ],
)
def test_what_cannot_be_read_names_the_cause(file, cause):
    with pytest.raises(Refusal, match=cause):
        sheet_of(file)


def test_a_workbooks_sheets_share_one_limit_on_cells():
    rows = [["Name", "Net"], *[{"XFD": ""}] * 20]
    with pytest.raises(Refusal, match="too many cells"):
        sheet_of(as_workbook(First=rows, Second=rows))


def test_a_workbook_cannot_have_one_sheet_read_over_and_over():
    book = zipfile.ZipFile(io.BytesIO(as_workbook(Cash=[["Name", "Net"], *[["Ann", 1]] * 100])))
    parts = {name: book.read(name) for name in book.namelist()}
    assert told(zipped(**parts)) == "Ann +100"
    parts["xl/workbook.xml"] = re.sub(rb"<sheet .*?>", lambda found: found[0] * 50, parts["xl/workbook.xml"])
    with pytest.raises(Refusal, match="can't open"):
        sheet_of(zipped(**parts))


def test_a_long_log_is_not_told_to_shrink():
    with pytest.raises(Refusal, match="Poker Now's log"):
        check_size("poker_now_log_pgl3.csv", 3_000_000)


def test_a_total_that_the_nights_do_not_explain_is_named():
    assert sheet_of("Name,Week 1,Week 2,Total / Ann,5,6,11").other_total == ""
    assert sheet_of("Name,Week 1,Week 2,Bonus,Total / Ann,5,6,2,13").other_total == "Total"


def test_lines_that_are_left_out_are_named():
    assert sheet_of("Name,Points / Ann,5 / ,4 / Bob,3 / Cy, /  / Prizes / Ann,50").left_lines == (3, 7, 8)


CELLS = (
    "Name|Date|Net|Points|Place|Buy-in|Rebuys|Cash-out|Games|Week|Week 1|1st|2nd|Total|KOs|player_id|session_start_at"
)
CELLS += "|Ann|Bob||||-|0|1|2|3|-2|1.5|1,500|9e+99|²|2/24|3/4/26|29.02.|0001-01-01|2027-01-08T20:00:00Z|May"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(CELLS.split("|")), min_size=2, max_size=5), min_size=2, max_size=5),
    st.sampled_from([None, "cash", "points", "places", "both"]),
)
def test_any_cells_are_read_or_asked_about_or_refused(rows, scoring):
    try:
        found = reading(as_csv(rows), scoring=scoring)
    except Refusal as refusal:
        assert "no table" in str(refusal)
    else:
        assert found.layout.missing or found.problem or all(night.figures for night in found.sheet.nights)
