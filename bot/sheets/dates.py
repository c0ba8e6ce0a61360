"""Dates as spreadsheets write them: `2026-02-24`, `2/24/26`, `24.02.2026`, `24-Feb`, `Feb 24, 2026` and `46077`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from anyascii import anyascii
from babel.dates import get_month_names

from bot.engine.refusal import Refusal, quote
from bot.words import N_

_MONTH_NUMBERS = {"mrz": 3} | {  # German Excel has its own March.
    anyascii(name).lower().rstrip("."): number
    for code in ("en", "de", "es", "fr", "pt")
    for width in ("wide", "abbreviated")
    for number, name in get_month_names(width, locale=code).items()
}
_ALSO_WORDS = ("set", "out", "marco")  # Portuguese months, but not in `Week 3 out` or as a player's name.
_SURELY_A_MONTH = r"(?:(?<=\d[-/])|(?<=[\do] de )|(?<=\d )(?=[a-z]+\.? 20\d\d))"
_NAMES = "|".join(_SURELY_A_MONTH + name if name in _ALSO_WORDS else name for name in _MONTH_NUMBERS)
MONTH = rf"(?<![a-z])(?P<month>{_NAMES})(?![a-z])\.?"

_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o|\.)?", r"(?P<year>\d{4}|\d\d)(?!:)"
_FORMS = [
    re.compile(rf"(?<![\d:]){form}(?!\d)", re.I)
    for form in (
        r"(?P<year>\d{4})[-/._] ?(?P<month>\d\d?)[-/._] ?(?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
        rf"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_YEAR}",
        rf"{MONTH}[- /]*{_DAY}(?:,? +|[-/]){_YEAR}",
        rf"{_DAY}(?:[- /]| of | de )?{MONTH}(?:(?:[- /,]+| de ){_YEAR})?",
        rf"{MONTH}[- /]*{_DAY}",
        r"(?P<first>\d\d?)[-/](?P<second>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?\.|\d\d)",
        r"^(?P<serial>[345]\d{4})(?:[.,]\d+)?$",
    )
]
_SERIAL_ZERO = date(1899, 12, 30)
_FIRST_YEAR, _LEAP_YEAR = 1971, 2000
_LONGEST = 100


class Written(NamedTuple):
    """A date as it stands in a cell."""

    year: int | None
    readings: dict[bool | None, tuple[int, int]]  # Month and day, by whether the day is first. None if it says itself.
    rest: str  # The cell's other words.
    is_dotted: bool = False


class DayOrderUnknown(Refusal):
    def __init__(self, cell: str, day_first: date, month_first: date) -> None:
        super().__init__(N_("{typed} could be two dates. Write it like `{date}`."), typed=quote(cell), date=day_first)
        self.cell, self.day_first, self.month_first = cell, day_first, month_first


def find_date(cell: str) -> Written | None:
    text = anyascii(cell[:_LONGEST])
    for form in _FORMS:
        if found := form.search(text):
            parts, rest = found.groupdict(), f"{text[: found.start()]} {text[found.end() :]}".strip()
            if parts.get("serial"):
                day = _SERIAL_ZERO + timedelta(int(parts["serial"]))
                return Written(day.year, {None: (day.month, day.day)}, rest)
            year = int(parts["year"]) if parts.get("year") else None
            if year is not None and year < 100:
                year += 2000
            real = {order: each for order, each in _readings(parts).items() if _date(year or _LEAP_YEAR, *each)}
            return Written(year, real, rest, parts.get("mark") == ".") if real else None
    return None


def _readings(parts: dict[str, str]) -> dict[bool | None, tuple[int, int]]:
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        return {None: (first, second)} if first == second else {True: (second, first), False: (first, second)}
    month = parts["month"].lower().rstrip(".")
    return {None: (_MONTH_NUMBERS.get(month) or int(month), int(parts["day"]))}


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day) if _FIRST_YEAR <= year < 2200 else None
    return None


class Dates:
    """Reads a column's dates. Those that can mean only one thing show whether the day or the month is first."""

    def __init__(self, cells: Iterable[str], latest: date, day_first: bool | None = None) -> None:
        """A date with no year is the last such day up to `latest`. `day_first` is for a column that does not show."""
        self._written = {cell: written for cell in dict.fromkeys(cells) if (written := find_date(cell))}
        self._latest = latest
        shown = {
            order: cell for cell, each in self._written.items() if len(each.readings) == 1 for order in each.readings
        }
        is_open = any(len(each.readings) > 1 for each in self._written.values())
        if is_open and True in shown and False in shown:
            raise Refusal(
                "{one} has the day first, and {other} the month. Make them alike.",
                one=quote(shown[True]),
                other=quote(shown[False]),
            )
        self.can_be_either = is_open and not shown.keys() & {True, False}
        if not self.can_be_either:
            day_first = next((order for order in (True, False) if order in shown), None)
        elif day_first is None and all(each.is_dotted for each in self._written.values() if len(each.readings) > 1):
            day_first = True
        self.day_first = day_first

    def read(self, cell: str) -> date | None:
        if not (written := self._written.get(cell)):
            return None
        days = {order: self._in_its_year(written.year, *each) for order, each in written.readings.items()}
        if len(days) == 1:
            return days.popitem()[1]
        if self.day_first is None:
            raise DayOrderUnknown(cell, days[True], days[False])
        return days[self.day_first]

    def _in_its_year(self, year: int | None, month: int, day: int) -> date:
        if year:
            return date(year, month, day)
        days = (_date(self._latest.year - back, month, day) for back in range(9))  # Far enough for 29 February.
        return next(each for each in days if each and each <= self._latest)


def typed_date(words: str, today: date) -> date:
    """A command's `date`."""
    if (back := {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1}.get(words.strip().lower())) is not None:
        return today - timedelta(back)
    day = Dates([words], today).read(words)
    if day is None or day.year < 2000:
        raise Refusal("I can't read {typed} as a date. Write it like `{today}`.", typed=quote(words), today=today)
    if day > today:
        raise Refusal("{typed} has not come yet. Give the `date` on which it was played.", typed=quote(words))
    return day
