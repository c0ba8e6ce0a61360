"""Finds the table in a grid: its headings, and where it ends."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, takewhile

from bot.sheets.dates import find_date
from bot.sheets.grid import HEADING_WITHIN, Grid, Row, check_results
from bot.sheets.headings import is_also_a_name, is_summary, meaning, place_named, title_in
from bot.sheets.numbers import is_missed, is_number, place_in


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]  # One for each column. It may be empty.
    rows: list[Row]
    delimiter: str = ""
    title: str = ""  # Of a workbook's sheet.
    sections: dict[int, str] = field(default_factory=dict)  # By line, the night that a row stands under.
    below: tuple[int, ...] = ()  # The lines of notes and other tables.
    width: int = 0  # How many cells the heading row has, if there is one.

    def column(self, index: int) -> list[str]:
        """Its cells, apart from the empty and the missed."""
        return self._columns[index]

    @cached_property
    def _columns(self) -> list[list[str]]:
        columns: list[list[str]] = [[] for _ in self.headings]
        for row in self.rows:
            for column, cell in zip(columns, row.cells, strict=False):
                if cell and not is_missed(cell):
                    column.append(cell)
        return columns

    def holds_numbers(self, index: int) -> bool:
        cells = self.column(index)
        return 2 * sum(map(_is_figure, cells)) >= len(cells)

    def holds_words(self, index: int) -> bool:
        cells = self.column(index)
        return 2 * sum(not _is_figure(cell) and not find_date(cell) for cell in cells) > len(cells)


def _is_figure(cell: str) -> bool:
    return is_number(cell) or bool(place_in(cell))


def find_table(grid: Grid) -> Table | None:
    top = [index for index, row in enumerate(grid.rows[:HEADING_WITHIN]) if any(row.cells[1:])]
    if not top:
        return None
    at = _heading_at(grid.rows, top)
    heading = Row(0, ()) if at is None else grid.rows[at]
    above = grid.rows[at - 1] if at and not heading.after_gap else Row(0, ())
    rest = grid.rows[top[0] if at is None else at + 1 :]
    if rest and _goes_on_below(heading, rest[0]):
        above, (heading, *rest) = heading, rest
        cells = (heading.cell(i) if i and heading.cell(i) else above.cell(i) for i in range(len(above.cells)))
        heading = heading._replace(cells=(*cells, *heading.cells[len(above.cells) :]))
    if edge := _edge(heading):
        heading, *rest = (cut for row in (heading, *rest) if any((cut := row._replace(cells=row.cells[:edge])).cells))
    rows, sections, below = _body(heading, grid.rows[at - 1] if at else above, rest)
    if not rows:
        return None
    columns = max(len(row.cells) for row in (heading, *rows))
    headings = _headings(heading, above, columns)
    table = Table(headings, rows, grid.delimiter, grid.title, sections, below, len(heading.cells))
    return _from_podiums(table) or _from_finishes(table) or _turned(table) or table


def _heading_at(rows: list[Row], top: list[int]) -> int | None:
    """None if the file begins with its results."""
    wordy = [index for index in top if _could_be_headings(rows[index])]
    for index in top:
        names = [cell for cell in _known(rows[index]) if meaning(cell) == "name"]
        if names and (index in wordy or not all(map(is_summary, names))):  # Not `Players: 9` above a table.
            return index
    first_result = next((index for index in top if index not in wordy and len(rows[index].filled) > 1), len(rows))
    earlier = [index for index in wordy if index < first_result or len(_known(rows[index])) > 1]
    return max(  # The corner may be empty.
        earlier, key=lambda index: (len(_known(rows[index])), sum(map(bool, rows[index].cells[1:]))), default=None
    )


def _known(row: Row) -> list[str]:
    """Its cells that are headings. Nick is one only where most of the others are."""
    known = [cell for cell in row.filled if meaning(cell)]
    if not any(map(is_also_a_name, known)):
        return known
    others = [bool(meaning(cell) or title_in(cell)) for cell in row.filled if not is_also_a_name(cell)]
    is_among_headings = _could_be_headings(row) and 2 * sum(others) > len(others)
    return [cell for cell in known if is_among_headings or not is_also_a_name(cell)]


def _could_be_headings(row: Row) -> bool:
    """It holds no numbers, unless they count the nights."""
    numbers = [cell for cell in row.cells if is_number(cell) and not re.fullmatch(r"\d\d?\.\d\d?\.|4\d{4}", cell)]
    counts_up = numbers == [str(number) for number in range(1, len(numbers) + 1)]
    return not numbers or (counts_up and len(numbers) > 2)


def _goes_on_below(heading: Row, row: Row) -> bool:
    """The row under the nights' names holds their dates, or the headings of each one's columns."""
    under = [cell for cell in row.cells[1:] if cell]
    is_unnamed = not row.cell(0) or meaning(row.cell(0)) == "date"
    are_headings = all(meaning(cell) or (find_date(cell) and not is_number(cell)) for cell in under)
    return is_unnamed and bool(under) and are_headings and any(map(title_in, heading.cells))


def _edge(heading: Row) -> int | None:
    """Where a second table begins beside the first."""
    names = [index for index, cell in enumerate(heading.cells) if meaning(cell) == "name"]
    gaps = range(names[0], names[1]) if len(names) > 1 else ()
    return next((index for index in gaps if not heading.cells[index]), None)


def _headings(heading: Row, above: Row, columns: int) -> tuple[str, ...]:
    """A night's date, or its name over several columns, may stand in the row above."""
    repeated = Counter(heading.filled)
    headings, over = [], ""
    for index in range(columns):
        cell, over = heading.cell(index), above.cell(index) or over
        spans = repeated[cell] > 1 and title_in(over)
        adds_to = len(above.filled) > 1 and title_in(above.cell(index)) and not meaning(cell) and cell != over
        headings.append(" ".join((f"{over} {cell}" if spans or adds_to else cell).split()))
    return tuple(headings)


def _section(row: Row) -> str:
    """A row that only names the night whose results follow."""
    words = " ".join(row.filled)
    title = title_in(words) if len(row.filled) <= 2 and not is_number(row.filled[-1] if row.filled else "") else None
    is_a_name = words.isalpha() and not row.after_gap  # Such as April, who has not played yet.
    return words if title and not title.rest and not is_a_name else ""


def _body(heading: Row, above: Row, rest: list[Row]) -> tuple[list[Row], dict[int, str], tuple[int, ...]]:
    """A note ends the table, unless more of its results follow."""
    rest = [row for row in rest if row.filled != heading.filled]  # It comes again where files were pasted together.
    rows: list[Row] = []
    sections: dict[int, str] = {}
    notes: list[int] = []
    section = _section(above) if any(map(_section, rest)) else ""
    results, is_interrupted = _Results(heading), False
    for index, row in enumerate(rest):
        if named := _section(row):
            section = named
            continue
        if rows and _heads_another_table(row):
            return rows, sections, (*notes, *(each.line for each in rest[index:]))
        is_in_doubt = is_interrupted or (bool(rows) and row.after_gap and _is_a_note(row))
        if is_in_doubt and not results.go_on_with(section, rest, index):
            if not _is_a_note(row):
                return rows, sections, (*notes, *(each.line for each in rest[index:]))
            is_interrupted = True
            notes.append(row.line)
            continue
        is_interrupted = False
        rows.append(row)
        results.add(section, row)
        if section:
            sections[row.line] = section
    return rows, sections, tuple(notes)


def _heads_another_table(row: Row) -> bool:
    known = _known(row)
    return len(known) > 1 and "name" in map(meaning, known) and _could_be_headings(row)


def _is_a_note(row: Row) -> bool:
    return len(row.filled) == 1 or not any(
        _is_figure(cell) or is_missed(cell) or find_date(cell) for cell in row.filled
    )


class _Results:
    """A table's rows so far. More of them have the same form, and tell of another player or another night."""

    def __init__(self, heading: Row) -> None:
        self._meanings = [meaning(cell) for cell in heading.cells]
        self._first = Row(0, ())
        self._keys: list[int] = []  # The columns that say who and when.
        self._seen: set[tuple[str, ...]] = set()

    def add(self, section: str, row: Row) -> None:
        if not self._keys and len(row.filled) > 1:
            self._first = row
            filled = [index for index, cell in enumerate(row.cells) if cell and not is_missed(cell)]
            named = [i for i, each in enumerate(self._meanings) if each in ("name", "date", "night") and i in filled]
            self._keys = named or [index for index in filled if not _is_figure(row.cell(index))][:1]
        self._seen.add(self._key(section, row))

    def go_on_with(self, section: str, rest: list[Row], index: int) -> bool:
        if not self._fits(rest[index]):
            return False
        later = takewhile(lambda row: not row.after_gap and not _section(row), islice(rest, index + 1, None))
        return all(self._key(section, row) not in self._seen for row in (rest[index], *later) if self._fits(row))

    def _key(self, section: str, row: Row) -> tuple[str, ...]:
        return section, *(row.cell(index).casefold() for index in self._keys)

    def _fits(self, row: Row) -> bool:
        keys = [row.cell(index) for index in self._keys]
        if len(row.filled) < 2 or not all(keys) or any(_is_a_label(cell) for cell in keys):
            return False
        pairs = [each for each in zip(row.cells, self._first.cells, strict=False) if not any(map(is_missed, each))]
        return bool(keys) and all(_kind(mine) == _kind(theirs) for mine, theirs in pairs)


def _is_a_label(cell: str) -> bool:
    """Such as `Buy-in` or `Winner`, in a list of rules or prizes."""
    is_a_heading = bool(meaning(cell)) and not is_also_a_name(cell)
    return is_a_heading or is_summary(cell) or (not _is_figure(cell) and bool(place_named(cell)))


def _kind(cell: str) -> str:
    return "figure" if _is_figure(cell) else "date" if find_date(cell) else "words"


def _from_podiums(table: Table) -> Table | None:
    """From a row for each night, with names under `1st`, `2nd` and so on, to a row for each name."""
    wordy = [index for index in range(len(table.headings)) if not table.holds_numbers(index)]
    places = {index: place for index in wordy if (place := place_named(table.headings[index]))}
    if len(places) < 2:
        return None
    for index, place in list(places.items()):  # A place that is missing stands before the next, whatever it is called.
        if place > 1 and place - 1 not in places.values() and _holds_names(table, index - 1):
            places.setdefault(index - 1, place - 1)
    check_results(sum(len(table.column(index)) for index in places))
    others = [index for index in range(len(table.headings)) if index not in places]
    rows = [
        row._replace(cells=(row.cell(index), str(place), *map(row.cell, others)))
        for row in table.rows
        for index, place in sorted(places.items())
        if not is_missed(row.cell(index))
    ]
    return replace(table, headings=("Name", "Place", *(table.headings[each] for each in others)), rows=rows, width=0)


def _holds_names(table: Table, index: int) -> bool:
    is_unknown = index >= 0 and not meaning(table.headings[index])
    return is_unknown and table.holds_words(index) and not _holds_nights(table, index)


def _from_finishes(table: Table) -> Table | None:
    """From a row for each place, with names under each night, to a row for each name."""
    titles = {index: title for index, heading in enumerate(table.headings) if index and (title := title_in(heading))}
    places = [(row, place) for row in table.rows if (place := place_named(row.cell(0)))]
    if 2 * len(places) <= len(table.rows) or "name" in map(meaning, table.headings):
        return None
    nights, results = [], 0
    for index in filter(table.holds_words, titles):
        nights.append(index)
        check_results(results := results + len(table.column(index)))
    if not nights:
        return None
    others = [index for index in range(1, len(table.headings)) if index not in titles]
    rows = [
        row._replace(cells=(row.cell(index), str(place), table.headings[index], *map(row.cell, others)))
        for index in nights
        for row, place in places
        if not is_missed(row.cell(index))
    ]
    when = "Date" if all(titles[index].dated for index in nights) else "Night"
    left = tuple(row.line for row in table.rows if not place_named(row.cell(0)))
    headings = ("Name", "Place", when, *(table.headings[each] for each in others))
    return replace(table, headings=headings, rows=rows, below=table.below + left, width=0)


def _turned(table: Table) -> Table | None:
    """From a column for each player to a column for each night."""
    meanings = [
        None if is_also_a_name(heading) and table.holds_numbers(index) else meaning(heading)
        for index, heading in enumerate(table.headings)
    ]
    titles = list(takewhile(lambda index: _holds_nights(table, index), range(len(meanings))))
    players = [
        index for index, each in enumerate(meanings) if index not in titles and table.headings[index] and not each
    ]
    if not titles or "name" in meanings or len(players) < 2 or not all(map(table.holds_numbers, players)):
        return None
    players = [  # Between two players, Ko and Roi are players too.
        index
        for index in range(players[0], players[-1] + 1)
        if index in players or (table.headings.count(table.headings[index]) == 1 and table.holds_numbers(index))
    ]
    nights = [row for row in table.rows if any(map(row.cell, titles)) and not any(map(is_summary, row.filled))]
    headings = [" ".join(_night_named(table.headings[index], row.cell(index)) for index in titles) for row in nights]
    line = table.rows[0].line - 1
    rows = [Row(line, (table.headings[index], *(row.cell(index) for row in nights))) for index in players]
    return Table(("Name", *headings), rows, table.delimiter, table.title, below=table.below)


def _holds_nights(table: Table, index: int) -> bool:
    cells = [cell for cell in table.column(index) if not is_summary(cell)]
    is_titled = bool(cells) and all(title_in(cell) for cell in cells) and not table.holds_numbers(index)
    return is_titled or meaning(table.headings[index]) in ("date", "night")


def _night_named(heading: str, cell: str) -> str:
    if not cell.isdecimal() or title_in(cell):
        return cell
    return f"{heading} {cell}" if title_in(f"{heading} {cell}") else f"#{cell}"
