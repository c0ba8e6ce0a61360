"""Past results, in words."""

from collections.abc import Iterable
from datetime import date

from bot.engine.chips import chips, signed
from bot.engine.games import OFFERED
from bot.game.tournament.points import rounded
from bot.services.accounts.standings import Season
from bot.services.records.periods import date_of
from bot.services.records.results import Line, Result, ResultView
from bot.sheets.sheet import Figures
from bot.ui import dates
from bot.ui.message import Button, Message, Style, confirmation, route
from bot.ui.render import text
from bot.ui.render.paging import pager
from bot.words import ngettext

RESULTS_LISTED = 5

_PLACES_LISTED, _PLACES_A_PAGE = 3, 15
_SHORT_NAME = 20


def date_words(day: date) -> str:
    """The same for every reader, whatever their time zone, and never to be misread."""
    return dates.short(day)


def _title(view: ResultView) -> str:
    result, (_, line) = view.result, view.lines[0]
    if result.game:
        usual = f"{OFFERED[result.game].name} tournament"
    elif line.tournaments:
        usual = "Tournament elsewhere"
    else:
        usual = "Correction" if line.net is None else "Cash result"
    name = result.label or result.name
    return f"**#{result.number} {text.safe(name, 40) if name else usual}**"


def _heading(view: ResultView) -> list[str]:
    result = view.result
    facts = [date_words(date_of(result.day)) if result.dated and result.day else text.moment(result.at, "d")]
    if result.kind != "added":
        facts.append(text.count(len(view.lines), "player"))
    if result.kind == "friendly":
        facts.append("a friendly")
    if view.added_by:
        facts.append(f"{'imported' if result.kind == 'import' else 'added'} by {text.name(view.added_by, _SHORT_NAME)}")
    if view.removed_by:
        return [f"~~{_title(view)}~~ · removed by {text.name(view.removed_by, _SHORT_NAME)}", f"-# {' · '.join(facts)}"]
    return [_title(view), f"-# {' · '.join(facts)}"]


def _points(points: float, tournaments: int) -> str:
    """Without a tournament, they are a correction."""
    counted = text.count(rounded(abs(points)), "point")
    if points < 0:
        return f"-{counted}"
    return counted if tournaments else f"+{counted}"


def figures(line: Line | Figures) -> str:
    parts = [] if line.net is None else [signed(line.net)]
    if line.points or (line.tournaments and not line.place):
        parts.append(_points(line.points, line.tournaments))
    if isinstance(line, Line) and line.prize:
        parts.append(f"won {chips(line.prize)}")
    if isinstance(line, Line) and line.knockouts:
        parts.append(ngettext("{n} knockout", "{n} knockouts", rounded(line.knockouts)))
    return " · ".join(parts)


def _places(view: ResultView) -> list[str]:
    """An import that gave no places is placed by its figures, and equal ones share a place."""
    places = []
    by_figures: dict[tuple[float, int | None], int] = {}
    for position, (person, line) in enumerate(view.lines, start=1):
        place = line.place
        if view.result.kind == "import" and not place:
            place = by_figures.setdefault((line.points, line.net), position)
        entry = " · ".join(filter(None, [text.name(person, _SHORT_NAME), figures(line)]))
        places.append(f"`{text.ordinal(place):>4}` {entry}" if place else entry)
    return places


def _summary(view: ResultView, most: int) -> list[str]:
    places = _places(view)
    if len(places) > most:
        places[most:] = [f"-# {len(places) - most:,} more: `/results list number:{view.result.number}`"]
    return places


def listing(views: list[ResultView], page: int, more: bool) -> Message:
    if not views:
        return Message("There are no results yet. Tournaments are listed here as they end, and so are imports.")
    lines = [line for view in views for line in (*_heading(view), *_summary(view, _PLACES_LISTED))]
    return Message(text.fitted(lines), [pager(page, more, "results")])


def in_full(view: ResultView, page: int) -> Message:
    shown = _places(view)[(page - 1) * _PLACES_A_PAGE : page * _PLACES_A_PAGE]
    more = len(view.lines) > page * _PLACES_A_PAGE
    return Message(text.fitted([*_heading(view), *shown]), [pager(page, more, "result", view.result.number)])


def _where(season: Season | None) -> str:
    return f"the standings of **{text.safe(season.name)}** and of all time" if season else "the all-time standings"


def announcement(view: ResultView, *notes: str) -> Message:
    """Of what was last done to it."""
    admin = view.removed_by or view.added_by
    assert admin
    if view.removed_by:
        news = f"{text.name(admin)} took {_title(view)} out of {_where(view.season)}."
    else:
        did = "imported" if view.result.kind == "import" else "added"
        news = f"{text.name(admin)} {did} {_title(view)}. It counts in {_where(view.season)}."
    return Message(text.fitted([news, *notes, *_summary(view, 10), "-# No chips were moved."]))


def removal_question(view: ResultView, of_its_file: list[Result]) -> Message:
    is_over = bool(view.season and view.season.ended_at)
    lines = [f"Take {_title(view)} out of {_where(view.season)}?", *_summary(view, _PLACES_LISTED)]
    if is_over:
        lines.append("That season is over, so this changes its final table.")
    number, whole_file = view.result.number, []
    if len(of_its_file) > 1:
        lines.append(f"Its file brought in {len(of_its_file):,} results. You can take them all out, of any season.")
        whole_file.append(Button("Remove the whole file", route("remove-file", number), Style.danger))
    lines.append("No chips move. This is announced, and cannot be undone.")
    question = confirmation("\n".join(lines), route("remove-result", number, int(is_over)))
    return Message(question.text, [*question.rows, whole_file])


def spans(numbers: Iterable[int], sign: str = "#") -> str:
    """Each unbroken run by its first and last, and no more than a few runs."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    parts = [f"{sign}{first}" if first == last else f"{sign}{first}–{sign}{last}" for first, last in runs]
    return ", ".join(parts if len(parts) <= 6 else [*parts[:5], "…"])


def file_removed(first: ResultView, numbers: list[int]) -> Message:
    admin, file, which = first.removed_by, text.safe(first.result.name, 40), spans(numbers)
    assert admin
    return Message(f"{text.name(admin)} took **{file}** out of the standings: {which}.\n-# No chips were moved.")
