"""The league's table after a tournament, with who rose and who fell."""

from bot.services.accounts.recaps import League
from bot.services.accounts.standings import Standing
from bot.ui.pictures.names import readable
from bot.ui.pictures.poster import MOST_ROWS, Cell, Poster, Row
from bot.ui.render import standings_text, text
from bot.ui.render.recaps.pages import Chapter
from bot.words import _, ngettext, number, pgettext


def chapter(league: League, tonight: dict[int, float]) -> Chapter:
    """Its text has the top of the table, and everybody who played `tonight`, which holds their points."""
    season, rows = league.table.season, league.table.rows
    listed = [row for index, row in enumerate(rows) if index < MOST_ROWS or row.person.id in tonight]
    lines = [_line(league, row) for row in listed]
    if untold := len(rows) - len(listed):
        lines.append("-# " + ngettext("`/standings` has {n} more.", "`/standings` has {n} more.", untold))
    rule = standings_text.best_rule(season.best) if season and season.best else ""
    if rule:
        lines.append(f"-# {rule}")
    poster = Poster(
        readable(season.name) if season else pgettext("picture", "All time"),
        pgettext("picture", "The league table after tonight"),
        ("", pgettext("picture", "Played"), pgettext("picture", "Tonight"), pgettext("picture", "Points")),
        tuple(_row(league, row, tonight.get(row.person.id)) for row in rows),
        footer=rule,
    )
    if season:
        return Chapter(_("{season}: the league table", season=text.safe(season.name)), lines, poster)
    return Chapter(_("The league table of all time"), lines, poster)


def _move(league: League, row: Standing) -> Cell:
    if row.rank is None:
        return Cell("")
    if row.person.id not in league.ranks_before:
        return Cell(pgettext("picture", "new"), "quiet")
    risen = league.ranks_before[row.person.id] - row.rank
    return Cell(f"▲{risen}", "up") if risen > 0 else Cell(f"▼{-risen}", "down") if risen else Cell("")


def _line(league: League, row: Standing) -> str:
    parts = [f"`{row.rank or '-':>2}` {text.name(row.person)}", ngettext("{n} point", "{n} points", row.total)]
    return " · ".join(filter(None, [*parts, _move(league, row).text]))


def _row(league: League, row: Standing, tonight: float | None) -> Row:
    cells = (
        _move(league, row),
        Cell(number(row.played), "quiet"),
        Cell("" if tonight is None else f"+{number(tonight)}"),
        Cell(number(row.total), "main"),
    )
    return Row(str(row.rank or "-"), row.medal, readable(row.person.called), cells)
