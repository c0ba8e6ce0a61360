"""A cash night's summary."""

from dataclasses import replace
from datetime import date

from bot.engine.chips import chips, signed
from bot.services.records.hand_view import HandView
from bot.services.views.table import Summary, SummaryLine
from bot.ui.message import Button, Style, route
from bot.ui.pictures.names import readable, together
from bot.ui.pictures.poster import Cell, Hero, Poster, Row
from bot.ui.render import text
from bot.ui.render.recaps import hand
from bot.ui.render.recaps.pages import Chapter, Page, in_plain_messages
from bot.ui.render.results_text import date_words
from bot.words import _, listed, ngettext, pgettext


def pages(summary: Summary, best: HandView | None, day: date, with_pictures: bool) -> list[Page]:
    lines = [
        ngettext(
            "{n} hand dealt; the biggest pot was {pot}, won by {names}.",
            "{n} hands dealt; the biggest pot was {pot}, won by {names}.",
            summary.hands,
            pot=chips(summary.biggest_pot),
            names=listed(map(text.name, summary.won_by)),
        )
    ]
    lines += [
        _("**{name}** {net} · bought in for {bought}", name=text.name(who), net=signed(net), bought=chips(bought))
        for who, bought, net in summary.players
    ]
    poster = _poster(summary, best, day)
    chapters = [Chapter(poster.title, lines, poster), *([hand.chapter(best)] if best else [])]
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
        _("The night's summary"),
        " · ".join([date_words(day), ngettext("{n} hand", "{n} hands", summary.hands), str(summary.format)]),
        (pgettext("picture", "Bought in"), pgettext("picture", "Result")),
        tuple(_row(line, nets.index(line.net) + 1) for line in summary.players),
        _hero([line for line in summary.players if line.net == max(nets) > 0]),
        hand.highlight(best) if best else None,
    )


def _row(line: SummaryLine, rank: int) -> Row:
    cells = Cell(chips(line.bought), "quiet"), won_or_lost(line.net)
    return Row(str(rank), rank if line.net > 0 else None, readable(line.person.called), cells)


def _hero(winners: list[SummaryLine]) -> Hero | None:
    if not winners:
        return None
    names, net = together([line.person.called for line in winners]), chips(winners[0].net)
    if len(winners) > 1:
        return Hero(
            pgettext("picture", "Biggest winners"),
            names,
            pgettext("picture", "Up {amount} each on the night", amount=net),
        )
    return Hero(
        pgettext("picture", "Biggest winner"), names, pgettext("picture", "Up {amount} on the night", amount=net)
    )
