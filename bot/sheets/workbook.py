"""An .xlsx file's sheets, with the values that were last worked out for their formulas."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

import openpyxl

from bot.engine.refusal import Refusal
from bot.sheets.grid import NOT_A_SHEET, Grid, filled_rows
from bot.words import N_

MOST_UNPACKED, MOST_SHEETS = 8_000_000, 100

_MOST_TAGS = 300_000  # Each takes far more memory than it does room in the file.
_MOST_OTHER_TAGS = 40_000  # Styles, rules and the like cost ten times as much as cells.
_MOST_CELLS = 500_000  # In all its sheets, with the gaps between them.
_OTHER_TAG = re.compile(rb"<(?!/|(?:\w{1,9}:)?(?:c|v|f|t|is|si|row)[ />])")
_HUGE_TAG = re.compile(rb"<[^<]{200000}")  # Longer than any cell's text.
_TOO_MANY_CELLS = N_("That workbook has too many cells, though they may be empty. Save the sheet of results as CSV.")

warnings.filterwarnings("ignore", module="openpyxl")  # They are about styles and the like, and may quote a cell.


class _Rationed(io.BytesIO):
    """A sheet is read twice at most, unless a crafted workbook lists it over and over."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._left = 3 * len(data)

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._left -= len(data)
        if self._left < 0:
            raise Refusal(NOT_A_SHEET)
        return data


def read_workbook(data: bytes) -> list[Grid]:
    """The open sheet is first, and hidden ones are left out."""
    try:
        book = openpyxl.load_workbook(_Rationed(_unpacked(data)), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(shown) > MOST_SHEETS:
            raise Refusal(
                "That workbook has over {most} sheets, which is the limit. Save one as CSV.", most=MOST_SHEETS
            )
        shown.sort(key=lambda sheet: sheet is not book.active)
        return _grids(shown)
    except Refusal:
        raise
    except Exception:  # A damaged workbook can raise nearly anything in the library.
        raise Refusal(NOT_A_SHEET) from None


def _unpacked(data: bytes) -> bytes:
    """A copy in which no part is larger than it says it is."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise Refusal("That workbook unpacks to over 8 MB, which is the limit. Save the sheet of results as CSV.")
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refusal(NOT_A_SHEET)
            with packed.open(part) as file:
                plain.writestr(part.filename, file.read(part.file_size))
    _check_tags(unpacked := copy.getvalue())
    return unpacked


def _check_tags(xml: bytes) -> None:
    if xml.count(b"<") - xml.count(b"</") > _MOST_TAGS:
        raise Refusal(_TOO_MANY_CELLS)
    if len(_OTHER_TAG.findall(xml)) > _MOST_OTHER_TAGS or _HUGE_TAG.search(xml):
        raise Refusal("That workbook has too much formatting. Save the sheet of results as CSV.")


def _grids(sheets: list[Any]) -> list[Grid]:
    room = _MOST_CELLS

    def rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
        nonlocal room
        sheet.reset_dimensions()  # Some programs state a wrong size.
        for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            room -= len(values) + 1
            if room < 0:
                raise Refusal(_TOO_MANY_CELLS)
            yield line, [_text(value) for value in values]

    return [Grid(filled_rows(rows(sheet)), title=sheet.title) for sheet in sheets]


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):  # With a fourth decimal, 1.234 cannot be taken for thousands.
        return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.15g}")
    return "" if value is None else str(value)
