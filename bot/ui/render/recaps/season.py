"""A season's end: its champions, and its final standings."""

from bot.engine.chips import chips
from bot.services.accounts.standings import Standing, Standings
from bot.ui.message import Message
from bot.ui.pictures.names import readable, together
from bot.ui.pictures.poster import Cell, Hero, Poster, Row
from bot.ui.render import standings_text, text
from bot.ui.render.recaps.cash import won_or_lost
from bot.ui.render.recaps.pages import Chapter, Page, paged
from bot.words import _, ngettext, number, pgettext

_MOST_LISTED = 100


def pages(boards: list[Standings], reset_to: int | None, with_pictures: bool) -> list[Page]:
    season, played = boards[0].season, [table for table in boards if table.rows]
    assert season
    lines = [line for table in played for line in _champions(table)]
    if not played:
        lines.append(_("Nobody played, so there is no champion."))
    elif not lines:
        lines.append(_("Nobody is ahead, so there is no champion."))
    if reset_to is not None:
        lines.append(_("Everybody starts again from {amount}, counting any chips in play.", amount=chips(reset_to)))
    lines.append("-# " + _("Its tables are kept: `/standings season:{number}`", number=season.number))
    posters = [_poster(table, season.name) for table in played]
    # The first board's picture goes with the news, and so its table follows in the same message.
    chapters = [Chapter(_("{season} is over", season=text.safe(season.name)), lines, posters[0] if posters else None)]
    for table, poster in zip(played, [None, *posters[1:]], strict=False):
        chapters.append(Chapter(_(standings_text.BOARDS[table.board]), _listed(table), poster))
    return [
        Page(Message(f"**{title}**\n{body}" if index else f"## {title}\n{body}"), picture)
        for index, (title, body, picture) in enumerate(paged(chapters, with_pictures))
    ]


def _champions(table: Standings) -> list[str]:
    board, best = _(standings_text.BOARDS[table.board]), [row for row in table.rows if row.medal == 1]
    return [
        f"🏆 {board}: **{text.name(row.person)}**, {standings_text.total(table, row)}" for row in best[:_MOST_LISTED]
    ]


def _listed(table: Standings) -> list[str]:
    lines = [
        f"`{row.rank or '-':>2}` {text.name(row.person)} · {standings_text.total(table, row)}"
        for row in table.rows[:_MOST_LISTED]
    ]
    if untold := table.rows[_MOST_LISTED:]:
        lines.append("-# " + ngettext("And {n} more", "And {n} more", len(untold)))
    return lines


def _poster(table: Standings, name: str) -> Poster:
    best, hero = [row for row in table.rows if row.medal == 1], None
    if best:
        names = together([row.person.called for row in best])
        if len(best) > 1:
            hero = Hero(pgettext("picture", "Champions"), names, _("{count} share the title.", count=number(len(best))))
        else:
            hero = Hero(pgettext("picture", "Champion"), names, standings_text.total(table, best[0]))
    return Poster(
        readable(name),
        " · ".join(
            [
                pgettext("picture", "Final standings"),
                _(standings_text.BOARDS[table.board]),
                ngettext("{n} player", "{n} players", len(table.rows)),
            ]
        ),
        (pgettext("picture", "Hands"), pgettext("picture", "Result"))
        if table.board == "cash"
        else (pgettext("picture", "Played"), pgettext("picture", "Points")),
        tuple(_row(table, row) for row in table.rows),
        hero,
    )


def _row(table: Standings, row: Standing) -> Row:
    total = won_or_lost(int(row.total)) if table.board == "cash" else Cell(number(row.total), "main")
    played = Cell(number(row.played) if row.played else "", "quiet")
    return Row(str(row.rank or "-"), row.medal, readable(row.person.called), (played, total))
