"""What was understood of a file and what `Confirm` would do with it, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.engine.chips import signed
from bot.game.tournament.endings import PLAYERS_FOR_POINTS
from bot.services.accounts.standings import Season
from bot.services.common.servers import Member
from bot.services.records.imports.likeness import Game
from bot.services.records.imports.overlap import Change
from bot.services.records.imports.plan import Match, Plan
from bot.services.records.periods import date_of
from bot.services.records.results import Result, ResultView
from bot.sheets.layout import Role, Scoring
from bot.sheets.sheet import Figures, Sheet
from bot.sheets.table import Table
from bot.ui.message import Message
from bot.ui.render import results_text, text
from bot.ui.render.results_text import date_words, figures, spans
from bot.words import N_, _, ngettext, number, pgettext

BOARDS: dict[Scoring, str] = {
    "cash": N_("Cash winnings"),
    "points": N_("Tournament points"),
    "places": N_("Tournament points, from places"),
    "both": N_("Cash winnings and tournament points"),
}

_SHORT, _CHANGES_SHOWN, _PLAYERS_SHOWN = 20, 3, 12


def role_name(role: Role) -> str:
    names: dict[Role, str] = {
        "name": pgettext("what a column holds", "name"),
        "date": pgettext("what a column holds", "date"),
        "night": pgettext("what a column holds", "game or week"),
        "nightly": pgettext("what a column holds", "a night each"),
        "net": pgettext("what a column holds", "won or lost"),
        "paid": pgettext("what a column holds", "paid in"),
        "rebuys": pgettext("what a column holds", "number of rebuys"),
        "taken": pgettext("what a column holds", "taken out"),
        "points": pgettext("what a column holds", "points"),
        "place": pgettext("what a column holds", "place"),
        "played": pgettext("what a column holds", "tournaments played"),
        "entrants": pgettext("what a column holds", "number of players"),
        "knockouts": pgettext("what a column holds", "knockouts"),
        "hands": pgettext("what a column holds", "hands played"),
        "id": pgettext("what a column holds", "player id"),
        "start": pgettext("what a column holds", "sat down"),
        "end": pgettext("what a column holds", "got up"),
    }
    return names[role]


def heading(table: Table, index: int) -> str:
    """As it is written or, if it has none, the column's letter."""
    letters = [chr(ord("A") + each) for each in (index // 26 - 1, index % 26) if each >= 0]
    return table.headings[index] or _("Column {letter}", letter="".join(letters))


def _headings(table: Table, columns: list[int], most: int = 3) -> str:
    names = [text.safe(heading(table, index), _SHORT) for index in columns]
    return ", ".join(names) if len(names) <= most else f"{names[0]} … {names[-1]} ({len(names)})"


def how_it_is_read(plan: Plan) -> list[str]:
    table, layout = plan.draft.reading.table, plan.draft.reading.layout
    lines = [_("**Sheet:** {title}", title=text.safe(table.title, _SHORT))] if len(plan.draft.tables) > 1 else []
    lines.append(_("**Board:** {board}", board=_(BOARDS[layout.scoring])))
    if roles := [role for role in dict.fromkeys(layout.roles) if role != "left"]:
        columns = " · ".join(f"{_headings(table, layout.columns(each))} → {role_name(each)}" for each in roles)
        lines.append(_("**Columns:** {columns}", columns=columns))
    if left := [index for index in layout.columns("left") if any(row.cell(index) for row in table.rows)]:
        lines.append(_("**Columns left out:** {columns}", columns=_headings(table, left, most=6)))
    return lines


def night_name(game: Game | Result) -> str:
    parts = [text.safe(game.label, _SHORT)] if game.label else []
    if game.dated and game.day:
        parts.append(date_words(date_of(game.day)))
    return ", ".join(parts)


def _span(games: Sequence[Game | Result]) -> str:
    first, last = night_name(games[0]), night_name(games[-1])
    return first if first == last else f"{first} – {last}"


def _seasons(seasons: dict[int, Season], games: Sequence[Game | Result]) -> str:
    counts = Counter(game.season for game in games)
    names = {
        each: text.safe(seasons[each].name, _SHORT) if each else pgettext("season", "none, so all time only")
        for each in counts
    }
    if len(counts) == 1:
        return names[games[0].season]
    return " · ".join(
        ngettext("{season} ({n} night)", "{season} ({n} nights)", count, season=names[each])
        for each, count in counts.most_common(4)
    )


def _rows(games: Iterable[Game]) -> str:
    return ngettext("{n} row", "{n} rows", sum(len(game.figures) for game in games))


def _new(sheet: Sheet, games: list[Game]) -> str:
    if sheet.is_totals:
        return _("**New:** totals of many nights, in {rows}", rows=_rows(games))
    counted = ngettext("**New:** {n} night, in {rows}", "**New:** {n} nights, in {rows}", len(games), rows=_rows(games))
    unnamed = pgettext("a night's date", "today") if games[0].day else pgettext("a night's date", "no date")
    return f"{counted} ({_span(games) or unnamed})"


def _by_player(games: list[Game]) -> dict[int, Figures]:
    sums: dict[int, Figures] = {}
    for game in games:
        sums |= {user: sums.get(user, Figures()).plus(each) for user, each in game.figures.items()}
    return sums


def _score(each: Figures | None) -> str:
    if each is None:
        return pgettext("a player's score", "nothing")
    points = [number(each.points)] if each.points or each.net is None else []
    return " / ".join(points if each.net is None else [signed(each.net), *points])


def differences(plan: Plan, change: Change, most: int) -> str:
    """`Ann +20 → +25`, for those whose figures differ."""
    old, new = _by_player(change.old), _by_player(change.new)
    scores = {user: (_score(old.get(user)), _score(new.get(user))) for user in sorted(old.keys() | new.keys())}
    parts = [
        f"{text.safe(plan.members[user].name, text.SHORT_NAME)} {was} → {now}"
        for user, (was, now) in scores.items()
        if was != now
    ]
    return ", ".join(parts if len(parts) <= most else [*parts[:most], "…"])


def _changed(plan: Plan) -> list[str]:
    changes = plan.overlap.changed
    lines = [_("**Replaces:** {numbers}", numbers=spans(result.number for result in plan.to_remove))]
    for change in changes[:_CHANGES_SHOWN]:
        which = _span(change.new) or spans(game.number for game in change.old)
        if changed := differences(plan, change, 3):
            lines.append(f"-# {which}: {changed}")
        else:
            lines.append("-# " + _("{nights}: the same scores, with a new date, season or detail", nights=which))
    if untold := len(changes[_CHANGES_SHOWN:]):
        lines.append("-# " + ngettext("And {n} more has changed.", "And {n} more have changed.", untold))
    return lines


def _what_it_does(plan: Plan, sheet: Sheet) -> list[str]:
    overlap, lines = plan.overlap, []
    if plan.to_record:
        lines.append(_("**Season:** {seasons}", seasons=_seasons(plan.seasons, plan.to_record)))
    if overlap.new:
        lines.append(_new(sheet, overlap.new))
    if overlap.changed:
        lines += _changed(plan)
    if plan.to_record and (kept := [game for change in overlap.already_counted for game in change.new]):
        lines.append(
            ngettext(
                "**Already counted:** {n} night, in {rows}",
                "**Already counted:** {n} nights, in {rows}",
                len(kept),
                rows=_rows(kept),
            )
        )
    if sheet.left_lines:
        lines.append(_("**Lines left out:** {numbers}", numbers=spans(sheet.left_lines, sign="")))
    return lines


def _warnings(plan: Plan, sheet: Sheet) -> list[str]:
    games, layout, warnings = plan.to_record, plan.draft.reading.layout, []
    in_file = [sum(each.net or 0 for each in sheet.nights[game.number].figures.values()) for game in games]
    taken = sum(each.net or 0 for game in games for each in game.figures.values())
    uneven = [(game, net) for game, net in zip(games, in_file, strict=True) if net]
    if uneven and len(sheet.nights) == 1:
        warnings.append("⚠️ " + _("The file does not add up to zero, but to {amount}.", amount=signed(in_file[0])))
    elif uneven:
        which = "; ".join(f"{night_name(game)} ({signed(net)})" for game, net in uneven[:2])
        which += "; …" if uneven[2:] else "."
        warnings.append("⚠️ " + _("Not every night adds up to zero: {nights}", nights=which))
    if taken not in (0, sum(in_file)):
        warnings.append(
            "⚠️ " + _("Without the skipped names, it does not add up to zero, but to {amount}.", amount=signed(taken))
        )
    if sheet.other_total:
        column = text.safe(sheet.other_total, _SHORT)
        warnings.append("⚠️ " + _("The nights count, and they do not add up to the column **{column}**.", column=column))
    if future := [game for game in games if game.day and game.day > plan.today + 1]:
        warnings.append("⚠️ " + _("This date has not come yet: {night}.", night=night_name(future[0])))
    if layout.scoring == "places" and not all(any(e.points for e in game.figures.values()) for game in games):
        warnings.append("⚠️ " + _("A night with fewer than {least} players earns no points.", least=PLAYERS_FOR_POINTS))
    if plan.draft.rule.knockout and layout.scoring == "places" and "knockouts" not in layout.roles:
        warnings.append("⚠️ " + _("No column has each night's knockouts, so they earn no points."))
    if plan.draft.season is None and plan.seasons and any(game.dated and not game.season for game in games):
        warnings.append("-# " + _("A night that no season held counts for all time only. The menu can put it in one."))
    if sheet.still_seated:
        seated = ngettext(
            "It was saved with {n} player still seated, whose chips count as they stood.",
            "It was saved with {n} players still seated, whose chips count as they stood.",
            sheet.still_seated,
        )
        warnings.append(f"-# {seated}")
    return warnings


def sum_of(match: Match) -> str:
    return figures(match.figures._replace(place=None))


def _match_line(match: Match) -> str:
    name = text.safe(match.name, _SHORT)
    if not isinstance(match.who, Member):
        return _("~~{name}~~ {figures}, skipped", name=name, figures=sum_of(match))
    member = text.safe(match.who.name, _SHORT)
    if match.is_own_name:
        return f"**{member}** {sum_of(match)}"
    return _("**{member}** (as {name}) {figures}", member=member, name=name, figures=sum_of(match))


def preview(plan: Plan, sheet: Sheet) -> str:
    file, closing = text.safe(plan.draft.filename, 40), []
    counted = [game.number for change in plan.overlap.already_counted for game in change.old]
    if plan.to_record:
        question = _("Add **{file}** to the standings?", file=file)
        closing = [*_warnings(plan, sheet), _("No chips move. This is announced.")]
    elif min(counted, default=0) < 0:
        question = _("**{file}** has nothing new. It is already in the standings.", file=file)
    elif counted:
        question = _(
            "**{file}** has nothing new. It is already counted in {numbers}.", file=file, numbers=spans(counted)
        )
    else:
        question = _("Every name is skipped, so there is nothing to import.")
    room = text.MESSAGE_LENGTH - text.length("\n".join(["", *closing]))
    opening = text.fitted([question, *how_it_is_read(plan), *_what_it_does(plan, sheet)], room - 100)
    least_sure = sorted(plan.matches, key=lambda match: match.is_own_name)[:_PLAYERS_SHOWN]
    names = [
        "",
        "-# " + _("In the whole file:"),
        *(_match_line(match) for match in plan.matches if match in least_sure),
    ]
    more = ngettext("… of {n} name", "… of {n} names", len(plan.matches))
    if len(plan.matches) > _PLAYERS_SHOWN:
        names.append(more)
    return "\n".join([opening, text.fitted(names, room - text.length(opening) - 1, more), *closing])


def announcement(first: ResultView, nights: list[Result], replaced: list[int], seasons: dict[int, Season]) -> Message:
    notes = [_("It replaces {numbers}.", numbers=spans(replaced))] if replaced else []
    if len(nights) == 1:
        return results_text.announcement(first, *notes)
    assert first.added_by
    file, numbers = text.safe(first.result.name, 40), spans(each.number for each in nights)
    news = ngettext(
        "{name} imported {n} night from **{file}**, as {numbers}.",
        "{name} imported {n} nights from **{file}**, as {numbers}.",
        len(nights),
        name=text.name(first.added_by),
        file=file,
        numbers=numbers,
    )
    lines = [news, *notes, _("**Season:** {seasons}", seasons=_seasons(seasons, nights))]
    if named := _span(nights):
        lines.append(_("**Nights:** {nights}", nights=named))
    return Message(text.fitted([*lines, "-# " + _("No chips were moved. `/standings` has the table.")]))
