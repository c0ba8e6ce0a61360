"""Opens what an admin hands in: CSV as spreadsheets save it, or a workbook."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bot.engine.refusal import Refusal
from bot.sheets.grid import HEADING_WITHIN, NOT_A_SHEET, Grid, filled_rows
from bot.sheets.headings import meaning
from bot.sheets.table import Table, find_table
from bot.words import N_, number

MOST_BYTES = 1_000_000

_DELIMITERS = "\t;|,"  # A comma is last, since it may be part of a number.
_SEND_THE_LEDGER = N_("That is Poker Now's log, which lists the hands. Download the game's **ledger**, and send that.")


def check_size(filename: str, size: int) -> None:
    if size > MOST_BYTES:
        if filename.startswith("poker_now_log"):
            raise Refusal(_SEND_THE_LEDGER)
        raise Refusal("That file is over 1 MB, which is the limit. Send only the sheet of results, or a game's ledger.")


def open_file(filename: str, data: bytes) -> list[Table]:
    """One table for each sheet that has any. A workbook's open sheet is first."""
    check_size(filename, len(data))
    if data.startswith(b"PK\x03\x04"):
        from bot.sheets.workbook import read_workbook  # Its library is large, and most bots never need it.

        grids = read_workbook(data)
    else:
        grids = [_read_csv(data)]
    if tables := list(filter(None, map(find_table, grids))):
        return tables
    raise Refusal("I found no table in that file. It needs a column of names, and their results beside them.")


def _read_csv(data: bytes) -> Grid:
    from bs4 import UnicodeDammit  # Here, since most bots never need it.

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text or text.startswith("%PDF"):
        raise Refusal(NOT_A_SHEET)
    lines = io.StringIO(text, newline="").readlines()
    if lines and lines[0].replace('"', "").strip() == "entry,at,order":
        raise Refusal(_SEND_THE_LEDGER)
    delimiter = max(_DELIMITERS, key=lambda each: _fit(lines, each))
    return Grid(filled_rows(_records(lines, delimiter)), delimiter)


def _fit(lines: list[str], delimiter: str) -> tuple[int, int]:
    """The most known headings that it finds in a row, and how many rows it divides."""
    top = islice((line for line in lines if line.strip(_DELIMITERS + " \r\n")), 2 * HEADING_WITHIN)
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(cells for cells in csv.reader(top, delimiter=delimiter, skipinitialspace=True) if len(cells) > 1)
    return max((sum(bool(meaning(cell)) for cell in cells[:50]) for cells in rows), default=0), len(rows)


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line:  # Strictly, or a quotation mark left open would swallow the rows after it.
                spanned = lines[line - 1 : reader.line_num]
                next(csv.reader(spanned, delimiter=delimiter, skipinitialspace=True, strict=True))
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if reader.line_num > line:
            raise Refusal("Line {line} opens a quotation mark and does not close it. Take it out.", line=line) from None
        raise Refusal(
            "Line {line} has a cell of over {most} characters. Shorten it.",
            line=line,
            most=number(csv.field_size_limit()),
        ) from None
