"""A file's cells as text, whatever it was saved as."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.refusal import Refusal
from bot.words import N_, number

MOST_ROWS, MOST_COLUMNS, MOST_RESULTS = 5_000, 500, 20_000
HEADING_WITHIN = 20  # Rows with anything in them.
NOT_A_SHEET = N_("I can't open that file. In your spreadsheet, save it as **.xlsx** or **CSV**, and send that.")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    after_gap: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Grid(NamedTuple):
    rows: list[Row]  # Those with anything in them.
    delimiter: str = ""
    title: str = ""  # Of a workbook's sheet.


def filled_rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows: list[Row] = []
    after_gap = False
    for line, cells in numbered:
        row = Row(line, tuple(cell.strip() for cell in cells), after_gap)
        after_gap = not any(row.cells)
        if any(row.cells[MOST_COLUMNS:]):
            raise Refusal(
                "That sheet has over {most} columns, which is the limit. Send it in parts.", most=MOST_COLUMNS
            )
        if not after_gap:
            rows.append(row._replace(cells=row.cells[:MOST_COLUMNS]))
        if len(rows) > MOST_ROWS + 1:
            raise Refusal(
                "That sheet has over {most} rows, which is the limit. Send it in parts.", most=number(MOST_ROWS)
            )
    if all(row.after_gap for row in rows[1:]):  # It is double-spaced, so a gap sets nothing apart.
        return [row._replace(after_gap=False) for row in rows]
    return rows


def check_results(count: int) -> None:
    if count > MOST_RESULTS:
        raise Refusal(
            "That sheet has over {most} results, which is the limit. Send it in parts.", most=number(MOST_RESULTS)
        )
