"""Past results, and an import on its way in, in words."""

from bot.engine.chips import chips, signed
from bot.engine.games import OFFERED
from bot.services.accounts.standings import Season
from bot.services.common.servers import Member
from bot.services.records.imports import Match, Plan
from bot.services.records.results import Line, ResultView
from bot.services.records.sheet import Entry, Sheet
from bot.ui.message import Button, Choice, MemberMenu, Menu, Message, Row, Style, confirmation, route
from bot.ui.render import text
from bot.ui.render.paging import pager

RESULTS_LISTED = 5

_PLACES_LISTED, _PLACES_A_PAGE = 3, 15
_SHORT_NAME, _MOST_CHOICES = 20, 25
_NEVER_MIND = Button("Never mind", route("dismiss"))


def _title(view: ResultView) -> str:
    result, (_, line) = view.result, view.lines[0]
    if result.game:
        usual = f"{OFFERED[result.game].name} tournament"
    elif line.tournaments:
        usual = "Tournament elsewhere"
    else:
        usual = "Correction" if line.net is None else "Cash result"
    return f"**#{result.number} {text.safe(result.name, 40) if result.name else usual}**"


def _heading(view: ResultView) -> list[str]:
    result = view.result
    facts = [text.moment(result.at, "d")]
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
    counted = text.count(abs(points), "point")
    if points < 0:
        return f"-{counted}"
    return counted if tournaments else f"+{counted}"


def _figures(line: Line) -> str:
    parts = [] if line.net is None else [signed(line.net)]
    if line.points or (line.tournaments and not line.place):
        parts.append(_points(line.points, line.tournaments))
    if line.prize:
        parts.append(f"won {chips(line.prize)}")
    return " · ".join(parts)


def _places(view: ResultView) -> list[str]:
    """An import is placed by its figures, and equal ones share a place."""
    places = []
    by_figures: dict[tuple[float, int | None], int] = {}
    for position, (person, line) in enumerate(view.lines, start=1):
        place = line.place
        if view.result.kind == "import":
            place = by_figures.setdefault((line.points, line.net), position)
        entry = " · ".join(filter(None, [text.name(person, _SHORT_NAME), _figures(line)]))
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


def announcement(view: ResultView) -> Message:
    """Of what was last done to it."""
    admin = view.removed_by or view.added_by
    assert admin
    if view.removed_by:
        news = f"{text.name(admin)} took {_title(view)} out of {_where(view.season)}."
    else:
        did = "imported" if view.result.kind == "import" else "added"
        news = f"{text.name(admin)} {did} {_title(view)}. It counts in {_where(view.season)}."
    return Message(text.fitted([news, *_summary(view, 10), "-# No chips were moved."]))


def removal_question(view: ResultView) -> Message:
    is_over = bool(view.season and view.season.ended_at)
    lines = [f"Take {_title(view)} out of {_where(view.season)}?", *_summary(view, _PLACES_LISTED)]
    if is_over:
        lines.append("That season is over, so this changes its final table.")
    lines.append("No chips move. This is announced, and cannot be undone.")
    return confirmation("\n".join(lines), route("remove-result", view.result.number, int(is_over)))


def import_step(plan: Plan) -> Message:
    return _who_is(plan) if plan.unknown else _preview(plan)


def _entry_figures(sheet: Sheet, entry: Entry) -> str:
    net, _, points, tournaments = entry.figures
    figures = _figures(Line(0, net if sheet.is_cash else None, points=points, tournaments=tournaments))
    return f"{figures} in {entry.rows:,} rows" if entry.rows > 1 else figures


def _who_is(plan: Plan) -> Message:
    draft, (index, *later) = plan.draft, plan.unknown
    entry = plan.matches[index].entry
    lines = [
        f"Who is **{text.safe(entry.name)}** ({_entry_figures(draft.sheet, entry)})?",
        "-# I remember whom you pick, for later imports."
        + (f" {text.count(len(later), 'more name')} to go." if later else ""),
    ]
    buttons = [Button("Skip", route("import-skip", draft.id, index))]
    if later:
        buttons.append(Button("Skip the rest", route("import-skip-rest", draft.id)))
    menu = MemberMenu("Pick a member", route("import-pick", draft.id, index))
    return Message("\n".join(lines), [[menu], [*buttons, _NEVER_MIND]])


def _match_line(sheet: Sheet, match: Match) -> str:
    name, figures = text.safe(match.entry.name, _SHORT_NAME), _entry_figures(sheet, match.entry)
    if not isinstance(match.who, Member):
        return f"~~{name}~~ {figures}, skipped"
    as_written = "" if match.is_own_name else f" (as {name})"
    return f"**{text.safe(match.who.name, _SHORT_NAME)}**{as_written} {figures}"


def _warnings(plan: Plan) -> list[str]:
    sheet, warnings = plan.draft.sheet, []
    in_file = sum(entry.figures.net for entry in sheet.entries.values())
    taken = sum(match.entry.figures.net for match, _ in plan.taken)
    if in_file:
        warnings.append(f"⚠️ The file does not add up to zero, but to {signed(in_file)}.")
    if taken not in (0, in_file):
        warnings.append(f"⚠️ Without the skipped names, it does not add up to zero, but to {signed(taken)}.")
    if sheet.still_seated:
        seated = text.count(sheet.still_seated, "player")
        warnings.append(f"-# It was saved with {seated} still seated, whose chips count as they stood.")
    return warnings


def _preview(plan: Plan) -> Message:
    draft = plan.draft
    least_sure_first = sorted(enumerate(plan.matches), key=lambda each: each[1].is_own_name)
    choices = tuple(Choice(match.entry.name[:40], str(index)) for index, match in least_sure_first[:_MOST_CHOICES])
    buttons = [_NEVER_MIND]
    if plan.taken:
        question = f"Add **{text.safe(draft.filename, 40)}** to {_where(plan.season)}?"
        closing = [*_warnings(plan), "No chips move. This is announced."]
        buttons.insert(0, Button("Confirm", route("import", draft.id, plan.promise), Style.danger))
    else:
        question, closing = "Every name is skipped, so there is nothing to import.", []
    room = text.MESSAGE_LENGTH - text.length("\n".join([question, "", *closing]))
    names = [_match_line(draft.sheet, match) for match in plan.matches]
    shown = text.fitted(names, room, more=f"… of {len(names):,} names")
    rows: list[Row] = [[Menu("Change who a name is", route("import-change", draft.id), choices)], buttons]
    return Message("\n".join([question, shown, *closing]), rows)
