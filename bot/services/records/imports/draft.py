"""A file that an admin has handed in, with all that they have said about it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.engine.refusal import Refusal
from bot.game.tournament.endings import PLAYERS_FOR_POINTS
from bot.game.tournament.points import PointsRule
from bot.services.common.servers import Member
from bot.services.records.imports.overlap import Answers
from bot.sheets.layout import Choices, Layout, lay_out
from bot.sheets.reading import Options, read_sheet
from bot.sheets.sheet import Night, Sheet
from bot.sheets.table import Table

NO_SEASON = 0

Who = Member | Literal["skipped", "unknown"]


class Upload(NamedTuple):
    """What the command was given."""

    filename: str
    data: bytes
    cents: bool = False
    date: str | None = None
    season: int | None = None


class Reading(NamedTuple):
    table: Table
    choices: Choices
    layout: Layout
    sheet: Sheet | None = None  # None while a column is missing, or there is a problem.
    problem: Refusal | None = None


@dataclass(frozen=True)
class Draft:
    id: int
    filename: str
    tables: list[Table]
    options: Options
    rule: PointsRule
    reading: Reading
    day: int | None = None  # For a file that gives none.
    season: int | None = None  # None leaves it to the dates.
    picks: dict[str, Who] = field(default_factory=dict)  # By `name_key`.
    answers: Answers = field(default_factory=Answers)


def read(table: Table, choices: Choices, options: Options, rule: PointsRule) -> Reading:
    """A cell that cannot be read may only mean a wrong guess at its column, so the draft stays open."""
    layout = lay_out(table, choices)
    if layout.missing:
        return Reading(table, choices, layout)
    try:
        sheet = read_sheet(table, layout, options._replace(day_first=choices.day_first))
    except Refusal as problem:
        return Reading(table, choices, layout, problem=problem.with_traceback(None))
    if layout.scoring == "places":
        sheet = replace(sheet, nights=[_scored(night, rule) for night in sheet.nights])
    return Reading(table, choices, layout, sheet)


def _scored(night: Night, rule: PointsRule) -> Night:
    places = Counter(each.place for each in night.figures.values() if each.place)
    entrants = max([night.entrants, *places])
    if entrants < PLAYERS_FOR_POINTS:
        return night
    figures = {}
    for key, each in night.figures.items():
        assert each.place
        points = rule.points(each.place, entrants, places[each.place], each.knockouts)
        figures[key] = each._replace(points=float(points), field=entrants, tied=places[each.place])
    return night._replace(figures=figures)


def likeliest(readings: list[Reading]) -> Reading:
    """Of a workbook's sheets: one that was read before, or else has nights rather than their totals."""

    def promise(reading: Reading) -> tuple[bool, bool, bool]:
        has_nights = bool(reading.sheet and not reading.sheet.is_undated)
        return not reading.layout.missing, reading.choices != Choices(), has_nights or bool(reading.problem)

    return max(readings, key=promise)
