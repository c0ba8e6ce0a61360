import pytest

from bot.engine.refusal import Refusal
from bot.ui.sheets.reading import read_sheet

LEDGER = """\
player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,nit_escrow,net
"Ann",a1,2027-01-08T21:30:00.120Z,,2000,,5250,0,3250
"Bob",b2,2027-01-08T20:01:00.000Z,2027-01-08T23:00:00.000Z,2000,750,0,0,-1250
"ann ",a1,2027-01-08T20:00:00.000Z,2027-01-08T21:29:00.000Z,2000,0,0,0,-2000
"Cy",c3,,2027-01-08T20:05:00.000Z,1000,1000,0,0,0
"""


def nets(text, **options):
    return {entry.name: entry.figures.net for entry in read_sheet(text.encode(), **options).entries.values()}


def is_a_copy(first, second, **options):
    return bool(read_sheet(first.encode()).marks & read_sheet(second.encode(), **options).marks_of_a_copy)


def test_a_ledger_is_added_up_by_name():
    assert nets(LEDGER, cents=True) == {"Ann": 1250, "Cy": 0, "Bob": -1250}
    assert nets(LEDGER.replace(",0,3250", ",0,")) == {"Ann": 125_000, "Cy": 0, "Bob": -125_000}
    assert read_sheet(LEDGER.encode()).still_seated == 1


@pytest.mark.parametrize(
    "text",
    [
        "name,net\nAnn,1234.5\nBob,-1234.50",
        "\ufeffFriday night;;\r\n;;\r\nName;Net (€);\r\nAnn;1.234,50 €;\r\n;;\r\nBob;−1\u00a0234,5;\r\n",
        'sep=,\nNet, Player\n"+$1,234.50", Ann\n"($1,234.50)", Bob\n0,Total\n',
        "name\tnet\rAnn\t1234.5000000000002\rname\tnet\rBob\t1234.5-\r",
        'name,net\nAnn,"1,000"\nAnn,234.5\nBob,-1234.5',
        "name,net\nAnn,1.2345E+03\nBob,-1234.5\n,2.8E-14",
        "name;net\nAnn;1.000\nAnn;234,5\nBob;-1234,5",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_saved(text):
    assert nets(text) == {"Ann": 123_450, "Bob": -123_450}
    assert is_a_copy("name,net\nbob,-1234.5\nANN,1234.5", text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no heading row"),
        (b"rank,name,chips\n1,Ann,50", "no heading row"),
        (b"name,net\n", "no results"),
        ("name,net\nZoë,5".encode("cp1252"), "not UTF-8"),
        (b"name,net\nAnn,12,50", "Line 2 has more cells"),
        (b"name;net\n\nAnn;1.500", "Line 3: `1.500` could mean two things"),
        (b"name,net\nAnn,0.125", "at most two decimals"),
        (b"name,net\nAnn,nan", "can't read `nan`"),
        (b"name,net\nAnn,9999999999", "out of range"),
        (b"name,net\nAnn,", "has no `net`"),
        (b"name,net\n,5", "has no name"),
        (b'name,net,remark\nAnn,5,"late\nBob,-5,', "line 2 as CSV"),
        (b"name,net,Net\nAnn,1,2", "Two columns"),
        pytest.param(b"name,net\n" + b"a,1\n" * 5_001, "over 5,000 rows", id="rows"),
        pytest.param(b"\xff" * 1_000_001, "over 1 MB", id="bytes"),
    ],
)
def test_what_cannot_be_read_names_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_sheet(data)


def test_a_night_is_known_again_and_another_is_not_taken_for_it():
    assert is_a_copy(LEDGER, LEDGER.replace(",,2000,,5250,0,3250", ",2027-01-08T23:10:00Z,2000,9000,0,0,7000"))
    assert is_a_copy(LEDGER, LEDGER.replace("2027-01-08T", "1/8/27 "), cents=True)
    assert is_a_copy(LEDGER, "name,net\nAnn,1250\nBob,-1250\nCy,0")
    assert is_a_copy(LEDGER, "date,name,net\n2027-01-08,Ann,1250\n2027-01-08,Bob,-1250\n2027-01-08,Cy,0")
    assert not is_a_copy(LEDGER, LEDGER.replace("01-08", "01-15"))
    week = "date,name,net\n2027-01-08,Ann,5\n2027-01-08,Bob,-5\n"
    assert is_a_copy(week, week + "2027-01-15,Ann,7\n2027-01-15,Bob,-7\n")
    assert not is_a_copy(week, week.replace("01-08", "01-15"))
    assert not is_a_copy("name,net\nAnn,5\nBob,-5", "name,net\nAnn,-5\nBob,5")
