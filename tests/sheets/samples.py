import csv
import io
from datetime import date

import openpyxl

from bot.game.tournament.points import PointsRule
from bot.services.records.imports.draft import read
from bot.sheets.files import open_file
from bot.sheets.layout import Choices
from bot.sheets.reading import Options

TODAY = date(2027, 1, 15)
LEDGER = """\
player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,nit_escrow,net
"Ann",a1,2027-01-08T21:30:00.120Z,,2000,,5250,0,3250
"Bob",b2,2027-01-08T20:01:00.000Z,2027-01-08T23:00:00.000Z,2000,750,0,0,-1250
"ann ",a1,2027-01-08T20:00:00.000Z,2027-01-08T21:29:00.000Z,2000,0,0,0,-2000
"Cy",c3,,2027-01-08T20:05:00.000Z,1000,1000,0,0,0
"""


def as_bytes(file):
    """In text, ` / ` ends a line."""
    return file if isinstance(file, bytes) else file.replace(" / ", "\n").encode()


def as_csv(rows, delimiter=",", encoding="utf-8"):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue().encode(encoding)


def as_workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def reading(file, cents=False, knockout=0, **choices):
    return read(
        open_file("league.csv", as_bytes(file))[0],
        Choices(**choices),
        Options(TODAY, cents=cents),
        PointsRule(knockout=knockout),
    )


def sheet_of(file, **options):
    found = reading(file, **options)
    if found.problem:
        raise found.problem
    assert found.sheet, found.layout
    return found.sheet


def told(file, **options):
    """Such as `2026-02-24: Ann +20, Bob -20; 2026-03-03: …`. Points have no sign."""
    sheet, nights = sheet_of(file, **options), []
    for night in sheet.nights:
        title = "totals" if sheet.is_totals else " ".join(str(each) for each in (night.day, night.label) if each)
        scores = sorted(
            f"{sheet.names[key]} {each.points:g}" if each.net is None else f"{sheet.names[key]} {each.net / 100:+g}"
            for key, each in night.figures.items()
        )
        nights.append(f"{title}: {', '.join(scores)}".removeprefix(": "))
    return "; ".join(nights)
