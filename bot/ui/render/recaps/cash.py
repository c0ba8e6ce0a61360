"""A cash night's summary."""

from dataclasses import replace
from datetime import date

from bot.engine.chips import chips, signed
from bot.services.records.hand_view import HandView
from bot.services.views.table import Summary, SummaryLine
from bot.ui.message import Button, Style, route
from bot.ui.pictures.names import readable
from bot.ui.pictures.poster import Cell, Hero, Poster, Row
from bot.ui.render import text
from bot.ui.render.recaps import hand
from bot.ui.render.recaps.pages import Chapter, Page, in_plain_messages
from bot.ui.render.results_text import date_words
from bot.words import _

TITLE = "The night's summary"


def pages(summary: Summary, best: HandView | None, day: date, with_pictures: bool) -> list[Page]:
    biggest = f"the biggest pot was {chips(summary.biggest_pot)}, won by {text.names(summary.won_by)}"
    lines = [f"{text.count(summary.hands, 'hand')} dealt; {biggest}."]
    lines += [
        f"**{text.name(who)}** {signed(net)} · bought in for {chips(bought)}" for who, bought, net in summary.players
    ]
    chapters = [Chapter(TITLE, lines, _poster(summary, best, day)), *([hand.chapter(best)] if best else [])]
    return in_plain_messages(chapters, with_pictures)


def with_play_again(pages: list[Page], table: int) -> list[Page]:
    """Below all that is told of the night."""
    *earlier, (message, picture) = pages
    again = Button(_("Play again"), route("play-again", table), Style.success)
    return [*earlier, Page(replace(message, rows=[[again]]), picture)]


def won_or_lost(net: int) -> Cell:
    return Cell(signed(net), "up" if net > 0 else "down" if net < 0 else "quiet")


def _poster(summary: Summary, best: HandView | None, day: date) -> Poster:
    nets = [line.net for line in summary.players]
    return Poster(
        TITLE,
        f"{summary.game} · {text.count(summary.hands, 'hand')} · {date_words(day)}",
        ("Bought in", "Result"),
        tuple(_row(line, nets.index(line.net) + 1) for line in summary.players),
        _hero([line for line in summary.players if line.net == max(nets) > 0]),
        hand.highlight(best) if best else None,
    )


def _row(line: SummaryLine, rank: int) -> Row:
    cells = Cell(chips(line.bought), "quiet"), won_or_lost(line.net)
    return Row(str(rank), rank if line.net > 0 else None, readable(line.person.name), cells)


def _hero(winners: list[SummaryLine]) -> Hero | None:
    if not winners:
        return None
    names, net = " & ".join(readable(line.person.name) for line in winners), chips(winners[0].net)
    if len(winners) > 1:
        return Hero("Biggest winners", names, f"Up {net} each on the night")
    return Hero("Biggest winner", names, f"Up {net} on the night")
