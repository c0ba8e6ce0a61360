"""A tournament's result. Its text leaves nobody out, in as many messages as that takes."""

from collections import Counter

import discord
from babel.dates import format_datetime

from bot.engine.chips import chips
from bot.game.players import is_computer
from bot.services.accounts.recaps import Recap
from bot.services.common.people import Person
from bot.services.views.tournament import Placed, TournamentView
from bot.ui.message import Message
from bot.ui.pictures.names import readable, together
from bot.ui.pictures.poster import Cell, Hero, Poster, Row
from bot.ui.render import points_text, schedule_text, text, tournament_text
from bot.ui.render.recaps import hand, league
from bot.ui.render.recaps.pages import Chapter, Page, paged
from bot.ui.render.results_text import date_words
from bot.words import _, language, listed, ngettext, number, ordinal, pgettext


def pages(view: TournamentView, recap: Recap, with_pictures: bool) -> list[Page]:
    lines = [_kind(view)] if view.terms.name else []
    lines += _places(view, recap.points)
    if not recap.points:
        lines.append(f"-# {_why_no_points(view)}")
    if recap.next_start:
        start = recap.next_start.timestamp()
        lines.append(_("The next is on {date}, {when}.", date=text.moment(start, "F"), when=text.moment(start)))
    title = _("{tournament}: the result", tournament=text.safe(view.terms.name) if view.terms.name else _kind(view))
    chapters = [Chapter(title, lines, _poster(view, recap))]
    if recap.league:
        chapters.append(league.chapter(recap.league, recap.points))
    if recap.hand:
        chapters.append(hand.chapter(recap.hand))
    found: list[Page] = []
    for title, body, picture in paged(chapters, with_pictures):
        embed = discord.Embed(title=title, description=body, colour=tournament_text.GREEN)
        found.append(Page(Message(embed=embed) if found else _headline(view, embed), picture))
    return found


def cancelled(view: TournamentView) -> list[Page]:
    name, by = text.safe(view.terms.name), text.name(view.ended_by) if view.ended_by else None
    if view.terms.name and by:
        sentences = [_("**{tournament}** was cancelled by {name}.", tournament=name, name=by)]
    elif view.terms.name:
        sentences = [_("**{tournament}** was cancelled.", tournament=name)]
    else:
        sentences = [
            _("The tournament was cancelled by {name}.", name=by) if by else _("The tournament was cancelled.")
        ]
    words = " ".join([*sentences, *_refund(view), schedule_text.after_cancelling(view).strip()]).strip()
    return [Page(message) for message in tournament_text.calling(view.entrants, words)]


def own_result(view: TournamentView, person: Person) -> Message:
    """By DM, when there is nowhere to post the result."""
    over = _("Your tournament is over, and I could not post in its channel.")
    if view.terms.name:
        over = _(
            "**{tournament}** is over, and I could not post in its channel.", tournament=text.safe(view.terms.name)
        )
    mine = next((each for each in view.placed if each.person.id == person.id), None)
    if view.status == "cancelled" or not mine:
        return Message(" ".join([over, *_refund(view)]))
    came = _("You came {place} of {field}.", place=ordinal(mine.place), field=len(view.entrants))
    return Message(text.fitted([f"{over} {came}", *_places(view, {})]))


def _refund(view: TournamentView) -> list[str]:
    return [_("Every buy-in has been refunded in full.")] if view.pool else []


def _kind(view: TournamentView) -> str:
    if view.terms.is_practice:
        return _("{game} practice tournament", game=view.terms.format)
    return _("{game} tournament", game=view.terms.format)


def _winners(view: TournamentView) -> list[Placed]:
    return [each for each in view.placed if each.place == 1]


def _headline(view: TournamentView, embed: discord.Embed) -> Message:
    winners = [each.person for each in _winners(view)]
    if len(winners) != 1:
        sentences = [_("{count} share first place.", count=len(winners))]
    elif view.terms.name:
        sentences = [
            _("{name} wins **{tournament}**!", name=text.mention(*winners), tournament=text.safe(view.terms.name))
        ]
    else:
        sentences = [_("{name} wins the tournament!", name=text.mention(*winners))]
    if all(is_computer(person.id) for person in winners):
        best = next(each for each in view.placed if not is_computer(each.person.id))
        name, place = text.name(best.person), ordinal(best.place)
        sentences.append(_("{name} came {place} of {field}.", name=name, place=place, field=len(view.entrants)))
    pinged = winners if len(winners) == 1 and winners[0].user else []
    return Message(" ".join(["🏆", *sentences]), embed=embed, pings=pinged)


def _why_no_points(view: TournamentView) -> str:
    if view.terms.is_practice:
        return _("This is practice, so it counts for no bankroll, standings or stats.")
    return points_text.why_none(view)


def _places(view: TournamentView, points: dict[int, float]) -> list[str]:
    sharing, lines = Counter(each.place for each in view.placed), []
    for each in view.placed:
        place, name = text.leading_ordinal(each.place), text.name(each.person)
        if sharing[each.place] > 1:
            place = _("{place} (tie)", place=place)
        deeds = _deeds(each, points)
        if by := view.knocked_out_by.get(each.person.id):
            deeds.append(
                pgettext(
                    "knocked out by",
                    "out to {names}",
                    names=listed(text.name(person, text.SHORT_NAME) for person in by),
                )
            )
        line = f"{place} {_winnings(each, name)}"
        if deeds and (each.prize or each.bounties):  # One line would wrap on a phone.
            lines.append(f"{line}\n-# {' · '.join(deeds)}")
        else:
            lines.append(" · ".join([line, *deeds]))
    return lines


def _winnings(placed: Placed, name: str) -> str:
    amounts = {"prize": chips(placed.prize), "bounties": chips(placed.bounties)}
    if placed.prize and placed.bounties:
        return _("{name} wins **{prize}** + {bounties} in bounties", name=name, **amounts)
    if placed.bounties:
        return _("{name} wins {bounties} in bounties", name=name, **amounts)
    return _("{name} wins **{prize}**", name=name, **amounts) if placed.prize else name


def _deeds(placed: Placed, points: dict[int, float]) -> list[str]:
    deeds = [ngettext("{n} point", "{n} points", points[placed.person.id])] if points else []
    return deeds + ([ngettext("{n} knockout", "{n} knockouts", placed.knockouts)] if placed.knockouts else [])


def _poster(view: TournamentView, recap: Recap) -> Poster:
    facts = [date_words(recap.day), ngettext("{n} player", "{n} players", len(view.entrants)), str(view.terms.format)]
    footer = pgettext("picture", "Practice") if view.terms.is_practice else ""
    if start := recap.next_start:
        when = format_datetime(start, "EEEE d MMM, HH:mm", locale=language().locale)
        footer = pgettext("picture", "Next: {time} {zone}", time=when, zone=start.tzname())
    return Poster(
        readable(view.terms.name) if view.terms.name else pgettext("picture", "The tournament's result"),
        " · ".join(facts),
        (
            pgettext("picture", "Prize"),
            pgettext("picture", "Bounty"),
            pgettext("picture", "KOs"),
            pgettext("picture", "Points"),
        ),
        tuple(_row(each, recap.points) for each in view.placed),
        _hero(_winners(view), recap.points, len(view.entrants)),
        hand.highlight(recap.hand) if recap.hand else None,
        footer,
    )


def _row(placed: Placed, points: dict[int, float]) -> Row:
    cells = (
        Cell(chips(placed.prize) if placed.prize else ""),
        Cell(chips(placed.bounties) if placed.bounties else ""),
        Cell(number(placed.knockouts) if placed.knockouts else "", "quiet"),
        Cell(number(points[placed.person.id]) if points else "", "main"),
    )
    return Row(str(placed.place), placed.place, readable(placed.person.called), cells)


def _hero(winners: list[Placed], points: dict[int, float], field: int) -> Hero:
    names = together([each.person.called for each in winners])
    if len(winners) != 1:
        return Hero(pgettext("picture", "Winners"), names, _("{count} share first place.", count=len(winners)))
    (winner,) = winners
    won = winner.prize + winner.bounties
    figures = [*([pgettext("picture", "{amount} won", amount=chips(won))] if won else []), *_deeds(winner, points)]
    return Hero(
        pgettext("picture", "Winner"),
        names,
        " · ".join(figures) or pgettext("picture", "First of {field}", field=field),
    )
