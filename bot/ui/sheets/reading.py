"""Adds up a file's rows by name."""

import re
from datetime import UTC, datetime
from decimal import Decimal

from bot.engine.chips import CHIP, MOST
from bot.engine.refusal import Refusal, quote
from bot.services.records.results import MOST_POINTS
from bot.services.records.sheet import Entry, Figures, Sheet, mark, name_key
from bot.ui.sheets.grid import Grid, Row, read_grid
from bot.ui.sheets.numbers import Numbers

LONGEST_NAME = 100

_NUMBERS = ("net", "points", "hands", "tournaments", "buy_in", "buy_out", "stack")
_TOTALS = ("", "total", "totals", "sum", "grandtotal")
_ROUNDING = Decimal("0.0001")  # A spreadsheet's sums leave errors such as 0.30000000000000004.


def read_sheet(data: bytes, cents: bool = False) -> Sheet:
    grid = read_grid(data)
    numbers = Numbers((row.cells.get(column, "") for row in grid.rows for column in _NUMBERS), grid.delimiter)
    read = _without_total([(row, _figures(row, numbers, cents)) for row in grid.rows])
    if not read:
        raise Refusal("That file has a heading, but no results under it.")
    entries: dict[str, Entry] = {}
    for row, figures in read:
        name = _name(row)
        so_far = entries.get(name_key(name), Entry(name, Figures(), 0))
        entries[name_key(name)] = Entry(so_far.name, so_far.figures.plus(figures), so_far.rows + 1)
    as_written = CHIP if cents else 1
    totals = sorted((key, each.figures.net * as_written, each.figures.points) for key, each in entries.items())
    sittings = (_sitting(row, figures.net * as_written, figures.points) for row, figures in read)
    # So that a ledger and a dated sheet that was copied from it are one night.
    days = {mark(totals, str(start.date())) for row, _ in read if (start := _start(row))}
    return Sheet(
        dict(sorted(entries.items(), key=lambda item: (-item[1].figures.points, -item[1].figures.net, item[0]))),
        is_cash="net" in grid.columns,
        has_points="points" in grid.columns,
        totals_mark=mark(totals),
        sittings=frozenset(filter(None, sittings)) | days,
        still_seated=_still_seated(grid),
    )


def _name(row: Row) -> str:
    """Without the `'` that keeps a spreadsheet from running it."""
    name = " ".join(re.sub(r"(^|[;\t\r\n])'(?=\s*[=+\-@＝＋－＠])", r"\1", row.cells["name"]).split())
    if not name_key(name):
        raise Refusal(f"Line {row.line} has no name. Fill it in, or delete the line.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"Line {row.line}: the name {quote(name)} is over {LONGEST_NAME} characters long.")
    return name


def _figures(row: Row, numbers: Numbers, cents: bool) -> Figures:
    cells = row.cells

    def whole(column: str, scale: int = 1, least: int = 0, most: int = MOST) -> int:
        if not cells.get(column):
            return 0
        value = numbers.read(cells[column], row.line) * scale
        if not least <= value <= most:
            raise Refusal(f"Line {row.line}: {quote(cells[column])} is out of range for `{column}`.")
        if abs(value - round(value)) > _ROUNDING:
            need = "have at most two decimals" if scale == CHIP else "be a whole number"
            because = ", since you chose `cents`" if cents and column not in ("points", "hands", "tournaments") else ""
            raise Refusal(f"Line {row.line}: {quote(cells[column])} must {need}{because}.")
        return round(value)

    def amount(column: str) -> int:
        return whole(column, 1 if cents else CHIP, least=-MOST)

    if cells.get("net") or cells.get("points"):
        net = amount("net")
    elif cells.get("buy_in") and (cells.get("stack") or cells.get("buy_out")):  # Somebody still seated.
        net = amount("buy_out") + amount("stack") - amount("buy_in")
    else:
        column = "net" if "net" in cells else "points"
        raise Refusal(f"Line {row.line} ({quote(cells['name'])}) has no `{column}`. Fill it in, or delete the line.")
    points = whole("points", least=-MOST_POINTS, most=MOST_POINTS)
    tournaments = whole("tournaments", most=MOST_POINTS) if cells.get("tournaments") else 1
    return Figures(net, whole("hands") if "net" in cells else 0, points, tournaments if cells.get("points") else 0)


def _without_total(read: list[tuple[Row, Figures]]) -> list[tuple[Row, Figures]]:
    if len(read) < 2:
        return read
    *others, (row, last) = read
    sums = sum(each.net for _, each in others), sum(each.points for _, each in others)
    is_total = name_key(row.cells["name"]).rstrip(":") in _TOTALS and (last.net, last.points) == sums
    return others if is_total else read


def _start(row: Row) -> datetime | None:
    try:
        start = datetime.fromisoformat(row.cells.get("start", ""))
        return start.astimezone(UTC) if start.tzinfo else start
    except (ValueError, OverflowError):
        return None


def _sitting(row: Row, net: int, points: int) -> str | None:
    """A ledger's sitting is known by its start, so it is the same in a ledger that was saved later in the night."""
    if not (start := _start(row)):
        return None
    minute = start.strftime("%Y-%m-%d %H:%M")
    if player := row.cells.get("id"):
        return mark(player, minute)
    return mark(name_key(row.cells["name"]), minute, net, points)


def _still_seated(grid: Grid) -> int:
    return sum(bool(row.cells.get("id")) and row.cells.get("end") == "" for row in grid.rows)
