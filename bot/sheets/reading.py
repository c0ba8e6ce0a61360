"""Reads a table's cells by its layout. What could mean two things is asked or refused, never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from decimal import Decimal
from typing import NamedTuple

from bot.engine.chips import CHIP, MOST
from bot.engine.refusal import Refusal, quote
from bot.sheets import nights
from bot.sheets.dates import Dates, find_date
from bot.sheets.grid import Row, check_results
from bot.sheets.headings import Title, is_summary, meaning, title_in
from bot.sheets.layout import Layout, Role, knockouts_by_night
from bot.sheets.numbers import Numbers, is_missed, is_number, place_in, rough_value
from bot.sheets.sheet import MOST_POINTS, Entry, Figures, Sheet, name_key
from bot.sheets.table import Table
from bot.words import number

LONGEST_NAME, LONGEST_LABEL, MOST_KNOCKOUTS = 100, 40, 1_000

_NUMBERS: tuple[Role, ...] = ("nightly", "net", "paid", "taken", "points")
_UNTITLED = Title("", "", "")


class Options(NamedTuple):
    latest: date  # For dates with no year.
    zone: tzinfo = UTC
    cents: bool = False
    day_first: bool | None = None


def read_sheet(table: Table, layout: Layout, options: Options) -> Sheet:
    reader = _Reader(table, layout, options)
    entries = reader.entries()
    if not entries:
        raise Refusal("I found no results in those columns.")
    entries, names, aliases = nights.one_name_each(entries)
    is_totals = layout.totals and layout.may_be_totals
    return Sheet(
        [nights.as_totals(entries, "played" in layout.roles)]
        if is_totals
        else nights.of(entries, options.zone, layout.scoring),
        names,
        aliases,
        is_totals,
        hints_at_totals=layout.hints_at_totals and layout.may_be_totals,
        as_of=max((entry.day for entry in entries if entry.day), default=None) if is_totals else None,
        other_total=reader.other_total(),
        left_lines=tuple(sorted({*reader.left_lines, *table.below})),
        still_seated=sum(bool(entry.start and not entry.end) for entry in entries) if "end" in layout.roles else 0,
        day_first=reader.dates.day_first,
        dates_can_be_either=reader.dates.can_be_either,
    )


def _title(words: str) -> Title:
    """Whatever is not its date is a night's label."""
    title = title_in(words) or Title(words, "", "")
    return title if title.label else title._replace(label=title.rest if re.search(r"\d", title.rest) else "")


def _dated(cell: str) -> str:
    """Without a label, whose number is no part of the date."""
    return _title(cell).dated or cell


class _Reader:
    def __init__(self, table: Table, layout: Layout, options: Options) -> None:
        self._table, self._layout, self._cents = table, layout, options.cents
        self._columns = {role: layout.columns(role) for role in set(layout.roles)}
        self._titles = {index: _title(table.headings[index] or f"#{index}") for index in layout.columns("nightly")}
        self._knockouts_at = knockouts_by_night(table, list(self._titles), layout.columns("knockouts"))
        self._held = {index: meaning(title.rest) for index, title in self._titles.items()}
        self._signs = {index: -1 if held in ("buy_in", "rebuy") else 1 for index, held in self._held.items()}
        self._numbers = Numbers(
            (c for index in layout.columns(*_NUMBERS) for c in table.column(index)), table.delimiter
        )
        self._tab = (None if layout.totals else title_in(table.title)) or _UNTITLED
        dated = [cell for index in layout.columns("start", "end") for cell in table.column(index)]
        dated += [_dated(cell) for index in layout.columns("date") for cell in table.column(index)]
        dated += [
            each.dated for each in (self._tab, *self._titles.values(), *map(_title, set(table.sections.values())))
        ]
        self.dates = Dates(dated, options.latest, options.day_first)
        self.left_lines: list[int] = []
        self._day: date | None = None
        self._label = ""

    def entries(self) -> list[Entry]:
        entries: list[Entry] = []
        for row in self._table.rows:
            self._follow_the_night(row)
            name = self._written_name(row)
            if not name_key(name) or is_summary(name) or self._is_a_note(row):
                if any(row.cell(index).strip("0") for index in self._layout.columns(*_NUMBERS, "place")):
                    self.left_lines.append(row.line)
                continue
            self._check_width(row)
            entries += self._across(row) if self._titles else self._down(row)
            check_results(len(entries))
        return entries

    def _cell(self, row: Row, role: Role) -> str:
        return row.cell(self._columns[role][0]) if role in self._columns else ""

    def _written_name(self, row: Row) -> str:
        return " ".join(filter(None, map(row.cell, self._columns["name"])))

    def other_total(self) -> str:
        """The heading of a column of totals that is not the sum of the nights' columns."""
        table, nights = self._table, list(self._titles)
        totals = [
            each for each in self._layout.columns("left") if meaning(table.headings[each]) in ("points", "net", "total")
        ]
        rows = [row for row in table.rows if row.line not in self.left_lines]

        def is_their_sum(total: int) -> bool:
            gaps = (
                rough_value(row.cell(total)) - sum(self._signs[i] * rough_value(row.cell(i)) for i in nights)
                for row in rows
            )
            return all(abs(gap) < Decimal("0.1") for gap in gaps)

        return table.headings[totals[0]] if nights and totals and not any(map(is_their_sum, totals)) else ""

    def _is_a_note(self, row: Row) -> bool:
        """Such as `Updated` and a date, or `1st` and its prize."""
        if re.fullmatch(r".*:|\d+(st|nd|rd|th)( place)?", self._cell(row, "name"), re.I):
            return True
        if len(row.filled) == 2 and not is_missed(row.filled[1]) and re.fullmatch(r"\D+ \D+", row.filled[1][:200]):
            return row.filled[0] == self._cell(row, "name")
        is_apart = row.after_gap and row is not self._table.rows[0] and len(row.filled) == 2
        return is_apart and not is_number(row.filled[1]) and bool(re.search(r"[/ ]|\d-|\.\d+\.", row.filled[1]))

    def _check_width(self, row: Row) -> None:
        width = self._table.width
        if self._table.delimiter == "," and width and re.fullmatch(r"[0-9.]+", row.cell(width)):
            raise Refusal(
                "Line {line} has more cells than the heading. A name or number with a comma in it needs quotation "
                'marks, as in `"12,50"`.',
                line=row.line,
            )

    def _follow_the_night(self, row: Row) -> None:
        """A date or label may stand only in a night's first row."""
        dated, label = self._cell(row, "date"), self._cell(row, "night")
        if dated and (day := self.dates.read(_dated(dated))):
            self._label = _title(dated).label or (self._label if day == self._day else "")
            self._day = day
        elif dated:
            self._day = None
        if label:
            heading = self._table.headings[self._columns["night"][0]].rstrip(" #")
            self._label = f"{heading} {rough_value(label).normalize():f}".strip() if is_number(label) else label

    def _across(self, row: Row) -> Iterator[Entry]:
        for index, title in self._titles.items():
            cell = row.cell(index)
            knockouts = self._knockouts(row.cell(self._knockouts_at.get(index)), cell, row)
            if is_missed(cell):
                continue
            if self._layout.scoring == "cash":
                amount = self._amount(cell, row)
                figures = Figures(amount if self._signs[index] > 0 else -abs(amount))
            elif self._layout.scoring == "points":
                figures = Figures(points=self._points(cell, row), tournaments=1)
            elif place := self._place(cell, row):
                figures = Figures(tournaments=1, place=place, knockouts=knockouts)
            else:
                continue
            game = 0 if self._held[index] in ("buy_in", "rebuy", "cash_out") else index  # Those make a night together.
            day, label = self.dates.read(title.dated), title.label[:LONGEST_LABEL]
            yield Entry(
                row.line, _name(self._written_name(row), row), figures, day, label, game, id=self._cell(row, "id")
            )

    def _down(self, row: Row) -> Iterator[Entry]:
        figures = self._figures(row)
        if figures == Figures():
            return
        section = self._table.sections.get(row.line)
        title = _title(section) if section else self._tab
        day = self._day or self.dates.read(title.dated)
        if "date" in self._columns and not day:
            written = quote(self._cell(row, "date"))
            raise Refusal(
                "Line {line}: I can't read {typed} as a date. Write it like `2026-02-24`.", line=row.line, typed=written
            )
        yield Entry(
            row.line,
            _name(self._written_name(row), row),
            figures,
            day,
            (self._label or (title.label if section or not self._day else ""))[:LONGEST_LABEL],
            entrants=self._count(self._cell(row, "entrants"), row),
            id=self._cell(row, "id"),
            start=self._moment(self._cell(row, "start")),
            end=self._moment(self._cell(row, "end")),
        )

    def _figures(self, row: Row) -> Figures:
        net, place = self._net(row), self._place(self._cell(row, "place"), row)
        written, played = self._cell(row, "points"), self._cell(row, "played")
        points = 0.0 if is_missed(written) else self._points(written, row)
        if not is_missed(played):
            tournaments = self._count(played, row)
        elif "place" in self._columns:  # A formula gives 0 points to whoever was not there.
            tournaments = int(bool(place or points))
        else:
            tournaments = int(not is_missed(written))
        hands, cells = self._count(self._cell(row, "hands"), row), map(row.cell, self._columns.get("knockouts", ()))
        knockouts = sum(self._knockouts(cell, self._cell(row, "place"), row) for cell in cells)
        return Figures(net, hands, points, tournaments, place, knockouts=knockouts)

    def _net(self, row: Row) -> int | None:
        if not is_missed(net := self._cell(row, "net")):
            return self._amount(net, row)
        paid, taken, rebuys = (
            [cell for index in self._columns.get(role, ()) if not is_missed(cell := row.cell(index))]
            for role in ("paid", "taken", "rebuys")
        )
        if not paid and not taken:
            return None
        costs = [abs(self._amount(cell, row)) for cell in paid]
        rebought = sum(self._count(cell, row) for cell in rebuys) * sum(costs[:1])
        if rebought > MOST:
            raise Refusal("Line {line}: {typed} is too many rebuys.", line=row.line, typed=quote(rebuys[0]))
        return sum(self._amount(cell, row) for cell in taken) - sum(costs) - rebought

    def _number(self, cell: str, row: Row, most: int) -> Decimal:
        value = self._numbers.read(cell, row.line)
        if abs(value) > most:
            raise Refusal(
                "Line {line}: {typed} is out of range. The limit is {most}.",
                line=row.line,
                typed=quote(cell),
                most=number(most),
            )
        return value

    def _amount(self, cell: str, row: Row) -> int:
        if not self._cents:
            return round(self._number(cell, row, MOST // CHIP) * CHIP)
        value = round(self._number(cell, row, MOST), 3)  # A spreadsheet's sums leave errors such as 2.8E-14.
        if value % 1:
            raise Refusal(
                "Line {line}: {typed} must be a whole number, since you chose `cents`.",
                line=row.line,
                typed=quote(cell),
            )
        return int(value)

    def _points(self, cell: str, row: Row) -> float:
        return float(round(self._number(cell, row, MOST_POINTS), 2))

    def _count(self, cell: str, row: Row) -> int:
        value = Decimal() if is_missed(cell) else self._number(cell, row, MOST // CHIP)
        if value < 0 or value % 1:
            raise Refusal(
                "Line {line}: {typed} must be a whole number, and not below zero.", line=row.line, typed=quote(cell)
            )
        return int(value)

    def _knockouts(self, cell: str, place: str, row: Row) -> float:
        """A shared one is a fraction."""
        value = Decimal() if is_missed(cell) else self._number(cell, row, MOST_KNOCKOUTS)
        if value < 0:
            raise Refusal("Line {line}: knockouts cannot be below zero.", line=row.line)
        if value and not self._place(place, row):
            raise Refusal("Line {line} has knockouts but no place. Fill in the place.", line=row.line)
        return float(value)

    def _place(self, cell: str, row: Row) -> int | None:
        place = place_in(cell)
        if place or is_missed(cell) or cell == "0" or self._layout.scoring != "places":
            return place
        raise Refusal(
            "Line {line}: I can't read {typed} as a place. Write it like `3` or `3rd`.",
            line=row.line,
            typed=quote(cell),
        )

    def _moment(self, cell: str) -> datetime | None:
        """A ledger's times are in UTC, also when a spreadsheet has saved them again without saying so."""
        written, day = find_date(cell), self.dates.read(cell)
        if not written or not day:
            return None
        with suppress(ValueError):
            moment = datetime.fromisoformat(cell)
            return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
        clock = re.search(r"([01]?\d|2[0-3]):([0-5]\d)[\d:.]* ?([ap]m)?", written.rest.lower())
        hour, minute, half = clock.groups() if clock else ("12", "0", None)
        hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
        return datetime.combine(day, time(hours, int(minute)), UTC)


def _name(cell: str, row: Row) -> str:
    """Without the `'` that keeps a spreadsheet from running it."""
    name = " ".join(re.sub(r"(^|[;\t\r\n])'(?=\s*[=+\-@＝＋－＠])", r"\1", cell).split())
    if len(name) > LONGEST_NAME:
        raise Refusal(
            "Line {line}: the name {typed} is over {most} characters long.",
            line=row.line,
            typed=quote(name),
            most=LONGEST_NAME,
        )
    return name
