"""Standings, stats, chip history, past hands and settings, in words."""

import csv
import io
import re
from dataclasses import replace
from math import ceil

from bot.engine.chips import CHIP, chips, signed
from bot.engine.games import GAMES, MIXES, OFFERED
from bot.engine.ranking import HIGH
from bot.engine.rules import Extras
from bot.history.phh import number
from bot.history.story import story
from bot.services.accounts.bank import Entry
from bot.services.accounts.standings import Season, Standing, Standings
from bot.services.common.servers import ServerSettings
from bot.services.records.stats import AllIns, Career, Stats
from bot.services.table.view import HandView
from bot.ui.message import Attachment, Button, Message, Row, route
from bot.ui.render import extras_text, text

PAGE = 10
_MOST_CHAMPIONS = 6  # Of one board, so that both fit a message whatever the names.

_BOARDS = {"cash": "Cash winnings", "tournaments": "Tournament points", "bankrolls": "Bankrolls"}
_PERIODS = {"7-days": "last 7 days", "30-days": "last 30 days", "all-time": "all time"}
_EMPTY = {
    "cash": "Nobody has a result from a cash table in this period. `/poker open` starts a game.",
    "tournaments": "Nobody has a result from a tournament in this period. `/tournament create` starts one.",
    "bankrolls": "Nobody has a bankroll. A player gets one with their first game.",
}
_MEDALS = {None: "", 1: " 🥇", 2: " 🥈", 3: " 🥉"}
_NO_UPLOAD = "Discord refused the upload, so there is no {} file."
_REASONS = {
    "start": "starting bankroll",
    "reset": "season reset",
    "entry": "tournament buy-in",
    "refund": "tournament refund",
    "prize": "tournament prize",
}


def pager(page: int, more: bool, *to: object) -> Row:
    """`to` is a route, to which the page is added."""
    if page == 1 and not more:
        return []
    return [
        Button("Previous", route(*to, page - 1), enabled=page > 1),
        Button("Next", route(*to, page + 1), enabled=more),
    ]


def pages(table: Standings) -> int:
    return max(ceil(len(table.rows) / PAGE), 1)


def _total(table: Standings, row: Standing) -> str:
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
    lines = [f"**{_BOARDS[table.board]}** · {span}"]
    for row in shown + own:
        you = " (you)" if row.person.user == asker else ""
        if row in own:
            lines.append("-# …")
        lines.append(
            f"`{row.rank or '-':>2}` **{text.name(row.person)}**{you} {_total(table, row)}{_MEDALS[row.medal]}"
        )
    if not table.rows:
        lines.append(_EMPTY[table.board])
    if table.board == "tournaments" and table.season and table.season.best:
        lines.append(f"-# {best_rule(table.season.best)}")
    if pages(table) > 1:
        lines.append(f"-# Page {page} of {pages(table)}")
    return "\n".join(lines)


def with_csv(page: Message, file: Attachment) -> Message:
    return replace(page, files=[file], text_without_files=f"{_NO_UPLOAD.format('CSV')}\n{page.text}")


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


def champions_text(cash: Standings, tournaments: Standings, reset_to: int | None) -> str:
    assert cash.season
    lines = [f"## {text.safe(cash.season.name)} is over"]
    for table in (cash, tournaments):
        board, best = _BOARDS[table.board], [row for row in table.rows if row.medal == 1]
        lines += [f"🏆 {board}: **{text.name(row.person)}**, {_total(table, row)}" for row in best[:_MOST_CHAMPIONS]]
        if untold := best[_MOST_CHAMPIONS:]:
            lines.append(f"-# And {len(untold)} more, level with them.")
    if len(lines) == 1:
        played = cash.rows or tournaments.rows
        lines.append(f"Nobody {'is ahead' if played else 'played'}, so there is no champion.")
    if reset_to is not None:
        lines.append(f"Everybody starts again from {chips(reset_to)}, counting any chips in play.")
    return "\n".join([*lines, f"-# Its tables are kept: `/standings season:{cash.season.number}`"])


def seasons_text(seasons: list[Season]) -> str:
    lines = [
        f"`{season.number}` **{text.safe(season.name)}** · {text.moment(season.started_at, 'd')} to "
        + (text.moment(season.ended_at, "d") if season.ended_at else "now")
        + (f" · best {season.best:,}" if season.best else "")
        for season in seasons
    ]
    return text.fitted(lines or ["There has been no season yet. An admin begins one with `/season start`."])


def career_text(career: Career) -> str:
    lines = [f"## {text.name(career.person)}"]
    if career.games:
        lines += _cash_lines(career.games) + _luck_lines(career.all_ins)
        if career.game in MIXES:
            lines.append(f"-# These are the games of {MIXES[career.game].name}, at any cash table.")
    elif career.game:
        lines.append(f"No cash hands of {OFFERED[career.game].name} yet.")
    else:
        lines.append("No cash hands yet.")
    if len(career.games) > 1:
        lines.append("**By game**")
        lines += [
            f"-# {GAMES[each.game].name}: {signed(each.net)} in {text.count(each.hands, 'hand')}"
            for each in career.games
        ]
    played, won, cashed, net = career.tournaments
    if played:
        lines.append(f"**Tournaments** {played} played, {won} won, {cashed} in the prizes, {signed(net)}")
        lines += [
            f"-# {text.ordinal(each.place)} of {each.field}, {OFFERED[each.game].name}, {text.moment(each.at, 'd')}"
            for each in career.finishes
        ]
    return text.fitted(lines)


def _cash_lines(games: list[Stats]) -> list[str]:
    _players, _games, *figures = zip(*games, strict=True)
    total = Stats(0, "", *map(sum, figures))
    heading = GAMES[games[0].game].name if len(games) == 1 else "Cash games"
    lines = [
        f"**{heading}** {signed(total.net)} in {text.count(total.hands, 'hand')}",
        f"Big blinds per 100 hands: {100 * total.big_blinds / total.hands:+,.1f}",
        f"Plays {total.played / total.hands:.0%} of hands, raises {total.raised / total.hands:.0%}",
        f"Showdowns won: {total.showdowns_won:,} of {total.showdowns:,}",
        f"Biggest pot won: {chips(max(each.biggest_pot for each in games))}",
    ]
    if shown := [each for each in games if each.best_score]:
        lines.append(f"Best hand shown: {_best_hand(shown)}")
    return lines


def _luck_lines(games: list[AllIns]) -> list[str]:
    if not games:
        return []
    won, worth = sum(each.won for each in games), sum(each.worth for each in games)
    if won % CHIP == 0 and worth >= 100 * CHIP:  # The chances are not known to a hundredth of a chip.
        worth = round(worth / CHIP) * CHIP
    hands, since = sum(each.hands for each in games), text.moment(min(each.since for each in games), "d")
    return [
        f"All-in luck: {signed(won - worth)}",
        f"-# Won {chips(won)} with chances worth {chips(worth)}, in {text.count(hands, 'all-in')} since {since}",
    ]


def _best_hand(shown: list[Stats]) -> str:
    """Scores compare only within a ranking: high if there is one, else the most played, and wild cards last."""

    def precedence(line: Stats) -> tuple[bool, bool, int]:
        return GAMES[line.game].rankings[0] is HIGH, not GAMES[line.game].wild, line.hands

    ranking = GAMES[max(shown, key=precedence).game].rankings[0]
    best = max((each for each in shown if GAMES[each.game].rankings[0] is ranking), key=lambda each: each.best_score)
    name = ranking.name(best.best_score)
    return f"{name}, with wild cards" if GAMES[best.game].wild else name


def history_text(entries: list[Entry]) -> str:
    lines = [
        f"**{signed(entry.amount)}** {_REASONS.get(entry.reason, entry.reason)}"
        + (f" by {text.safe(entry.admin)}" if entry.admin else "")
        + f" · {text.moment(entry.at)}"
        for entry in entries
    ]
    return "\n".join(["**Bankroll history**, newest first", *lines]) if lines else "There is no history to show."


def hand_message(hand: HandView, phh: str) -> Message:
    lines = _hand_lines(hand)
    return Message(
        text.fitted(lines, more="… The file has the rest."),
        files=[Attachment(f"hand-{hand.number}.phh", phh.encode())],
        secret=True,
        text_without_files=text.fitted([_NO_UPLOAD.format("PHH"), *lines]),
    )


def _hand_lines(hand: HandView) -> list[str]:
    first, *rest = story(hand.record, [text.name(person, 16) for person in hand.people])
    return [f"**Hand #{hand.number}** · {first}", *map(text.with_cards, rest)]


def settings_text(settings: ServerSettings) -> str:
    top_up = f"to {chips(settings.topup_to)} when below {chips(settings.topup_below)}, once a day"
    betting = f"{settings.betting}, where the game has it" if settings.betting else "each game's own"
    usual = Extras(settings.muck, settings.straddle, settings.run_twice)
    return "\n".join(
        [
            f"**Starting bankroll** {chips(settings.bankroll)}",
            f"**Top-up** {top_up if settings.topup_below else 'off'}",
            f"**Default game** {OFFERED[settings.game].name}",
            f"**Default betting** {betting}",
            f"**Default stakes** {settings.stakes}",
            f"**Default clock** {text.duration(settings.clock) if settings.clock else 'off'}",
            f"**Default options** {', '.join(extras_text.names(usual)) or 'none'}",
            f"**Cap** {text.count(settings.cap, 'bet') if settings.cap else 'none'}",
            f"**Cap lifts for two players** {'yes' if settings.cap_lifts else 'no'}",
            f"**Short all-in** {settings.short_all_in}",
            f"**Channels** {' '.join(f'<#{channel}>' for channel in settings.channels) or 'all'}",
            f"**Host role** {f'<@&{settings.host_role}>' if settings.host_role else 'none: anybody may host'}",
            f"**Time zone** {f'`{settings.timezone}`' if settings.timezone else 'not set'}",
            f"**Table pictures** {'on' if settings.pictures else 'off'}",
            "-# Tables and tournaments that are open keep the rules that they began with.",
        ]
    )
