"""Standings and seasons, in words and as CSV."""

import csv
import io
import re
from dataclasses import replace
from itertools import pairwise
from math import ceil

from bot.engine.chips import chips, signed
from bot.game.tournament.points import PointsRule
from bot.history.phh import number as plain_number
from bot.services.accounts.standings import Season, Standing, Standings
from bot.services.common.people import Person
from bot.ui.message import Attachment, Message
from bot.ui.render import points_text, text
from bot.ui.render.paging import PAGE
from bot.words import N_, _, ngettext, number, pgettext

BOARDS = {"cash": N_("Cash winnings"), "tournaments": N_("Tournament points"), "bankrolls": N_("Bankrolls")}
_EMPTY = {
    "cash": N_("Nobody has a result from a cash table in this period. `/poker open` starts a game."),
    "tournaments": N_("Nobody has a result from a tournament in this period. `/tournament create` starts one."),
    "bankrolls": N_("Nobody has a bankroll. A player gets one with their first game."),
}
_MEDALS = {None: "", 1: " 🥇", 2: " 🥈", 3: " 🥉"}


def pages(table: Standings) -> int:
    return max(ceil(len(table.rows) / PAGE), 1)


def total(table: Standings, row: Standing) -> str:
    if table.board == "tournaments":
        points = ngettext("{n} point", "{n} points", row.total)
        played = ngettext("{n} played", "{n} played", row.played)
        return f"{points} · {played}" if row.played else points
    amount = int(row.total)
    if table.board == "cash":
        hands = ngettext("{n} hand", "{n} hands", row.played)
        return f"{signed(amount)} · {hands}" if row.played else signed(amount)
    return chips(amount)


def season_begun(season: Season) -> str:
    news = _("**{season}** has begun. `/standings` counts from now.", season=text.safe(season.name))
    return f"{news} {best_rule(season.best)}" if season.best else news


def best_rule(best: int) -> str:
    if best == 1:
        return _("Each player's best tournament counts.")
    return ngettext("Each player's best {n} tournament counts.", "Each player's best {n} tournaments count.", best)


def _period(table: Standings) -> str:
    if table.board == "bankrolls" and not (table.season and table.season.ended_at):
        return pgettext("period", "now, with chips in play")
    if table.season:
        return text.safe(table.season.name)
    return {
        "7-days": pgettext("period", "last 7 days"),
        "30-days": pgettext("period", "last 30 days"),
        "all-time": pgettext("period", "all time"),
    }[table.period]


def standings_text(table: Standings, page: int, asker: int) -> str:
    shown = table.rows[(page - 1) * PAGE : page * PAGE]
    own = [row for row in table.rows if row.person.user == asker and row not in shown]
    lines = [f"**{_(BOARDS[table.board])}** · {_period(table)}"]
    for row in shown + own:
        name = f"**{text.name(row.person)}**"
        if row.person.user == asker:
            name = _("{name} (you)", name=name)
        if row in own:
            lines.append("-# …")
        lines.append(f"`{row.rank or '-':>2}` {name} {total(table, row)}{_MEDALS[row.medal]}")
    if not table.rows:
        lines.append(_(_EMPTY[table.board]))
    if table.board == "tournaments" and table.season and table.season.best:
        lines.append(f"-# {best_rule(table.season.best)}")
    if any(row.total == below.total and below.rank not in (None, row.rank) for row, below in pairwise(shown)):
        lines.append("-# " + _("Equal points go by most wins, then most second places, and so on."))
    if table.season and table.season.ended_at:
        ended = text.moment(table.season.ended_at, "d")
        lines.append("-# " + _("This season ended on {date}. For every game, add `period:all-time`.", date=ended))
    if pages(table) > 1:
        lines.append("-# " + _("Page {page} of {pages}", page=page, pages=pages(table)))
    return "\n".join(lines)


def scored_again(admin: Person, rule: PointsRule, table: Standings) -> str:
    news = [
        _("{name} had the season scored again.", name=text.name(admin)),
        "-# " + _("Points: {rule}", rule=points_text.rule_words(rule)),
    ]
    return text.fitted([*news, *standings_text(table, 1, asker=0).splitlines()])


def with_csv(page: Message, file: Attachment) -> Message:
    refused = _("Discord refused the upload, so there is no CSV file.")
    return replace(page, files=[file], text_without_files=f"{refused}\n{page.text}")


def standings_csv(table: Standings) -> Attachment:
    file = io.StringIO()
    writer = csv.writer(file)
    columns = {"cash": ["net", "hands"], "tournaments": ["points", "tournaments"], "bankrolls": ["chips"]}[table.board]
    writer.writerow(["rank", "name", *columns])
    for rank, person, total, played in table.rows:
        # A spreadsheet runs a cell that begins like a formula, and may split one at a semicolon.
        name = re.sub(r"(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])", r"\1'", person.name)
        cells = [rank, name, total if table.board == "tournaments" else plain_number(int(total))]
        writer.writerow(cells if table.board == "bankrolls" else [*cells, played])
    return Attachment("standings.csv", file.getvalue().encode("utf-8-sig"))


def seasons_text(seasons: list[Season]) -> str:
    lines = [_season_line(season) for season in seasons]
    return text.fitted(lines or [_("There has been no season yet. An admin begins one with `/season start`.")])


def _season_line(season: Season) -> str:
    parts, start = [f"`{season.number}` **{text.safe(season.name)}**"], text.moment(season.started_at, "d")
    if season.ended_at:
        parts.append(
            pgettext("a season's dates", "{start} to {end}", start=start, end=text.moment(season.ended_at, "d"))
        )
    else:
        parts.append(pgettext("a season's dates", "{start} to now", start=start))
    if season.best:
        parts.append(pgettext("tournaments that count", "best {count}", count=number(season.best)))
    return " · ".join(parts)
