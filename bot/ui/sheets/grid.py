"""Finds the heading and the rows in a file, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.engine.refusal import Refusal, quote

MOST_BYTES, MOST_ROWS = 1_000_000, 5_000

_HEADING_WITHIN = 20  # Rows with anything in them.
_DELIMITERS = ",;\t|"
_SAVE_AS = "In your spreadsheet, save it as **CSV UTF-8**, and send that."
# What each column may be called, in letters alone. An earlier name is preferred.
_COLUMNS = {
    "name": ("playernickname", "name", "playername", "player", "nickname"),
    "net": ("net", "netprofit", "netwinnings", "profit", "profitloss"),
    "points": ("points", "pts"),
    "hands": ("hands",),
    "tournaments": ("tournaments",),
    "id": ("playerid",),
    "start": ("sessionstartat", "date"),
    "end": ("sessionendat",),
    "buy_in": ("buyin",),
    "buy_out": ("buyout",),
    "stack": ("stack",),
}


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # By the keys of `_COLUMNS`, for those that the file has.


class Grid(NamedTuple):
    columns: frozenset[str]
    rows: list[Row]
    delimiter: str


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal("That file is over 1 MB, which is the limit. Split it, and import each part.")


def read_grid(data: bytes) -> Grid:
    check_size(len(data))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"That file is not UTF-8 text. {_SAVE_AS}") from None
    lines = io.StringIO(text, newline="").readlines()
    for delimiter in _DELIMITERS:
        for line, heading in islice(_filled_rows(lines, delimiter, 1, strict=False), _HEADING_WITHIN):
            columns = _columns(heading)
            if "name" in columns and ("net" in columns or "points" in columns):
                # Strictly, or a quotation mark left open in a remark would swallow the rows after it.
                filled = _filled_rows(lines, delimiter, line, strict=True)
                return Grid(frozenset(columns), _rows(filled, heading, columns), delimiter)
    raise Refusal(
        "I found no heading row with a `name` column and a `net` or `points` column. I read Poker Now's ledger, "
        f"the cash or tournament CSV of `/standings`, and any sheet with those headings. {_SAVE_AS}"
    )


def _filled_rows(lines: list[str], delimiter: str, first: int, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines[first - 1 :], delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = first
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield line, stripped
            line = first + reader.line_num
    except csv.Error:
        raise Refusal(f"I can't read line {line} as CSV: a quotation mark is out of place. {_SAVE_AS}") from None


def _letters(heading: str) -> str:
    """`Net ($)` is `net`."""
    return re.sub(r"[\W_]", "", heading.casefold())


def _columns(heading: list[str]) -> dict[str, int]:
    names = [_letters(cell) for cell in heading]
    found = {column: [name for name in known if name in names] for column, known in _COLUMNS.items()}
    return {column: names.index(present[0]) for column, present in found.items() if present}


def _rows(filled: Iterator[tuple[int, list[str]]], heading: list[str], columns: dict[str, int]) -> list[Row]:
    names = [_letters(cell) for cell in heading]
    for index in columns.values():
        if names.count(names[index]) > 1:
            raise Refusal(f"Two columns are called {quote(heading[index])}. Keep one, and send the file again.")
    rows: list[Row] = []
    for line, cells in filled:
        if cells == heading:  # It comes again where two files were pasted together.
            continue
        if len(rows) == MOST_ROWS:
            raise Refusal(f"That file has over {MOST_ROWS:,} rows, which is the limit. Split it, and import each part.")
        if any(cells[len(heading) :]):
            raise Refusal(
                f"Line {line} has more cells than the heading. "
                'A name or number with a comma in it needs quotation marks, as in `"12,50"`.'
            )
        rows.append(Row(line, {column: cells[at] if at < len(cells) else "" for column, at in columns.items()}))
    return rows
