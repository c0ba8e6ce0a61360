"""An import's steps: the questions that it asks, its preview, and the menus that correct it."""

from typing import cast

from bot.services.records.imports.draft import NO_SEASON
from bot.services.records.imports.likeness import Game
from bot.services.records.imports.overlap import Change, Question
from bot.services.records.imports.plan import Plan
from bot.sheets.dates import DayOrderUnknown
from bot.sheets.layout import SEVERAL, USES, Role
from bot.sheets.sheet import Sheet
from bot.ui.message import Button, Choice, MemberMenu, Menu, Message, Row, Style, route
from bot.ui.render import import_text, text
from bot.ui.render.import_text import BOARDS, heading, night_name, role_name
from bot.ui.render.results_text import date_words, spans
from bot.words import N_, _, capitalised, ngettext, pgettext

_MOST_CHOICES, _COLUMN_MENUS, _LABEL, _OWN_SHOWN = 25, 3, 40, 3
_WHICH_COLUMN: dict[Role, str] = {
    "name": N_("Which column has the players' names?"),
    "date": N_("Which column has the date?"),
    "night": N_("Which column says which game or week a row is?"),
    "nightly": N_("Which columns are a night each?"),
    "net": N_("Which column has what each player won or lost?"),
    "paid": N_("Which columns have what each player paid, for buy-ins, rebuys and add-ons?"),
    "rebuys": N_("Which columns count rebuys that each cost a buy-in?"),
    "taken": N_("Which columns have what each player left with?"),
    "points": N_("Which column has the points?"),
    "place": N_("Which column has the places?"),
    "played": N_("Which column counts the tournaments played?"),
    "entrants": N_("Which column says how many played that night?"),
    "knockouts": N_("Which columns count the knockouts that each player made?"),
    "hands": N_("Which column counts the hands played?"),
    "id": N_("Which column has an id for each player?"),
}


def _never_mind() -> Button:
    return Button(pgettext("button", "Never mind"), route("dismiss"))


def next_step(plan: Plan) -> Message:
    _table, _choices, layout, sheet, problem = plan.draft.reading
    if layout.missing:
        return _which_column(plan, layout.missing, [[_edit_menu(plan)], [_never_mind()]])
    if isinstance(problem, DayOrderUnknown):
        return _which_date(plan, problem)
    if sheet is None:
        advice = _("Mend the file and send it again or, if I took a column for the wrong thing, change that here.")
        lines = [str(problem), f"-# {advice}", *import_text.how_it_is_read(plan)]
        return Message(text.fitted(lines), [[_edit_menu(plan)], [_never_mind()]])
    if layout.may_be_running:
        return _is_it_running(plan)
    if plan.unknown:
        return _who_is(plan)
    if questions := plan.overlap.questions:
        return _is_it_our_own(plan, sheet) if questions[0].about == "own" else _does_it_replace(plan, sheet)
    return _preview(plan, sheet)


def _preview(plan: Plan, sheet: Sheet) -> Message:
    least_sure_first = sorted(enumerate(plan.matches), key=lambda each: each[1].is_own_name)[:_MOST_CHOICES]
    names = tuple(Choice(match.name[:_LABEL], str(index)) for index, match in least_sure_first)
    confirm = (
        [Button(pgettext("button", "Confirm"), route("import", plan.draft.id, plan.promise), Style.danger)]
        if plan.is_ready
        else []
    )
    change = (
        [Menu(pgettext("menu", "Change who a name is"), route("import-change", plan.draft.id), names)] if names else []
    )
    return Message(import_text.preview(plan, sheet), [change, [_edit_menu(plan)], [*confirm, _never_mind()]])


def _who_is(plan: Plan) -> Message:
    draft, (index, *later) = plan.draft, plan.unknown
    match = plan.matches[index]
    lines = [
        _("Who is **{name}** ({figures})?", name=text.safe(match.name), figures=import_text.sum_of(match)),
        "-# " + _("I remember whom you pick, for later imports."),
    ]
    buttons = [Button(pgettext("button", "Skip"), route("import-skip", draft.id, index))]
    if later:
        lines[-1] += " " + ngettext("{n} more name to go.", "{n} more names to go.", len(later))
        buttons.append(Button(pgettext("button", "Skip the rest"), route("import-skip-rest", draft.id)))
    menu = MemberMenu(pgettext("menu", "Pick a member"), route("import-pick", draft.id, index))
    return Message("\n".join(lines), [[menu], [_edit_menu(plan)], [*buttons, _never_mind()]])


def _which_date(plan: Plan, doubt: DayOrderUnknown) -> Message:
    buttons = [
        Button(date_words(day), route("import-set", plan.draft.id, "dates", first))
        for first, day in (("day", doubt.day_first), ("month", doubt.month_first))
    ]
    question = _("Which date is **{cell}**?", cell=text.safe(doubt.cell, _LABEL))
    question += "\n-# " + _("I read the file's other dates the same way.")
    return Message(question, [[_edit_menu(plan)], [*buttons, _never_mind()]])


def _is_it_running(plan: Plan) -> Message:
    buttons = [Button(label, route("import-set", plan.draft.id, "totals", kind)) for kind, label in _kinds().items()]
    return Message(_("What does a row hold?"), [buttons, [_edit_menu(plan)], [_never_mind()]])


def _kinds() -> dict[str, str]:
    """Of row."""
    return {"night": pgettext("menu", "One night's result"), "totals": pgettext("menu", "A player's total so far")}


def _does_it_replace(plan: Plan, sheet: Sheet) -> Message:
    question, *later = plan.overlap.questions
    draft, old, numbers = plan.draft.id, question.old, spans(each.number for each in question.old)

    def answer(replaced: object, kind: str = "") -> str:
        return route("import-answer", draft, question.key, replaced, kind)

    replace_them = (
        pgettext("button", "Replace #{number}", number=old[0].number)
        if len(old) == 1
        else pgettext("button", "Replace them all")
    )
    kind, rest = "", []
    if question.about == "night":
        asked = _("Is this night a correction of {numbers}, or another game?", numbers=numbers)
        buttons = [Button(replace_them, answer("all")), Button(pgettext("button", "Another game"), answer(0))]
        if any(each.about == "night" for each in later):
            rest = [
                Button(pgettext("button", "All are corrections"), route("import-answer-rest", draft, "night", 1)),
                Button(pgettext("button", "All are other games"), route("import-answer-rest", draft, "night", 0)),
            ]
    elif question.about == "nights":
        asked = _("Are this file's nights already part of {numbers}, which came with no dates?", numbers=numbers)
        buttons = [Button(replace_them, answer("all")), Button(pgettext("button", "Count both"), answer(0))]
    elif _may_be_either(plan, sheet):
        asked, kind = (
            _("This file resembles {numbers}. Is it another night, or totals so far?", numbers=numbers),
            "totals",
        )
        totals = (
            pgettext("button", "Totals that replace #{number}", number=old[0].number)
            if len(old) == 1
            else pgettext("button", "Totals that replace them all")
        )
        buttons = [Button(pgettext("button", "Another night"), answer(0, "night")), Button(totals, answer("all", kind))]
        rest = [Button(pgettext("button", "A correction of #{number}", number=old[-1].number), answer(old[-1].number))]
    else:
        asked = _("This file resembles {numbers}. Does it take their place, or count as well?", numbers=numbers)
        buttons = [Button(replace_them, answer("all")), Button(pgettext("button", "Count both"), answer(0))]
    choices = tuple(Choice(_result_name(plan, each)[:80], str(each.number)) for each in old[-_MOST_CHOICES:])
    some = [
        Menu(pgettext("menu", "Or pick those that it replaces"), answer("picked", kind), choices, most=len(choices))
    ]
    rows: list[Row] = [buttons, rest, some if len(old) > 1 else [], [_never_mind()]]
    return Message(text.fitted([asked, *_side_by_side(plan, question)]), rows)


def _is_it_our_own(plan: Plan, sheet: Sheet) -> Message:
    (question, *later), draft = plan.overlap.questions, plan.draft.id
    (game,), old = question.new, question.old
    if sheet.is_undated and not game.dated:
        asked = _("This file may include games that are already counted. Leave it out, or count both?")
    else:
        asked = _("This night may already be counted. Leave it out, or count both?")
    lines = [asked, *(_("**Counted:** {result}", result=_own_name(plan, each)) for each in old[-_OWN_SHOWN:])]
    if old[:-_OWN_SHOWN]:
        lines.insert(1, "…")
    if named := night_name(game):
        lines.append(_("**In this file:** {night}", night=named))
    changes = import_text.differences(plan, Change([game], old), most=5)
    note = _("Counted → in this file: {changes}", changes=changes) if changes else _("Their scores are the same.")
    buttons = [
        Button(pgettext("button", "Leave it out"), route("import-answer", draft, question.key, "all", "")),
        Button(pgettext("button", "Count both"), route("import-answer", draft, question.key, 0, "")),
    ]
    rest = [
        Button(pgettext("button", "Leave them all out"), route("import-answer-rest", draft, "own", 1)),
        Button(pgettext("button", "All are other games"), route("import-answer-rest", draft, "own", 0)),
    ]
    has_more = any(each.about == "own" for each in later)
    return Message(text.fitted([*lines, f"-# {note}"]), [buttons, rest if has_more else [], [_never_mind()]])


def _own_name(plan: Plan, game: Game) -> str:
    if game.number in plan.results:
        return text.safe(_result_name(plan, game))
    return _("cash hands on {date}", date=night_name(game)) if game.day else "`/standings`"


def _may_be_either(plan: Plan, sheet: Sheet) -> bool:
    """One night, or totals."""
    layout = plan.draft.reading.layout
    return layout.may_be_totals and not (sheet.is_totals and layout.columns("played", "date", "night"))


def _result_name(plan: Plan, game: Game) -> str:
    season = plan.seasons[game.season].name[:_LABEL] if game.season else ""
    name = f"#{game.number} {plan.results[game.number].name[:_LABEL]}".strip()
    return " · ".join(filter(None, [name, night_name(game), season]))


def _side_by_side(plan: Plan, question: Question) -> list[str]:
    last = question.old[-1]
    lines = [_("**Counted:** {result}", result=text.safe(_result_name(plan, last)))] if len(question.old) == 1 else []
    if question.about == "night" and (named := night_name(question.new[0])):
        lines.append(_("**In this file:** {night}", night=named))
    changes = import_text.differences(plan, Change(question.new, question.old), most=5)
    note = _("Replacing would change: {changes}", changes=changes) if changes else _("Their scores are the same.")
    return [*lines, f"-# {note}"]


def _edit_menu(plan: Plan) -> Menu:
    table, _choices, layout, sheet, _problem = plan.draft.reading
    offered = {
        Choice(pgettext("menu", "Sheet"), "sheet", about=table.title[:_LABEL] or None): len(plan.draft.tables) > 1,
        Choice(pgettext("menu", "Board"), "board", about=_(BOARDS[layout.scoring])): True,
        Choice(
            pgettext("menu", "Columns"), "columns", about=pgettext("menu", "Which is what, and which are left out")
        ): True,
        Choice(pgettext("menu", "Season"), "season", about=pgettext("menu", "Where it counts")): bool(plan.seasons),
        Choice(pgettext("menu", "Dates"), "dates", about=pgettext("menu", "The day first, or the month")): bool(
            sheet and sheet.dates_can_be_either
        ),
        Choice(
            pgettext("menu", "Nights or totals"), "totals", about=pgettext("menu", "What a row holds")
        ): layout.may_be_totals,
        Choice(
            pgettext("menu", "What it replaces"), "replaces", about=pgettext("menu", "Or whether it is another game")
        ): plan.overlap.has_judgements,
    }
    choices = tuple(choice for choice, applies in offered.items() if applies)
    return Menu(pgettext("menu", "Change how it is read"), route("import-edit", plan.draft.id), choices)


def menu_for(plan: Plan, topic: str) -> Message:
    """`topic` is a choice of `_edit_menu`, or a column's role."""
    draft, back = plan.draft, [Button(pgettext("button", "Back"), route("import-back", plan.draft.id))]
    table, _choices, layout, sheet, _problem = draft.reading

    def menu(question: str, labels: dict[str, str], now: object) -> Message:
        choices = tuple(Choice(label[:80], value, value == str(now)) for value, label in labels.items())
        return Message(
            question,
            [[Menu(pgettext("menu", "Pick one"), route("import-set", draft.id, topic), choices[:_MOST_CHOICES])], back],
        )

    match topic:
        case "sheet":
            titles = {str(index): each.title or "?" for index, each in enumerate(draft.tables)}
            return menu(_("Which of the workbook's sheets has the results?"), titles, draft.tables.index(table))
        case "board":
            return menu(
                _("Which board does it count on?"), {str(key): _(name) for key, name in BOARDS.items()}, layout.scoring
            )
        case "season":
            seasons = {
                "dates": pgettext("menu", "The one that held each night"),
                str(NO_SEASON): pgettext("menu", "None: all time only"),
            }
            seasons |= {str(each.number): f"{each.number}. {each.name}" for each in plan.seasons.values()}
            return menu(_("Which season does it count in?"), seasons, "dates" if draft.season is None else draft.season)
        case "dates":
            orders = {"day": pgettext("menu", "3/4 is 3 April"), "month": pgettext("menu", "3/4 is March 4")}
            return menu(_("How are its dates written?"), orders, "day" if sheet and sheet.day_first else "month")
        case "totals":
            return menu(_("What does a row hold?"), _kinds(), "totals" if layout.totals else "night")
        case "columns":
            roles = tuple(
                Choice(capitalised(role_name(role)), role, about=_now_in(plan, role))
                for role in _WHICH_COLUMN
                if role in USES[layout.scoring]
            )
            asked = [_("What do you want to pick a column for?"), *import_text.how_it_is_read(plan)]
            return Message(
                text.fitted(asked), [[Menu(pgettext("menu", "Pick one"), route("import-edit", draft.id), roles)], back]
            )
    return _which_column(plan, cast(Role, topic), [back])


def _now_in(plan: Plan, role: Role) -> str:
    table, layout = plan.draft.reading.table, plan.draft.reading.layout
    return ", ".join(heading(table, index) for index in layout.columns(role))[:80] or pgettext("menu", "No column")


def _which_column(plan: Plan, role: Role, last_rows: list[Row]) -> Message:
    table, layout = plan.draft.reading.table, plan.draft.reading.layout
    columns = [index for index, each in enumerate(table.headings) if each or table.column(index)]
    rows: list[Row] = []
    for start in range(0, min(len(columns), _COLUMN_MENUS * _MOST_CHOICES), _MOST_CHOICES):
        some = columns[start : start + _MOST_CHOICES]
        choices = tuple(
            Choice(
                heading(table, each)[:_LABEL],
                str(each),
                layout.roles[each] == role,
                ", ".join(table.column(each)[:3])[:60] or None,
            )
            for each in some
        )
        picked = route("import-columns", plan.draft.id, role, some[0], some[-1])
        placeholder = pgettext("menu", "More columns") if start else pgettext("menu", "Pick a column")
        rows.append([Menu(placeholder, picked, choices, least=0, most=len(some) if role in SEVERAL else 1)])
    hint = _("I remember it for the next file with these headings. Unpick a column to leave it out.")
    return Message(
        text.fitted([_(_WHICH_COLUMN[role]), f"-# {hint}", *import_text.how_it_is_read(plan)]), [*rows, *last_rows]
    )
