"""Standings and seasons, in words and as CSV."""

import csv
import io
import re
from dataclasses import replace
from itertools import pairwise
from math import ceil

from bot.engine.chips import chips, signed
from bot.game.tournament.points import PointsRule
from bot.history.phh import number
from bot.services.accounts.standings import Season, Standing, Standings
from bot.services.common.people import Person
from bot.ui.message import Attachment, Message
from bot.ui.render import points_text, text
from bot.ui.render.paging import PAGE
from bot.words import _

BOARDS = {"cash": "Cash winnings", "tournaments": "Tournament points", "bankrolls": "Bankrolls"}
_PERIODS = {"7-days": "last 7 days", "30-days": "last 30 days", "all-time": "all time"}
_EMPTY = {
    "cash": "Nobody has a result from a cash table in this period. `/poker open` starts a game.",
    "tournaments": "Nobody has a result from a tournament in this period. `/tournament create` starts one.",
    "bankrolls": "Nobody has a bankroll. A player gets one with their first game.",
}
_MEDALS = {None: "", 1: " 🥇", 2: " 🥈", 3: " 🥉"}


def pages(table: Standings) -> int:
    return max(ceil(len(table.rows) / PAGE), 1)


def total(table: Standings, row: Standing) -> str:
    if table.board == "tournaments":
        points = text.count(row.total, "point")
        return f"{points} · {row.played} played" if row.played else points
    amount = int(row.total)
    if table.board == "cash":
        return f"{signed(amount)} · {text.count(row.played, 'hand')}" if row.played else signed(amount)
    return chips(amount)


def best_rule(best: int) -> str:
    return "Each player's best tournament counts." if best == 1 else f"Each player's best {best:,} tournaments count."


def standings_text(table: Standings, page: int, asker: int) -> str:
    span = text.safe(table.season.name) if table.season else _PERIODS[table.period]
    if table.board == "bankrolls" and not (table.season and table.season.ended_at):
        span = "now, with chips in play"
    shown = table.rows[(page - 1) * PAGE : page * PAGE]
    own = [row for row in table.rows if row.person.user == asker and row not in shown]
    lines = [f"**{BOARDS[table.board]}** · {span}"]
    for row in shown + own:
        you = " (you)" if row.person.user == asker else ""
        if row in own:
            lines.append("-# …")
        lines.append(f"`{row.rank or '-':>2}` **{text.name(row.person)}**{you} {total(table, row)}{_MEDALS[row.medal]}")
    if not table.rows:
        lines.append(_EMPTY[table.board])
    if table.board == "tournaments" and table.season and table.season.best:
        lines.append(f"-# {best_rule(table.season.best)}")
    if any(row.total == below.total and below.rank not in (None, row.rank) for row, below in pairwise(shown)):
        lines.append("-# " + _("Equal points go by most wins, then most second places, and so on."))
    if table.season and table.season.ended_at:
        ended = text.moment(table.season.ended_at, "d")
        lines.append("-# " + _("This season ended on {date}. For every game, add `period:all-time`.", date=ended))
    if pages(table) > 1:
        lines.append(f"-# Page {page} of {pages(table)}")
    return "\n".join(lines)


def scored_again(admin: Person, rule: PointsRule, table: Standings) -> str:
    news = [
        _("{name} had the season scored again.", name=text.name(admin)),
        "-# " + _("Points: {rule}", rule=points_text.rule_words(rule)),
    ]
    return text.fitted([*news, *standings_text(table, 1, asker=0).splitlines()])


def with_csv(page: Message, file: Attachment) -> Message:
    return replace(
        page, files=[file], text_without_files=f"Discord refused the upload, so there is no CSV file.\n{page.text}"
    )


def standings_csv(table: Standings) -> Attachment:
    file = io.StringIO()
    writer = csv.writer(file)
    columns = {"cash": ["net", "hands"], "tournaments": ["points", "tournaments"], "bankrolls": ["chips"]}[table.board]
    writer.writerow(["rank", "name", *columns])
    for rank, person, total, played in table.rows:
        # A spreadsheet runs a cell that begins like a formula, and may split one at a semicolon.
        name = re.sub(r"(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])", r"\1'", person.name)
        cells = [rank, name, total if table.board == "tournaments" else number(int(total))]
        writer.writerow(cells if table.board == "bankrolls" else [*cells, played])
    return Attachment("standings.csv", file.getvalue().encode("utf-8-sig"))


def seasons_text(seasons: list[Season]) -> str:
    lines = [
        f"`{season.number}` **{text.safe(season.name)}** · {text.moment(season.started_at, 'd')} to "
        + (text.moment(season.ended_at, "d") if season.ended_at else "now")
        + (f" · best {season.best:,}" if season.best else "")
        for season in seasons
    ]
    return text.fitted(lines or ["There has been no season yet. An admin begins one with `/season start`."])
