"""Past results, in words."""

from collections.abc import Iterable
from datetime import date

from bot.engine.chips import chips, signed
from bot.engine.games import OFFERED
from bot.game.tournament.points import rounded
from bot.services.common.people import Person
from bot.services.records.periods import date_of
from bot.services.records.results import Line, Result, ResultView
from bot.sheets.sheet import Figures
from bot.ui import dates
from bot.ui.message import Button, Message, Style, confirmation, route
from bot.ui.render import text
from bot.ui.render.paging import pager
from bot.words import _, ngettext, ordinal, pgettext

RESULTS_LISTED = 5

_PLACES_LISTED, _PLACES_A_PAGE = 3, 15
_SHORT_NAME = 20


def date_words(day: date) -> str:
    """The same for every reader, whatever their time zone, and never to be misread."""
    return dates.short(day)


def _title(view: ResultView) -> str:
    result, (_person, line) = view.result, view.lines[0]
    if result.game:
        usual = _("{game} tournament", game=OFFERED[result.game].name)
    elif line.tournaments:
        usual = _("Tournament elsewhere")
    else:
        usual = _("Correction") if line.net is None else _("Cash result")
    name = result.label or result.name
    return f"**#{result.number} {text.safe(name, 40) if name else usual}**"


def _heading(view: ResultView) -> list[str]:
    result = view.result
    facts = [date_words(date_of(result.day)) if result.dated and result.day else text.moment(result.at, "d")]
    if result.kind != "added":
        facts.append(ngettext("{n} player", "{n} players", len(view.lines)))
    if result.kind == "friendly":
        facts.append(pgettext("a result", "a friendly"))
    if view.added_by:
        name = text.name(view.added_by, _SHORT_NAME)
        if result.kind == "import":
            facts.append(pgettext("a result", "imported by {name}", name=name))
        else:
            facts.append(pgettext("a result", "added by {name}", name=name))
    title = _title(view)
    if view.removed_by:
        removed = pgettext("a result", "removed by {name}", name=text.name(view.removed_by, _SHORT_NAME))
        title = f"~~{title}~~ · {removed}"
    return [title, f"-# {' · '.join(facts)}"]


def _points(points: float, tournaments: int) -> str:
    """Without a tournament, they are a correction."""
    counted = ngettext("{n} point", "{n} points", rounded(abs(points)))
    if points < 0:
        return f"-{counted}"
    return counted if tournaments else f"+{counted}"


def figures(line: Line | Figures) -> str:
    parts = [] if line.net is None else [signed(line.net)]
    if line.points or (line.tournaments and not line.place):
        parts.append(_points(line.points, line.tournaments))
    if isinstance(line, Line) and line.prize:
        parts.append(pgettext("a player's prize", "won {amount}", amount=chips(line.prize)))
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
        places.append(f"`{ordinal(place):>4}` {entry}" if place else entry)
    return places


def _summary(view: ResultView, most: int) -> list[str]:
    places = _places(view)
    if len(places) > most:
        untold, command = len(places) - most, f"`/results list number:{view.result.number}`"
        places[most:] = ["-# " + ngettext("{n} more: {command}", "{n} more: {command}", untold, command=command)]
    return places


def listing(views: list[ResultView], page: int, more: bool) -> Message:
    if not views:
        return Message(_("There are no results yet. Tournaments are listed here as they end, and so are imports."))
    lines = [line for view in views for line in (*_heading(view), *_summary(view, _PLACES_LISTED))]
    return Message(text.fitted(lines), [pager(page, more, "results")])


def in_full(view: ResultView, page: int) -> Message:
    shown = _places(view)[(page - 1) * _PLACES_A_PAGE : page * _PLACES_A_PAGE]
    more = len(view.lines) > page * _PLACES_A_PAGE
    return Message(text.fitted([*_heading(view), *shown]), [pager(page, more, "result", view.result.number)])


def announcement(view: ResultView, *notes: str) -> Message:
    """Of what was last done to it."""
    news = _removed(view, view.removed_by) if view.removed_by else _recorded(view)
    return Message(text.fitted([news, *notes, *_summary(view, 10), "-# " + _("No chips were moved.")]))


def _removed(view: ResultView, admin: Person) -> str:
    name, result = text.name(admin), _title(view)
    if view.season:
        return _(
            "{name} took {result} out of the standings of **{season}** and of all time.",
            name=name,
            result=result,
            season=text.safe(view.season.name),
        )
    return _("{name} took {result} out of the all-time standings.", name=name, result=result)


def _recorded(view: ResultView) -> str:
    assert view.added_by
    name, result = text.name(view.added_by), _title(view)
    if view.result.kind == "import":
        news = _("{name} imported {result}.", name=name, result=result)
    else:
        news = _("{name} added {result}.", name=name, result=result)
    if view.season:
        where = _("It counts in the standings of **{season}** and of all time.", season=text.safe(view.season.name))
    else:
        where = _("It counts in the all-time standings.")
    return f"{news} {where}"


def removal_question(view: ResultView, of_its_file: list[Result]) -> Message:
    is_over = bool(view.season and view.season.ended_at)
    if view.season:
        asked = _(
            "Take {result} out of the standings of **{season}** and of all time?",
            result=_title(view),
            season=text.safe(view.season.name),
        )
    else:
        asked = _("Take {result} out of the all-time standings?", result=_title(view))
    lines = [asked, *_summary(view, _PLACES_LISTED)]
    if is_over:
        lines.append(_("That season is over, so this changes its final table."))
    number, whole_file = view.result.number, []
    if len(of_its_file) > 1:
        lines.append(
            ngettext(
                "Its file brought in {n} result. You can take it out, of any season.",
                "Its file brought in {n} results. You can take them all out, of any season.",
                len(of_its_file),
            )
        )
        whole_file.append(
            Button(pgettext("button", "Remove the whole file"), route("remove-file", number), Style.danger)
        )
    lines.append(_("No chips move. This is announced, and cannot be undone."))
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
    news = _("{name} took **{file}** out of the standings: {numbers}.", name=text.name(admin), file=file, numbers=which)
    return Message(f"{news}\n-# " + _("No chips were moved."))
