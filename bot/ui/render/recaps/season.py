"""A season's end: its champions, and its final tables."""

from bot.engine.chips import chips
from bot.services.accounts.standings import Standing, Standings
from bot.ui.message import Message
from bot.ui.pictures.names import readable
from bot.ui.pictures.poster import Cell, Hero, Poster, Row
from bot.ui.render import standings_text, text
from bot.ui.render.recaps.cash import won_or_lost
from bot.ui.render.recaps.pages import Chapter, Page, paged

_MOST_LISTED = 100


def pages(boards: list[Standings], reset_to: int | None, with_pictures: bool) -> list[Page]:
    season, played = boards[0].season, [table for table in boards if table.rows]
    assert season
    lines = [line for table in played for line in _champions(table)]
    if not lines:
        lines.append(f"Nobody {'is ahead' if played else 'played'}, so there is no champion.")
    if reset_to is not None:
        lines.append(f"Everybody starts again from {chips(reset_to)}, counting any chips in play.")
    lines.append(f"-# Its tables are kept: `/standings season:{season.number}`")
    posters = [_poster(table, season.name) for table in played]
    # The first board's picture goes with the news, and so its table follows in the same message.
    chapters = [Chapter(f"{text.safe(season.name)} is over", lines, posters[0] if posters else None)]
    for table, poster in zip(played, [None, *posters[1:]], strict=False):
        chapters.append(Chapter(standings_text.BOARDS[table.board], _listed(table), poster))
    return [
        Page(Message(f"**{title}**\n{body}" if index else f"## {title}\n{body}"), picture)
        for index, (title, body, picture) in enumerate(paged(chapters, with_pictures))
    ]


def _champions(table: Standings) -> list[str]:
    board, best = standings_text.BOARDS[table.board], [row for row in table.rows if row.medal == 1]
    return [
        f"🏆 {board}: **{text.name(row.person)}**, {standings_text.total(table, row)}" for row in best[:_MOST_LISTED]
    ]


def _listed(table: Standings) -> list[str]:
    lines = [
        f"`{row.rank or '-':>2}` {text.name(row.person)} · {standings_text.total(table, row)}"
        for row in table.rows[:_MOST_LISTED]
    ]
    if untold := table.rows[_MOST_LISTED:]:
        lines.append(f"-# And {len(untold):,} more.")
    return lines


def _poster(table: Standings, name: str) -> Poster:
    best, hero = [row for row in table.rows if row.medal == 1], None
    if best:
        names = " & ".join(readable(row.person.name) for row in best)
        if len(best) > 1:
            hero = Hero("Champions", names, f"{len(best):,} players share the title")
        else:
            hero = Hero("Champion", names, standings_text.total(table, best[0]))
    return Poster(
        readable(name),
        f"{standings_text.BOARDS[table.board]} · final table · {text.count(len(table.rows), 'player')}",
        ("Hands", "Result") if table.board == "cash" else ("Played", "Points"),
        tuple(_row(table, row) for row in table.rows),
        hero,
    )


def _row(table: Standings, row: Standing) -> Row:
    total = won_or_lost(int(row.total)) if table.board == "cash" else Cell(f"{row.total:,}", "main")
    played = Cell(f"{row.played:,}" if row.played else "", "quiet")
    return Row(str(row.rank or "-"), row.medal, readable(row.person.name), (played, total))
